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

static void cut_to(TwReplayCursor *cursor, uint32_t step) {
    tw_replay_frame(cursor->replay, step, &cursor->now);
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
        tw_replay_frame(cursor->replay, cursor->before.step + 1, &cursor->now);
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
