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

typedef struct TwQuickGame {
    TwFitting players[2]; /* in place of the parts of the run's tank */
    TwCrewChoice foe;
    TwPick zone; /* in place of none */
} TwQuickGame;

typedef struct TwSetup {
    TwSquad squads[TW_MAX_SQUADS];
    uint32_t squad_count;
    bool free_for_all;
    TwPick zone; /* in place of the open run's */
    TwArena arena;
    TwQuickGame game;
} TwSetup;

/* As a versioned ini file is loaded. Unless there is a whole one, the set-up stays as it is.
 * So does a part of the quick game that the file has no section for. */
bool tw_setup_load(TwSetup *setup, const char *path, TwError *error);
void tw_setup_write(TwBuffer *out, const TwSetup *setup);

/* Whether their files would be the same. */
bool tw_setup_same(const TwSetup *a, const TwSetup *b);

#endif
