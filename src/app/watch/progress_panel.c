/* The one curve, the foes and the milestones. */
#include <math.h>
#include <string.h>

#include "app/model/progress.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "view/tank_view.h"

enum {
    MAX_POINTS = 400,
    MIN_SPAN = 256 /* generations */
};

#define LINE_HEIGHT 18.0f
#define LEAST_LINE_HEIGHT 13.5f

/* Each doubling of the generations is as wide, since most is learnt early. */
typedef struct Plot {
    TwBox box;
    float doublings;
} Plot;

static TwPoint point_of(const Plot *plot, uint32_t generation, float wins) {
    return (TwPoint){plot->box.x + plot->box.width * log2f((float)generation) / plot->doublings,
                     plot->box.y + plot->box.height * (1 - wins)};
}

static void axes(TwContext *ctx, const Plot *plot) {
    for (int half = 0; half <= 2; half++) {
        const TwPoint at = point_of(plot, 1, (float)half / 2);
        tw_draw_box(ctx->canvas, (TwBox){at.x, at.y, plot->box.width, 1}, 0, TW_INK_CONTROL);
        tw_draw_text(ctx->canvas, (TwPoint){at.x - 5, at.y}, TW_TEXT_NOTE_END,
                     tw_format("%d%%", 50 * half).text);
    }
    for (uint32_t generation = 1; log2f((float)generation) <= plot->doublings;
         generation *= plot->doublings > 14 ? 100 : 10) {
        tw_draw_text(ctx->canvas, tw_along(point_of(plot, generation, 0), (TwPoint){0, 12}, 1),
                     TW_TEXT_NOTE_MIDDLE, tw_format("%u", generation).text);
    }
}

static float wins_by(const TwHistory *history, uint32_t generation) {
    const TwHistoryRow *row = tw_history_battle_exam(history, generation);
    return row ? row->battle_exam.figures[TW_BATTLE_WINS] : 0;
}

static void point_at(TwContext *ctx, const Plot *plot) {
    const TwTouch touch = tw_ui_touch(ctx->ui, "curve", tw_box_inset(plot->box, -4, -4), NULL);
    const float share = tw_clampf((ctx->ui->pointer.at.x - plot->box.x) / plot->box.width, 0, 1);
    const uint32_t generation =
        tw_picked_generation(ctx, (uint32_t)lroundf(exp2f(share * plot->doublings)));
    if (touch.hovered) {
        tw_draw_box(ctx->canvas,
                    (TwBox){point_of(plot, generation, 0).x, plot->box.y, 1, plot->box.height}, 0,
                    TW_INK_ACCENT);
        tw_ui_tooltip(ctx->ui,
                      "Generation %u\nIt wins %.0f%% of its test battles against the foes below. "
                      "Click to watch it.",
                      generation, 100 * wins_by(&ctx->evolution->history, generation));
    }
    if (touch.clicked) {
        ((TwWatch *)ctx->state)->wanted = generation;
    }
}

static void curve(TwContext *ctx, TwBox box, uint32_t last) {
    const TwWatch *watch = ctx->state;
    const TwHistory *history = &ctx->evolution->history;
    tw_label(ctx, tw_cut_bottom(&box, 14, 18), TW_TEXT_NOTE_MIDDLE, "generation");
    tw_cut_left(&box, 36, 0);
    const Plot plot = {tw_box_inset(box, 4, 6), log2f(tw_maxf((float)last, MIN_SPAN) * 1.3f)};
    axes(ctx, &plot);
    TwPoint points[MAX_POINTS];
    size_t count = 0;
    for (uint32_t generation = 1; generation <= last && count < MAX_POINTS; generation++) {
        const TwHistoryRow *row = &history->rows[generation - 1];
        if (row->battle_examined) {
            const TwPoint point =
                point_of(&plot, generation, row->battle_exam.figures[TW_BATTLE_WINS]);
            count -= count > 1 && point.x - points[count - 2].x < 3;
            points[count++] = point;
        }
    }
    tw_draw_path(ctx->canvas, points, count, 2.2f, TW_INK_ACCENT);
    for (TwMilestone milestone = TW_MILESTONE_HIT; milestone < TW_MILESTONES; milestone++) {
        const uint32_t generation = tw_milestone_generation(history, milestone);
        if (generation > 0 && generation <= last) {
            tw_draw_disc(ctx->canvas, point_of(&plot, generation, wins_by(history, generation)), 4,
                         TW_INK_FIRE);
        }
    }
    if (watch->generation > 0) {
        tw_draw_ring(ctx->canvas,
                     point_of(&plot, watch->generation, wins_by(history, watch->generation)), 6,
                     1.5f, TW_INK_WHITE);
    }
    point_at(ctx, &plot);
}

