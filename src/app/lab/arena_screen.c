/* The shown fight, alone or with the chosen tank's brain beside it. */
#include "app/parts/parts.h"

enum {
    AIM_STEPS = 30 * TW_STEPS_PER_SECOND,
    NUMBERED_TANKS = 32, /* more would be clutter */
};

#define DRAG_DISTANCE 4.0f /* a press that moves less is a click */

static void introduction(TwApp *app, TwBox *room) {
    static const char text[] =
        "Nobody programmed these tanks. Each has two tiny neural networks, a driver and a gunner, "
        "and behind this window hundreds of them are being bred from random beginnings. You are "
        "watching the best so far: see them stop crashing and start aiming as the curves on the "
        "right climb.";
    const TwTextStyle style =
        tw_text_inked(TW_TEXT_BODY, tw_ink_between(TW_INK_MUTED, TW_INK_TEXT, 0.6f));
    const float height = tw_paragraph_box(&app->canvas, room->width - 126, style, text).height + 44;
    const TwBox card = tw_cut_top(room, height, TW_GAP);
    TwBox box = tw_ui_card(&app->ui, card, NULL);
    tw_draw_rim(&app->canvas, card, TW_CORNER, 1, tw_ink_faded(TW_INK_ACCENT, 0.5f));
    const TwBox button = tw_box_around(tw_box_middle(tw_cut_right(&box, 82, 20)), 82, 32);
    tw_action_button(app, button, "introduction",
                     (TwButton){.label = "Got it", .emphasis = TW_BUTTON_MAIN});
    tw_draw_text_in(&app->canvas, tw_cut_top(&box, 20, 4), TW_TEXT_TITLE,
                    "They are learning right now");
    tw_draw_paragraph(&app->canvas, box, style, text);
}

static TwPhrase caption(const TwApp *app) {
    const TwFightPicker *match = &app->match;
    if (tw_fight_player_has_ghost(match->show)) {
        return tw_phrase("Outline: the intact tank");
    }
    if (match->kind == TW_FIGHT_PICKER_LIVE) {
        return tw_phrase("The latest champions");
    }
    if (match->kind == TW_FIGHT_PICKER_SCORED) {
        return tw_phrase("Scored in generation %u", match->generation);
    }
    return tw_phrase("Champions of your choice");
}

static void toolbar(TwApp *app, TwBox row) {
    static const char *const chips[][2] = {{"proximity", "Proximity"},
                                           {"vision", "Vision"},
                                           {"tracks", "Tracks"},
                                           {"beside", "Brain"},
                                           {"follow", "Follow"}};
    for (size_t i = 0; i < sizeof chips / sizeof chips[0]; i++) {
        tw_action_chip(app, &row, chips[i][0], chips[i][1]);
    }
    if (app->camera.closeness > 0) {
        tw_action_button(app, tw_cut_left(&row, 40, 6), "whole", (TwButton){.label = "Fit"});
    }
    if (tw_fight_player_has_ghost(app->match.show)) {
        tw_action_button(app, tw_cut_right(&row, 110, 10), "heal",
                         (TwButton){.label = "Undo silencing"});
    } else if (app->match.kind != TW_FIGHT_PICKER_LIVE) {
        tw_action_button(app, tw_cut_right(&row, 100, 10), "live",
                         (TwButton){.label = "Back to now"});
    }
    tw_draw_text_in(&app->canvas, row, tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END),
                    caption(app).text);
}

typedef struct State {
    bool carrying;
} State;

static void handle_tanks(TwApp *app, State *state, const TwLens *lens, TwBox view) {
    TwUi *ui = &app->ui;
    const TwMoment *moment = tw_fight_player_moment(app->match.show);
    const float side = tw_greater(2 * TW_HULL_RADIUS * lens->scale, 16);
    for (uint32_t tank = 0; tank < moment->rules->tanks; tank++) {
        const TwPoint at = tw_lens_show(lens, tw_centre(tw_moment_pose(moment, tank)));
        const TwBox spot = tw_box_holds(view, at) ? tw_box_around(at, side, side) : (TwBox){0};
        const TwTouch touch =
            tw_ui_touch(ui, tw_phrase("tank.%u", tank).text, spot,
                        "Drag it somewhere, and see how it copes. Training is not "
                        "affected.");
        if (touch.hovered || touch.held) {
            tw_draw_ring(ui->canvas, at, 0.7f * side, 1.5f, tw_ink_faded(tw_tank_ink(tank), 0.7f));
        }
        if (!touch.held) {
            continue;
        }
        app->tank = tank;
        app->held = true;
        state->carrying = (state->carrying && !touch.pressed) ||
                          tw_apart(ui->pointer.at, ui->pressed_at) > DRAG_DISTANCE;
        if (state->carrying) {
            app->following = false;
            tw_fight_player_carry(app->match.show, tank, tw_lens_place(lens, ui->pointer.at));
        }
    }
}

