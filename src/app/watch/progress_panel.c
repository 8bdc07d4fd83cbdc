/* The one curve, the foes and the milestones. */
#include <math.h>
#include <string.h>

#include "app/model/progress.h"
#include "app/parts/builds.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "view/tank_view.h"

enum {
    MAX_POINTS = 400,
    MAX_MARKS = 16,
    MIN_SPAN = 256 /* generations */
};

#define LINE_HEIGHT 18.0f
#define LEAST_LINE_HEIGHT 13.5f

#define SHARE_BEFORE_REFIT 0.45f /* of the curve's width */
#define REFIT_GAP 6.0f

/* Each doubling of the generations is as wide, since most is learnt early. */
typedef struct Stretch {
    float left, width;
    uint32_t first; /* generation */
    float doublings;
} Stretch;

/* The count begins again at the latest refit, or the recovery would be too narrow to see. With no
 * refit, `before` has no width. */
typedef struct Plot {
    TwBox box;
    Stretch before, since;
} Plot;

static Plot plot_of(const TwRecipe *recipe, TwBox box, uint32_t last) {
    const uint32_t refit = tw_recipe_refitted_at(recipe, last);
    const float split = refit > 1 ? SHARE_BEFORE_REFIT * box.width : 0;
    return (Plot){box,
                  {box.x, tw_maxf(split - REFIT_GAP, 0), 1, log2f(tw_maxf((float)refit - 1, 2))},
                  {box.x + split, box.width - split, refit,
                   log2f(tw_maxf((float)(last + 1 - refit), MIN_SPAN) * 1.3f)}};
}

static TwPoint point_of(const Plot *plot, uint32_t generation, float wins) {
    const Stretch *in = generation < plot->since.first ? &plot->before : &plot->since;
    return (TwPoint){in->left +
                         in->width * log2f((float)(generation + 1 - in->first)) / in->doublings,
                     plot->box.y + plot->box.height * (1 - wins)};
}

static uint32_t generation_at(const Plot *plot, float x) {
    const Stretch *in = plot->since.first > 1 && x < plot->since.left - REFIT_GAP / 2
                            ? &plot->before
                            : &plot->since;
    const float share = tw_clampf((x - in->left) / in->width, 0, 1);
    return in->first - 1 + (uint32_t)lroundf(exp2f(share * in->doublings));
}

static void tick(TwContext *ctx, const Plot *plot, uint32_t generation, const char *text) {
    tw_draw_text(ctx->canvas, tw_along(point_of(plot, generation, 0), (TwPoint){0, 12}, 1),
                 TW_TEXT_NOTE_MIDDLE, text);
}

static void axes(TwContext *ctx, const Plot *plot) {
    for (int half = 0; half <= 2; half++) {
        const TwPoint at = point_of(plot, 1, (float)half / 2);
        tw_draw_box(ctx->canvas, (TwBox){at.x, at.y, plot->box.width, 1}, 0, TW_INK_CONTROL);
        tw_draw_text(ctx->canvas, (TwPoint){at.x - 5, at.y}, TW_TEXT_NOTE_END,
                     tw_format("%d%%", 50 * half).text);
    }
    const uint32_t refit = plot->since.first;
    if (refit > 1) {
        const uint32_t later = (uint32_t)powf(10, floorf(plot->since.doublings * log10f(2)));
        tick(ctx, plot, 1, "1");
        tick(ctx, plot, refit, tw_format("%u", refit).text);
        tick(ctx, plot, refit + later, tw_format("+%u", later).text);
        return;
    }
    for (uint32_t generation = 1; log2f((float)generation) <= plot->since.doublings;
         generation *= plot->since.doublings > 14 ? 100 : 10) {
        tick(ctx, plot, generation, tw_format("%u", generation).text);
    }
}

/* Such as "heavy long with the ring". */
static TwFormatted outfit(const TwEvolution *evolution, uint32_t generation) {
    return tw_format("%s%s", tw_build_words(tw_recipe_build(&evolution->recipe, generation)).text,
                     tw_with_zone(tw_zone_at(evolution, generation)));
}

static void mark_refits(TwContext *ctx, const Plot *plot) {
    uint32_t refit = plot->since.first;
    for (int marks = 0; refit > 1 && marks < MAX_MARKS; marks++) {
        tw_draw_box(ctx->canvas,
                    (TwBox){point_of(plot, refit, 0).x, plot->box.y, 1, plot->box.height}, 0,
                    marks == 0 ? TW_INK_MUTED : TW_INK_EDGE);
        refit = tw_recipe_refitted_at(&ctx->evolution->recipe, refit - 1);
    }
}

static float wins_by(const TwEvolution *evolution, uint32_t generation) {
    const TwBattleExam *exam = tw_exam_in_force(evolution, generation);
    return exam ? exam->figures[TW_BATTLE_WINS] : 0;
}

