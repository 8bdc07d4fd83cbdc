/* bookmarks.ini: which run is the player's tank, and which is the essay's experiment. */
#ifndef TW_APP_MODEL_BOOKMARKS_H
#define TW_APP_MODEL_BOOKMARKS_H

#include "app/model/data_folder.h"

typedef enum TwBookmark {
    TW_BOOKMARK_TANK,
    TW_BOOKMARK_EXPERIMENT,
    TW_BOOKMARKS,
} TwBookmark;

typedef struct TwMarkedRuns {
    TwPath folders[TW_BOOKMARKS]; /* "" for none */
    bool paused;                  /* the tank's evolution */
} TwMarkedRuns;

typedef struct TwBookmarks {
    TwDataFolder *data; /* NULL if the file is to be left alone */
    TwMarkedRuns saved, latest;
} TwBookmarks;

/* In a data folder with no such file, as earlier releases left it, the tank is the run of battles
 * that was saved last. A file that is newer or unreadable is never written. */
bool tw_bookmarks_open(TwBookmarks *bookmarks, TwDataFolder *data, TwError *error);

/* Saves what `latest` has that is new. The rest stays as other windows have left it. A save that
 * fails waits only if it `matters`; else its news goes with the next. */
void tw_bookmarks_save(TwBookmarks *bookmarks, bool matters);

#endif
