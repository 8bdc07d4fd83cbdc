/* The crews that are part of the program. */
#ifndef TW_BOTS_BUILTIN_H
#define TW_BOTS_BUILTIN_H

#include "sim/crew.h"

/* The mean genes of the essay's final populations, from its appendix 9.2. */
TwCrewRef tw_crew_essay(void);

typedef struct TwBuiltinCrew {
    const char *name, *about;
    const TwBot *bot;               /* or NULL */
    void (*networks)(TwCrew *crew); /* fills in the shape and the genes; or NULL */
} TwBuiltinCrew;

size_t tw_builtin_crew_count(void);
const TwBuiltinCrew *tw_builtin_crew_at(size_t index);
/* Ignores letter case. */
bool tw_crew_builtin(const char *name, TwCrew *crew);
/* NULL if there is none. */
const TwBot *tw_bot_with_stored_id(uint32_t id);

#endif