static const char *about(const char *name) {
    size_t row = 0;
    while (strcmp(tw_builtin_crew_at(row)->name, name) != 0) {
        row++;
    }
    return tw_builtin_crew_at(row)->about;
}

static void foe_row(TwContext *ctx, TwBox row, uint32_t foe, float wins) {
    const char *name = TW_EXAM_PANEL[foe].name;
    tw_ui_touch(ctx->ui, tw_format("foe.%s", name).text, row,
                tw_format("%s\n%s The bar is how often your tank beats it.", name,
                          foe == 0 ? "The tank from Yvan Bourquin's essay, which steers and aims."
                                   : about(name))
                    .text);
    tw_label(ctx, tw_cut_left(&row, 74, 4), TW_TEXT_NOTE, "%s", foe == 0 ? "Bourquin's" : name);
    if (isnan(wins)) {
        tw_label(ctx, row, TW_TEXT_NOTE, "not in this run's exam");
        return;
    }
    tw_label(ctx, tw_cut_right(&row, 36, 4), TW_TEXT_NOTE_END, "%.0f%%", 100 * wins);
    tw_draw_gauge(ctx->canvas, tw_box_inset(row, 0, row.height / 2 - 4), wins,
                  wins > 0.5f ? tw_role_ink(TW_DRIVER) : TW_INK_MUTED);
}

static void milestone_row(TwContext *ctx, TwBox row, TwMilestone milestone, uint32_t last) {
    static const char *const names[TW_MILESTONES] = {"First aimed hits", "First win",
                                                     "Beats the veteran"};
    static const char *const tips[TW_MILESTONES] = {
        "It lands a hit in each test battle, on average.",
        "It beats the weakest foe more often than not.",
        "It beats the veteran, a well-made script, more often than not."};
    const uint32_t generation = tw_milestone_generation(&ctx->evolution->history, milestone);
    const bool reached = generation > 0 && generation <= last;
    if (tw_ui_touch(ctx->ui, tw_format("milestone.%d", milestone).text, row, tips[milestone])
            .clicked &&
        reached) {
        ((TwWatch *)ctx->state)->wanted = generation;
    }
    tw_draw_ring(ctx->canvas, tw_box_middle(tw_cut_left(&row, 10, 6)), 4, reached ? 0 : 1.2f,
                 reached ? TW_INK_FIRE : TW_INK_MUTED);
    tw_label(ctx, row, reached ? TW_TEXT_BODY : tw_text_inked(TW_TEXT_BODY, TW_INK_MUTED), "%s",
             names[milestone]);
    tw_label(ctx, row, TW_TEXT_NOTE_END, "%s",
             reached ? tw_format("generation %u", generation).text : "not yet");
}

void tw_progress_panel(TwContext *ctx, TwBox box) {
    const TwWatch *watch = ctx->state;
    const uint32_t last = tw_picked_generation(ctx, watch->in_story ? watch->generation : 0);
    const TwHistoryRow *exam = tw_history_battle_exam(&ctx->evolution->history, last);
    box = tw_ui_card(ctx->ui, box, "How often it wins");
    const TwBox milestones = tw_cut_bottom(&box, TW_MILESTONES * (LINE_HEIGHT + 2), 10);
    const TwBox foes = tw_cut_bottom(
        &box, TW_EXAM_FOES * tw_clampf(box.height / 20, LEAST_LINE_HEIGHT, LINE_HEIGHT), 8);
    curve(ctx, box, last);
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        foe_row(ctx, tw_box_cell(foes, 1, TW_EXAM_FOES, foe, 0), foe,
                exam ? tw_exam_wins_against(&exam->battle_exam, foe) : 0);
    }
    for (TwMilestone milestone = TW_MILESTONE_HIT; milestone < TW_MILESTONES; milestone++) {
        milestone_row(ctx, tw_box_cell(milestones, 1, TW_MILESTONES, milestone, 0), milestone,
                      last);
    }
}
