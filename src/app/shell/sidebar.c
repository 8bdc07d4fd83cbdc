/* The state of evolution, the scores and the curves. */
#include "app/parts/parts.h"
#include "store/history_file.h"
#include "view/tank_view.h"

enum {
    MAX_ROWS = 4
};

#define MIN_CHART_HEIGHT 155.0f
#define SCORE_ROW 26.0f
#define SCORE_WIDTH 52.0f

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

static void evolution_card(TwContext *ctx, TwBox box) {
    static const char *const paces[TW_PACE_COUNT] = {"Per fight", "Slow", "Max"};
    const TwEvolution *evolution = ctx->evolution;
    TwSession *session = ctx->session;
    box = tw_ui_card(ctx->ui, box, NULL);
    TwBox row = tw_cut_bottom(&box, TW_ROW, 6);
    tw_action_icon(ctx, tw_cut_left(&row, 32, 6), "evolve",
                   session->paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_PLAIN);
    uint32_t pace = session->pace;
    if (tw_ui_choice(ctx->ui, "pace", row, paces, TW_PACE_COUNT, &pace,
                     tw_action_tip(tw_action(ctx, "pace")).text)) {
        tw_session_set_pace(session, (TwPace)pace);
    }

    tw_ui_touch(ctx->ui, "generation-count", box,
                "Generation\nIn each one every driver and gunner is scored in fights. The better "
                "ones have children, with small random changes.");
    row = tw_cut_top(&box, 20, 0);
    tw_label(ctx, row, TW_TEXT_TITLE, "Generation");
    tw_label(ctx, row, TW_TEXT_NOTE_END, "%s", rate_text(session).text);
    const TwTextStyle large = {TW_FACE_MONO, 28, TW_INK_TEXT, TW_ANCHOR_START};
    const TwFormatted count = tw_format("%u", evolution->history.generations);
    const float width = tw_text_width(ctx->canvas, large, count.text);
    tw_label(ctx, tw_cut_left(&box, width, 8), large, "%s", count.text);
    const bool imported = tw_history_imported(&evolution->history) > 0;
    const TwTextStyle note = TW_TEXT_NOTE_END;
    tw_label(ctx, tw_box_cell(box, 1, 2, 0, 0), note, "%s",
             imported ? "from" : evolution->recipe.name);
    tw_label(ctx, tw_box_cell(box, 1, 2, 1, 0), note, "%s",
             imported ? "population files"
                      : tw_format("seed %llu", (unsigned long long)evolution->seed).text);
}

static void score_row(TwContext *ctx, TwBox row, uint32_t tank) {
    TwPlayback *playback = ctx->picker->view.playback;
    const TwShownTank shown = tw_playback_tank(playback, tank);
    if (tw_ui_button(ctx->ui, tw_box_inset(row, -6, 1),
                     (TwButton){.name = tw_format("score.%u", tank).text,
                                .tip = "Choose this tank, to see its brain or to follow it.",
                                .emphasis = tank == tw_chosen_tank(ctx) ? TW_BUTTON_PLAIN
                                                                        : TW_BUTTON_FLAT})) {
        playback->chosen = tank;
    }
    tw_draw_tank_badge(ctx->canvas, tw_cut_left(&row, 18, 7), tank);
    for (int role = TW_GUNNER; role >= TW_DRIVER; role--) {
        tw_label(ctx, tw_cut_right(&row, SCORE_WIDTH, 0), TW_TEXT_FIGURE, "%ld",
                 lroundf(shown.scores[role]));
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
    tw_ui_touch(ctx->ui, names[column], box, tips[column]);
    tw_label(ctx, box,
             (TwTextStyle){TW_FACE_PLAIN, TW_FONT_SMALL, tw_role_ink(role), TW_ANCHOR_END}, "%s",
             names[column]);
}

/* Of many tanks, it lists the page that has the chosen one. */
static void score_card(TwContext *ctx, TwBox box, uint32_t rows) {
    const uint32_t tanks = ctx->picker->view.playback->tanks;
    const uint32_t page = tw_chosen_tank(ctx) / rows * rows;
    const uint32_t first = page + rows > tanks ? tanks - rows : page;
    box = tw_ui_card(ctx->ui, box, NULL);
    TwBox heading = tw_cut_top(&box, 20, 4);
    score_heading(ctx, tw_cut_right(&heading, SCORE_WIDTH, 0), TW_GUNNER);
    score_heading(ctx, tw_cut_right(&heading, SCORE_WIDTH, 0), TW_DRIVER);
    tw_label(ctx, heading, TW_TEXT_TITLE, "Scores");
    for (uint32_t tank = first; tank < first + rows; tank++) {
        score_row(ctx, tw_cut_top(&box, SCORE_ROW, 0), tank);
    }
}

void tw_sidebar(TwContext *ctx, TwBox box) {
    evolution_card(ctx, tw_cut_top(&box, 108, TW_GAP));
    const uint32_t tanks = ctx->picker->view.playback->tanks;
    const uint32_t rows = tanks < MAX_ROWS ? tanks : MAX_ROWS;
    score_card(ctx, tw_cut_top(&box, 40 + SCORE_ROW * (float)rows, TW_GAP), rows);
    /* A tall window has room for the exams too. */
    const uint32_t charts = box.height >= 4 * MIN_CHART_HEIGHT ? 4 : 2;
    for (uint32_t i = 0; i < charts; i++) {
        static const char *const titles[2][4] = {
            {"Drivers", "Gunners"}, {"Drivers' battle points", "Gunners' battle points"}};
        tw_history_panel(ctx, tw_format("curve.%u", i).text, tw_box_cell(box, 1, charts, i, TW_GAP),
                         i < TW_ROLES ? TW_FIGURE_FITNESS : TW_FIGURE_EXAM, (TwRole)(i % TW_ROLES),
                         titles[tw_is_battle_run(ctx->evolution)][i]);
    }
}
