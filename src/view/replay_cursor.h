/* One moment of a recorded battle, with as much of its past as the effects need. It looks the same
 * however one got to that moment. */
#ifndef TW_VIEW_REPLAY_CURSOR_H
#define TW_VIEW_REPLAY_CURSOR_H

#include "battle/replay.h"
#include "chart/picture.h"

enum {
    TW_EFFECT_STEPS = 40, /* for which the longest effect lasts */
};

typedef struct TwEffect {
    TwEvent event;
    uint32_t step;
} TwEffect;

/* How a tank is painted. */
typedef struct TwPaint {
    TwInk hull; /* and its shells and its health; team-mates share it */
    TwInk turret;
} TwPaint;

typedef struct TwReplayCursor {
    TwReplay *replay; /* somebody else's */
    TwBattleFrame now, before;
    float lag;         /* the share of a step by which the picture is behind `now` */
    TwEffect *effects; /* oldest first */
    size_t effect_count, effect_capacity;
    TwPaint paints[TW_MAX_TANKS]; /* those of the teams, unless they are set */
} TwReplayCursor;

/* At step 0. The replay must have a frame, and may go on growing. */
void tw_replay_cursor_init(TwReplayCursor *cursor, TwReplay *replay);
void tw_replay_cursor_free(TwReplayCursor *cursor);

/* Goes to a step, or to the last one. */
void tw_replay_cursor_seek(TwReplayCursor *cursor, uint32_t step);

/* Between `before` and `now`, by the lag. */
TwPose tw_replay_cursor_pose(const TwReplayCursor *cursor, uint32_t tank);

/* In steps. */
float tw_effect_age(const TwReplayCursor *cursor, const TwEffect *effect);

#endif
