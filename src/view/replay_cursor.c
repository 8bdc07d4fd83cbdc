#include "view/replay_cursor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/tank_view.h"

static void note_effects(TwReplayCursor *reel) {
    size_t kept = 0;
    for (size_t i = 0; i < reel->effect_count; i++) {
        if (reel->effects[i].step + TW_EFFECT_STEPS > reel->now.step) {
            reel->effects[kept++] = reel->effects[i];
        }
    }
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(&reel->now, events);
    reel->effects =
        tw_grow(reel->effects, &reel->effect_capacity, kept + count + 1, sizeof(TwEffect));
    for (uint32_t i = 0; i < count; i++) {
        reel->effects[kept++] = (TwEffect){events[i], reel->now.step};
    }
    reel->effect_count = kept;
}

static void cut_to(TwReplayCursor *reel, uint32_t step) {
    tw_replay_frame(reel->replay, step, &reel->now);
    reel->before = reel->now;
    reel->effect_count = 0;
}

void tw_replay_cursor_init(TwReplayCursor *reel, TwReplay *replay) {
    *reel = (TwReplayCursor){.replay = replay};
    cut_to(reel, 0);
}

void tw_replay_cursor_free(TwReplayCursor *reel) {
    free(reel->effects);
    *reel = (TwReplayCursor){0};
}

void tw_replay_cursor_seek(TwReplayCursor *reel, uint32_t step) {
    const uint32_t last = tw_replay_frames(reel->replay) - 1;
    step = step < last ? step : last;
    if (step < reel->now.step || step > reel->now.step + TW_EFFECT_STEPS) {
        cut_to(reel, step > TW_EFFECT_STEPS ? step - TW_EFFECT_STEPS : 0);
    }
    while (reel->now.step < step) {
        reel->before = reel->now;
        tw_replay_frame(reel->replay, reel->before.step + 1, &reel->now);
        note_effects(reel);
    }
    reel->lag = 0;
}

TwPose tw_replay_cursor_pose(const TwReplayCursor *reel, uint32_t tank) {
    return tw_pose_behind(reel->now.fighters[tank].pose, reel->before.fighters[tank].pose,
                          reel->lag);
}

float tw_effect_age(const TwReplayCursor *reel, const TwEffect *effect) {
    return tw_greater((float)(reel->now.step - effect->step) - reel->lag, 0);
}
