/* Crews that are part of the program. */
#ifndef TW_BOTS_BUILTIN_H
#define TW_BOTS_BUILTIN_H

#include "sim/net/network.h"

/* The mean genes of the essay's final populations, from its appendix 9.2. */
TwCrewRef tw_crew_essay(void);

/* What the warrior recipe evolved. */
TwCrewRef tw_crew_champion(void);

/* The built-in crews that have genes: "essay", "champion", the reflex vehicles, and "idle", whose
 * weights are all zero. Ignores letter case. */
bool tw_crew_builtin(const char *name, TwCrew *crew);

#endif
