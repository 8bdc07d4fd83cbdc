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
    MIN_SPAN = 256, /* generations */
    LEAST_CURVE_LINES = 7,
    MOST_CURVE_LINES = 15,
};

#define SHARE_BEFORE_REFIT 0.45f /* of the curve's width */
#define REFIT_BREAK 0.025f       /* likewise */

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

static float wins_by(const TwEvolution *evolution, uint32_t generation) {
    const TwBattleExam *exam = tw_exam_in_force(evolution, generation);
    return exam ? exam->figures[TW_BATTLE_WINS] : 0;
}

static void point_at(TwContext *ctx, const Plot *plot) {
    const TwEvolution *evolution = ctx->evolution;
    const TwTouch touch = tw_ui_widget(ctx->ui, TW_WIDGET_SLIDER, "curve",
                                       tw_box_inset(plot->box, -ctx->ui->style.spacing, 0), NULL);
    TwWatch *watch = ctx->state;
    if (touch.nudge) {
        watch->wanted = tw_picked_generation(ctx, touch.nudge > 0 ? 2 * watch->generation
                                                                  : (watch->generation + 1) / 2);
    }
    const uint32_t generation =
        tw_picked_generation(ctx, generation_at(plot, ctx->ui->pointer.at.x));
    if (touch.hovered && !ctx->ui->focus.shown) {
        tw_draw_box(ctx->canvas,
                    (TwBox){point_of(plot, generation, 0).x, plot->box.y, 1, plot->box.height}, 0,
                    TW_INK_ACCENT);
        tw_ui_tooltip(ctx->ui, "Generation %u, %s\n%s %s to watch it.", generation,
                      outfit(evolution, generation).text,
                      tw_exam_in_force(evolution, generation)
                          ? tw_format("It wins %.0f%% of its test battles against the foes below.",
                                      100 * wins_by(evolution, generation))
                                .text
                          : "It has sat no exam.",
                      ctx->ui->pointer.is_finger ? "Let go" : "Click");
    }
    if (touch.clicked) {
        watch->wanted = generation;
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
            count -= count > fixed && point.x - points[count - 2].x < 1.5f * ctx->ui->style.stroke;
            points[count++] = point;
        }
    }
    tw_draw_path(ctx->canvas, points, count, ctx->ui->style.stroke, TW_INK_ACCENT);
}

static void mark_shown(TwContext *ctx, const Plot *plot) {
    const uint32_t shown = ((const TwWatch *)ctx->state)->generation;
    const float stroke = ctx->ui->style.stroke;
    if (shown > 0 && tw_exam_in_force(ctx->evolution, shown)) {
        tw_draw_ring(ctx->canvas, point_of(plot, shown, wins_by(ctx->evolution, shown)),
                     2.5f * stroke, 0.75f * stroke, TW_INK_WHITE);
    }
}

static void curve(TwContext *ctx, TwBox box, uint32_t last) {
    const TwEvolution *evolution = ctx->evolution;
    const TwUi *ui = ctx->ui;
    const TwBox caption = tw_cut_bottom(&box, ui->style.line, 0.8f * ui->style.line);
    tw_cut(&box, TW_LEFT, tw_ui_letters(ui, 5));
    const Plot plot =
        plot_of(&evolution->recipe, tw_box_inset(box, ui->style.spacing, ui->style.line / 2), last);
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
                         2 * ui->style.stroke, TW_INK_FIRE);
        }
    }
    mark_shown(ctx, &plot);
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
    const TwUi *ui = ctx->ui;
    tw_ui_note(ctx->ui, tw_format("foe.%s", name).text, row,
               tw_format("%s\n%s The bar is how often your tank beats it.", name,
                         foe == 0 ? "The tank from Yvan Bourquin's essay, which steers and aims."
                                  : about(name))
                   .text);
    tw_label(ctx, tw_ui_cut(ui, &row, TW_LEFT, tw_ui_letters(ui, 10)), TW_TEXT_NOTE, "%s",
             foe == 0 ? "Bourquin's" : name);
    if (isnan(wins)) {
        tw_label(ctx, row, TW_TEXT_NOTE, "not in this run's exam");
        return;
    }
    tw_label(ctx, tw_ui_cut(ui, &row, TW_RIGHT, tw_ui_letters(ui, 5)), TW_TEXT_NOTE_END, "%.0f%%",
             100 * wins);
    tw_draw_gauge(ctx->canvas, tw_box_inset(row, 0, 0.3f * row.height), wins,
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
    const TwUi *ui = ctx->ui;
    if (tw_ui_widget(ctx->ui, reached ? TW_WIDGET_TARGET : TW_WIDGET_NOTE,
                     tw_format("milestone.%d", milestone).text, row, tips[milestone])
            .clicked &&
        reached) {
        ((TwWatch *)ctx->state)->wanted = generation;
    }
    tw_draw_ring(ctx->canvas, tw_box_middle(tw_ui_cut(ui, &row, TW_LEFT, ui->style.padding)),
                 2 * ui->style.stroke, reached ? 0 : ui->style.stroke / 2,
                 reached ? TW_INK_FIRE : TW_INK_MUTED);
    tw_label(ctx, row, reached ? TW_TEXT_BODY : tw_text_inked(TW_TEXT_BODY, TW_INK_MUTED), "%s",
             names[milestone]);
    tw_label(ctx, row, TW_TEXT_NOTE_END, "%s",
             reached ? tw_format("generation %u", generation).text : "not yet");
}