static void handle_floor(TwApp *app, const TwLens *lens, TwBox view, TwBox box) {
    const TwUi *ui = &app->ui;
    const TwArena *arena = tw_fight_player_moment(app->match.show)->arena;
    const TwTouch touch = tw_ui_touch(&app->ui, "floor", view, NULL);
    if (touch.held && (ui->moved.x != 0 || ui->moved.y != 0)) {
        app->following = false;
        tw_camera_look_at(&app->camera, arena,
                          tw_lens_place(lens, tw_along(tw_box_middle(box), ui->moved, -1)));
    }
    if (touch.hovered && ui->pointer.wheel != 0) {
        tw_camera_zoom(&app->camera, arena, box, ui->pointer.at, ui->pointer.wheel / 4);
    }
}

static void fight_panel(TwApp *app, State *state, TwBox card) {
    const TwMoment *moment = tw_fight_player_moment(app->match.show);
    const TwBox box = tw_box_inset(card, 12, 12);
    if (app->following) {
        tw_camera_look_at(&app->camera, moment->arena,
                          tw_centre(tw_moment_pose(moment, tw_app_tank(app))));
    }
    TwOverlays overlays = {app->preferences.proximity,
                           app->preferences.vision,
                           moment->rules->tanks <= NUMBERED_TANKS,
                           {false}};
    for (uint32_t tank = 0; tank < moment->rules->tanks; tank++) {
        overlays.tracks[tank] = app->preferences.tracks || app->tracks[tank];
    }
    const TwLens lens = tw_camera_lens(app->camera, moment->arena, box);
    tw_ui_card(&app->ui, card, NULL);
    const TwRect clip = tw_canvas_clip(&app->canvas, tw_box_inset(card, 4, 4));
    tw_draw_fight(&app->canvas, &lens, moment, &overlays);
    handle_tanks(app, state, &lens, card);
    app->canvas.clip = clip;
    handle_floor(app, &lens, card, box);
}

static void aim_panel(TwApp *app, TwBox card) {
    const TwMoment *moment = tw_fight_player_moment(app->match.show);
    const uint32_t first = tw_fight_history_back(moment->tape, moment->step, AIM_STEPS);
    const uint32_t count = moment->step - first + 1;
    TwAimSample samples[AIM_STEPS + 1];
    for (uint32_t i = 0; i < count; i++) {
        samples[i] = tw_fight_history_at(moment->tape, first + i)[tw_app_tank(app)].aim;
    }
    const TwChartStyle style = tw_chart_begin(app, &app->picture, card, NULL);
    const TwChartFrame frame =
        tw_chart_aim(&app->picture, &style, samples, count, first, AIM_STEPS);
    tw_chart_end(app, &app->picture, card);
    double step = 0;
    double angle = 0;
    tw_chart_value(&frame, app->ui.pointer.at, &step, &angle);
    const uint32_t index = (uint32_t)fmin(fmax(round(step) - first, 0), count - 1);
    if (tw_ui_touch(&app->ui, "aim", frame.plot, NULL).hovered) {
        tw_ui_hint(&app->ui, "Step %u\nThe gun points %.0f° to the %s of the nearest tank%s.",
                   first + index, fabsf(samples[index].error) * 360 / TW_TURN,
                   samples[index].error < 0 ? "left" : "right",
                   samples[index].hidden ? ", which a wall hides" : "");
    }
}

static void draw(TwApp *app, void *state, TwBox box) {
    if (!tw_battle_crew_note(app, &box) && app->preferences.introduction &&
        !app->preferences.beside) {
        introduction(app, &box);
    }
    toolbar(app, tw_cut_top(&box, TW_ROW, 6));
    if (app->preferences.beside) {
        const TwBox column = tw_cut_right(&box, tw_greater(0.36f * box.width, 310), TW_GAP);
        const uint32_t networks = tw_shape_networks(
            &tw_fight_player_member(app->match.show, tw_app_tank(app))->crew.shape);
        for (uint32_t role = 0; role < networks; role++) {
            tw_network_panel(app, tw_box_cell(column, 1, networks, role, TW_GAP), (TwRole)role);
        }
        aim_panel(app, tw_cut_bottom(&box, 0.36f * box.height, TW_GAP));
    }
    fight_panel(app, state, box);
}

const TwScreen TW_ARENA_SCREEN = {.name = "arena", .state_size = sizeof(State), .draw = draw};
