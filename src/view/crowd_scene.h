/* What the picture of a crowd needs of its recent past. Effects are timed by a clock of its own,
 * which keeps to real time at high speed, and slows or stops with the crowd. */
#ifndef TW_VIEW_CROWD_SCENE_H
#define TW_VIEW_CROWD_SCENE_H

#include "survival/survival.h"
#include "view/family_colours.h"
#include "view/trail_map.h"

enum {
    TW_TRAIL_POINTS = 16,
    TW_TRAIL_STRIDE = 4, /* steps between them */
    TW_MAX_CROWD_EFFECTS = 96,
};

typedef enum TwCrowdEffectKind {
    TW_CROWD_EFFECT_BIRTH,
    TW_CROWD_EFFECT_DEATH,
    TW_CROWD_EFFECT_HIT,
} TwCrowdEffectKind;

typedef struct TwCrowdEffect {
    TwCrowdEffectKind kind;
    TwPose pose;
    TwInk ink;
    double at; /* by the clock, as all times here */
} TwCrowdEffect;

/* The tank in one slot. */
typedef struct TwSceneTank {
    TwInk ink;
    TwPose now, before;
    TwPoint trail[TW_TRAIL_POINTS]; /* the latest first */
    double arrived_at, hurt_at;
} TwSceneTank;

typedef struct TwCrowdScene {
    double clock; /* seconds */
    double tick;  /* by which the latest step moved it on */
    float lag;    /* the share of a step by which the picture is behind */
    float blur;   /* from 0, where tanks are drawn, to 1, where the trail map stands in for them */
    TwFamilyColours colours;
    TwTrailMap trails;
    TwSceneTank tanks[TW_MAX_TANKS];
    TwCrowdEffect effects[TW_MAX_CROWD_EFFECTS]; /* a ring */
    uint64_t effect_count;                       /* so far */
    double busy_until; /* each effect adds to it, and none is shown while it is far ahead */
} TwCrowdScene;

void tw_scene_init(TwCrowdScene *scene, const TwSurvival *survival);
void tw_scene_free(TwCrowdScene *scene);

/* Call it after each step, which took `tick` seconds of the clock. */
void tw_scene_step(TwCrowdScene *scene, const TwSurvival *survival, double tick);

/* Call it after that, and after a guest was released or dismissed. */
void tw_scene_note_events(TwCrowdScene *scene, const TwSurvival *survival);

/* Call it once a frame. It eases into the trail map or out of it; with no `seconds` it cuts. */
void tw_scene_blur(TwCrowdScene *scene, bool blurred, float seconds);

/* Between the last two steps, by the lag. */
TwPose tw_scene_pose(const TwCrowdScene *scene, uint32_t slot);

/* The seconds since a time of its clock. */
float tw_scene_since(const TwCrowdScene *scene, double time);

#endif
