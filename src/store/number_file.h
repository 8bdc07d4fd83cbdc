/* Files that are nothing but numbers. Spaces, commas, semicolons, quotes and brackets all separate
 * them, and # starts a comment. In a file without a decimal point, 0,5 is a half. */
#ifndef TW_STORE_NUMBER_FILE_H
#define TW_STORE_NUMBER_FILE_H

#include "store/text.h"

typedef struct TwNumberFile {
    TwText text;
    bool has_points;
    char *rest; /* of the present line */
} TwNumberFile;

/* Close it after a success. */
bool tw_number_file_open(TwNumberFile *file, const char *path, size_t limit, TwError *error);
void tw_number_file_close(TwNumberFile *file);

/* Moves on to the next line that has a word; false at the end of the file. */
bool tw_number_file_next_line(TwNumberFile *file);

/* The next word of the present line, or NULL. */
const char *tw_number_file_next_word(TwNumberFile *file);

/* Adds the file and the present line to the cause in `error`, and returns false. */
bool tw_number_file_blame(const TwNumberFile *file, TwError *error);

#endif
