#include "view/replay_cursor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/theme.h"
#include "view/tank_view.h"

static void note_effects(TwReplayCursor *cursor) {
    size_t kept = 0;
    for (size_t i = 0; i < cursor->effect_count; i++) {
        if (cursor->effects[i].step + TW_EFFECT_STEPS > cursor->now.step) {
            cursor->effects[kept++] = cursor->effects[i];
        }
    }
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(&cursor->now, events);
    cursor->effects =
        tw_grow(cursor->effects, &cursor->effect_capacity, kept + count + 1, sizeof(TwEffect));
    for (uint32_t i = 0; i < count; i++) {
        cursor->effects[kept++] = (TwEffect){events[i], cursor->now.step};
    }
    cursor->effect_count = kept;
}

/* A replay may go on after the deciding step, while its explosions die down. Shells that land by
 * then count for nothing, so they are shown to do no harm. */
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
        tank->was_hit = false;
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            tank->shells[slot].victim = TW_NOBODY;
        }
    }
    tw_frame_complete(&cursor->now);
}

static void cut_to(TwReplayCursor *cursor, uint32_t step) {
    read_frame(cursor, step);
    cursor->before = cursor->now;
    cursor->effect_count = 0;
}

void tw_replay_cursor_init(TwReplayCursor *cursor, TwReplay *replay) {
    *cursor = (TwReplayCursor){.replay = replay};
    cut_to(cursor, 0);
    for (uint32_t tank = 0; tank < cursor->now.tank_count; tank++) {
        const TwInk ink = tw_tank_ink(cursor->now.tanks[tank].team);
        cursor->paints[tank] = (TwPaint){ink, ink};
    }
}

void tw_replay_cursor_free(TwReplayCursor *cursor) {
    free(cursor->effects);
    *cursor = (TwReplayCursor){0};
}

void tw_replay_cursor_seek(TwReplayCursor *cursor, uint32_t step) {
    const uint32_t last = tw_replay_frames(cursor->replay) - 1;
    step = step < last ? step : last;
    if (step < cursor->now.step || step > cursor->now.step + TW_EFFECT_STEPS) {
        cut_to(cursor, step > TW_EFFECT_STEPS ? step - TW_EFFECT_STEPS : 0);
    }
    while (cursor->now.step < step) {
        cursor->before = cursor->now;
        read_frame(cursor, cursor->before.step + 1);
        note_effects(cursor);
    }
    cursor->lag = 0;
}

TwPose tw_replay_cursor_pose(const TwReplayCursor *cursor, uint32_t tank) {
    return tw_pose_behind(cursor->now.tanks[tank].pose, cursor->before.tanks[tank].pose,
                          cursor->lag);
}

float tw_effect_age(const TwReplayCursor *cursor, const TwEffect *effect) {
    return tw_maxf((float)(cursor->now.step - effect->step) - cursor->lag, 0);
}
