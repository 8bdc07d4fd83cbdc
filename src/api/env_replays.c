#include "api/arguments.h"
#include "api/env.h"
#include "store/replay_file.h"
#include "tankwars/watch.h"

bool tw_env_record(TwEnv *env, uint32_t slot, bool on, TwError *error) {
    error = TW_OR_SPARE(error);
    TwRecorder *recorder = tw_env_recorder_for(env, slot, error);
    if (!recorder) {
        return false;
    }
    recorder->slots[slot].kept = on;
    tw_recorder_tidy(recorder, slot);
    if (on && !recorder->slots[slot].present) {
        tw_env_begin_replay(env, slot);
    }
    return true;
}

bool tw_env_save_replay(TwEnv *env, uint32_t slot, const char *path, bool replace, TwError *error) {
    error = TW_OR_SPARE(error);
    const TwRecorder *recorder = tw_env_recorder_for(env, slot, error);
    if (!recorder || !tw_check_replay_path(path, replace, error)) {
        return false;
    }
    TwReplay *replay = tw_slot_latest(&recorder->slots[slot]);
    if (!replay) {
        return tw_fail(error,
                       "slot %u has recorded no step: start to record it before a battle's first",
                       slot);
    }
    return tw_replay_save(replay, path, error);
}
