/* A crew as one C header that needs nothing else. The files crew_*.in are its templates. */
#ifndef TW_API_EXPORT_H
#define TW_API_EXPORT_H

#include "base/buffer.h"
#include "base/format.h"
#include "evolve/difficulty.h"

/* Begins each identifier of the header. */
typedef struct TwPrefix {
    char text[48];
} TwPrefix;

bool tw_export_check_prefix(const char *prefix, TwError *error);

/* The file's name, made into one: "My crew.h" gives My_crew. */
TwPrefix tw_export_prefix_of(const char *path);

/* Appends the header. `source` is any text that says where the crew is from, or "". */
void tw_export_write(TwBuffer *out, TwCrewRef crew, const char *source, const char *prefix);

/* How strong a level is and where it is from. A custom tank has its wins in place of a rating. */
TwFormatted tw_export_level_line(const TwRatedChampion levels[TW_LEVELS], TwLevel level);

/* Appends a header for three crews of the run `source`, with functions that choose between them. */
void tw_export_write_levels(TwBuffer *out, const TwRatedChampion levels[TW_LEVELS],
                            const char *source, const char *prefix);

#endif
