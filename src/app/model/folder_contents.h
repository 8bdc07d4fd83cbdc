/* What a folder has that the window can open. */
#ifndef TW_APP_MODEL_FOLDER_CONTENTS_H
#define TW_APP_MODEL_FOLDER_CONTENTS_H

#include <stddef.h>

#include "base/error.h"
#include "platform/path.h"

enum {
    TW_MAX_FOLDER_ENTRIES = 10000,
    TW_MAX_FOLDER_DEPTH = 4,
};

typedef enum TwEntryKind {
    TW_ENTRY_FOLDER, /* none of the next three */
    TW_ENTRY_BACKUP,
    TW_ENTRY_CROWD,
    TW_ENTRY_RUN,
    TW_ENTRY_POPULATION, /* one file stands for the pair */
    TW_ENTRY_ZIP,
    TW_ENTRY_TANK,
    TW_ENTRY_REPLAY,
    TW_ENTRY_INI,
    TW_ENTRY_TEXT, /* which may have a tank in it */
    TW_ENTRY_PICTURE,
    TW_ENTRY_OTHER,
} TwEntryKind;

/* A file goes by its name alone. */
TwEntryKind tw_entry_kind(const char *path);

typedef struct TwFolderEntry {
    char name[256];
    TwEntryKind kind;
} TwFolderEntry;

typedef struct TwFolderContents {
    TwPath folder;
    TwFolderEntry *entries; /* folders first, and then by name; none is hidden or TW_ENTRY_OTHER */
    size_t count, capacity;
} TwFolderContents;

/* Free the entries after a success. Refuses more than TW_MAX_FOLDER_ENTRIES. */
bool tw_folder_contents_read(TwFolderContents *contents, const char *folder, TwError *error);

#endif
