#include "app/watch/curve.h"

#include <math.h>

#include "app/model/progress.h"
#include "app/parts/builds.h"
#include "ui/layout.h"

enum {
    MAX_POINTS = 400,
    MAX_MARKS = 3,  /* of the latest refits, and of the latest changes */
    MIN_SPAN = 256, /* generations */
};

#define SHARE_BEFORE_REFIT 0.45f /* of the curve's width */
#define REFIT_BREAK 0.025f       /* likewise */

/* Each doubling of the generations is as wide, since most is learnt early. */
typedef struct Stretch {
    float left, width;
    uint32_t first; /* generation */
    float doublings;
} Stretch;

/* The count begins again at the latest refit or change, or the recovery would be too narrow to see.
 * With neither, `before` has no width. */
typedef struct Plot {
    TwBox box;
    Stretch before, since;
} Plot;

/* How many of the user's changes that generation was bred with. */
static uint32_t changes_by(const TwContext *ctx, uint32_t generation) {
    const TwChangeMarks *marks = &ctx->session->view.marks;
    uint32_t count = 0;
    while (count < marks->count && marks->items[count].generation < generation) {
        count++;
    }
    return count;
}

static const TwChangeMark *change_at(const TwContext *ctx, uint32_t place) {
    return &ctx->session->view.marks.items[place];
}

static Plot plot_of(const TwContext *ctx, TwBox box, uint32_t last) {
    const uint32_t changes = changes_by(ctx, last);
    const uint32_t changed = changes > 0 ? change_at(ctx, changes - 1)->generation + 1 : 1;
    const uint32_t refitted = tw_recipe_refitted_at(&ctx->evolution->recipe, last);
    const uint32_t refit = changed > refitted ? changed : refitted;
    const float split = refit > 1 ? SHARE_BEFORE_REFIT * box.width : 0;
    return (Plot){box,
                  {box.x, tw_maxf(split - REFIT_BREAK * box.width, 0), 1,
                   log2f(tw_maxf((float)refit - 1, 2))},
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
    const Stretch *in =
        plot->since.first > 1 && x < plot->since.left - REFIT_BREAK * plot->box.width / 2
            ? &plot->before
            : &plot->since;
    const float share = tw_clampf((x - in->left) / in->width, 0, 1);
    return in->first - 1 + (uint32_t)lroundf(exp2f(share * in->doublings));
}

static void tick(TwContext *ctx, const Plot *plot, uint32_t generation, const char *text) {
    tw_draw_text(ctx->canvas,
                 tw_along(point_of(plot, generation, 0), (TwPoint){0, ctx->ui->style.line}, 0.7f),
                 TW_TEXT_NOTE_MIDDLE, text);
}

static void axes(TwContext *ctx, const Plot *plot) {
    for (int half = 0; half <= 2; half++) {
        const TwPoint at = point_of(plot, 1, (float)half / 2);
        tw_draw_box(ctx->canvas, (TwBox){at.x, at.y, plot->box.width, 1}, 0, TW_INK_CONTROL);
        tw_draw_text(ctx->canvas, (TwPoint){at.x - ctx->ui->style.spacing, at.y}, TW_TEXT_NOTE_END,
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

static float badge_radius(const TwUi *ui) {
    return ui->style.line / 2;
}

void tw_draw_change_badge(const TwUi *ui, TwPoint middle, uint32_t place) {
    tw_draw_disc(ui->canvas, middle, badge_radius(ui), TW_INK_MAIN);
    TwTextStyle style = tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_BACKDROP);
    style.face = TW_FACE_STRONG;
    tw_draw_text(ui->canvas, middle, style, tw_format("%u", place + 1).text);
}

static void name_change(const TwUi *ui, const Plot *plot, TwPoint badge, const char *name) {
    const TwTextStyle style = tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_MAIN);
    const float radius = badge_radius(ui);
    const TwBox box = {badge.x + radius, badge.y - radius,
                       tw_text_width(ui->canvas, style, name) + 2 * ui->style.spacing, 2 * radius};
    if (box.x + box.width <= plot->box.x + plot->box.width) {
        tw_draw_box(ui->canvas, box, radius, tw_ink_faded(TW_INK_PANEL, 0.8f));
        tw_draw_text_in(ui->canvas, box, style, name);
    }
}

/* Along the foot, where the curve seldom is. Of those that crowd, the earlier moves to the left. */
static void mark_changes(TwContext *ctx, const Plot *plot, uint32_t last) {
    const TwUi *ui = ctx->ui;
    const float radius = badge_radius(ui);
    const uint32_t count = changes_by(ctx, last);
    const uint32_t first = count > MAX_MARKS ? count - MAX_MARKS : 0;
    for (uint32_t place = first; place < count; place++) {
        const float x = point_of(plot, change_at(ctx, place)->generation + 1, 0).x;
        tw_draw_box(ctx->canvas, (TwBox){x, plot->box.y, 1, plot->box.height}, 0,
                    tw_ink_faded(TW_INK_MAIN, 0.6f));
    }
    float taken = INFINITY;
    for (uint32_t place = count; place-- > first && taken - radius >= plot->box.x;) {
        const TwPoint foot = point_of(plot, change_at(ctx, place)->generation + 1, 0);
        const TwPoint at = {tw_minf(foot.x, taken - radius), foot.y - radius - ui->style.stroke};
        tw_draw_change_badge(ui, at, place);
        if (place + 1 == count) {
            name_change(ui, plot, at, change_at(ctx, place)->name);
        }
        taken = at.x - radius;
    }
}

float tw_wins_by(const TwEvolution *evolution, uint32_t generation) {
    const TwBattleExam *exam = tw_exam_in_force(evolution, generation);
    return exam ? exam->figures[TW_BATTLE_WINS] : 0;
}

static uint32_t point_at(TwContext *ctx, const Plot *plot, uint32_t shown) {
    const TwEvolution *evolution = ctx->evolution;
    const TwTouch touch = tw_ui_widget(ctx->ui, TW_WIDGET_SLIDER, "curve",
                                       tw_box_inset(plot->box, -ctx->ui->style.spacing, 0), NULL);
    if (touch.nudge) {
        return tw_picked_generation(ctx, touch.nudge > 0 ? 2 * shown : (shown + 1) / 2);
    }
    const uint32_t generation =
        tw_picked_generation(ctx, generation_at(plot, ctx->ui->pointer.at.x));
    if (touch.hovered && !ctx->ui->focus.shown) {
        tw_draw_box(ctx->canvas,
                    (TwBox){point_of(plot, generation, 0).x, plot->box.y, 1, plot->box.height}, 0,
                    TW_INK_ACCENT);
        const uint32_t changes = changes_by(ctx, generation);
        tw_ui_tooltip(
            ctx->ui, "Generation %u, %s\n%s%s %s to watch it.", generation,
            outfit(evolution, generation).text,
            changes > 0
                ? tw_format("After change %u: %s.\n", changes, change_at(ctx, changes - 1)->name)
                      .text
                : "",
            tw_exam_in_force(evolution, generation)
                ? tw_format("It wins %.0f%% of its test battles against eight fixed foes.",
                            100 * tw_wins_by(evolution, generation))
                      .text
                : "It has sat no exam.",
            ctx->ui->pointer.is_finger ? "Let go" : "Click");
    }
    return touch.clicked ? generation : 0;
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
            count -= count > fixed && point.x - points[count - 2].x < 1.5f * ctx->ui->style.stroke;
            points[count++] = point;
        }
    }
    tw_draw_path(ctx->canvas, points, count, ctx->ui->style.stroke, TW_INK_ACCENT);
}

