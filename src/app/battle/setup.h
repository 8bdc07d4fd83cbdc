/* Who fights in the next battle, in which team, and where. */
#ifndef TW_APP_BATTLE_SETUP_H
#define TW_APP_BATTLE_SETUP_H

#include "app/shell/app.h"
#include "battle/battle.h"
#include "store/crew_file.h"

enum {
    TW_MAX_SQUADS = 12
};

/* A crew that the user has picked, and that is loaded only when it is needed. */
typedef struct TwRecruit {
    char label[TW_NAME_MAX];
    TwPath source;       /* a built-in crew or a run's folder; empty for the open run */
    bool of_a_run;       /* and so it has generations */
    uint32_t generation; /* 0: the latest */
} TwRecruit;

/* The latest champion of that source. */
TwRecruit tw_recruit_of(const char *label, const char *source);

/* A menu of the open run, the built-in crews and the other runs. Says whether one was picked. */
bool tw_recruit_menu(TwApp *app, const char *name, TwBox box, TwRecruit *recruit);

bool tw_recruit_hire(const TwApp *app, const TwRecruit *recruit, TwCrew *crew, TwPhrase *label,
                     TwError *error);

/* Some tanks of a team, with the same crew. */
typedef struct TwSquad {
    uint32_t team, tanks;
    TwRecruit crew;
} TwSquad;

typedef struct TwSetup {
    TwSquad squads[TW_MAX_SQUADS];
    uint32_t squad_count;
    bool free_for_all;
    TwArena arena;
} TwSetup;

/* Three against three in the maze. */
void tw_setup_init(TwSetup *setup);

uint32_t tw_setup_tanks(const TwSetup *setup);
uint32_t tw_setup_teams(const TwSetup *setup);

/* Numbers the teams with none left out, so that a squad has the colour that it will fight in. */
void tw_setup_close_ranks(TwSetup *setup);

/* A set-up whose crews are loaded. It points into itself. */
typedef struct TwCast {
    TwCrew crews[TW_MAX_SQUADS];
    TwPhrase labels[TW_MAX_SQUADS];
    TwEntry entries[TW_MAX_TANKS];
    const char *names[TW_MAX_TANKS];
} TwCast;

bool tw_setup_cast(const TwApp *app, const TwSetup *setup, TwCast *cast, TwError *error);

#endif
