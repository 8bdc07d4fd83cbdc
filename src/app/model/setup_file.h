/* teams.ini, in which the set-ups of Teams and of the quick game last from one start to the next.
 */
#ifndef TW_APP_MODEL_SETUP_FILE_H
#define TW_APP_MODEL_SETUP_FILE_H

#include "app/model/crew_choice.h"
#include "base/buffer.h"

enum {
    TW_MAX_SQUADS = 12
};

/* Some tanks of a team, with the same crew. */
typedef struct TwSquad {
    uint32_t team, tanks;
    TwCrewChoice crew;
} TwSquad;

typedef struct TwSetup {
    TwSquad squads[TW_MAX_SQUADS];
    uint32_t squad_count;
    bool free_for_all;
    bool is_game;  /* it has the rules of a game, and not those of the open run */
    TwPick zone;   /* in place of that of its rules */
    TwArena arena; /* {0} is a new one in each round */
} TwSetup;

/* Those of a quick game, of which each mode leaves some with no tanks. */
typedef enum TwQuickSquad {
    TW_QUICK_FIRST,
    TW_QUICK_SECOND,
    TW_QUICK_ALLY,
    TW_QUICK_FOE,
    TW_QUICK_SQUADS,
} TwQuickSquad;

/* Of the quick game, the file keeps the zone, the players' parts and the foe. */
typedef struct TwSetups {
    TwSetup teams, quick;
} TwSetups;

/* As a versioned ini file is loaded. Unless there is a whole one, the set-ups stay as they are.
 * So does a part of the quick game that the file has no section for. */
bool tw_setups_load(TwSetups *setups, const char *path, TwError *error);
void tw_setups_write(TwBuffer *out, const TwSetups *setups);

/* Whether their files would be the same. */
bool tw_setups_same(const TwSetups *a, const TwSetups *b);

#endif
