#include "api/env_recorder.h"

#include <stdlib.h>

#include "api/arguments.h"
#include "base/memory.h"

TwRecorder *tw_recorder_create(uint32_t slots) {
    TwRecorder *recorder = tw_alloc(1, sizeof *recorder);
    *recorder = (TwRecorder){slots, tw_alloc(slots, sizeof *recorder->slots), .shown = TW_NOBODY,
                             .person = TW_NOBODY};
    return recorder;
}

void tw_recorder_destroy(TwRecorder *recorder) {
    if (!recorder) {
        return;
    }
    if (recorder->kind) {
        recorder->kind->close(recorder);
    }
    for (uint32_t slot = 0; slot < recorder->slot_count; slot++) {
        recorder->slots[slot].kept = false;
        tw_recorder_tidy(recorder, slot);
    }
    free(recorder->slots);
    free(recorder);
}

void tw_recorder_tidy(TwRecorder *recorder, uint32_t slot) {
    TwSlotReplays *replays = &recorder->slots[slot];
    if (!tw_recorder_wants(recorder, slot)) {
        tw_replay_destroy(replays->present);
        tw_replay_destroy(replays->earlier);
        *replays = (TwSlotReplays){0};
    }
}

bool tw_slot_is_recording(const TwSlotReplays *replays) {
    return replays->present && !replays->cut &&
           tw_replay_outcome(replays->present).ending == TW_ENDING_NOT_YET;
}

TwReplay *tw_slot_latest(const TwSlotReplays *replays) {
    return replays->present && tw_replay_frames(replays->present) > 1 ? replays->present
                                                                      : replays->earlier;
}

void tw_recorder_begin(TwRecorder *recorder, uint32_t slot, const TwBattleBatch *batch,
                       uint32_t lane, const TwCrew *const *crews, const TwArena *arena) {
    TwSlotReplays *replays = &recorder->slots[slot];
    TwReplay *latest = tw_slot_latest(replays);
    tw_replay_destroy(latest == replays->present ? replays->earlier : replays->present);
    replays->earlier = latest;
    char texts[TW_MAX_TANKS][TW_NAME_MAX];
    const char *names[TW_MAX_TANKS];
    TwCrew *copies = tw_alloc(batch->def.tanks, sizeof *copies);
    for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
        copies[tank] = *crews[tank];
        tw_name_in_replay(texts[tank], crews[tank], batch->lanes[lane].teams[tank]);
        const bool seat =
            crews[tank]->shape.neurons == TW_NEURONS_EXTERNAL && !crews[tank]->policy.answer;
        const bool person = slot == recorder->shown && tank == recorder->person;
        names[tank] = person ? "human" : seat ? "agent" : texts[tank];
    }
    replays->present = tw_recording_begin(batch, lane, copies, arena, names);
    replays->cut = false;
    replays->battles++;
}

void tw_recorder_order(const TwRecorder *recorder, uint32_t slot, TwBattleBatch *batch,
                       uint32_t lane) {
    if (slot == recorder->shown && recorder->person != TW_NOBODY &&
        tw_slot_is_recording(&recorder->slots[slot])) {
        tw_battle_world_order(batch->world, lane, recorder->person, &recorder->orders);
    }
}

void tw_recorder_add(TwRecorder *recorder, uint32_t slot, const TwBattleBatch *batch,
                     uint32_t lane) {
    TwSlotReplays *replays = &recorder->slots[slot];
    if (tw_slot_is_recording(replays)) {
        TwBattleFrame frame;
        tw_battle_world_read(batch->world, lane, &frame);
        replays->cut = !tw_recording_add(batch, lane, &frame, replays->present);
    }
}
