/* The play-off. A generation's best fitness is partly luck, so its fittest meet the champion on
 * fresh fights, the same for all: drivers first, then gunners beside the winning driver. */
#ifndef TW_EVOLVE_PLAYOFF_H
#define TW_EVOLVE_PLAYOFF_H

#include "evolve/trial.h"

/* The defender keeps a title unless beaten. All calls return false if the engine was interrupted
 * or the hook gave up. */
bool tw_playoff_champion(const TwGeneration *generation, TwEngine *engine, TwCrew *winner);

/* A play-off between whole crews, one for each place. Fills `order` with them, best first by both
 * roles together; the earlier wins a tie. */
bool tw_playoff_crews(const TwGeneration *generation, TwPopulation crews[TW_ROLES],
                      TwPurpose purpose, TwEngine *engine, uint32_t *order);

/* Fills `order` with the islands of a role, by how well their fittest do; best first. */
bool tw_playoff_islands(const TwGeneration *generation, TwRole role, TwEngine *engine,
                        uint32_t *order);

#endif
