/* The small ini files in which the window remembers things. None is worth stopping for, and none is
 * written over unless it could be read. */
#ifndef TW_APP_MODEL_VERSIONED_INI_H
#define TW_APP_MODEL_VERSIONED_INI_H

#include "platform/path.h"
#include "store/ini_file.h"

typedef struct TwVersionedIni {
    TwPath path;     /* ends in .ini */
    uint32_t format; /* the latest that this program knows */
} TwVersionedIni;

/* Gives the handler each key but `format`. No file is no error. A damaged one counts up to the
 * fault and becomes NAME-damaged.ini; a newer or unreadable one is left as it is. */
bool tw_versioned_ini_load(const TwVersionedIni *ini, TwIniHandler *handler, void *context,
                           TwError *error);

/* Writes a comment, the format and the lines, unless a newer or unreadable file is there by now. */
bool tw_versioned_ini_save(const TwVersionedIni *ini, const char *comment, const char *lines,
                           TwError *error);

#endif
