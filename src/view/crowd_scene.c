#include "view/crowd_scene.h"

#include <string.h>

#include "view/tank_view.h"

enum {
    EXPOSED_STRIDE = 2 /* steps */
};

#define FLOURISHES_A_SECOND 24.0
#define BLUR_SECONDS 0.4f
#define LONG_AGO (-1000.0)

static void seat_tank(TwCrowdScene *scene, uint32_t seat, TwPose pose, double arrived_at) {
    TwCrowdTank *figurine = &scene->figurines[seat];
    *figurine =
        (TwCrowdTank){.now = pose, .before = pose, .arrived_at = arrived_at, .hurt_at = LONG_AGO};
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        figurine->trail[i] = tw_centre(pose);
    }
}

static void ink_tanks(TwCrowdScene *scene, const TwCrowd *crowd) {
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        scene->figurines[seat].ink = tw_life_ink(&scene->heraldry, &crowd->seats[seat].life);
    }
}

void tw_scene_init(TwCrowdScene *scene, const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    *scene = (TwCrowdScene){0};
    tw_family_colours_recall(&scene->heraldry, crowd);
    tw_trail_map_init(&scene->exposure, &crowd->arena);
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        seat_tank(scene, seat, tw_survival_frame(survival)->fighters[seat].pose, LONG_AGO);
    }
    ink_tanks(scene, crowd);
}

void tw_scene_free(TwCrowdScene *scene) {
    tw_family_colours_free(&scene->heraldry);
    tw_trail_map_free(&scene->exposure);
}

/* However fast the crowd runs, only so many show in a second. */
static void flourish(TwCrowdScene *scene, TwCrowdEffectKind kind, TwPose pose, TwInk ink) {
    if (scene->busy_until > scene->clock + 0.5) {
        return;
    }
    scene->busy_until = fmax(scene->busy_until, scene->clock) + 1 / FLOURISHES_A_SECOND;
    scene->flourishes[scene->flourish_count++ % TW_MAX_CROWD_EFFECTS] =
        (TwCrowdEffect){kind, pose, ink, scene->clock};
}

void tw_scene_note_events(TwCrowdScene *scene, const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    uint32_t count = 0;
    const TwLifeEvent *events = tw_survival_events(survival, &count);
    for (uint32_t i = 0; i < count; i++) {
        const TwLifeEvent *event = &events[i];
        if (!event->death) {
            seat_tank(scene, event->seat, event->pose, scene->clock);
            tw_family_colours_review(&scene->heraldry, crowd, event->life.family);
        }
        flourish(scene, event->death ? TW_CROWD_EFFECT_DEATH : TW_CROWD_EFFECT_BIRTH, event->pose,
                 tw_life_ink(&scene->heraldry, &event->life));
    }
    if (count > 0) {
        ink_tanks(scene, crowd);
    }
}

static void move_on(TwCrowdScene *scene, TwCrowdTank *figurine, const TwBattleTank *fighter,
                    uint64_t step) {
    figurine->before = figurine->now;
    figurine->now = fighter->pose;
    if (fighter->collided || fighter->was_hit) {
        figurine->hurt_at = scene->clock;
    }
    if (fighter->was_hit && scene->blur == 0) {
        flourish(scene, TW_CROWD_EFFECT_HIT, fighter->pose, figurine->ink);
    }
    if (step % TW_TRAIL_STRIDE == 0) {
        memmove(figurine->trail + 1, figurine->trail, sizeof figurine->trail - sizeof(TwPoint));
        figurine->trail[0] = tw_centre(figurine->before);
    }
}

void tw_scene_step(TwCrowdScene *scene, const TwSurvival *survival, double tick) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const TwBattleFrame *frame = tw_survival_frame(survival);
    const bool exposed = scene->blur > 0 && crowd->steps % EXPOSED_STRIDE == 0;
    const float shine = (float)(EXPOSED_STRIDE * tick / crowd->settings.rules.tanks);
    scene->clock += tick;
    scene->tick = tick;
    for (uint32_t seat = 0; seat < frame->tanks; seat++) {
        TwCrowdTank *figurine = &scene->figurines[seat];
        if (frame->fighters[seat].hits_left == 0) {
            continue;
        }
        if (exposed) {
            tw_trail_map_add(&scene->exposure, tw_centre(figurine->now), figurine->ink, shine);
        }
        move_on(scene, figurine, &frame->fighters[seat], crowd->steps);
    }
    tw_scene_note_events(scene, survival);
}

void tw_scene_blur(TwCrowdScene *scene, bool blurred, float seconds) {
    const float change = seconds > 0 ? seconds / BLUR_SECONDS : 1;
    if (blurred && scene->blur == 0) {
        tw_trail_map_clear(&scene->exposure);
    }
    scene->blur = tw_within(scene->blur + (blurred ? change : -change), 0, 1);
    if (scene->blur > 0) {
        tw_trail_map_develop(&scene->exposure, seconds, scene->blur);
    }
}

TwPose tw_scene_pose(const TwCrowdScene *scene, uint32_t seat) {
    return tw_pose_behind(scene->figurines[seat].now, scene->figurines[seat].before, scene->lag);
}

float tw_scene_since(const TwCrowdScene *scene, double time) {
    return (float)(scene->clock - time + (1 - scene->lag) * scene->tick);
}
