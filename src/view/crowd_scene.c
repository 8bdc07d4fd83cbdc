#include "view/crowd_scene.h"

#include <stdlib.h>
#include <string.h>

#include "view/tank_view.h"

enum {
    TRAIL_MAP_STRIDE = 2 /* steps */
};

#define EFFECTS_A_SECOND 24.0
#define BLUR_SECONDS 0.4f
#define LONG_AGO (-1000.0)

static void place_tank(TwCrowdScene *scene, uint32_t slot, TwPose pose, double arrived_at) {
    TwSceneTank *shown = &scene->tanks[slot];
    *shown =
        (TwSceneTank){.now = pose, .before = pose, .arrived_at = arrived_at, .hurt_at = LONG_AGO};
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        shown->trail[i] = tw_centre(pose);
    }
}

static void ink_tanks(TwCrowdScene *scene, const TwCrowd *crowd) {
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        scene->tanks[slot].ink = tw_life_ink(&scene->colours, &crowd->slots[slot].life);
    }
}

void tw_scene_init(TwCrowdScene *scene, const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    *scene = (TwCrowdScene){0};
    tw_family_colours_recall(&scene->colours, crowd);
    tw_trail_map_init(&scene->trails, &crowd->arena);
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        place_tank(scene, slot, tw_survival_frame(survival)->tanks[slot].pose, LONG_AGO);
    }
    ink_tanks(scene, crowd);
}

void tw_scene_free(TwCrowdScene *scene) {
    free(scene->colours.assigned);
    tw_trail_map_free(&scene->trails);
}

/* However fast the crowd runs, only so many show in a second. */
static void add_effect(TwCrowdScene *scene, TwCrowdEffectKind kind, TwPose pose, TwInk ink) {
    if (scene->busy_until > scene->clock + 0.5) {
        return;
    }
    scene->busy_until = fmax(scene->busy_until, scene->clock) + 1 / EFFECTS_A_SECOND;
    scene->effects[scene->effect_count++ % TW_MAX_CROWD_EFFECTS] =
        (TwCrowdEffect){kind, pose, ink, scene->clock};
}

void tw_scene_note_events(TwCrowdScene *scene, const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    uint32_t count = 0;
    const TwLifeEvent *events = tw_survival_events(survival, &count);
    for (uint32_t i = 0; i < count; i++) {
        const TwLifeEvent *event = &events[i];
        if (!event->death) {
            place_tank(scene, event->slot, event->pose, scene->clock);
            tw_family_colours_review(&scene->colours, crowd, event->life.family);
        }
        add_effect(scene, event->death ? TW_CROWD_EFFECT_DEATH : TW_CROWD_EFFECT_BIRTH, event->pose,
                   tw_life_ink(&scene->colours, &event->life));
    }
    if (count > 0) {
        ink_tanks(scene, crowd);
    }
}

static void move_on(TwCrowdScene *scene, TwSceneTank *shown, const TwBattleTank *tank,
                    uint64_t step) {
    shown->before = shown->now;
    shown->now = tank->pose;
    if (tank->collided || tank->was_hit) {
        shown->hurt_at = scene->clock;
    }
    if (tank->was_hit && scene->blur == 0) {
        add_effect(scene, TW_CROWD_EFFECT_HIT, tank->pose, shown->ink);
    }
    if (step % TW_TRAIL_STRIDE == 0) {
        memmove(shown->trail + 1, shown->trail, sizeof shown->trail - sizeof(TwPoint));
        shown->trail[0] = tw_centre(shown->before);
    }
}

void tw_scene_step(TwCrowdScene *scene, const TwSurvival *survival, double tick) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const TwBattleFrame *frame = tw_survival_frame(survival);
    const bool traced = scene->blur > 0 && crowd->steps % TRAIL_MAP_STRIDE == 0;
    const float shine = (float)(TRAIL_MAP_STRIDE * tick / crowd->settings.rules.tanks);
    scene->clock += tick;
    scene->tick = tick;
    for (uint32_t slot = 0; slot < frame->tank_count; slot++) {
        TwSceneTank *shown = &scene->tanks[slot];
        if (frame->tanks[slot].health == 0) {
            continue;
        }
        if (traced) {
            tw_trail_map_add(&scene->trails, tw_centre(shown->now), shown->ink, shine);
        }
        move_on(scene, shown, &frame->tanks[slot], crowd->steps);
    }
}

void tw_scene_blur(TwCrowdScene *scene, bool blurred, float seconds) {
    const float change = seconds > 0 ? seconds / BLUR_SECONDS : 1;
    if (blurred && scene->blur == 0) {
        tw_trail_map_clear(&scene->trails);
    }
    scene->blur = tw_clampf(scene->blur + (blurred ? change : -change), 0, 1);
    if (scene->blur > 0) {
        tw_trail_map_update(&scene->trails, seconds, scene->blur);
    }
}

TwPose tw_scene_pose(const TwCrowdScene *scene, uint32_t slot) {
    return tw_pose_behind(scene->tanks[slot].now, scene->tanks[slot].before, scene->lag);
}

float tw_scene_since(const TwCrowdScene *scene, double time) {
    return (float)(scene->clock - time + (1 - scene->lag) * scene->tick);
}
