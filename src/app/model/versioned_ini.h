/* The small ini files in which the window remembers things. None is worth stopping for, and none is
 * written over unless it could be read. A path ends in .ini, and `ours` is the latest format that
 * this program knows. */
#ifndef TW_APP_MODEL_VERSIONED_INI_H
#define TW_APP_MODEL_VERSIONED_INI_H

#include "store/ini_file.h"

/* Gives the handler each key but `format`. No file is no error. A damaged one counts up to the
 * fault and becomes NAME-damaged.ini; a newer or unreadable one is left as it is. */
bool tw_versioned_ini_load(const char *path, uint32_t ours, TwIniHandler *handler, void *context,
                           TwError *error);

/* The same for a reader of sections, whose errors name file and line. */
typedef bool TwIniFileReader(void *context, const TwIniFile *file, TwError *error);
bool tw_versioned_ini_load_whole(const char *path, uint32_t ours, TwIniFileReader *reader,
                                 void *context, TwError *error);

/* The value as on or off, or another pair of such words. The cause names the key. */
bool tw_ini_parse_switch(const TwIniEntry *entry, bool *value, TwError *error);

/* Appends the comment and the format, with which such a file begins. */
void tw_versioned_ini_begin(TwBuffer *out, uint32_t ours, const char *comment);

/* Writes a comment, the format and the lines, unless a newer or unreadable file is there by now. */
bool tw_versioned_ini_save(const char *path, uint32_t ours, const char *comment, const char *lines,
                           TwError *error);

#endif
