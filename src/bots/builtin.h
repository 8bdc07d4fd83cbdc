/* The crews that are part of the program. */
#ifndef TW_BOTS_BUILTIN_H
#define TW_BOTS_BUILTIN_H

#include "base/asset.h"
#include "sim/crew.h"

extern const TwAssetList TW_BUILTIN_CARDS; /* assets/crews */

/* The mean genes of the essay's final populations, from its appendix 9.2. */
TwCrewRef tw_crew_essay(void);

/* One with neither a script nor `networks` is the card of its name. */
typedef struct TwBuiltinCrew {
    const char *name, *about;
    const TwBot *bot;               /* or NULL */
    void (*networks)(TwCrew *crew); /* fills in the shape and the genes; or NULL */
} TwBuiltinCrew;

size_t tw_builtin_crew_count(void);
const TwBuiltinCrew *tw_builtin_crew_at(size_t index);
/* Ignores letter case. The name may end in other parts, as "veteran+heavy+long" does. */
bool tw_crew_builtin(const char *name, TwCrew *crew);
/* For a name that the program itself chose. */
TwCrew tw_builtin_crew(const char *name);

/* Before a name, it means the built-in crew, whatever is on disk. */
#define TW_BUILTIN_PREFIX "builtin:"
/* The name without that prefix. */
const char *tw_crew_bare_name(const char *name);
/* The prefix if the name is that of a built-in crew, and else "". */
const char *tw_crew_prefix_for(const char *name);

/* NULL if there is none. */
const TwBot *tw_bot_with_stored_id(uint32_t id);

#endif
