#include "bench/env_costs.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "platform/clock.h"
#include "tankwars/env.h"

enum {
    TANKS = 2,
    ACTIONS = 64, /* that a seat takes in turn */
    STEPS_AN_ACTION = 8,
    ONE_SLOT_LONGER = 64, /* so that it plays many battles too */
};

/* Motors go from 0 to 1, and the turret and the trigger from -1 to 1. */
static float *draw_actions(size_t floats, uint64_t seed) {
    float *actions = tw_alloc(floats, sizeof *actions);
    TwRandom random = {seed};
    for (size_t i = 0; i < floats; i++) {
        const float share = (float)tw_random_below(&random, 1001) / 1000;
        actions[i] = i % TW_ACTION_SIZE < 2 ? share : 2 * share - 1;
    }
    return actions;
}

double tw_time_env(const char *foe, uint32_t slots, uint32_t steps, uint64_t seed) {
    TwCrew *crew = foe ? tw_crew_open(foe, NULL) : NULL;
    const TwCrew *const crews[TANKS] = {NULL, crew};
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.slots = slots;
    def.crews = crews;
    def.crew_count = TANKS;
    def.unit_actions = true;
    def.threads = 1;
    TwEnv *env = tw_env_open(&def, NULL);
    assert(env && (crew || !foe));
    const size_t seats = (size_t)slots * tw_env_seat_count(env);
    float *actions = draw_actions(ACTIONS * seats * TW_ACTION_SIZE, seed);
    const TwEnvArrays arrays = {.observations =
                                    tw_alloc(seats * tw_env_observation_size(env), sizeof(float)),
                                .rewards = tw_alloc(seats, sizeof(float)),
                                .terminated = tw_alloc(slots, sizeof(bool)),
                                .truncated = tw_alloc(slots, sizeof(bool))};
    TwError error;
    tw_env_reset(env, seed, &arrays, &error);
    const double start = tw_clock_thread();
    for (uint32_t step = 0; step < steps; step++) {
        tw_env_step(env, actions + step / STEPS_AN_ACTION % ACTIONS * seats * TW_ACTION_SIZE,
                    &arrays, &error);
    }
    const double seconds = tw_clock_thread() - start;
    free(arrays.observations);
    free(arrays.rewards);
    free(arrays.terminated);
    free(arrays.truncated);
    free(actions);
    tw_env_close(env);
    tw_crew_close(crew);
    return seconds;
}

static double rate_of(const char *foe, uint32_t slots, uint32_t steps, uint64_t seed) {
    return (double)TANKS * slots * steps / tw_time_env(foe, slots, steps, seed);
}

void tw_measure_env(uint64_t seed, uint32_t steps, double seconds, TwEnvCost *costs) {
    static const char *const FOES[TW_ENV_COSTS] = {"builtin:champion", "builtin:veteran", NULL};
    static const char *const NAMES[TW_ENV_COSTS] = {"champion", "veteran", "a seat"};
    for (uint32_t row = 0; row < TW_ENV_COSTS; row++) {
        const double end = tw_clock_now() + seconds / TW_ENV_COSTS;
        TwEnvCost best = {.foe = NAMES[row]};
        do {
            best.one_slot =
                fmax(best.one_slot, rate_of(FOES[row], 1, ONE_SLOT_LONGER * steps, seed));
            best.many_slots = fmax(best.many_slots, rate_of(FOES[row], TW_MANY_SLOTS, steps, seed));
        } while (tw_clock_now() < end);
        costs[row] = best;
    }
}
