/* The bench, on which the tank's parts, partners, arenas and zone are chosen; its battles; and what
 * became of each change. */
#include <stdlib.h>

#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/parts/transport_bar.h"
#include "app/watch/curve.h"
#include "app/watch/watch.h"
#include "ui/gallery.h"

enum {
    BENCH_LETTERS = 60,
    VERDICT_LETTERS = 36,
    CURVE_LINES = 8,
};

TwWorkshop *tw_workshop(const TwContext *ctx) {
    return &((TwWatch *)ctx->state)->workshop;
}

void tw_workshop_free(TwWorkshop *workshop) {
    tw_draft_clear(&workshop->draft);
    tw_comparer_free(&workshop->comparer);
    free(workshop->arenas);
}

static bool is_full(const TwUi *ui) {
    return ui->style.layout == TW_LAYOUT_FULL;
}

static bool is_mine(const TwContext *ctx) {
    return !ctx->session->trainer || tw_session_has_my_tank_open(ctx->session);
}

static void breed(TwContext *ctx) {
    TwWorkshop *workshop = tw_workshop(ctx);
    if (tw_draft_is_empty(&workshop->draft)) {
        tw_notice_say(ctx->notice, "Pick another hull, gun, partner, arena or zone first.");
    } else if (tw_draft_apply(&workshop->draft, ctx->session)) {
        workshop->chosen = 0;
        workshop->slot = is_full(ctx->ui) ? workshop->slot : TW_SLOT_RESULTS;
        tw_ui_scroll_reset(ctx->ui, "results");
    }
}

static bool is_rated_as(const TwCard *card, const TwFoe *tank) {
    return tw_build_equal(card->crew.build, tank->build) && card->crew.bred.zone == tank->zone;
}

/* The tank as it would be, with what its parts would gain and lose. */
static void turntable(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    const TwFoe tank = tw_drafted_tank(ctx);
    const TwCard *shown = &tw_shown_tank(ctx)->card;
    tw_draw_foe_portrait(ui, tw_ui_split(ui, &box, TW_LEFT, box.width / 2), &tank);
    TwBox gauges = tw_cut(&box, TW_BOTTOM, tw_ui_lines(ui, TW_PART_GAUGES));
    tw_draw_part_gauges(ui, &gauges, tw_next_settings(ctx).build.parts, tank.build.parts);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 3.3f));
    tw_label(ctx, tw_cut(&box, TW_TOP, tw_ui_lines(ui, 1.3f)), TW_TEXT_HEADING, "%s", tank.name);
    tw_label(ctx, tw_ui_line(ui, &box), tw_text_inked(TW_TEXT_BODY, TW_INK_ACCENT), "%s",
             tw_foe_build(&tank).text);
    tw_label(ctx, box, TW_TEXT_NOTE, "%s",
             is_rated_as(shown, &tank) || !tw_is_rated(shown)
                 ? tw_rating_words(shown).text
                 : tw_format("Rated %.0f as it was", shown->rating).text);
}

