/* The shown fight, alone or with the chosen tank's brain beside it. */
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "view/battle_view.h"

enum {
    AIM_STEPS = 30 * TW_STEPS_PER_SECOND
};

static void introduction(TwContext *ctx, TwBox *room) {
    static const char text[] =
        "Nobody programmed these tanks. Each has two tiny neural networks, a driver and a gunner, "
        "and behind this window hundreds of them are bred from random beginnings. You are "
        "watching the best so far: see them stop crashing and start aiming as the generations go "
        "by.";
    const TwTextStyle style =
        tw_text_inked(TW_TEXT_BODY, tw_ink_between(TW_INK_MUTED, TW_INK_TEXT, 0.6f));
    TwUi *ui = ctx->ui;
    const float button = tw_ui_button_width(ui, "Got it") + ui->style.gap;
    const float width = tw_ui_padded(ui, *room).width - button - ui->style.gap;
    const float lines = tw_paragraph_box(ctx->canvas, width, style, text).height;
    const TwBox card = tw_ui_split(ui, room, TW_TOP, tw_ui_card_height(ui, lines, true));
    TwBox box = tw_ui_card(ui, card, NULL);
    tw_draw_border(ctx->canvas, card, TW_CORNER, ui->style.stroke / 2,
                   tw_ink_faded(TW_INK_ACCENT, 0.5f));
    const TwPoint middle = tw_box_middle(tw_ui_split(ui, &box, TW_RIGHT, button));
    tw_action_button(ctx, tw_box_around(middle, button, ui->style.control), "introduction",
                     "Got it", TW_BUTTON_MAIN);
    tw_label(ctx, tw_ui_cut(ui, &box, TW_TOP, ui->style.line), TW_TEXT_TITLE, "%s",
             ctx->session->paused ? "Evolution is paused. E resumes it."
                                  : "They are learning right now");
    tw_draw_paragraph(ctx->canvas, box, style, text);
}

static TwFormatted caption(const TwContext *ctx) {
    const TwFightPicker *picker = ctx->picker;
    if (tw_fight_player_has_ghost(picker->fight)) {
        return tw_format("Outline: the intact tank");
    }
    if (picker->kind == TW_FIGHT_PICKER_LIVE) {
        return tw_format("The latest champions");
    }
    if (picker->kind == TW_FIGHT_PICKER_SCORED) {
        return tw_format("Scored in generation %u", picker->generation);
    }
    return tw_format("Champions of your choice");
}

static void toolbar(TwContext *ctx, TwBox row) {
    tw_hud_chips(ctx, &row);
    tw_action_chip(ctx, &row, "beside", "Brain");
    tw_action_chip(ctx, &row, "follow", "Follow");
    if (ctx->view->camera.zoom > 0) {
        tw_action_button_left(ctx, &row, "whole", "Fit");
    }
    if (tw_fight_player_has_ghost(ctx->picker->fight)) {
        tw_action_button_right(ctx, &row, "heal", "Undo silencing", TW_BUTTON_PLAIN);
    } else if (ctx->picker->kind != TW_FIGHT_PICKER_LIVE) {
        tw_action_button_right(ctx, &row, "live", "Back to now", TW_BUTTON_PLAIN);
    } else if (ctx->session->trainer ? !tw_session_has_my_tank_open(ctx->session)
                                     : !tw_trains_for_battle(ctx)) {
        tw_action_button_right(ctx, &row, "my-tank", "Back to my tank", TW_BUTTON_PLAIN);
    }
    tw_label(ctx, row, TW_TEXT_NOTE_END, "%s", caption(ctx).text);
}

typedef struct State {
    bool dragging;
} State;

static void handle_tanks(TwContext *ctx, TwBox view) {
    State *state = ctx->state;
    const TwSurface *surface = &ctx->view->surface;
    TwUi *ui = ctx->ui;
    const float side = tw_maxf(2 * TW_HULL_RADIUS * surface->scale, ui->style.line);
    for (uint32_t tank = 0; tank < ctx->view->playback->tanks; tank++) {
        const TwPoint at = tw_viewport_tank(ctx->view, tank);
        const TwBox spot = tw_box_contains(view, at) ? tw_box_around(at, side, side) : (TwBox){0};
        const TwTouch touch =
            tw_ui_widget(ui, TW_WIDGET_FLOOR, tw_format("tank.%u", tank).text, spot,
                         "Drag it somewhere, and see how it copes. Training is not "
                         "affected.");
        if (touch.hovered || touch.held) {
            tw_draw_ring(ui->canvas, at, 0.7f * side, ui->style.stroke,
                         tw_ink_faded(tw_tank_ink(tank), 0.7f));
        }
        if (!touch.held) {
            continue;
        }
        ctx->view->playback->chosen = tank;
        ctx->transport.held = true;
        state->dragging = (state->dragging && !touch.pressed) ||
                          tw_apart(ui->pointer.at, ui->pressed_at) > TW_DRAG_DISTANCE;
        if (state->dragging) {
            ctx->view->following = false;
            tw_fight_player_move(ctx->picker->fight, tank, tw_from_canvas(surface, ui->pointer.at));
        }
    }
}

