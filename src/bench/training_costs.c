#include "bench/training_costs.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "battle/battles_play.h"
#include "bots/builtin.h"
#include "platform/clock.h"
#include "sim/arena/generator.h"

static const char *const CREWS[] = {"champion", "reflex", "veteran", "scorpion"};

static const struct {
    const char *name;
    uint32_t first, count; /* in CREWS */
} FOES[TW_TRAINING_COSTS] = {{"networks", 0, 2}, {"scripts", 2, 2}, {"both", 0, 4}};

typedef struct Generation {
    TwArena arenas[TW_TRAINING_ARENAS];
    TwCrew crews[TW_COUNT(CREWS)];
    TwEntry entries[TW_COUNT(CREWS)][2]; /* the champion against each */
    TwBattleDef battles[TW_TRAINING_BATTLES];
    TwOutcome outcomes[TW_TRAINING_BATTLES];
} Generation;

static Generation *create_generation(uint64_t seed, uint32_t steps) {
    Generation *generation = tw_alloc(1, sizeof *generation);
    for (uint32_t arena = 0; arena < TW_TRAINING_ARENAS; arena++) {
        const TwGeneratorDef def = tw_generator_default(seed + arena);
        tw_arena_generate(&generation->arenas[arena], &def, TW_IGNORE_ERROR);
    }
    for (uint32_t crew = 0; crew < TW_COUNT(CREWS); crew++) {
        generation->crews[crew] = tw_builtin_crew(CREWS[crew]);
        tw_enter_teams(generation->entries[crew], 1, tw_crew_ref(&generation->crews[0]),
                       tw_crew_ref(&generation->crews[crew]));
    }
    for (uint32_t i = 0; i < TW_TRAINING_BATTLES; i++) {
        generation->battles[i] = (TwBattleDef){.arena = &generation->arenas[i % TW_TRAINING_ARENAS],
                                               .rules = tw_rules_classic(),
                                               .battle = tw_battle_rules_default(),
                                               .tanks = 2,
                                               .key = tw_random_key(seed, TW_FOR_BATTLE, 0, i)};
        generation->battles[i].battle.steps = steps < TW_TRAINING_STEPS ? steps : TW_TRAINING_STEPS;
    }
    return generation;
}

static TwTrainingCost measure_row(Generation *generation, TwEngine *engine, uint32_t row,
                                  double seconds) {
    for (uint32_t i = 0; i < TW_TRAINING_BATTLES; i++) {
        const uint32_t foe = FOES[row].first + i / TW_TRAINING_ARENAS % FOES[row].count;
        generation->battles[i].entries = generation->entries[foe];
    }
    /* This builds the arenas' tables. */
    tw_battles_play(engine, generation->battles, TW_TRAINING_ARENAS, generation->outcomes, NULL);
    TwTrainingCost cost = {.foes = FOES[row].name, .threads = tw_engine_threads(engine)};
    const double end = tw_clock_now() + seconds;
    do {
        const uint64_t busy_before = tw_engine_tank_steps(engine);
        const uint64_t idle_before = tw_engine_idle_tank_steps(engine);
        const double start = tw_clock_now();
        tw_battles_play(engine, generation->battles, TW_TRAINING_BATTLES, generation->outcomes,
                        NULL);
        const double taken = tw_clock_now() - start;
        const double busy = (double)(tw_engine_tank_steps(engine) - busy_before);
        const double idle = (double)(tw_engine_idle_tank_steps(engine) - idle_before);
        cost.tank_steps_per_second = fmax(cost.tank_steps_per_second, busy / taken);
        cost.busy_lanes = busy / (busy + idle);
    } while (tw_clock_now() < end);
    return cost;
}

void tw_measure_training(TwEngineDef engine, uint64_t seed, uint32_t steps, double seconds,
                         TwTrainingCost costs[TW_TRAINING_COSTS]) {
    engine.threads = engine.threads > 0 ? engine.threads : 1;
    TwEngine *player = tw_engine_create(&engine, TW_IGNORE_ERROR);
    Generation *generation = create_generation(seed, steps);
    for (uint32_t row = 0; row < TW_TRAINING_COSTS; row++) {
        costs[row] = measure_row(generation, player, row, seconds / TW_TRAINING_COSTS);
    }
    free(generation);
    tw_engine_destroy(player);
}
