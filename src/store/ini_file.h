/* Files of `key = value` lines and `[section label]` headings. A # or ; at the start of a line or
 * after a space begins a comment, except in a value in double quotes, where "" is one quote. */
#ifndef TW_STORE_INI_FILE_H
#define TW_STORE_INI_FILE_H

#include "store/text.h"

enum {
    TW_INI_MAX_BYTES = 16 << 20
};

/* The strings last until the text is closed. */
typedef struct TwIniEntry {
    const char *file;
    uint32_t line;
    const char *section; /* the heading's first word in lower case; "" before any heading */
    const char *label;   /* the rest of the heading, as written */
    const char *key;     /* in lower case, with _ for - and space; NULL for the heading itself */
    const char *value;   /* NULL for the heading itself */
} TwIniEntry;

/* Returns false to stop the reading, with the cause alone: file and line are added to it. */
typedef bool TwIniHandler(void *context, const TwIniEntry *entry, TwError *error);

bool tw_ini_parse(TwText *text, TwIniHandler *handler, void *context, TwError *error);

/* Opens the file, parses it and closes it. */
bool tw_ini_read(const char *path, TwIniHandler *handler, void *context, TwError *error);

/* Appends a line that reads back as this value; control characters become spaces. */
void tw_ini_write(TwBuffer *out, const char *key, const char *value);
void tw_ini_write_heading(TwBuffer *out, const char *section, const char *label);

#endif
