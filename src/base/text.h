/* Text as people save it, read as clean lines of UTF-8. */
#ifndef TW_BASE_TEXT_H
#define TW_BASE_TEXT_H

#include "base/buffer.h"

typedef struct TwText {
    const char *name; /* for errors; the caller's */
    TwBuffer contents;
    size_t next;   /* where the next line starts */
    uint32_t line; /* the number of the line last returned, from 1 */
} TwText;

/* Takes UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark, and LF, CRLF or CR. Tabs
 * and no-break spaces become spaces, and typographic quotes and minus signs plain ones. Close the
 * text after a success. */
bool tw_text_decode(TwText *text, const char *name, const void *bytes, size_t size, TwError *error);
void tw_text_close(TwText *text);

/* The next line that is neither blank nor a comment (# or ; first), trimmed; NULL at the end. The
 * caller may write to it, and it lasts until the text is closed. */
char *tw_text_next_line(TwText *text);

/* Drops the spaces at both ends, in place. */
char *tw_text_trim(char *text);

/* Whether that many bytes have a digit, and only what a list of numbers is written with. */
bool tw_text_is_numbers(const char *text, size_t length);

/* Whether it is one of the words, whose list ends in NULL. */
bool tw_text_is_among(const char *text, const char *const *words);

/* Appends the text, with any bytes that are no UTF-8 taken for Windows-1252. */
void tw_text_append_utf8(TwBuffer *out, const char *text);

/* Copies as many whole characters as fit in `size` bytes, and says whether that was all. */
bool tw_text_copy(char *copy, size_t size, const char *text);

/* Makes one line of clean UTF-8, in at most `size` bytes, of any `length` bytes. */
void tw_text_name(char *name, size_t size, const void *bytes, size_t length);

#endif
