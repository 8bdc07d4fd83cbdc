#include "view/fight_view.h"

#include "base/random.h"
#include "gfx/text.h"
#include "view/arena_view.h"
#include "view/tank_view.h"

enum {
    BURST_STEPS = 10,
    RECOIL_STEPS = 4,
    PRINT_STEPS = 72, /* for which a tread's print lasts */
    PRINT_STRIDE = 3,

    CROWD = 16, /* more tanks than this leave no prints */
};

static const TwTankRecord *record_of(const TwMoment *moment, uint32_t steps_ago, uint32_t tank) {
    return &tw_fight_history_at(
        moment->history, tw_fight_history_back(moment->history, moment->step, steps_ago))[tank];
}

TwPose tw_moment_pose(const TwMoment *moment, uint32_t tank) {
    return tw_pose_behind(record_of(moment, 0, tank)->tank.pose,
                          record_of(moment, 1, tank)->tank.pose, moment->lag);
}

static void draw_prints(const TwSurface *surface, const TwMoment *moment, uint32_t tank) {
    for (uint32_t ago = moment->step % PRINT_STRIDE; ago < PRINT_STEPS; ago += PRINT_STRIDE) {
        const TwPose pose = record_of(moment, ago, tank)->tank.pose;
        const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
        const TwInk ink =
            tw_ink_between(TW_INK_FLOOR, tw_tank_ink(tank), 0.26f * (1 - (float)ago / PRINT_STEPS));
        for (int side = -1; side <= 1; side += 2) {
            tw_draw_line(surface->canvas, tw_to_canvas(&hull, (TwPoint){-2, 1.25f * (float)side}),
                         tw_to_canvas(&hull, (TwPoint){-2, 1.8f * (float)side}),
                         0.34f * surface->scale, ink);
        }
    }
}

static TwPoint place_at(const void *history, uint32_t step, uint32_t tank) {
    return tw_centre(tw_fight_history_at(history, step)[tank].tank.pose);
}

static void draw_shell(const TwSurface *surface, const TwMoment *moment, uint32_t tank) {
    const TwTankRecord *now = record_of(moment, 0, tank);
    if (now->shell_age < 2 || (now->tank.shell.state == TW_SHELL_EXPLODED && moment->lag == 0)) {
        return;
    }
    TwShell shell = now->tank.shell;
    shell.position = tw_along(shell.position, shell.direction, -TW_SHELL_SPEED * moment->lag);
    tw_draw_shell(surface, &shell, TW_SHELL_SPEED * ((float)now->shell_age - 1 - moment->lag),
                  tw_tank_ink(tank));
}

static void draw_bursts(const TwSurface *surface, const TwMoment *moment, uint32_t tank) {
    for (uint32_t step = tw_fight_history_back(moment->history, moment->step, BURST_STEPS);
         step <= moment->step; step++) {
        const TwTankRecord *then = &tw_fight_history_at(moment->history, step)[tank];
        const TwShell *shell = &then->tank.shell;
        /* At close quarters hits come so fast that full bursts would hide both tanks. */
        const float force = tw_clampf((float)then->shell_age / BURST_STEPS, 0.45f, 1);
        const float age = ((float)(moment->step - step) - moment->lag) / BURST_STEPS;
        if (shell->state == TW_SHELL_EXPLODED && age >= 0) {
            tw_draw_burst(surface, shell, force, age, tw_random_key(0, TW_FOR_EFFECTS, step, tank));
        }
    }
}

static void draw_tank(const TwSurface *surface, const TwMoment *moment, uint32_t tank) {
    const TwTankRecord *now = record_of(moment, 0, tank);
    const TwTankRecord *before = record_of(moment, 1, tank);
    TwTankLook look = {.pose = tw_moment_pose(moment, tank), .ink = tw_tank_ink(tank)};
    for (int side = 0; side < 2; side++) {
        look.treads[side] = tw_lerp(now->treads[side], before->treads[side], moment->lag);
    }
    if (now->shell_age > 0) {
        look.recoil = tw_clampf(1 - ((float)now->shell_age - 1 - moment->lag) / RECOIL_STEPS, 0, 1);
    }
    if (now->has_ghost) {
        tw_draw_ghost(surface, tw_pose_behind(now->ghost, before->ghost, moment->lag), look.ink);
    }
    tw_draw_tank(surface, &look);
}