static void mark_shown(TwContext *ctx, const Plot *plot, uint32_t shown) {
    const float stroke = ctx->ui->style.stroke;
    if (shown > 0 && tw_exam_in_force(ctx->evolution, shown)) {
        tw_draw_ring(ctx->canvas, point_of(plot, shown, tw_wins_by(ctx->evolution, shown)),
                     2.5f * stroke, 0.75f * stroke, TW_INK_WHITE);
    }
}

uint32_t tw_curve(TwContext *ctx, TwBox box, uint32_t last, uint32_t shown) {
    const TwEvolution *evolution = ctx->evolution;
    const TwUi *ui = ctx->ui;
    const TwBox caption = tw_cut_bottom(&box, ui->style.line, 0.8f * ui->style.line);
    tw_cut(&box, TW_LEFT, tw_ui_letters(ui, 5));
    const Plot plot = plot_of(ctx, tw_box_inset(box, ui->style.spacing, ui->style.line / 2), last);
    const TwFormatted now = tw_format("now %s", outfit(evolution, last).text);
    const bool tells = tw_recipe_refitted_at(&evolution->recipe, last) > 1 &&
                       tw_text_width(ctx->canvas, TW_TEXT_NOTE, now.text) < caption.width;
    tw_label(ctx, caption, TW_TEXT_NOTE_MIDDLE, "%s", tells ? now.text : "generation");
    axes(ctx, &plot);
    mark_refits(ctx, &plot);
    trace(ctx, &plot, last);
    mark_changes(ctx, &plot, last);
    mark_shown(ctx, &plot, shown);
    return point_at(ctx, &plot, shown);
}

void tw_draw_small_curve(TwContext *ctx, TwBox box, uint32_t last, uint32_t shown) {
    const Plot plot = plot_of(ctx, box, last);
    tw_draw_disc(ctx->canvas, point_of(&plot, last, tw_wins_by(ctx->evolution, last)),
                 1.5f * ctx->ui->style.stroke, TW_INK_ACCENT);
    trace(ctx, &plot, last);
    mark_shown(ctx, &plot, shown);
}
