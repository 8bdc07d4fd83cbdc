/* What became of each change, and the way back. */
#include "app/parts/parts.h"
#include "app/watch/curve.h"
#include "app/watch/watch.h"
#include "view/tank_view.h"

static const TwChangeMarks *marks_of(const TwContext *ctx) {
    return &ctx->session->view.marks;
}

/* Of the change at that generation, or else of the latest. There must be one. */
static uint32_t place_of(const TwChangeMarks *marks, uint32_t generation) {
    uint32_t place = 0;
    while (place + 1 < marks->count && marks->items[place].generation != generation) {
        place++;
    }
    return place;
}

static float share(uint32_t count, uint32_t of) {
    return (float)count / (float)of;
}

static void verdict_line(TwContext *ctx, TwBox *room, const TwComparison *comparison) {
    static const char *const words[TW_FINDINGS] = {
        "No clear difference", "Stronger than before", "Weaker than before",
        "Better only against its partners", "Better only against its old self"};
    const TwInk inks[TW_FINDINGS] = {TW_INK_TEXT, TW_INK_GOOD, TW_INK_ALARM, TW_INK_FIRE,
                                     TW_INK_FIRE};
    const TwFinding verdict = tw_comparison_finding(comparison);
    const TwBox line = tw_ui_line(ctx->ui, room);
    const TwTextStyle style = tw_text_inked(TW_TEXT_HEADING, inks[verdict]);
    tw_draw_text_in(ctx->canvas, line,
                    tw_text_fitted(ctx->canvas, style, words[verdict], line.width), words[verdict]);
}

static float bar_height(const TwUi *ui) {
    return ui->style.line / 3;
}

/* A caption with its figures, and the room for a bar under it. */
static TwBox measure_row(TwContext *ctx, TwBox *room, const char *caption, const char *figures) {
    const TwUi *ui = ctx->ui;
    TwBox line = tw_ui_line(ui, room);
    tw_ui_cut_label(ui, &line, TW_RIGHT, TW_TEXT_TITLE, figures);
    tw_draw_text_in(ctx->canvas, line, TW_TEXT_NOTE, caption);
    return tw_ui_cut(ui, room, TW_TOP, bar_height(ui));
}

static void measures(TwContext *ctx, TwBox *room, const TwComparison *comparison) {
    TwBox whole = *room;
    const float won = share(comparison->won, comparison->duels);
    const float lost = share(comparison->lost, comparison->duels);
    TwBox bar = measure_row(ctx, room, "Against its old self",
                            tw_format("%u won, %u lost", comparison->won, comparison->lost).text);
    tw_draw_gauge(ctx->canvas, bar, won, TW_INK_GOOD);
    tw_draw_box(ctx->canvas, tw_cut(&bar, TW_RIGHT, lost * bar.width), 0, TW_INK_ALARM);
    if (comparison->battles > 0) {
        const float before = share(comparison->wins_before, comparison->battles);
        const float after = share(comparison->wins_after, comparison->battles);
        bar = measure_row(ctx, room, "Against its partners",
                          tw_format("%.0f%% → %.0f%%", 100 * before, 100 * after).text);
        tw_draw_change_gauge(ctx->canvas, bar, before, after);
    }
    whole.height = room->y - whole.y;
    tw_ui_note(
        ctx->ui, "comparison", whole,
        tw_format("Generation %u against generation %u\nThey fought %u duels, and each had %u "
                  "battles against the sparring partners, all in the arenas and the zone "
                  "that it had after the change. A difference counts only if luck seldom "
                  "gives one so large.",
                  comparison->after, comparison->before, comparison->duels, comparison->battles)
            .text);
}

static void chosen_change_rows(TwContext *ctx, TwBox *room) {
    const TwUi *ui = ctx->ui;
    const TwChangeMarks *marks = marks_of(ctx);
    TwWorkshop *workshop = tw_workshop(ctx);
    const uint32_t place = place_of(marks, workshop->chosen);
    const bool is_latest = place + 1 == marks->count;
    const uint32_t before = marks->items[place].generation;
    const uint32_t after =
        is_latest ? tw_latest_generation(ctx) : marks->items[place + 1].generation;
    const TwComparison *comparison =
        tw_compare(&workshop->comparer, ctx->evolution, before, after, !ctx->session->trainer);
    if (!comparison) {
        const bool same = tw_is_same_tank(ctx->evolution, before, after);
        tw_label(ctx, tw_ui_line(ui, room), TW_TEXT_HEADING, "%s",
                 !same       ? "Being tested"
                 : is_latest ? "Too early to tell"
                             : "Too short to tell");
        tw_ui_paragraph(
            ui, room, TW_TEXT_NOTE,
            same ? "No child is better than the old tank yet, so that is still your tank."
                 : "It battles its old self, and both battle its partners.");
        return;
    }
    const uint32_t bred = comparison->after - before;
    verdict_line(ctx, room, comparison);
    tw_label(ctx, tw_ui_line(ui, room), TW_TEXT_NOTE, "after %u generation%s%s", bred,
             bred == 1 ? "" : "s",
             is_latest && bred < tw_next_settings(ctx).adapt_generations ? ", still adapting" : "");
    measures(ctx, room, comparison);
}