static void draw_number(const TwSurface *surface, const TwMoment *moment, uint32_t tank) {
    const TwPose pose = tw_moment_pose(moment, tank);
    const float above = TW_HULL_RADIUS + 9 / surface->scale;
    const bool room = pose.y + above + 8 / surface->scale < surface->arena->height;
    tw_draw_text(surface->canvas,
                 tw_to_canvas(surface, (TwPoint){pose.x, pose.y + (room ? above : -above)}),
                 (TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL, tw_tank_ink(tank), TW_ANCHOR_MIDDLE},
                 tw_format("%u", tank).text);
}

void tw_draw_fight(const TwSurface *surface, const TwMoment *moment, const TwOverlays *overlays) {
    const uint32_t tanks = moment->history->tanks;
    tw_draw_floor(surface, TW_PLAIN_SCENERY);
    for (uint32_t tank = 0; tank < tanks && tanks <= CROWD; tank++) {
        draw_prints(surface, moment, tank);
    }
    for (uint32_t tank = 0; tank < tanks; tank++) {
        if (overlays->tracks[tank]) {
            tw_draw_track(surface,
                          (TwTrack){place_at, moment->history, moment->history->first, moment->step,
                                    tank, tanks},
                          tw_tank_ink(tank));
        }
    }
    tw_draw_walls(surface, TW_PLAIN_SCENERY);
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    for (uint32_t tank = 0; tank < tanks; tank++) {
        TwTank shown = record_of(moment, 0, tank)->tank;
        shown.pose = tw_moment_pose(moment, tank);
        tw_draw_sensors(surface, moment->rules, &shown, overlays, tw_tank_ink(tank));
        draw_shell(surface, moment, tank);
    }
    for (uint32_t tank = 0; tank < tanks; tank++) {
        draw_tank(surface, moment, tank);
    }
    for (uint32_t tank = 0; tank < tanks; tank++) {
        draw_bursts(surface, moment, tank);
        if (overlays->labels) {
            draw_number(surface, moment, tank);
        }
    }
    surface->canvas->clip = clip;
}

/* Marks that would touch are left out, so that a long fight costs no more draws than a short one.
 */
static void mark(TwCanvas *canvas, TwBox box, float *free_from, TwInk ink) {
    if (box.x < *free_from) {
        return;
    }
    tw_draw_box(canvas, box, 0, ink);
    *free_from = box.x + box.width;
}

void tw_draw_timeline(TwCanvas *canvas, TwBox box, const TwMoment *moment, uint32_t tank) {
    const TwFightHistory *history = moment->history;
    const float pitch = box.width / (float)(moment->rules->lead_in + moment->rules->steps);
    tw_draw_box(canvas, box, 3, TW_INK_BACKDROP);
    tw_draw_box(canvas,
                (TwBox){box.x + pitch * (float)history->first, box.y,
                        pitch * (float)(history->last - history->first), box.height},
                3, TW_INK_CONTROL);
    const float lane = box.height / 2 - 3;
    float shots_from = 0;
    float bumps_from = 0;
    for (uint32_t step = history->first; step <= history->last; step++) {
        const TwTankRecord *now = &tw_fight_history_at(history, step)[tank];
        const float x = floorf(box.x + pitch * (float)step);
        if (now->shell_age == 1) {
            mark(canvas, (TwBox){x, box.y + 2, 1, lane}, &shots_from, tw_tank_ink(tank));
        }
        if (now->tank.collided) {
            mark(canvas, (TwBox){x, box.y + lane + 4, 1, lane}, &bumps_from, TW_INK_TEXT);
        }
    }
    const TwPoint head = {box.x + pitch * (float)moment->step, box.y + box.height / 2};
    tw_draw_box(canvas, tw_box_around(head, 7, box.height + 10), 3.5f, TW_INK_PANEL);
    tw_draw_box(canvas, tw_box_around(head, 3, box.height + 8), 1.5f, TW_INK_TEXT);
}
