/* The panel of the curve and the ladder, and the buttons that tell how evolution goes. */
#include "app/model/progress.h"
#include "app/parts/builds.h"
#include "app/watch/curve.h"
#include "app/watch/watch.h"

enum {
    CURVE_LINES = 9,
    WORDS_LETTERS = 17, /* of the button, beside its curve */
};

void tw_progress_panel(TwContext *ctx, TwBox panel) {
    TwUi *ui = ctx->ui;
    TwWatch *watch = ctx->state;
    const uint32_t last = tw_latest_generation(ctx);
    const bool custom = tw_build_is_custom(tw_recipe_build(&ctx->evolution->recipe, last));
    const TwFormatted title =
        tw_format("How often it wins%s", tw_with_zone(tw_zone_at(ctx->evolution, last)));
    TwScroll scroll =
        tw_ui_scroll_begin(ui, "progress-list", tw_stage_panel(ctx, panel, title.text, "progress"));
    TwBox *room = &scroll.room;
    tw_training_rows(ctx, room);
    const uint32_t picked = tw_curve(
        ctx, tw_ui_split(ui, room, TW_TOP, tw_ui_lines(ui, CURVE_LINES)), last, watch->generation);
    watch->wanted = picked ? picked : watch->wanted;
    if (custom) {
        tw_ui_paragraph(ui, room, TW_TEXT_NOTE,
                        "A custom tank sits no exam, since its numbers are not those of its "
                        "parts. It goes on learning all the same. Choose its hull and gun in "
                        "the workshop, and it is rated again.");
    }
    tw_ladder_list(ctx, room);
    tw_ui_scroll_end(ui, &scroll);
}

static const char *state_of(const TwSession *session) {
    static const char *const paces[TW_PACE_COUNT] = {"Evolving slowly", "Evolving live",
                                                     "Flat out"};
    return session->resting  ? "Resting"
           : session->paused ? "Evolution paused"
                             : paces[session->pace];
}

void tw_pace_buttons(TwContext *ctx, TwBox *box, bool worded) {
    static const char pause[] = "Pause evolution";
    TwUi *ui = ctx->ui;
    TwSession *session = ctx->session;
    const bool flat_out = session->pace == TW_PACE_FLAT_OUT && !session->paused;
    if (tw_ui_button(ui, tw_ui_cut_icon(ui, box, TW_RIGHT),
                     (TwButton){"flat-out", NULL,
                                "Evolve flat out (Shift+E)\nAs fast as the cores can, and ahead of "
                                "what is shown. Or live again.",
                                TW_ICON_FAST,
                                .emphasis = flat_out ? TW_BUTTON_MAIN : TW_BUTTON_PLAIN})) {
        tw_session_set_pace(session, flat_out ? TW_PACE_WATCHABLE : TW_PACE_FLAT_OUT);
        tw_session_pause(session, false);
    }
    if (worded) {
        tw_action_button(ctx, tw_ui_cut_button(ui, box, TW_RIGHT, pause), "evolve",
                         session->paused ? "Evolve" : pause, TW_BUTTON_PLAIN);
    } else {
        tw_action_icon(ctx, tw_ui_cut_icon(ui, box, TW_RIGHT), "evolve",
                       session->paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_PLAIN);
    }
}

void tw_progress_button(TwContext *ctx, TwBox box, bool worded) {
    TwUi *ui = ctx->ui;
    const uint32_t latest = tw_latest_generation(ctx);
    const TwAction *action = tw_action(ctx, "progress");
    tw_pace_buttons(ctx, &box, worded);
    const TwTouch touch = tw_ui_touch(ui, action->name, box, tw_action_tip(action).text);
    if (touch.clicked) {
        tw_action_run(ctx, action, 0);
    }
    box = tw_box_inset(tw_ui_control_face(ui, box, TW_INK_CONTROL, touch), ui->style.spacing, 0);
    const float spare = box.width - tw_ui_letters(ui, WORDS_LETTERS) - ui->style.spacing;
    if (spare >= box.height) {
        const TwBox chart =
            tw_box_inset(tw_ui_cut(ui, &box, TW_LEFT, spare), 0, ui->style.spacing / 2);
        tw_draw_box(ctx->canvas, chart, TW_CONTROL_CORNER / 2, TW_INK_BACKDROP);
        tw_draw_small_curve(ctx, tw_box_inset(chart, 3 * ui->style.stroke, 3 * ui->style.stroke),
                            latest, ((const TwWatch *)ctx->state)->generation);
    }
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 1.8f));
    tw_label(ctx, tw_cut(&box, TW_TOP, box.height / 2), TW_TEXT_TITLE, "%s",
             state_of(ctx->session));
    tw_label(ctx, box, TW_TEXT_NOTE, "%s",
             ctx->session->resting ? "not improving" : tw_format("generation %u", latest).text);
}
