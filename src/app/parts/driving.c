/* What a user who is in a tank does with the pointer or two thumbs, and sees of their aim. */
#include "app/parts/hud.h"
#include "app/screen/action.h"
#include "bots/aim.h"
#include "ui/stick.h"
#include "view/casing.h"

#define PLAYED_SPAN 180.0f /* units across the view */
#define MUZZLE 6.0f        /* units from a tank's middle, where its aim line begins */
#define BEACON_SECONDS 0.6

enum {
    MOST_DOTS = 48 /* of an aim line */
};

void tw_hud_take_over(TwContext *ctx) {
    TwViewport *view = ctx->view;
    const TwArena *arena = view->playback->arena;
    TwPlayer *player = &view->playback->player;
    *player = (TwPlayer){.aboard = true, .boarded_at = ctx->ui->now, .post = player->post};
    view->following = true;
    view->directed = tw_as_battle(view->playback);
    if (!view->directed) {
        view->camera.zoom =
            tw_maxf(view->camera.zoom, log2f(tw_maxf(arena->width, arena->height) / PLAYED_SPAN));
    }
    ctx->transport.paused = false;
}

static void steer_by_mouse(const TwContext *ctx, TwPlayer *player, TwTouch floor) {
    const bool thumb = ctx->ui->pointer.is_finger && ctx->ui->style.touch;
    const bool pointing = (floor.hovered || floor.held) && !thumb;
    if (tw_length(player->controls.aim_stick) > 0 || thumb) {
        player->aims_at_mark = false;
    } else if (pointing && !ctx->view->playback->second.aboard &&
               (floor.held || tw_length(ctx->ui->moved) > 0)) {
        player->aims_at_mark = true;
    }
    if (pointing) {
        player->mark = tw_from_canvas(&ctx->view->surface, ctx->ui->pointer.at);
    }
    if (tw_steering_player(ctx) && pointing && floor.held) {
        tw_player_pull_trigger(player);
    }
}

/* Each half of the field is a stick. */
static void steer_by_thumbs(TwContext *ctx, const TwStage *stage, TwPlayer *player, bool armed) {
    TwUi *ui = ctx->ui;
    const float side = tw_ui_stick_size(ui);
    TwBox right = stage->whole;
    const TwBox left = tw_cut(&right, TW_LEFT, right.width / 2);
    TwBox foot = stage->left.width > 0
                     ? (TwBox){stage->view.x, stage->left.y, stage->view.width, side}
                     : stage->view;
    foot = tw_cut(&foot, TW_BOTTOM, side);
    const TwPoint homes[] = {tw_box_middle(tw_cut(&foot, TW_LEFT, side)),
                             tw_box_middle(tw_cut(&foot, TW_RIGHT, side))};
    if (player->post != TW_POST_GUNNER) {
        player->drive_thumb =
            tw_ui_stick(ui, "stick.drive", left, homes[0], "Drive", TW_INK_WHITE).push;
    }
    if (armed && player->post != TW_POST_DRIVER) {
        const TwStick gun =
            tw_ui_stick(ui, "stick.fire", right, homes[1], "Fire", tw_player_ink(0));
        player->aim_thumb = gun.push;
        if (gun.held) {
            tw_player_pull_trigger(player);
        }
    }
}

/* Dots along the way that a shell would fly, and a larger one at the end of a short reach. They are
 * faint while the gun reloads. */
static void draw_aim_line(const TwContext *ctx, const TwShownTank *tank, TwInk ink) {
    const TwSurface *surface = &ctx->view->surface;
    const float stroke = ctx->ui->style.stroke;
    const float pitch = ctx->ui->style.line * 0.75f / surface->scale;
    const TwShellPath path = tw_shell_path(surface->arena, &tank->body, tw_centre(tank->pose),
                                           tw_direction(tank->pose.turret));
    const float strength = tank->reload == 0 ? 1 : 0.75f;
    float along = MUZZLE;
    for (uint32_t leg = 1, dots = 0; leg < path.count && dots < MOST_DOTS;) {
        const float length = tw_apart(path.points[leg - 1], path.points[leg]);
        if (along >= length) {
            along -= length;
            leg++;
            continue;
        }
        const TwPoint at = tw_point_lerp(path.points[leg - 1], path.points[leg], along / length);
        tw_draw_cased_disc(ctx->canvas, tw_to_canvas(surface, at), stroke,
                           tw_ink_faded(ink, strength * (1 - 0.4f * (float)dots++ / MOST_DOTS)));
        along += pitch;
    }
    if (path.spent) {
        tw_draw_cased_disc(ctx->canvas, tw_to_canvas(surface, path.points[path.count - 1]),
                           2 * stroke, ink);
    }
}

