/* Is it learning? */
#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "store/history_file.h"

/* A bar for the champion's score, with a notch at a `level` to compare it with, unless that is 0.
 */
static void gauge(const TwUi *ui, TwBox box, TwRole role, const char *name, float score,
                  float level, const char *note) {
    TwCanvas *canvas = ui->canvas;
    const float stroke = ui->style.stroke;
    box = tw_ui_cell(ui, box, 1, TW_ROLES, role);
    TwBox row = tw_ui_line(ui, &box);
    tw_draw_text_in(canvas, tw_cut(&row, TW_LEFT, tw_ui_letters(ui, 8)), TW_TEXT_BODY, name);
    tw_draw_text_in(canvas, tw_ui_cut(ui, &row, TW_LEFT, tw_ui_letters(ui, 7)), TW_TEXT_FIGURE,
                    tw_format("%ld", lroundf(score)).text);
    TwBox bar = tw_box_inset(box, 0, stroke);
    bar.height = tw_clampf(bar.height, 2 * stroke, ui->style.gap);
    tw_draw_box(canvas, bar, stroke, TW_INK_CONTROL);
    const float unit = bar.width / tw_maxf(tw_maxf(1.5f * level, 1.05f * score), 1);
    bar.width = score * unit;
    tw_draw_box(canvas, bar, stroke, tw_role_ink(role));
    if (level > 0) {
        const TwBox notch = tw_box_around((TwPoint){bar.x + level * unit, tw_box_middle(bar).y},
                                          stroke, bar.height + 2 * stroke);
        tw_draw_box(canvas, tw_box_inset(notch, -stroke / 2, 0), 0, TW_INK_PANEL);
        tw_draw_box(canvas, notch, 0, TW_INK_TEXT);
        tw_draw_text_in(canvas, row, TW_TEXT_NOTE_END, note);
    }
}

static void classic_gauges(TwContext *ctx, TwBox box, const TwExamSummary *exam) {
    const TwExam *essay = tw_session_essay_level(ctx->session);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        const bool steering = role == TW_DRIVER;
        const float score = steering ? exam->steering : exam->aiming;
        const float level = essay ? (float)(steering ? essay->steering : essay->aiming).mean : 0;
        gauge(ctx->ui, box, role, steering ? "Steering" : "Aiming", score, level,
              tw_format("%.0f%% of the essay crew's %.0f", 100 * score / level, level).text);
    }
}

static void battle_gauges(TwContext *ctx, TwBox box, const float *figures) {
    gauge(ctx->ui, box, TW_DRIVER, "Wins, %", 100 * figures[TW_BATTLE_WINS], 50,
          "the notch is half of its battles");
    gauge(ctx->ui, box, TW_GUNNER, "Rating", figures[TW_BATTLE_RATING], TW_VETERAN_RATING,
          tw_format("the veteran's is %d", TW_VETERAN_RATING).text);
}

static void verdict(TwContext *ctx, TwBox card) {
    const TwHistory *history = &ctx->evolution->history;
    const bool battles = tw_is_battle_run(ctx->evolution);
    const bool custom = battles && tw_build_is_custom(tw_next_settings(ctx).build);
    const TwHistoryRow *row =
        custom ? NULL
               : (battles ? tw_history_battle_exam : tw_latest_exam)(history, history->generations);
    TwUi *ui = ctx->ui;
    TwBox box = tw_ui_card(ui, card, NULL);
    TwBox heading = tw_ui_cut(ui, &box, TW_TOP, ui->style.line);
    tw_ui_cut_label(ui, &heading, TW_LEFT, TW_TEXT_TITLE, "Is it learning?");
    const uint32_t taken = row ? (uint32_t)(row - history->rows + 1) : 0;
    tw_label(ctx, heading, TW_TEXT_NOTE_END, "%s",
             custom ? "a custom tank sits no exam"
             : row  ? tw_format("exam of generation %u%s", taken,
                               battles ? tw_with_zone(tw_zone_at(ctx->evolution, taken)) : "")
                         .text
                   : "no exam yet");
    const float height = tw_minf(box.height - tw_ui_lines(ui, 2), tw_ui_lines(ui, 5));
    const TwBox gauges = tw_ui_cut(ui, &box, TW_TOP, row ? height : 0);
    if (row && battles) {
        battle_gauges(ctx, gauges, row->battle_exam.figures);
    } else if (row) {
        classic_gauges(ctx, gauges, &row->exam);
    }
    TwSession *session = ctx->session;
    if (!session->other_name[0]) {
        tw_draw_paragraph(ctx->canvas, box, TW_TEXT_NOTE,
                          "Trust the exams: the best fitness of a generation is partly luck. Click "
                          "any chart to watch that generation's champions.");
        return;
    }
    TwBox line = tw_ui_row(ui, &box);
    if (tw_ui_button_from(ui, &line, TW_RIGHT, (TwButton){.name = "forget", .label = "Hide"})) {
        tw_session_forget_other(session);
    }
    tw_label(ctx, line, TW_TEXT_NOTE, "In grey: %s", session->other_name);
}

static void draw(TwContext *ctx, TwBox box) {
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        tw_history_panel(ctx, tw_format("exam.%d", role).text, tw_ui_pane(ctx->ui, box, 2, 3, role),
                         TW_FIGURE_EXAM, role, NULL);
        tw_history_panel(ctx, tw_format("fitness.%d", role).text,
                         tw_ui_pane(ctx->ui, box, 2, 3, 2 + role), TW_FIGURE_FITNESS, role, NULL);
    }
    tw_history_panel(ctx, "diversity", tw_ui_pane(ctx->ui, box, 2, 3, 4), TW_FIGURE_DIVERSITY,
                     TW_DRIVER, NULL);
    verdict(ctx, tw_ui_pane(ctx->ui, box, 2, 3, 5));
}

const TwScreen TW_CHARTS_SCREEN = {.name = "charts",
                                   .key = "F3",
                                   .label = "Charts",
                                   .help = "Is it learning? Fitness, exams and diversity.",
                                   .features = TW_HAS_LAB,
                                   .draw = draw};