static void slots(TwContext *ctx, TwBox row) {
    static const char *const names[TW_SLOTS][3] = {
        {"hull", "Hull", "Hull"},      {"gun", "Gun", "Gun"},    {"partners", "Partners", "Foes"},
        {"arenas", "Arenas", "Arena"}, {"zone", "Zone", "Zone"}, {"results", "Results", "Log"}};
    TwUi *ui = ctx->ui;
    TwWorkshop *workshop = tw_workshop(ctx);
    const TwDraft *draft = &workshop->draft;
    const bool changed[TW_SLOTS] = {draft->fitting.hull.made, draft->fitting.gun.made,
                                    draft->joining_count + draft->leaving_count > 0 ||
                                        draft->self_play.made || draft->leaves_team,
                                    draft->moves, draft->zone.made};
    const uint32_t count = is_full(ui) ? TW_SLOT_RESULTS : TW_SLOTS;
    workshop->slot = workshop->slot < count ? workshop->slot : TW_SLOT_HULL;
    for (TwSlot slot = TW_SLOT_HULL; slot < count; slot++) {
        TwBox box =
            tw_box_cell(row, count, 1, slot, is_full(ui) ? ui->style.spacing : ui->style.stroke);
        if (tw_ui_tile(ui, tw_format("slot.%s", names[slot][0]).text, &box, slot == workshop->slot,
                       NULL)) {
            workshop->slot = slot;
            tw_ui_scroll_reset(ui, "shelf");
        }
        const TwTextStyle style =
            tw_text_inked(TW_TEXT_NOTE_MIDDLE, changed[slot] ? TW_INK_MAIN : TW_INK_TEXT);
        const bool fits = tw_text_width(ui->canvas, style, names[slot][1]) <= box.width;
        tw_draw_text_in(ui->canvas, tw_cut(&box, TW_BOTTOM, ui->style.line), style,
                        names[slot][fits ? 1 : 2]);
        tw_draw_slot(ctx, box, slot);
        if (changed[slot]) {
            tw_draw_disc(
                ui->canvas,
                (TwPoint){box.x + box.width - ui->style.spacing, box.y + ui->style.spacing},
                2 * ui->style.stroke, TW_INK_MAIN);
        }
    }
}

static void curve(TwContext *ctx, TwBox box) {
    TwWatch *watch = ctx->state;
    const uint32_t picked = tw_curve(ctx, box, tw_latest_generation(ctx), watch->generation);
    watch->wanted = picked ? picked : watch->wanted;
}

static void stacked_results(TwContext *ctx, TwBox *room) {
    const TwUi *ui = ctx->ui;
    tw_verdict_rows(ctx, room);
    tw_change_rows(ctx, room);
    curve(ctx, tw_ui_split(ui, room, TW_TOP, tw_ui_lines(ui, CURVE_LINES)));
    tw_training_rows(ctx, room);
    tw_action_button(ctx, tw_ui_row(ui, room), "keep", "Keep a card", TW_BUTTON_PLAIN);
}

static void results(TwContext *ctx, TwBox card) {
    TwUi *ui = ctx->ui;
    TwBox box = tw_ui_card(ui, card, NULL);
    const float width = tw_maxf(tw_ui_letters(ui, VERDICT_LETTERS), 0.42f * box.width);
    TwScroll scroll = tw_ui_scroll_begin(ui, "results", tw_ui_split(ui, &box, TW_RIGHT, width));
    tw_verdict_rows(ctx, &scroll.room);
    tw_change_rows(ctx, &scroll.room);
    tw_ui_scroll_end(ui, &scroll);
    TwBox row = tw_cut(&box, TW_TOP, ui->style.control);
    if (is_mine(ctx)) {
        tw_pace_buttons(ctx, &row, row.width >= tw_ui_letters(ui, VERDICT_LETTERS));
    }
    tw_label(ctx, row, TW_TEXT_TITLE, "Its wins");
    curve(ctx, box);
}

static void breed_row(TwContext *ctx, TwBox row) {
    TwUi *ui = ctx->ui;
    TwDraft *draft = &tw_workshop(ctx)->draft;
    if (tw_ui_button_from(ui, &row, TW_LEFT, (TwButton){"draft.reset", "Put back", .on = false})) {
        tw_draft_clear(draft);
    }
    tw_action_button(ctx, row, "breed", "Breed with this", TW_BUTTON_MAIN);
}

