/* Finding the crew that a user names. */
#ifndef TW_STORE_CREW_FILE_H
#define TW_STORE_CREW_FILE_H

#include "base/error.h"
#include "bots/contender.h"

/* `name` is a built-in crew, a run folder, FOLDER@GENERATION, a .crew file or a gene file. */
bool tw_crew_load(TwCrew *crew, const char *name, TwError *error);

/* The same, for a battle: also the crews that have no genes. */
bool tw_contender_load(TwContender *contender, const char *name, TwError *error);

/* The crews of both tanks. They differ only for a file of four lines of genes. */
bool tw_crew_load_pair(TwCrew crews[2], const char *name, TwError *error);

#endif
