#include "battle/recording.h"

#include <string.h>

TwReplay *tw_recording_begin(const TwBattleBatch *batch, uint32_t lane, TwCrew *crews,
                             const TwArena *arena, const char *const *names) {
    const TwBattleWorldDef *def = &batch->def;
    TwBattleFrame frame;
    tw_battle_world_read(batch->world, lane, &frame);
    TwReplayHeader header = {*arena,
                             def->battle.hits,
                             def->battle.reload,
                             def->battle.steps,
                             def->tanks,
                             .has_bodies = def->battle.zone != TW_ZONE_NONE,
                             .zone = frame.zone};
    const TwBody plain = tw_replay_body(&header, 0);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        memcpy(header.names[tank], names[tank], strnlen(names[tank], TW_NAME_MAX - 1));
        header.bodies[tank] = frame.tanks[tank].body;
        header.has_bodies |= !tw_body_equal(header.bodies[tank], plain);
        crews[tank].ranges = tw_ranges_under(&def->rules, crews[tank].ranges);
        if (crews[tank].bot || crews[tank].shape.neurons == TW_NEURONS_EXTERNAL ||
            !tw_crew_has_genes(&crews[tank])) {
            crews[tank] = (TwCrew){.ranges = crews[tank].ranges};
        }
    }
    TwReplay *replay = tw_replay_create(&header);
    tw_brain_log_init(tw_replay_brains(replay), crews, def->tanks);
    tw_recording_add(batch, lane, &frame, replay);
    return replay;
}

bool tw_recording_add(const TwBattleBatch *batch, uint32_t lane, const TwBattleFrame *frame,
                      TwReplay *replay) {
    if (!tw_replay_record(replay, frame)) {
        return false;
    }
    TwTank tanks[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
        tw_battle_world_read_tank(batch->world, lane, tank, &tanks[tank]);
    }
    tw_brain_log_add(tw_replay_brains(replay), tanks);
    return true;
}