void tw_progress_panel(TwContext *ctx, TwBox panel) {
    TwUi *ui = ctx->ui;
    const TwWatch *watch = ctx->state;
    const uint32_t last = tw_picked_generation(ctx, watch->in_story ? watch->generation : 0);
    const TwBattleExam *exam = tw_exam_in_force(ctx->evolution, last);
    const bool custom = tw_build_is_custom(tw_recipe_build(&ctx->evolution->recipe, last));
    const TwFormatted title =
        tw_format("How often it wins%s", tw_with_zone(tw_zone_at(ctx->evolution, last)));
    TwScroll scroll =
        tw_ui_scroll_begin(ui, "progress-list", tw_stage_panel(ctx, panel, title.text, "progress"));
    TwBox *room = &scroll.room;
    const bool owned = !ctx->session->trainer || tw_session_has_my_tank_open(ctx->session);
    const float rest = tw_ui_lines(ui, TW_EXAM_FOES + 2) + TW_MILESTONES * ui->style.list_row +
                       tw_ui_controls(ui, owned ? 1 : 2) + 5 * ui->style.gap;
    if (!owned) {
        tw_training_rows(ctx, room);
    }
    curve(ctx,
          tw_ui_split(ui, room, TW_TOP,
                      tw_clampf(scroll.view.height - rest, tw_ui_lines(ui, LEAST_CURVE_LINES),
                                tw_ui_lines(ui, MOST_CURVE_LINES))),
          last);
    if (custom) {
        tw_ui_paragraph(ui, room, TW_TEXT_NOTE,
                        "A custom tank sits no exam, since its numbers are not those of its "
                        "parts. It goes on learning all the same. Choose its hull and gun in "
                        "Coach, and it is rated again.");
    }
    for (uint32_t foe = 0; !custom && foe < TW_EXAM_FOES; foe++) {
        foe_row(ctx, tw_ui_line(ui, room), foe, exam ? tw_exam_wins_against(exam, foe) : 0);
    }
    tw_cut(room, TW_TOP, ui->style.gap);
    for (TwMilestone milestone = TW_MILESTONE_HIT; milestone < TW_MILESTONES; milestone++) {
        milestone_row(ctx, tw_cut(room, TW_TOP, ui->style.list_row), milestone, last);
    }
    if (owned) {
        tw_cut(room, TW_TOP, ui->style.gap);
        tw_training_rows(ctx, room);
    }
    tw_ui_scroll_end(ui, &scroll);
}

void tw_progress_button(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    const TwSession *session = ctx->session;
    const uint32_t latest = tw_latest_generation(ctx);
    const TwAction *action = tw_action(ctx, "progress");
    const TwTouch touch = tw_ui_touch(ui, action->name, box, tw_action_tip(action).text);
    if (touch.clicked) {
        tw_action_run(ctx, action, 0);
    }
    box = tw_box_inset(tw_ui_control_face(ui, box, TW_INK_CONTROL, touch), ui->style.spacing, 0);
    const TwBox chart =
        tw_box_inset(tw_ui_cut(ui, &box, TW_LEFT, box.width / 3), 0, ui->style.spacing / 2);
    tw_draw_box(ctx->canvas, chart, TW_CONTROL_CORNER / 2, TW_INK_BACKDROP);
    const Plot plot =
        plot_of(&ctx->evolution->recipe,
                tw_box_inset(chart, 3 * ui->style.stroke, 3 * ui->style.stroke), latest);
    tw_draw_disc(ctx->canvas, point_of(&plot, latest, wins_by(ctx->evolution, latest)),
                 1.5f * ui->style.stroke, TW_INK_ACCENT);
    trace(ctx, &plot, latest);
    mark_shown(ctx, &plot);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 1.8f));
    const char *state = session->resting ? "Resting" : session->paused ? "Paused" : "Evolving";
    tw_label(ctx, tw_cut(&box, TW_TOP, box.height / 2), TW_TEXT_TITLE, "%s%s", state,
             tw_exam_in_force(ctx->evolution, latest)
                 ? tw_format(", wins %.0f%%", 100 * wins_by(ctx->evolution, latest)).text
                 : "");
    tw_label(ctx, box, TW_TEXT_NOTE, "at generation %u", latest);
}