void tw_verdict_rows(TwContext *ctx, TwBox *room) {
    const TwUi *ui = ctx->ui;
    if (marks_of(ctx)->count == 0) {
        tw_label(ctx, tw_ui_cut(ui, room, TW_TOP, ui->style.line), TW_TEXT_HEADING,
                 "Try something");
        tw_ui_paragraph(ui, room, TW_TEXT_NOTE,
                        "Pick another hull, gun, partner, arena or zone, and breed with it. The "
                        "new tank is then tested against the old one, and you can always go back.");
        return;
    }
    /* It keeps the room of a verdict with both measures, so that no Undo button moves. */
    const float foot = room->y + 4 * ui->style.line + 2 * (bar_height(ui) + ui->style.spacing);
    chosen_change_rows(ctx, room);
    tw_cut(room, TW_TOP, tw_maxf(foot - room->y, 0));
}

static void undo(TwContext *ctx) {
    const TwChangeMarks *marks = marks_of(ctx);
    const uint32_t place = place_of(marks, tw_workshop(ctx)->undoing);
    ctx->dialog = (TwDialog){0};
    if (marks->count > 0 && marks->items[place].generation == tw_workshop(ctx)->undoing) {
        tw_session_undo(ctx->session, place);
    }
}

static void undo_dialog(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    const TwChangeMarks *marks = marks_of(ctx);
    const uint32_t place = place_of(marks, tw_workshop(ctx)->undoing);
    const TwChangeMark *mark = &marks->items[place];
    if (marks->count == 0 || mark->generation != tw_workshop(ctx)->undoing) {
        ctx->dialog = (TwDialog){0};
        return;
    }
    const uint32_t later = marks->count - place - 1;
    TwBuffer text = {0};
    tw_buffer_printf(&text,
                     "%s\nYour tank goes back to generation %u, with the brain and the settings "
                     "that it had then. You lose all that was bred and set since%s. Its name, "
                     "paint, record and cards stay.",
                     mark->name, mark->generation,
                     later == 0   ? ""
                     : later == 1 ? ", and the later change too"
                                  : tw_format(", and the %u later changes too", later).text);
    const TwBox row =
        tw_dialog_of_text(ctx, "Undo this change?", text.data, ui->style.main_control);
    tw_buffer_free(&text);
    const bool keeps =
        tw_ui_button(ui, tw_ui_cell(ui, row, 2, 1, 0),
                     (TwButton){"undo.keep", "Keep a card, undo",
                                .tip = "Puts the present tank in the garage first."});
    if (tw_ui_button(ui, tw_ui_cell(ui, row, 2, 1, 1),
                     (TwButton){"undo.yes", "Undo", .emphasis = TW_BUTTON_MAIN}) ||
        (keeps && tw_keep_latest(ctx))) {
        undo(ctx);
    }
}

static void ask(TwContext *ctx, const TwChangeMark *mark) {
    tw_workshop(ctx)->undoing = mark->generation;
    ctx->dialog = (TwDialog){"undo", undo_dialog, undo};
}

void tw_ask_to_undo(TwContext *ctx) {
    const TwChangeMarks *marks = marks_of(ctx);
    if (marks->count > 0) {
        ask(ctx, &marks->items[marks->count - 1]);
    } else {
        tw_notice_say(ctx->notice, "There is no change to undo.");
    }
}

static void change_row(TwContext *ctx, TwBox *room, uint32_t place, bool chosen) {
    TwUi *ui = ctx->ui;
    const TwChangeMarks *marks = marks_of(ctx);
    const TwChangeMark *mark = &marks->items[place];
    const float width = room->width - tw_ui_button_width(ui, "Undo") - 3 * ui->style.spacing -
                        tw_ui_lines(ui, 1.5f);
    const float lines = tw_paragraph_box(ui->canvas, width, TW_TEXT_BODY, mark->name).height;
    TwBox row = tw_ui_cut(ui, room, TW_TOP, tw_maxf(ui->style.control, lines + ui->style.spacing));
    TwBox button = tw_ui_cut_button(ui, &row, TW_RIGHT, "Undo");
    if (tw_ui_button(ui, tw_cut(&button, TW_TOP, ui->style.control),
                     (TwButton){tw_format("undo.%u", place + 1).text, "Undo", .on = false})) {
        ask(ctx, mark);
    }
    const TwTouch touch =
        tw_ui_touch(ui, tw_format("change.%u", place + 1).text, row,
                    tw_format("Made after generation %u. Click to compare the tanks before and "
                              "after it.",
                              mark->generation)
                        .text);
    if (touch.clicked) {
        tw_workshop(ctx)->chosen = place + 1 < marks->count ? mark->generation : 0;
    }
    if (chosen || touch.hovered) {
        tw_draw_box(ui->canvas, row, TW_CONTROL_CORNER, tw_ink_faded(TW_INK_ACCENT, 0.14f));
    }
    tw_draw_change_badge(ui, tw_box_middle(tw_ui_cut(ui, &row, TW_LEFT, tw_ui_lines(ui, 1.5f))),
                         place);
    tw_draw_paragraph(ui->canvas, tw_box_around(tw_box_middle(row), width, lines), TW_TEXT_BODY,
                      mark->name);
}

void tw_change_rows(TwContext *ctx, TwBox *room) {
    const TwChangeMarks *marks = marks_of(ctx);
    const uint32_t chosen = place_of(marks, tw_workshop(ctx)->chosen);
    for (uint32_t place = marks->count; place-- > 0;) {
        change_row(ctx, room, place, place == chosen);
    }
}
