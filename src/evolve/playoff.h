/* The play-off. A generation's best fitness is partly luck, so its fittest meet the champion on
 * fresh fights, the same for all: drivers first, then gunners beside the winning driver. */
#ifndef TW_EVOLVE_PLAYOFF_H
#define TW_EVOLVE_PLAYOFF_H

#include "evolve/trial.h"

/* The defender keeps a title unless beaten. All calls return false if the engine was interrupted
 * or the hook gave up. */
bool tw_playoff_champion(const TwGeneration *generation, TwEngine *engine, TwCrew *winner);

/* The same for one whole crew, which takes the title if it does better in both roles together. */
bool tw_playoff_challenger(const TwGeneration *generation, TwCrewRef challenger, TwEngine *engine,
                           TwCrew *winner);

/* Fills `order` with the islands of a role, by how well their fittest do; best first. */
bool tw_playoff_islands(const TwGeneration *generation, TwRole role, TwEngine *engine,
                        uint32_t *order);

#endif
