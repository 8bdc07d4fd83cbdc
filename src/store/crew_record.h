/* Files that hold one crew of any shape: the settings of its brain, and its genes. */
#ifndef TW_STORE_CREW_RECORD_H
#define TW_STORE_CREW_RECORD_H

#include "base/buffer.h"
#include "sim/crew.h"

/* Ends the name of such a file. */
#define TW_CREW_RECORD_SUFFIX ".crew"

bool tw_crew_record_load(TwCrew *crew, const char *path, TwError *error);

/* Appends a file that reads back as the same bits. */
void tw_crew_record_write(TwBuffer *out, TwCrewRef crew);

#endif
