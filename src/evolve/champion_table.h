/* Each past champion of a run against every other. Later ones should beat earlier ones; where they
 * do not, the run has gone round in a circle. */
#ifndef TW_EVOLVE_CHAMPION_TABLE_H
#define TW_EVOLVE_CHAMPION_TABLE_H

#include "evolve/state.h"
#include "sim/engine.h"

enum {
    TW_MAX_TABLE_CHAMPIONS = 128,
    TW_TABLE_BATTLES = 16 /* of each pair */
};

typedef struct TwChampionTable {
    uint32_t count;
    uint32_t generations[TW_MAX_TABLE_CHAMPIONS];
    float points[TW_MAX_TABLE_CHAMPIONS]
                [TW_MAX_TABLE_CHAMPIONS]; /* the row's share; a draw is half */
} TwChampionTable;

/* If the run has had over `most` champions, so many are taken, evenly from first to last. They meet
 * in the arenas of the battle exam, by the run's latest rules. False if the engine was interrupted.
 */
bool tw_champion_table_play(TwChampionTable *table, const TwEvolution *evolution, uint32_t most,
                            uint64_t seed, TwEngine *engine);

#endif
