/* What the rest of the library needs of a TwFight. */
#ifndef TW_API_FIGHT_H
#define TW_API_FIGHT_H

#include "sim/arena/edge_table.h"
#include "sim/crew.h"
#include "sim/tank.h"
#include "tankwars/fight.h"

/* Takes a crew for each of rules->tanks. The caller has checked them, and the arena. The terrain is
 * as for tw_world_create_on. */
TwFight *tw_fight_classic(const TwTerrain *terrain, const TwArena *arena, const TwRules *rules,
                          const TwCrewRef *crews, uint64_t key);

/* Of a classic fight. */
TwScore tw_fight_score(const TwFight *fight, uint32_t tank);

#endif
