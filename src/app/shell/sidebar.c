/* The state of evolution, the scores and the curves. */
#include "app/parts/parts.h"
#include "store/history_file.h"
#include "view/tank_view.h"

enum {
    MAX_ROWS = 4,
    CHART_LINES = 9, /* at least */
    SCORE_LETTERS = 7,
};

static TwFormatted rate_text(const TwSession *session) {
    const double rate = session->view.generations_per_second;
    if (session->view.rebuilding) {
        return tw_format("rebuilding, %.0f%%", 100 * session->view.rebuilt);
    }
    if (session->paused) {
        return tw_format(session->resting ? "resting" : "paused");
    }
    return tw_format("%.*f a second", rate < 99.9, rate);
}

static void evolution_card(TwContext *ctx, TwBox *column) {
    static const char *const paces[TW_PACE_COUNT] = {"Per fight", "Slow", "Max"};
    const TwEvolution *evolution = ctx->evolution;
    TwSession *session = ctx->session;
    TwUi *ui = ctx->ui;
    const float inside = tw_ui_lines(ui, 3) + ui->style.spacing + ui->style.control;
    TwBox box =
        tw_ui_card(ui, tw_ui_split(ui, column, TW_TOP, tw_ui_card_height(ui, inside, false)), NULL);
    TwBox row = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control);
    tw_action_icon(ctx, tw_ui_cut_icon(ui, &row, TW_LEFT), "evolve",
                   session->paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_PLAIN);
    uint32_t pace = session->pace;
    if (tw_ui_choice(ui, "pace", row, paces, TW_PACE_COUNT, &pace,
                     tw_action_tip(tw_action(ctx, "pace")).text)) {
        tw_session_set_pace(session, (TwPace)pace);
    }

    tw_ui_note(ui, "generation-count", box,
               "Generation\nIn each one every driver and gunner is scored in fights. The better "
               "ones have children, with small random changes.");
    row = tw_ui_line(ui, &box);
    tw_label(ctx, row, TW_TEXT_TITLE, "Generation");
    tw_label(ctx, row, TW_TEXT_NOTE_END, "%s", rate_text(session).text);
    TwTextStyle large = TW_TEXT_FIGURE;
    large.size = TW_FONT_HUGE;
    tw_ui_cut_label(ui, &box, TW_LEFT, large, tw_format("%u", evolution->history.generations).text);
    const bool imported = tw_history_imported(&evolution->history) > 0;
    tw_label(ctx, tw_ui_line(ui, &box), TW_TEXT_NOTE_END, "%s",
             imported ? "from" : evolution->recipe.name);
    tw_label(ctx, box, TW_TEXT_NOTE_END, "%s",
             imported ? "population files"
                      : tw_format("seed %llu", (unsigned long long)evolution->seed).text);
}

static TwBox score_cell(const TwUi *ui, TwBox *row) {
    return tw_cut(row, TW_RIGHT, tw_ui_letters(ui, SCORE_LETTERS));
}

static void score_row(TwContext *ctx, TwBox row, uint32_t tank) {
    TwUi *ui = ctx->ui;
    TwPlayback *playback = ctx->picker->view.playback;
    const TwShownTank shown = tw_playback_tank(playback, tank);
    if (tw_ui_button(ui, tw_box_inset(row, -ui->style.spacing, 0),
                     (TwButton){.name = tw_format("score.%u", tank).text,
                                .tip = "Choose this tank, to see its brain or to follow it.",
                                .emphasis = TW_BUTTON_FLAT,
                                .on = tank == tw_chosen_tank(ctx)})) {
        playback->chosen = tank;
    }
    tw_draw_tank_badge(ctx->canvas, tw_ui_cut(ui, &row, TW_LEFT, ui->style.line), tank);
    for (int role = TW_GUNNER; role >= TW_DRIVER; role--) {
        tw_label(ctx, score_cell(ui, &row), TW_TEXT_FIGURE, "%ld", lroundf(shown.scores[role]));
    }
    tw_label(ctx, row, TW_TEXT_BODY, "%s", shown.name);
}

static void score_heading(TwContext *ctx, TwBox box, TwRole role) {
    static const char *const names[] = {"steering", "aiming", "health", "hits"};
    static const char *const tips[] = {
        "Steering\nThe driver earns up to 1 a step, for going fast, straight and clear of things.",
        "Aiming\nThe gunner earns up to 2.8 in each step, for keeping another tank in its sights.",
        "Health\nThe hits that it can still take.", "Hits\nThose that it has dealt."};
    const size_t column = (ctx->picker->fight ? 0 : TW_ROLES) + (size_t)role;
    tw_ui_note(ctx->ui, names[column], box, tips[column]);
    tw_label(ctx, box, tw_text_inked(TW_TEXT_NOTE_END, tw_role_ink(role)), "%s", names[column]);
}

/* Of many tanks, it lists the page that has the chosen one. */
static void score_card(TwContext *ctx, TwBox *column) {
    TwUi *ui = ctx->ui;
    const uint32_t tanks = ctx->picker->view.playback->tanks;
    const uint32_t rows = tanks < MAX_ROWS ? tanks : MAX_ROWS;
    const uint32_t page = tw_chosen_tank(ctx) / rows * rows;
    const uint32_t first = page + rows > tanks ? tanks - rows : page;
    const float height = tw_ui_card_height(ui, (float)rows * ui->style.control, true);
    TwBox box = tw_ui_card(ui, tw_ui_split(ui, column, TW_TOP, height), NULL);
    TwBox heading = tw_ui_cut(ui, &box, TW_TOP, ui->style.line);
    score_heading(ctx, score_cell(ui, &heading), TW_GUNNER);
    score_heading(ctx, score_cell(ui, &heading), TW_DRIVER);
    tw_label(ctx, heading, TW_TEXT_TITLE, "Scores");
    for (uint32_t tank = first; tank < first + rows; tank++) {
        score_row(ctx, tw_cut(&box, TW_TOP, ui->style.control), tank);
    }
}

void tw_sidebar(TwContext *ctx, TwBox box) {
    evolution_card(ctx, &box);
    score_card(ctx, &box);
    /* A tall window has room for the exams too. */
    const uint32_t charts = box.height >= tw_ui_lines(ctx->ui, 4 * CHART_LINES) ? 4 : 2;
    for (uint32_t i = 0; i < charts; i++) {
        static const char *const titles[2][4] = {
            {"Drivers", "Gunners"}, {"Drivers' battle points", "Gunners' battle points"}};
        tw_history_panel(ctx, tw_format("curve.%u", i).text, tw_ui_pane(ctx->ui, box, 1, charts, i),
                         i < TW_ROLES ? TW_FIGURE_FITNESS : TW_FIGURE_EXAM, (TwRole)(i % TW_ROLES),
                         titles[tw_is_battle_run(ctx->evolution)][i]);
    }
}
