/* All that is to be drawn of one moment of a fight, a battle or a crowd, as a plain value. Each of
 * them hands it frames and events, and view/scene_view.h draws it. */
#ifndef TW_VIEW_SCENE_H
#define TW_VIEW_SCENE_H

#include "sim/battle_frame.h"
#include "view/arena_view.h"
#include "view/floor_marks.h"

enum {
    TW_BURST_STEPS = 10,
    TW_EFFECT_STEPS = 40,  /* for which the longest effect lasts */
    TW_MAX_EFFECTS = 2048, /* enough for all tanks to fire in every step */
    TW_PRINTS = 24,
    TW_PRINT_STRIDE = 3, /* steps between them */
    TW_TRAIL_POINTS = 16,
    TW_TRAIL_STRIDE = 4,
};

/* The first hull does not drive this far in four steps, nor any hull in one; it was moved. */
#define TW_JUMP_DISTANCE 2.0f

typedef struct TwEffect {
    TwEvent event;
    TwInk ink;
    float force;  /* up to 1 */
    uint64_t key; /* scatters its sparks */
    double at;    /* by the scene's clock, as all times here */
} TwEffect;

typedef struct TwPaint {
    TwInk hull; /* and its shells and its health; team-mates share it */
    TwInk turret;
} TwPaint;

typedef struct TwSceneTank {
    TwBattleTank now, before;
    float treads[2], rolled[2]; /* how far each has run: in all, and in the latest step */
    TwPose past[TW_PRINTS];     /* for its marks, the latest first */
    bool stowed;                /* its turret is drawn pointing ahead */
    bool has_ghost;
    TwPose ghost;
    float energy; /* the share that its ring shows; the ring grows and glows after these two */
    double arrived_at, hurt_at;
    TwPoint bounced_at[TW_MAX_SHELLS]; /* each shell's latest bounce; far away if that is unknown */
    uint32_t burnt_in;                 /* the latest step in which a ring hurt it, or 0 */
} TwSceneTank;

/* What tanks leave on a plain floor, for a while. */
typedef enum TwMarks {
    TW_MARKS_NONE,
    TW_MARKS_PRINTS,
    TW_MARKS_TRAILS,
} TwMarks;

typedef enum TwGauges {
    TW_GAUGES_NONE,
    TW_GAUGES_HEALTH, /* a bar above each tank */
    TW_GAUGES_ENERGY, /* a ring round it */
} TwGauges;

/* Start from {0}, set how it looks, and cut to a frame. */
typedef struct TwScene {
    const TwScenery *scenery;        /* NULL for the plain floor of classic fights and crowds */
    const TwFloorMarks *floor_marks; /* somebody else's, or NULL; they need a scenery */
    TwMarks marks;
    TwGauges gauges;
    bool plain_tanks; /* while they are small, so that their colours stand out */
    float blur;       /* from 0, where tanks are drawn, to 1, where dots stand in for them */
    TwPaint paints[TW_MAX_TANKS];

    uint32_t step;
    float lag;    /* the share of a step by which the picture is behind `step` */
    double clock; /* in steps at normal speed */
    double tick;  /* by which the latest step moved it on */
    TwZone zone;
    uint32_t tank_count, thing_count, effect_count;
    TwSceneTank tanks[TW_MAX_TANKS];
    TwThing things[TW_MAX_THINGS];
    TwEffect effects[TW_MAX_EFFECTS]; /* oldest first */
} TwScene;

/* Shows that frame with no past, and sets the clock to its step. */
void tw_scene_cut(TwScene *scene, const TwBattleFrame *frame);

/* Moves on to the next frame, and the clock by `tick`. Effects that are over go. */
void tw_scene_move(TwScene *scene, const TwBattleFrame *frame, double tick);

/* Begins the effect of an event of the latest step. A shell that has flown its reach has none. */
void tw_scene_add(TwScene *scene, TwEvent event, TwInk ink);

/* Moves on by a tick of 1, and adds all events of the frame. */
void tw_scene_step(TwScene *scene, const TwBattleFrame *frame);

/* The pose a share `lag` of a step before `now`. */
TwPose tw_pose_behind(TwPose now, TwPose before, float lag);

/* Between the last two steps, by the lag. */
TwPose tw_scene_pose(const TwScene *scene, uint32_t tank);

/* The steps since a time of its clock; below 0 while the picture has not got there. */
float tw_scene_since(const TwScene *scene, double time);

/* From 0, as the picture gets to it, to 1, as it ends. */
float tw_effect_age(const TwScene *scene, const TwEffect *effect);

#endif
