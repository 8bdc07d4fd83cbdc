#include "view/scene.h"

#include "base/random.h"

enum {
    TREAD_CYCLE = 4400 /* steps, after which a tread's run starts again, to keep it precise */
};

#define TREAD_SPEED 0.25f /* units a step, of the first hull */
#define LEAST_FORCE 0.45f

/* Steps. */
static const float LASTS[] = {[TW_EVENT_FIRED] = 6,
                              [TW_EVENT_BURST] = TW_BURST_STEPS,
                              [TW_EVENT_BOUNCE] = TW_BURST_STEPS,
                              [TW_EVENT_HIT] = TW_BURST_STEPS,
                              [TW_EVENT_DESTROYED] = TW_EFFECT_STEPS,
                              [TW_EVENT_BORN] = 16,
                              [TW_EVENT_DIED] = 32};

static void take_frame(TwScene *scene, const TwBattleFrame *frame) {
    scene->step = frame->step;
    scene->zone = frame->zone;
    scene->tank_count = frame->tank_count;
    for (uint32_t i = 0; i < frame->tank_count; i++) {
        TwSceneTank *tank = &scene->tanks[i];
        tank->before = tank->now;
        tank->now = frame->tanks[i];
        for (int side = 0; side < 2; side++) {
            const float motor = side ? tank->now.right_motor : tank->now.left_motor;
            tank->rolled[side] =
                motor == 0 ? 0 : copysignf(TREAD_SPEED * tank->now.body.speed, motor);
            tank->treads[side] = tank->rolled[side] * (float)(frame->step % TREAD_CYCLE);
        }
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const TwShell *shell = &tank->now.shells[slot].shell;
            if (tank->now.shells[slot].bounced) {
                tank->bounced_at[slot] =
                    tw_along(shell->position, shell->direction, -TW_SHELL_HALF_LENGTH);
            }
        }
        if (frame->zone.kind == TW_ZONE_RING && tank->now.health < tank->before.health &&
            !tw_zone_holds(&frame->zone, frame->step, tw_centre(tank->now.pose))) {
            tank->burnt_in = frame->step;
        }
    }
    for (scene->thing_count = 0; scene->thing_count < frame->thing_count; scene->thing_count++) {
        scene->things[scene->thing_count] = frame->things[scene->thing_count];
    }
}

void tw_scene_cut(TwScene *scene, const TwBattleFrame *frame) {
    for (uint32_t i = 0; i < frame->tank_count; i++) {
        TwSceneTank *tank = &scene->tanks[i];
        tank->now = frame->tanks[i];
        tank->burnt_in = 0;
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            tank->bounced_at[slot] = (TwPoint){INFINITY, INFINITY};
        }
    }
    take_frame(scene, frame);
    scene->clock = frame->step;
    scene->effect_count = 0;
}

void tw_scene_move(TwScene *scene, const TwBattleFrame *frame, double tick) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scene->effect_count; i++) {
        if (scene->effects[i].at + LASTS[scene->effects[i].event.kind] > scene->clock) {
            scene->effects[kept++] = scene->effects[i];
        }
    }
    scene->effect_count = kept;
    scene->clock += tick;
    scene->tick = tick;
    take_frame(scene, frame);
}

/* The bursts of a quick gun are smaller, or they would hide what it hits. */
void tw_scene_add(TwScene *scene, TwEvent event, TwInk ink) {
    const TwBattleTank *tank = &scene->tanks[event.tank].now;
    const float reload = (float)tank->body.reload;
    if (scene->effect_count < TW_MAX_EFFECTS && !tw_is_end_of_reach(tank, event)) {
        scene->effects[scene->effect_count++] =
            (TwEffect){event, ink, tw_clampf(reload / TW_BURST_STEPS, LEAST_FORCE, 1),
                       tw_random_key(0, TW_FOR_EFFECTS, scene->step, event.tank), scene->clock};
    }
}

void tw_scene_step(TwScene *scene, const TwBattleFrame *frame) {
    tw_scene_move(scene, frame, 1);
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (uint32_t i = 0; i < count; i++) {
        tw_scene_add(scene, events[i], scene->paints[events[i].tank].hull);
    }
}

static float angle_lerp(float from, float to, float share) {
    return from + remainderf(to - from, TW_TURN) * share;
}

TwPose tw_pose_behind(TwPose now, TwPose before, float lag) {
    if (tw_apart(tw_centre(now), tw_centre(before)) > TW_JUMP_DISTANCE) {
        return now;
    }
    return (TwPose){tw_lerp(now.x, before.x, lag), tw_lerp(now.y, before.y, lag),
                    angle_lerp(now.heading, before.heading, lag),
                    angle_lerp(now.turret, before.turret, lag)};
}

TwPose tw_scene_pose(const TwScene *scene, uint32_t tank) {
    return tw_pose_behind(scene->tanks[tank].now.pose, scene->tanks[tank].before.pose, scene->lag);
}

float tw_scene_since(const TwScene *scene, double time) {
    return (float)(scene->clock - time - scene->lag * scene->tick);
}

float tw_effect_age(const TwScene *scene, const TwEffect *effect) {
    return tw_scene_since(scene, effect->at) / LASTS[effect->event.kind];
}
