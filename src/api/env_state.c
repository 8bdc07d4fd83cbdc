/* Copies, saves and restores an environment in the middle of its fights. */
#include "api/arguments.h"
#include "api/env.h"
#include "api/env_private.h"
#include "tankwars/version.h"

static const TwEnvArrays NO_ARRAYS = {0};

static bool check_at_rest(const TwEnv *env, TwError *error) {
    return TW_GIVEN(env, error) &&
           (!env->asking || tw_fail(error, "a crew cannot copy or save its own environment"));
}

static void code_slot(TwEnv *env, uint32_t slot, TwCodec *codec) {
    uint32_t lane;
    TwEnvGroup *group = tw_env_group_of(env, slot, &lane);
    tw_env_group_code(group, lane, codec);
}

TwEnv *tw_env_copy(TwEnv *env, TwError *error) {
    if (!check_at_rest(env, TW_OR_SPARE(error))) {
        return NULL;
    }
    TwEnv *copy = tw_env_create(tw_env_plan_share(env->plan), env->threads);
    if (!env->started) {
        return copy;
    }
    memcpy(copy->starts, env->starts, env->plan->slots * sizeof *env->starts);
    atomic_fetch_add(&env->arenas->users, 1);
    copy->arenas = env->arenas;
    copy->started = true;
    tw_env_build_groups(copy);
    tw_env_play(copy, NULL, &NO_ARRAYS);
    TwBuffer bytes = {0};
    for (uint32_t slot = 0; slot < env->plan->slots; slot++, bytes.size = 0) {
        code_slot(env, slot, &(TwCodec){.out = &bytes});
        TwCodec reader = tw_codec_reader(bytes.data, bytes.size);
        code_slot(copy, slot, &reader);
    }
    tw_buffer_free(&bytes);
    return copy;
}

/* What a state fits. Reading fails unless it is this library and this environment. */
static bool code_origin(const TwEnv *env, TwCodec *codec, TwError *error) {
    char version[32] = TW_VERSION;
    const uint32_t own_layout = tw_battle_batch_layout();
    uint32_t layout = own_layout, fingerprint = env->plan->fingerprint;
    tw_code_name(codec, version, sizeof version);
    tw_code_count(codec, &layout, sizeof layout, UINT32_MAX);
    tw_code_count(codec, &fingerprint, sizeof fingerprint, UINT32_MAX);
    return (!codec->damaged || tw_fail(error, "the state is damaged")) &&
           (strcmp(version, TW_VERSION) == 0 ||
            tw_fail(error, "the state was saved by Tank Wars %s, and this is %s", version,
                    TW_VERSION)) &&
           (layout == own_layout ||
            tw_fail(error, "the state was saved by a build that lays it out differently")) &&
           (fingerprint == env->plan->fingerprint ||
            tw_fail(error, "the state is of an environment with other slots, crews, senses, walls "
                           "or rules"));
}

/* Returns whether the arenas that are there are still those of the starts. */
static bool code_starts(TwEnv *env, TwCodec *codec) {
    bool same_arenas = true;
    for (uint32_t slot = 0; slot < env->plan->slots; slot++) {
        TwEnvStart *start = &env->starts[slot];
        const TwEnvStart before = *start;
        tw_code_long(codec, &start->seed, UINT64_MAX);
        tw_code_count(codec, &start->number, sizeof start->number, UINT32_MAX);
        same_arenas &= !env->plan->generates || slot >= env->plan->arena_count ||
                       (start->seed == before.seed && start->number == before.number);
    }
    return same_arenas;
}

const void *tw_env_save(TwEnv *env, size_t *size, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_at_rest(env, error) || !TW_GIVEN(size, error)) {
        return NULL;
    }
    env->saved.size = 0;
    TwCodec codec = tw_codec_create(&env->saved, TW_KIND_ENV_STATE);
    code_origin(env, &codec, error);
    if (tw_code_choice(&codec, env->started, true)) {
        code_starts(env, &codec);
        for (uint32_t slot = 0; slot < env->plan->slots; slot++) {
            code_slot(env, slot, &codec);
        }
    }
    tw_bytes_seal(&env->saved);
    *size = env->saved.size;
    return env->saved.data;
}

bool tw_env_restore(TwEnv *env, const void *state, size_t size, const TwEnvArrays *arrays,
                    TwError *error) {
    error = TW_OR_SPARE(error);
    if (!tw_env_check_call(env, arrays, error) || !TW_GIVEN(state, error)) {
        return false;
    }
    TwCodec codec;
    const TwBuffer bytes = {.data = (char *)state, .size = size};
    if (!tw_codec_open(&codec, &bytes, TW_KIND_ENV_STATE, TW_IGNORE_ERROR)) {
        return tw_fail(error, "the state is damaged, or was not saved by Tank Wars %s", TW_VERSION);
    }
    if (!code_origin(env, &codec, error)) {
        return false;
    }
    if (!tw_code_choice(&codec, false, true)) {
        env->started = false;
        return true;
    }
    const bool ready = code_starts(env, &codec) && env->started;
    if (!ready && !tw_env_start_all(env, &NO_ARRAYS, error)) {
        return false;
    }
    for (uint32_t slot = 0; slot < env->plan->slots; slot++) {
        code_slot(env, slot, &codec);
    }
    env->started = tw_code_expect(&codec, tw_codec_left(&codec) == 0);
    for (uint32_t slot = 0; env->recorder && slot < env->plan->slots; slot++) {
        env->recorder->slots[slot].cut = true;
        tw_env_begin_replay(env, slot);
    }
    tw_recorder_after_play(env->recorder, false);
    tw_env_clear_endings(env, arrays);
    for (uint32_t i = 0; env->started && i < env->plan->group_count; i++) {
        tw_env_group_show(env->groups[i], arrays);
    }
    return env->started || tw_fail(error, "the state is damaged");
}
