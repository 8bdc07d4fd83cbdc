/* The one curve, the foes and the milestones. */
#include <math.h>
#include <string.h>

#include "app/model/progress.h"
#include "app/parts/builds.h"
#include "app/watch/curve.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "view/tank_view.h"

enum {
    LEAST_CURVE_LINES = 7,
    MOST_CURVE_LINES = 15,
};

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
    TwWatch *watch = ctx->state;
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
    const uint32_t picked = tw_curve(
        ctx,
        tw_ui_split(ui, room, TW_TOP,
                    tw_clampf(scroll.view.height - rest, tw_ui_lines(ui, LEAST_CURVE_LINES),
                              tw_ui_lines(ui, MOST_CURVE_LINES))),
        last, watch->generation);
    watch->wanted = picked ? picked : watch->wanted;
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
    tw_draw_small_curve(ctx, tw_box_inset(chart, 3 * ui->style.stroke, 3 * ui->style.stroke),
                        latest, ((const TwWatch *)ctx->state)->generation);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 1.8f));
    const char *state = session->resting ? "Resting" : session->paused ? "Paused" : "Evolving";
    tw_label(ctx, tw_cut(&box, TW_TOP, box.height / 2), TW_TEXT_TITLE, "%s%s", state,
             tw_exam_in_force(ctx->evolution, latest)
                 ? tw_format(", wins %.0f%%", 100 * tw_wins_by(ctx->evolution, latest)).text
                 : "");
    tw_label(ctx, box, TW_TEXT_NOTE, "at generation %u", latest);
}
