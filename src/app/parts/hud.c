#include "app/parts/hud.h"

#include <string.h>

#include "app/model/aim.h"
#include "app/model/reasons.h"
#include "app/screen/action.h"
#include "app/screen/key_places.h"
#include "view/crowd_view.h"
#include "view/tank_view.h"

#define PLAYED_WIDTH 180.0f /* units across the view */
#define BEACON_SECONDS 0.6
#define MIN_BANNER_WIDTH 340.0f

void tw_hud_take_over(TwContext *ctx) {
    TwViewport *view = ctx->view;
    const TwArena *arena = view->playback->arena;
    TwPlayer *player = &view->playback->player;
    *player = (TwPlayer){.aboard = true, .boarded_at = ctx->ui->now, .post = player->post};
    view->following = true;
    view->camera.zoom = view->playback->second.aboard
                            ? 0
                            : tw_maxf(view->camera.zoom,
                                      log2f(tw_maxf(arena->width, arena->height) / PLAYED_WIDTH));
    ctx->transport.paused = false;
}

static void steer(const TwContext *ctx, TwPlayer *player, TwTouch floor) {
    const bool pointing = floor.hovered || floor.held;
    if (tw_length(player->controls.aim_stick) > 0) {
        player->aims_at_mark = false;
    } else if (pointing && !ctx->view->playback->second.aboard &&
               (floor.held || tw_length(ctx->ui->moved) > 0)) {
        player->aims_at_mark = true;
    }
    if (pointing) {
        player->mark = tw_from_canvas(&ctx->view->surface, ctx->ui->pointer.at);
    }
    if (tw_steering_player(ctx) && (floor.held || player->controls.fire)) {
        tw_player_pull_trigger(player);
    }
    if (tw_steering_player(ctx) && ctx->view->playback->second.controls.fire) {
        tw_player_pull_trigger(&ctx->view->playback->second);
    }
}

/* Where a shell would fly, with a dot at the end of a short reach. */
static void draw_aim_line(const TwSurface *surface, const TwArena *arena, const TwShownTank *tank,
                          TwInk ink) {
    const TwPoint aim = tw_direction(tank->pose.turret);
    TwShellPath path = tw_shell_path(arena, &tank->body, tw_centre(tank->pose), aim);
    path.points[0] =
        tw_along(path.points[0], aim, tw_minf(5, tw_apart(path.points[0], path.points[1])));
    for (uint32_t i = 1; i < path.count; i++) {
        tw_draw_line(surface->canvas, tw_to_canvas(surface, path.points[i - 1]),
                     tw_to_canvas(surface, path.points[i]), 1, tw_ink_faded(ink, 0.35f));
    }
    if (path.spent) {
        tw_draw_disc(surface->canvas, tw_to_canvas(surface, path.points[path.count - 1]), 2.5f,
                     tw_ink_faded(ink, 0.7f));
    }
}

/* A ring that closes in on a tank that has just been boarded, the way of its next shell, and a
 * sight that fills as the gun reloads. */
static void draw_sights(TwContext *ctx, const TwPlayback *playback) {
    const TwSurface *surface = &ctx->view->surface;
    const TwShownTank tank = tw_playback_tank(playback, playback->chosen);
    const TwPoint here = tw_centre(tank.pose);
    const float beacon = 120 * (float)(playback->player.boarded_at + BEACON_SECONDS - ctx->ui->now);
    if (beacon > 0) {
        tw_draw_ring(ctx->canvas, tw_to_canvas(surface, here), 5 * surface->scale + beacon, 1.5f,
                     TW_INK_WHITE);
    }
    if (!tank.alive || !tank.armed || playback->blurred ||
        playback->player.post == TW_POST_DRIVER) {
        return;
    }
    const TwInk ink = tank.reload == 0 ? TW_INK_FIRE : TW_INK_MUTED;
    draw_aim_line(surface, playback->arena, &tank, ink);
    if (playback->player.aims_at_mark) {
        const TwPoint sight = tw_to_canvas(surface, playback->player.mark);
        tw_draw_ring(ctx->canvas, sight, 11, 1.5f, ink);
        tw_draw_disc(ctx->canvas, sight, 11 * (1 - tank.reload), tw_ink_faded(ink, 0.25f));
    }
}

