/* One moment of a recorded battle, and its scene. It looks the same however one got there. */
#ifndef TW_VIEW_REPLAY_CURSOR_H
#define TW_VIEW_REPLAY_CURSOR_H

#include "battle/replay.h"
#include "view/scene.h"

typedef struct TwReplayCursor {
    TwReplay *replay; /* somebody else's */
    TwBattleFrame now;
    TwScene scene;      /* its paints are those of the teams, unless they are set */
    TwFloorMarks marks; /* up to the furthest step that it has shown */
} TwReplayCursor;

/* At step 0. The replay must have a frame, and may go on growing. Do not move the cursor. */
void tw_replay_cursor_init(TwReplayCursor *cursor, TwReplay *replay);

/* Goes to a step, or to the last one, with the picture a share `lag` of a step behind. */
void tw_replay_cursor_seek(TwReplayCursor *cursor, uint32_t step, float lag);

#endif
