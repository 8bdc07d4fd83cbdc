#include "view/crowd_scene.h"

#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"

enum {
    TRAIL_MAP_STRIDE = 2 /* steps */
};

#define EFFECTS_A_STEP 1.2 /* of the clock */
#define HURRIED_TICK 0.75  /* with a shorter one, of shots only a ration of the hits shows */
#define BLUR_SECONDS 0.4f
#define LONG_AGO (-1000.0)

bool tw_uses_turret(const TwCrowd *crowd, const TwCrew *crew) {
    const TwShape *shape = &crew->shape;
    return crowd->settings.survival.guns || (crew->bot && crew->bot->decide) ||
           (!crew->bot && (shape->layout == TW_LAYOUT_SINGLE || shape->stop_to_shoot));
}

static void place_tank(TwSceneTank *shown, const TwBattleTank *tank, double arrived_at) {
    *shown = (TwSceneTank){*tank, *tank, .arrived_at = arrived_at, .hurt_at = LONG_AGO};
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        shown->past[i] = tank->pose;
    }
}

static void paint_tanks(TwCrowdScene *scene, const TwCrowd *crowd) {
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        const TwInk ink = tw_life_ink(&scene->colours, &crowd->slots[slot].life);
        scene->shown.paints[slot] = (TwPaint){ink, ink};
    }
}

void tw_crowd_scene_init(TwCrowdScene *scene, const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const TwBattleFrame *frame = tw_survival_frame(survival);
    *scene = (TwCrowdScene){
        .shown = {.marks = TW_MARKS_TRAILS, .gauges = TW_GAUGES_ENERGY, .plain_tanks = true}};
    tw_family_colours_recall(&scene->colours, crowd);
    tw_trail_map_init(&scene->trails, &crowd->arena);
    tw_scene_cut(&scene->shown, frame);
    for (uint32_t slot = 0; slot < frame->tank_count; slot++) {
        place_tank(&scene->shown.tanks[slot], &frame->tanks[slot], LONG_AGO);
    }
    paint_tanks(scene, crowd);
    tw_crowd_scene_show(scene, crowd, 0);
}

void tw_crowd_scene_free(TwCrowdScene *scene) {
    free(scene->colours.assigned);
    tw_trail_map_free(&scene->trails);
}

/* However fast the crowd runs, only so many show in a second. */
static void add_rationed(TwCrowdScene *scene, TwEvent event, TwInk ink) {
    const double now = scene->shown.clock;
    if (scene->busy_until <= now + TW_STEPS_PER_SECOND / 2.0) {
        scene->busy_until = fmax(scene->busy_until, now) + 1 / EFFECTS_A_STEP;
        tw_scene_add(&scene->shown, event, ink);
    }
}

void tw_crowd_scene_note_lives(TwCrowdScene *scene, const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    uint32_t count = 0;
    const TwLifeEvent *events = tw_survival_events(survival, &count);
    for (const TwLifeEvent *event = events; event < events + count; event++) {
        TwSceneTank *shown = &scene->shown.tanks[event->slot];
        if (event->death) {
            shown->now.health = shown->before.health = 0;
        } else {
            place_tank(shown, &tw_survival_frame(survival)->tanks[event->slot], scene->shown.clock);
            tw_family_colours_review(&scene->colours, crowd, event->life.family);
        }
        add_rationed(scene,
                     (TwEvent){event->death ? TW_EVENT_DIED : TW_EVENT_BORN, event->slot, TW_NOBODY,
                               tw_centre(event->pose), tw_direction(event->pose.heading)},
                     tw_life_ink(&scene->colours, &event->life));
    }
    if (count > 0) {
        paint_tanks(scene, crowd);
    }
}

static void note_shots(TwCrowdScene *scene, const TwBattleFrame *frame) {
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (const TwEvent *event = events; event < events + count; event++) {
        const TwInk ink = scene->shown.paints[event->tank].hull;
        if (scene->shown.tick >= HURRIED_TICK && event->kind != TW_EVENT_DESTROYED) {
            tw_scene_add(&scene->shown, *event, ink);
        } else if (event->kind == TW_EVENT_HIT) {
            add_rationed(scene, *event, ink);
        }
    }
}

void tw_crowd_scene_step(TwCrowdScene *scene, const TwSurvival *survival, double tick) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const TwBattleFrame *frame = tw_survival_frame(survival);
    TwScene *shown = &scene->shown;
    const bool traced = shown->blur > 0 && frame->step % TRAIL_MAP_STRIDE == 0;
    const float shine =
        (float)(TRAIL_MAP_STRIDE * tick / TW_STEPS_PER_SECOND / crowd->settings.rules.tanks);
    tw_scene_move(shown, frame, tick);
    if (shown->blur == 0) {
        note_shots(scene, frame);
    }
    for (uint32_t slot = 0; slot < frame->tank_count; slot++) {
        TwSceneTank *tank = &shown->tanks[slot];
        if (traced && tank->now.health > 0) {
            tw_trail_map_add(&scene->trails, tw_centre(tank->before.pose), shown->paints[slot].hull,
                             shine);
        }
        if (tank->now.collided || tank->now.was_hit) {
            tank->hurt_at = shown->clock;
        }
        if (frame->step % TW_TRAIL_STRIDE == 0) {
            memmove(tank->past + 1, tank->past, (TW_TRAIL_POINTS - 1) * sizeof(TwPose));
            tank->past[0] = tank->before.pose;
        }
    }
}

void tw_crowd_scene_show(TwCrowdScene *scene, const TwCrowd *crowd, float lag) {
    scene->shown.lag = lag;
    scene->shown.thing_count = 0; /* an empty slot is no wreck */
    for (uint32_t slot = 0; slot < scene->shown.tank_count; slot++) {
        const TwIndividual *individual = &crowd->slots[slot];
        TwSceneTank *tank = &scene->shown.tanks[slot];
        tank->energy = tw_clampf(individual->energy / crowd->settings.survival.energy, 0, 1);
        tank->stowed = !tw_uses_turret(crowd, &individual->crew);
    }
}

void tw_crowd_scene_blur(TwCrowdScene *scene, bool blurred, float seconds) {
    const float change = seconds > 0 ? seconds / BLUR_SECONDS : 1;
    float *blur = &scene->shown.blur;
    if (blurred && *blur == 0) {
        tw_trail_map_clear(&scene->trails);
    }
    *blur = tw_clampf(*blur + (blurred ? change : -change), 0, 1);
    if (*blur > 0) {
        tw_trail_map_update(&scene->trails, seconds, *blur);
    }
}