/* Tanks move, so the nearest one counts from well outside its hull. A press chooses it. */
static uint32_t point(TwContext *ctx, TwPlayback *playback, TwTouch floor) {
    const float radius = tw_energy_ring_radius(&ctx->view->surface) + 5;
    float reach = radius + 7;
    uint32_t nearest = TW_NOBODY;
    for (uint32_t tank = 0; floor.hovered && tank < playback->tanks; tank++) {
        const float distance = tw_apart(ctx->ui->pointer.at, tw_viewport_tank(ctx->view, tank));
        if (tw_playback_tank(playback, tank).alive && distance < reach) {
            reach = distance;
            nearest = tank;
        }
    }
    if (nearest != TW_NOBODY && !playback->blurred) {
        tw_draw_ring(ctx->canvas, tw_viewport_tank(ctx->view, nearest), radius, 1.2f,
                     tw_ink_faded(TW_INK_WHITE, 0.4f));
    }
    if (nearest != TW_NOBODY && floor.pressed) {
        playback->chosen = nearest;
        ctx->view->following = true;
    }
    return nearest;
}

static void explain_moment(TwContext *ctx, const TwPlayback *playback, const TwCrew *crew,
                           TwBox box) {
    TwTank past[TW_REASON_STEPS];
    const uint32_t count = tw_playback_past(playback, playback->chosen, past, TW_REASON_STEPS);
    if (count == 0) {
        return;
    }
    const TwReasons reasons = tw_reasons(crew, past, count);
    const TwFormatted text = tw_format("%s\n%s", reasons.turn.text, reasons.gun.text);
    const TwBox size = tw_paragraph_box(ctx->canvas, box.width - 44, TW_TEXT_BODY, text.text);
    const float y = tw_box_middle(ctx->ui->tank).y > tw_box_middle(box).y
                        ? box.y + 14 + size.height / 2
                        : box.y + box.height - 14 - size.height / 2;
    const TwBox card =
        tw_box_around((TwPoint){tw_box_middle(box).x, y}, size.width + 25, size.height + 14);
    tw_ui_popup(ctx->ui, card, TW_INK_ACCENT);
    tw_draw_paragraph(ctx->canvas, tw_box_inset(card, 12, 7), TW_TEXT_BODY, text.text);
}

void tw_hud_chosen(TwContext *ctx) {
    const TwPlayback *playback = ctx->view->playback;
    if (!tw_playback_tank(playback, playback->chosen).alive) {
        return;
    }
    const float side = 2 * TW_HULL_RADIUS * ctx->view->surface.scale + 24;
    ctx->ui->tank = tw_box_around(tw_viewport_tank(ctx->view, playback->chosen), side, side);
    const TwCrew *crew = tw_playback_networks(playback, playback->chosen);
    if (crew && ctx->transport.paused && !playback->player.aboard &&
        !tw_fight_player_has_ghost(tw_as_fight(ctx->view->playback))) {
        explain_moment(ctx, playback, crew, ctx->view->box);
    }
}

void tw_hud_tile(TwContext *ctx, const TwPlayback *playback, TwBox box, bool tracks) {
    TwOverlays overlays = {ctx->preferences->proximity, .vision = ctx->preferences->vision};
    memset(overlays.tracks, tracks || ctx->preferences->tracks, sizeof overlays.tracks);
    const TwSurface surface = tw_camera_surface((TwCamera){0}, ctx->canvas, playback->arena, box);
    const TwRect clip = tw_canvas_clip(ctx->canvas, tw_box_inset(box, -3, -3));
    playback->kind->draw(playback, &surface, &overlays);
    ctx->canvas->clip = clip;
}

void tw_hud_chips(TwContext *ctx, TwBox *row) {
    tw_action_chip(ctx, row, "proximity", "Feelers");
    tw_action_chip(ctx, row, "vision", "Sight");
    tw_action_chip(ctx, row, "tracks", "Tracks");
}

