/* Files that are nothing but numbers. Spaces, commas, semicolons, quotes and brackets all separate
 * them, and # or ; starts a comment. 0,5 is a half, unless the file has decimal points and parts
 * its numbers with commas. Lines of words above the numbers are skipped. */
#ifndef TW_STORE_NUMBER_FILE_H
#define TW_STORE_NUMBER_FILE_H

#include "store/text.h"

typedef struct TwNumberFile {
    TwText text;
    bool has_points;
    bool has_lists; /* somewhere a comma can only be a separator */
    char *rest;     /* of the present line */
} TwNumberFile;

/* Close its text after a success. */
bool tw_number_file_open(TwNumberFile *file, const char *path, size_t limit, TwError *error);

/* Takes over the text, and stands at its first line. Close that text. */
void tw_number_file_from_text(TwNumberFile *file, TwBuffer text);

/* Moves on to the next line that has a word; false at the end of the file. */
bool tw_number_file_next_line(TwNumberFile *file);

/* The next word of the present line, or NULL. */
const char *tw_number_file_next_word(TwNumberFile *file);

/* Fails for a word such as 1,200 among decimal points. Call it before parsing the word. */
bool tw_number_file_check_word(const TwNumberFile *file, const char *word, TwError *error);
bool tw_number_file_parse(const TwNumberFile *file, const char *word, float *value, TwError *error);

/* Counts the numbers in the rest of the present line, and keeps the first `most`. */
bool tw_number_file_read_line(TwNumberFile *file, float *values, uint32_t most, uint32_t *count,
                              TwError *error);

/* Adds the file and the present line to the cause in `error`, and returns false. */
bool tw_number_file_blame(const TwNumberFile *file, TwError *error);

#endif