/* A ring that closes in on a tank that has just been boarded, the way of its next shell, and a
 * sight that closes as the gun reloads. */
static void draw_sights(TwContext *ctx, const TwPlayer *player, uint32_t index, uint32_t seat) {
    const TwUi *ui = ctx->ui;
    const TwSurface *surface = &ctx->view->surface;
    const TwPlayback *playback = ctx->view->playback;
    const TwShownTank tank = tw_playback_tank(playback, index);
    const TwInk ink = tw_player_ink(seat);
    const float beacon = (float)(1 - (ui->now - playback->player.boarded_at) / BEACON_SECONDS);
    if (beacon > 0 && !ctx->preferences->reduce_motion) {
        tw_draw_cased_arc(ctx->canvas, tw_pose_point(surface, tank.pose),
                          MUZZLE * surface->scale + beacon * tw_ui_lines(ui, 4), 0, 1,
                          ui->style.stroke, ink);
    }
    if (!tank.alive || !tank.armed || playback->blurred || player->post == TW_POST_DRIVER ||
        player->stood_down) {
        return;
    }
    draw_aim_line(ctx, &tank, ink);
    if (player->aims_at_mark) {
        const TwPoint sight = tw_to_canvas(surface, player->mark);
        tw_draw_cased_arc(ctx->canvas, sight, 0.6f * ui->style.line, 0,
                          tw_maxf(1 - tank.reload, 0.02f), ui->style.stroke, ink);
        tw_draw_cased_disc(ctx->canvas, sight, ui->style.stroke, ink);
    }
}

void tw_hud_drive(TwContext *ctx, const TwStage *stage, TwTouch floor) {
    TwPlayback *playback = ctx->view->playback;
    const TwBattlePlayer *battle = tw_as_battle(playback);
    const TwShownTank tank = tw_playback_tank(playback, playback->chosen);
    TwPlayer *player = &playback->player;
    player->by_touch = tw_ui_by_finger(ctx->ui) && !player->controls.has_gamepad;
    player->drive_thumb = player->aim_thumb = (TwPoint){0, 0};
    steer_by_mouse(ctx, player, floor);
    if (battle && playback->second.aboard) {
        draw_sights(ctx, &playback->second, battle->teams.second, 1);
    }
    draw_sights(ctx, player, playback->chosen, 0);
    if (!tw_steering_player(ctx)) {
        return;
    }
    if (player->controls.fire) {
        tw_player_pull_trigger(player);
    }
    if (playback->second.controls.fire) {
        tw_player_pull_trigger(&playback->second);
    }
    if (tw_ui_by_finger(ctx->ui) && (player->by_touch || playback->second.aboard) && tank.alive &&
        tw_is_driving(ctx)) {
        steer_by_thumbs(ctx, stage, player, tank.armed);
    }
}

const char *tw_hud_advice(const TwPlayer *player) {
    static const char *const keys[2][TW_POSTS] = {
        {"{W A S D} or the arrows drive. The mouse aims ({Q} undoes that), and a click fires.",
         "{W A S D} or the arrows drive, and the crew shoots. P pauses.",
         "The mouse aims, and a click or Space fires. The crew drives. P pauses."},
        {"The left stick drives, the right one aims, and the right trigger fires.",
         "The left stick drives, and the crew shoots.",
         "The right stick aims, and the right trigger fires. The crew drives."}};
    static const char *const thumbs[TW_POSTS] = {
        "Left thumb drives. Right thumb aims, or taps to fire.",
        "Left thumb drives, and the crew shoots.",
        "Right thumb aims, or taps to fire. The crew drives."};
    if (player->by_touch) {
        return thumbs[player->post];
    }
    if (!player->aims_at_mark && !player->controls.has_gamepad && player->post != TW_POST_DRIVER) {
        return player->post == TW_POST_BOTH ? "{W A S D} or the arrows drive, and Space fires. The "
                                              "gun aims itself, or by mouse."
                                            : "Space fires, and the gun aims itself, or by mouse. "
                                              "The crew drives. P pauses.";
    }
    return keys[player->controls.has_gamepad][player->post];
}
