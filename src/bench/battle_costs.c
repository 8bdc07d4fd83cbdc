#include "bench/battle_costs.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "battle/battles_play.h"
#include "bots/builtin.h"
#include "platform/clock.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"

enum {
    TILES_ACROSS = 3,
    TILES_UP = 4,
    TEAMS = 4, /* more than two, so that the tanks start all over the arena */
};

static const char *const CREWS[TW_BATTLE_COSTS] = {"mixed", "champion", "veteran", "reflex",
                                                   "scorpion"};

typedef struct Bench {
    TwEngine *engine;
    TwArena arenas[2];
    TwCrew crews[TEAMS];
    uint64_t seed;
    uint32_t steps;
} Bench;

/* CPU seconds for the small or the large battle of a row. */
static double time_battle(const Bench *bench, uint32_t row, bool large, uint32_t steps) {
    TwEntry entries[TW_MAX_TANKS];
    TwBattleDef def = {.arena = &bench->arenas[large],
                       .rules = tw_rules_classic(),
                       .battle = tw_battle_rules_default(),
                       .tanks = large ? TW_MAX_TANKS : TW_FEW_TANKS,
                       .entries = entries,
                       .key = bench->seed};
    def.battle.hits = TW_MAX_HITS;
    def.battle.steps = steps;
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        const uint32_t team = tank % TEAMS;
        entries[tank] = (TwEntry){team, tw_crew_ref(&bench->crews[row == 0 ? team : row - 1])};
    }
    TwOutcome outcome;
    const double start = tw_clock_thread();
    tw_battles_play(bench->engine, &def, 1, &outcome, NULL);
    return tw_clock_thread() - start;
}

static TwBattleCost measure_row(const Bench *bench, uint32_t row, double seconds) {
    const double end = tw_clock_now() + seconds;
    double small = INFINITY;
    double large = INFINITY;
    do {
        small = fmin(small, time_battle(bench, row, false, bench->steps));
        large = fmin(large, time_battle(bench, row, true, bench->steps));
    } while (tw_clock_now() < end);
    return (TwBattleCost){CREWS[row], bench->steps / large / TW_STEPS_PER_SECOND, large / small};
}

void tw_measure_battles(uint64_t seed, uint32_t steps, double seconds, TwBattleCost *costs) {

    Bench *bench = tw_alloc(1, sizeof *bench);
    bench->engine = tw_engine_create(&(TwEngineDef){.threads = 1}, TW_IGNORE_ERROR);
    bench->seed = seed;
    bench->steps = steps;
    for (uint32_t team = 0; team < TEAMS; team++) {
        bench->crews[team] = tw_builtin_crew(CREWS[team + 1]);
    }
    /* Twelve mazes, shrunk a little to leave each tank the room that it has in one. */
    const float scale = sqrtf((float)TW_MAX_TANKS / TW_FEW_TANKS / (TILES_ACROSS * TILES_UP));
    tw_arena_builtin(&bench->arenas[0], "maze");
    tw_arena_tile(&bench->arenas[1], &bench->arenas[0], TILES_ACROSS, TILES_UP, scale,
                  TW_IGNORE_ERROR);
    time_battle(bench, 0, false, 1); /* these build the arenas' tables */
    time_battle(bench, 0, true, 1);
    for (uint32_t row = 0; row < TW_BATTLE_COSTS; row++) {
        costs[row] = measure_row(bench, row, seconds / TW_BATTLE_COSTS);
    }
    tw_engine_destroy(bench->engine);
    free(bench);
}
