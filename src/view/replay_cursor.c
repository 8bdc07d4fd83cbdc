#include "view/replay_cursor.h"

#include <stddef.h>
#include <string.h>

/* A replay may go on after the deciding step, while its explosions die down. Shells that land by
 * then count for nothing, nor does the zone, so they are shown to do no harm. */
static void read_frame(TwReplayCursor *cursor, uint32_t step) {
    const TwOutcome outcome = tw_replay_outcome(cursor->replay);
    tw_replay_frame(cursor->replay, step, &cursor->now);
    if (outcome.ending == TW_ENDING_NOT_YET || step <= outcome.steps) {
        return;
    }
    TwBattleFrame decided;
    tw_replay_frame(cursor->replay, outcome.steps, &decided);
    for (uint32_t i = 0; i < decided.tank_count; i++) {
        TwBattleTank *tank = &cursor->now.tanks[i];
        tank->health = decided.tanks[i].health;
        tank->hits_dealt = decided.tanks[i].hits_dealt;
        tank->damage_dealt = decided.tanks[i].damage_dealt;
        tank->damage_taken = decided.tanks[i].damage_taken;
        tank->kills = decided.tanks[i].kills;
        tank->shots = decided.tanks[i].shots;
        tank->destroyed_at = decided.tanks[i].destroyed_at;
        tank->held = decided.tanks[i].held;
        tank->was_hit = false;
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            tank->shells[slot].victim = TW_NOBODY;
        }
    }
    tw_frame_complete(&cursor->now);
}

/* Reads every frame on the way that has not yet left its marks. */
static void go_to(TwReplayCursor *cursor, uint32_t step) {
    if (step <= cursor->marks.step) {
        read_frame(cursor, step);
    }
    while (cursor->marks.step < step) {
        read_frame(cursor, cursor->marks.step + 1);
        tw_floor_marks_note(&cursor->marks, &cursor->now);
    }
}

static void cut_to(TwReplayCursor *cursor, uint32_t step) {
    go_to(cursor, step);
    tw_scene_cut(&cursor->scene, &cursor->now);
}

void tw_replay_cursor_init(TwReplayCursor *cursor, TwReplay *replay) {
    memset(cursor, 0, offsetof(TwReplayCursor, marks.marks));
    cursor->replay = replay;
    cursor->scene.gauges = TW_GAUGES_HEALTH;
    cursor->scene.floor_marks = &cursor->marks;
    cursor->scene.scenery = tw_scenery_of(&tw_replay_header(replay)->arena);
    cut_to(cursor, 0);
    tw_floor_marks_begin(&cursor->marks, &cursor->now);
    for (uint32_t tank = 0; tank < cursor->now.tank_count; tank++) {
        const TwInk ink = tw_tank_ink(cursor->now.tanks[tank].team);
        cursor->scene.paints[tank] = (TwPaint){ink, ink};
    }
}

void tw_replay_cursor_seek(TwReplayCursor *cursor, uint32_t step, float lag) {
    const uint32_t last = tw_replay_frames(cursor->replay) - 1;
    step = step < last ? step : last;
    if (step < cursor->now.step || step > cursor->now.step + TW_EFFECT_STEPS) {
        cut_to(cursor, step > TW_EFFECT_STEPS ? step - TW_EFFECT_STEPS - 1 : 0);
    }
    while (cursor->now.step < step) {
        go_to(cursor, cursor->now.step + 1);
        tw_scene_step(&cursor->scene, &cursor->now);
    }
    cursor->scene.lag = lag;
}
