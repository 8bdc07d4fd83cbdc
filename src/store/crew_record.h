/* Files that hold one crew of any shape: the settings of its brain, and its genes. */
#ifndef TW_STORE_CREW_RECORD_H
#define TW_STORE_CREW_RECORD_H

#include "base/buffer.h"
#include "sim/crew.h"
#include "store/ini_file.h"

/* Ends the name of such a file. */
#define TW_CREW_RECORD_SUFFIX ".crew"

bool tw_crew_record_load(TwCrew *crew, const char *path, TwError *error);

/* Appends a file that reads back as the same bits. */
void tw_crew_record_write(TwBuffer *out, TwCrewRef crew);

/* That text, and then a section with all else that a crew with genes or a script has. */
void tw_crew_record_write_whole(TwBuffer *out, const TwCrew *crew);
bool tw_crew_record_parse_whole(TwCrew *crew, const char *text, TwError *error);

/* The keys of a file under a heading of a recipe. A program's callback cannot be
 * stored: it is written as such, and reads back as a crew that is all zero. */
bool tw_crew_from_section(TwCrew *crew, const TwIniEntry *heading, TwError *error);
void tw_crew_write_keys(TwBuffer *out, const TwCrew *crew);

#endif