static void bench(TwContext *ctx, TwBox card) {
    TwUi *ui = ctx->ui;
    TwWorkshop *workshop = tw_workshop(ctx);
    TwBox box = tw_ui_card(ui, card, NULL);
    tw_draft_settle(&workshop->draft, ctx->evolution);
    if (is_full(ui) && !is_mine(ctx)) {
        tw_training_rows(ctx, &box);
    } else if (is_full(ui)) {
        turntable(ctx, tw_ui_split(ui, &box, TW_TOP,
                                   tw_clampf(box.height - tw_ui_lines(ui, 23),
                                             tw_ui_lines(ui, 7.5f), box.width / 2)));
    }
    slots(ctx, tw_ui_cut(ui, &box, TW_TOP, tw_ui_lines(ui, is_full(ui) ? 3.6f : 3)));
    const bool drafted = !tw_draft_is_empty(&workshop->draft);
    const TwBox foot = drafted || is_full(ui)
                           ? tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.main_control)
                           : (TwBox){0};
    tw_cut(&box, TW_TOP, is_full(ui) ? ui->style.spacing : 0);
    TwScroll scroll =
        tw_ui_scroll_begin(ui, workshop->slot == TW_SLOT_RESULTS ? "results" : "shelf", box);
    if (workshop->slot == TW_SLOT_RESULTS) {
        stacked_results(ctx, &scroll.room);
    } else {
        tw_slot_shelf(ctx, &scroll.room, workshop->slot);
    }
    tw_ui_scroll_end(ui, &scroll);
    if (drafted) {
        breed_row(ctx, foot);
    } else if (is_full(ui)) {
        tw_draw_border(ui->canvas, foot, TW_CONTROL_CORNER, ui->style.stroke / 2, TW_INK_EDGE);
        tw_label(ctx, foot, TW_TEXT_NOTE_MIDDLE, "Pick something new to breed with");
    }
}

/* Its bars stay, since the user is at work here. A phone does without the transport. */
static void draw(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    tw_ui_want_bars(ui);
    if (!tw_watch_is_ready(ctx, box)) {
        return;
    }
    bench(ctx, ui->style.layout == TW_LAYOUT_TALL
                   ? tw_ui_split(ui, &box, TW_BOTTOM, 0.56f * box.height)
                   : tw_ui_split(ui, &box, TW_LEFT,
                                 tw_minf(tw_ui_letters(ui, BENCH_LETTERS),
                                         (is_full(ui) ? 0.42f : 0.5f) * box.width)));
    TwBox bar = {0};
    if (is_full(ui)) {
        results(ctx, tw_ui_split(
                         ui, &box, TW_BOTTOM,
                         tw_maxf(tw_ui_lines(ui, 8.5f) + ui->style.control, 0.28f * box.height)));
        bar = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.control + 2 * ui->style.spacing);
    }
    if (tw_watch_play(ctx)) {
        TwStage stage = tw_boxed_stage(ctx, box, true);
        stage.lively = true;
        tw_watch_field_begin(ctx, &stage);
        tw_field_bar(ctx, bar, &(TwBarItem){"keep", "Keep a card"}, 1);
        tw_watch_field_end(ctx, &stage);
    }
}

/* The battle is of the latest tank. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    (void)destination;
    if (tw_trains_for_battle(ctx)) {
        tw_watch_next(ctx);
    }
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwWorkshop *workshop = tw_workshop(ctx);
    const TwChangeMarks *marks = &ctx->session->view.marks;
    tw_watch_status(ctx, out);
    tw_buffer_printf(out, "draft = %s\nmarks = %u\nlatest_mark = %s\ncompared = %u\n",
                     tw_draft_words(&workshop->draft, ctx->evolution).text, marks->count,
                     marks->count > 0 ? marks->items[marks->count - 1].name : "",
                     workshop->comparer.latest.before);
}

static const TwAction KEYS[] = {
    {"breed", "Return", "Breed with this", "Makes your choices one change, which can be undone.",
     .run = breed},
    {"undo", "Ctrl+Z", "Undo", "Goes back to the tank from before the latest change.",
     .run = tw_ask_to_undo},
    TW_KEEP_ACTION,
    TW_DIRECT_ACTION};

const TwScreen TW_WORKSHOP_SCREEN = {
    .name = "coach",
    .tab = TW_TAB_WORKSHOP,
    .key = "Shift+F2",
    .label = "Workshop",
    .help = "Choose your tank's parts, partners and arenas, and see what that does.",
    .parent = &TW_WATCH_SCREEN,
    .features = TW_HAS_MATCH | TW_HAS_FIGURES | TW_FILLS_WINDOW,
    .keys = {{"Your tank", TW_ACTIONS(KEYS)}},
    .draw = draw,
    .enter = enter,
    .restart = tw_watch_next,
    .status = status};