static void fight_panel(TwContext *ctx, TwBox card) {
    const TwBox inside = tw_ui_card(ctx->ui, card, NULL);
    const float rim = ctx->ui->style.spacing;
    const TwRect clip = tw_canvas_clip(ctx->canvas, tw_box_inset(card, rim, rim));
    tw_viewport_draw(ctx->view, ctx->canvas, inside, ctx->preferences);
    handle_tanks(ctx, card);
    ctx->canvas->clip = clip;
    tw_hud_chosen(ctx);
    tw_viewport_handle(ctx->view, ctx->ui, ctx->view->playback->arena,
                       tw_ui_widget(ctx->ui, TW_WIDGET_FLOOR, "floor", card, NULL));
}

static void battle_panel(TwContext *ctx, TwBox box) {
    const TwBattlePlayer *player = (TwBattlePlayer *)ctx->view->playback;
    const TwFormatted verdict = tw_battle_verdict(&player->cursor);
    tw_battle_field(ctx, player, box, verdict.text,
                    "Pause, to read why the chosen tank does what it does.");
}

static void aim_panel(TwContext *ctx, TwBox card) {
    const TwFightPlayer *fight = ctx->picker->fight;
    const uint32_t first = tw_fight_history_back(&fight->history, fight->scene.step, AIM_STEPS);
    const uint32_t count = fight->scene.step - first + 1;
    TwAimSample samples[AIM_STEPS + 1];
    for (uint32_t i = 0; i < count; i++) {
        samples[i] = tw_fight_history_at(&fight->history, first + i)[tw_chosen_tank(ctx)].aim;
    }
    const TwChartStyle style = tw_ui_chart_begin(ctx->ui, &ctx->ui->picture, card, NULL);
    const TwChartFrame frame =
        tw_chart_aim(&ctx->ui->picture, &style, samples, count, first, AIM_STEPS);
    tw_ui_chart_end(ctx->ui, &ctx->ui->picture, card);
    double step = 0;
    double angle = 0;
    tw_chart_value(&frame, ctx->ui->pointer.at, &step, &angle);
    const uint32_t index = (uint32_t)fmin(fmax(round(step) - first, 0), count - 1);
    if (tw_ui_note(ctx->ui, "aim", frame.plot, NULL).hovered) {
        tw_mark_chart(ctx->ui, &frame, tw_chart_pixel(&frame, first + index, 0).x);
        tw_ui_tooltip(ctx->ui, "Step %u\nThe gun points %.0f° to the %s of the nearest tank%s.",
                      first + index, fabsf(samples[index].error) * 360 / TW_TURN,
                      samples[index].error < 0 ? "left" : "right",
                      samples[index].hidden ? ", which a wall hides" : "");
    }
}

static void draw(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    if (ctx->picker->fight && ctx->preferences->introduction && !ctx->preferences->beside) {
        introduction(ctx, &box);
    }
    toolbar(ctx, tw_ui_row(ui, &box));
    if (ctx->preferences->beside) {
        const float width = tw_maxf(0.36f * box.width, tw_ui_letters(ui, 45));
        tw_network_column(ctx, tw_ui_split(ui, &box, TW_RIGHT, width));
    }
    if (ctx->preferences->beside && ctx->picker->fight) {
        aim_panel(ctx, tw_ui_split(ui, &box, TW_BOTTOM, 0.36f * box.height));
    }
    (ctx->picker->fight ? fight_panel : battle_panel)(ctx, box);
}

const TwScreen TW_ARENA_SCREEN = {.name = "arena",
                                  .key = "F1",
                                  .label = "Arena",
                                  .help = "Watch the champions fight.",
                                  .features = TW_HAS_LAB,
                                  .state_size = sizeof(State),
                                  .draw = draw};
