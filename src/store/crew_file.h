/* Finding the crew that a user names. */
#ifndef TW_STORE_CREW_FILE_H
#define TW_STORE_CREW_FILE_H

#include "recipe/settings.h"
#include "sim/crew.h"
#include "store/card.h"

/* `name` is a built-in crew, a run folder, FOLDER@GENERATION, a card, a card's line of text, a
 * .crew file or a gene file. It may end in other parts, as in NAME+heavy+long, and must pass
 * tw_crew_name_check. */
bool tw_crew_load(TwCrew *crew, const char *name, TwError *error);

/* The same, for a battle: also the crews that have no genes. */
bool tw_crew_load_any(TwCrew *crew, const char *name, TwError *error);

/* The same, for a name that is written in `file`: a path is taken from that file's folder. */
bool tw_crew_load_within(TwCrew *crew, const char *name, const char *file, TwError *error);

/* Refuses a name that is both a built-in crew and a crew beside `file`, which is "" for the current
 * folder; and builtin:NAME, if there is no such crew. */
bool tw_crew_name_check(const char *name, const char *file, TwError *error);

/* Refuses a script. */
bool tw_crew_check_networks(const TwCrew *crew, TwError *error);

/* As tw_crew_load. What is no card gets a new one, and the name of its file or folder. */
bool tw_crew_load_card(TwCard *card, const char *name, TwError *error);

/* The crews of both tanks. They differ only for a file of four lines of genes. */
bool tw_crew_load_pair(TwCrew crews[2], const char *name, TwError *error);

/* The crew as it plays under these settings ("key=value"): a range or a part of the build that they
 * set overrules its own.
 */
TwCrewRef tw_crew_under(const TwCrew *crew, const char *const *assignments, size_t count);

/* Gives up the crew's own sensor range, part or number if that is what the setting sets. */
void tw_crew_yield_to(TwCrewRef *crew, const TwSetting *setting, const char *value);

#endif