TwFieldTouch tw_hud_field(TwContext *ctx, TwBox card, const char *advice, float shake) {
    TwPlayback *playback = ctx->view->playback;
    TwBox box = tw_ui_card(ctx->ui, card, NULL);
    tw_label(ctx, tw_cut_bottom(&box, 16, 8), tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_TEXT), "%s",
             tw_name_places(advice).text);
    TwFieldTouch pointed = {tw_ui_touch(ctx->ui, "field", box, NULL), TW_NOBODY};
    const TwRect clip = tw_canvas_clip(ctx->canvas, tw_box_inset(box, -6, -6));
    box.x += 4 * shake * sinf(20 * shake);
    tw_viewport_draw(ctx->view, ctx->canvas, box, ctx->preferences);
    if (playback->player.aboard) {
        steer(ctx, &playback->player, pointed.floor);
        draw_sights(ctx, playback);
        /* A press fires, and no more. */
        pointed.floor = (TwTouch){.hovered = pointed.floor.hovered};
    } else {
        pointed.tank = point(ctx, playback, pointed.floor);
    }
    tw_viewport_handle(ctx->view, ctx->ui, playback->arena, pointed.floor);
    ctx->canvas->clip = clip;
    tw_hud_chosen(ctx);
    tw_draw_border(ctx->canvas, card, TW_CORNER, 3,
                   tw_ink_faded(TW_INK_ALARM, playback->player.aboard ? shake : 0));
    return pointed;
}

const char *tw_hud_advice(const TwPlayer *player) {
    static const char *const keys[2][TW_POSTS] = {
        {"{W A S D} or the arrows drive. The mouse aims ({Q} undoes that), and a click fires.",
         "{W A S D} or the arrows drive, and the crew shoots. P pauses.",
         "The mouse aims, and a click or Space fires. The crew drives. P pauses."},
        {"The left stick drives, the right one aims, and the right trigger fires.",
         "The left stick drives, and the crew shoots.",
         "The right stick aims, and the right trigger fires. The crew drives."}};
    if (!player->aims_at_mark && !player->controls.has_gamepad && player->post != TW_POST_DRIVER) {
        return player->post == TW_POST_BOTH ? "{W A S D} or the arrows drive, and Space fires. The "
                                              "gun aims itself, or by mouse."
                                            : "Space fires, and the gun aims itself, or by mouse. "
                                              "The crew drives. P pauses.";
    }
    return keys[player->controls.has_gamepad][player->post];
}

/* Only of a duel, since a banner that dodged a crowd would never be still. */
static bool hides_a_duellist(const TwViewport *view, TwBox card) {
    const TwBox near = tw_box_inset(card, -20, -40); /* a hull, and the name above it */
    for (uint32_t tank = 0; view->playback->tanks <= 2 && tank < view->playback->tanks; tank++) {
        if (tw_box_contains(near, tw_viewport_tank(view, tank))) {
            return true;
        }
    }
    return false;
}

/* Across the field from the chosen tank, unless it would hide a duellist there and not elsewhere.
 */
static TwBox banner_box(const TwViewport *view, float width) {
    const uint32_t tank = view->playback->chosen;
    const TwPoint middle = tw_box_middle(view->box);
    const bool above = tank != TW_NOBODY && tw_viewport_tank(view, tank).y > middle.y;
    const float rise = (above ? 1.0f : -1.0f) * (view->box.height / 2 - 52);
    const float aside = (view->box.width - width) / 2;
    const TwPoint places[] = {{0, -rise},     {0, rise},     {-aside, -rise}, {aside, -rise},
                              {-aside, rise}, {aside, rise}, {0, 0}};
    for (size_t i = 0; i < TW_COUNT(places); i++) {
        const TwBox card = tw_box_around(tw_along(middle, places[i], 1), width, 72);
        if (!hides_a_duellist(view, card)) {
            return card;
        }
    }
    return tw_box_around(tw_along(middle, places[0], 1), width, 72);
}

TwBox tw_banner(TwContext *ctx, const char *headline, const char *line) {
    TwUi *ui = ctx->ui;
    const TwTextStyle large = {TW_FACE_STRONG, 22, TW_INK_TEXT, TW_ANCHOR_MIDDLE};
    const TwTextStyle small = TW_TEXT_NOTE_MIDDLE;
    const float width =
        tw_maxf(tw_text_width(ui->canvas, large, headline), tw_text_width(ui->canvas, small, line));
    const TwBox card =
        banner_box(ctx->view, tw_clampf(width + 44, MIN_BANNER_WIDTH, ctx->view->box.width));
    tw_canvas_remove_texts(ui->canvas, card);
    tw_ui_popup(ui, card, TW_INK_EDGE);
    TwBox inside = tw_box_inset(card, 10, 10);
    tw_draw_text_in(ui->canvas, tw_cut_top(&inside, 30, 2),
                    tw_text_fitted(ui->canvas, large, headline, inside.width), headline);
    tw_draw_text_in(ui->canvas, inside, small, line);
    return card;
}