static void point_at(TwContext *ctx, const Plot *plot) {
    const TwEvolution *evolution = ctx->evolution;
    const TwTouch touch = tw_ui_touch(ctx->ui, "curve", tw_box_inset(plot->box, -4, -4), NULL);
    const uint32_t generation =
        tw_picked_generation(ctx, generation_at(plot, ctx->ui->pointer.at.x));
    if (touch.hovered) {
        tw_draw_box(ctx->canvas,
                    (TwBox){point_of(plot, generation, 0).x, plot->box.y, 1, plot->box.height}, 0,
                    TW_INK_ACCENT);
        tw_ui_tooltip(ctx->ui, "Generation %u, %s\n%s Click to watch it.", generation,
                      outfit(evolution, generation).text,
                      tw_exam_in_force(evolution, generation)
                          ? tw_format("It wins %.0f%% of its test battles against the foes below.",
                                      100 * wins_by(evolution, generation))
                                .text
                          : "It has sat no exam.");
    }
    if (touch.clicked) {
        ((TwWatch *)ctx->state)->wanted = generation;
    }
}

/* The last exam before the latest refit is always on it, so that the drop shows in full. */
static void trace(TwContext *ctx, const Plot *plot, uint32_t last) {
    TwPoint points[MAX_POINTS];
    size_t count = 0;
    size_t fixed = 1; /* points that no later one replaces */
    for (uint32_t generation = 1; generation <= last && count < MAX_POINTS; generation++) {
        const TwHistoryRow *row = &ctx->evolution->history.rows[generation - 1];
        fixed = generation == plot->since.first ? count + 1 : fixed;
        if (row->battle_examined) {
            const TwPoint point =
                point_of(plot, generation, row->battle_exam.figures[TW_BATTLE_WINS]);
            count -= count > fixed && point.x - points[count - 2].x < 3;
            points[count++] = point;
        }
    }
    tw_draw_path(ctx->canvas, points, count, 2.2f, TW_INK_ACCENT);
}

static void curve(TwContext *ctx, TwBox box, uint32_t last) {
    const TwWatch *watch = ctx->state;
    const TwEvolution *evolution = ctx->evolution;
    const TwBox caption = tw_cut_bottom(&box, 14, 18);
    tw_cut_left(&box, 36, 0);
    const Plot plot = plot_of(&evolution->recipe, tw_box_inset(box, 4, 6), last);
    tw_label(ctx, caption, TW_TEXT_NOTE_MIDDLE, "%s",
             plot.since.first > 1 ? tw_format("now %s", outfit(evolution, last).text).text
                                  : "generation");
    axes(ctx, &plot);
    mark_refits(ctx, &plot);
    trace(ctx, &plot, last);
    for (TwMilestone milestone = TW_MILESTONE_HIT; milestone < TW_MILESTONES; milestone++) {
        const uint32_t generation = tw_milestone_generation(&evolution->history, milestone);
        if (generation > 0 && generation <= last) {
            tw_draw_disc(ctx->canvas, point_of(&plot, generation, wins_by(evolution, generation)),
                         4, TW_INK_FIRE);
        }
    }
    if (watch->generation > 0 && tw_exam_in_force(evolution, watch->generation)) {
        tw_draw_ring(ctx->canvas,
                     point_of(&plot, watch->generation, wins_by(evolution, watch->generation)), 6,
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
    const TwBattleExam *exam = tw_exam_in_force(ctx->evolution, last);
    const bool custom = tw_build_is_custom(tw_recipe_build(&ctx->evolution->recipe, last));
    box = tw_ui_card(
        ctx->ui, box,
        tw_format("How often it wins%s", tw_with_zone(tw_zone_at(ctx->evolution, last))).text);
    const TwBox milestones = tw_cut_bottom(&box, TW_MILESTONES * (LINE_HEIGHT + 2), 10);
    const TwBox foes = tw_cut_bottom(
        &box, TW_EXAM_FOES * tw_clampf(box.height / 20, LEAST_LINE_HEIGHT, LINE_HEIGHT), 8);
    curve(ctx, box, last);
    if (custom) {
        tw_draw_paragraph(ctx->canvas, foes, TW_TEXT_NOTE,
                          "A custom tank sits no exam, since its numbers are not those of its "
                          "parts. It goes on learning all the same. Choose its hull and gun in "
                          "Coach, and it is rated again.");
    }
    for (uint32_t foe = 0; !custom && foe < TW_EXAM_FOES; foe++) {
        foe_row(ctx, tw_box_cell(foes, 1, TW_EXAM_FOES, foe, 0), foe,
                exam ? tw_exam_wins_against(exam, foe) : 0);
    }
    for (TwMilestone milestone = TW_MILESTONE_HIT; milestone < TW_MILESTONES; milestone++) {
        milestone_row(ctx, tw_box_cell(milestones, 1, TW_MILESTONES, milestone, 0), milestone,
                      last);
    }
}
