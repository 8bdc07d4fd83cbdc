/* Lists too long for one menu, such as the files in a folder. */
#ifndef TW_APP_SHELF_H
#define TW_APP_SHELF_H

#include "app/app.h"

typedef struct TwShelfItem {
    char label[TW_NAME_MAX];
    char *source; /* a path, or a built-in name */
} TwShelfItem;

/* Start from {0}. */
typedef struct TwShelf {
    TwShelfItem *items;
    size_t count, capacity;
    size_t first; /* of the page on show */
} TwShelf;

void tw_shelf_add(TwShelf *shelf, const char *label, const char *source);

/* The files of that ending in a folder of the user's data, in falling order of name. */
void tw_shelf_add_files(TwShelf *shelf, const TwApp *app, const char *folder, const char *ending);
void tw_shelf_free(TwShelf *shelf);

typedef void TwShelfFiller(TwApp *app, TwShelf *shelf);

/* A dropdown whose items `fill` lists as it opens. Returns the chosen one, good until the next such
 * menu opens, or NULL. */
const TwShelfItem *tw_shelf_menu(TwApp *app, const char *name, TwBox box, const char *shown,
                                 TwShelfFiller *fill);

/* Such a menu of the built-in arenas and the user's. Says whether it has loaded one. */
bool tw_arena_menu(TwApp *app, const char *name, TwBox box, const char *shown, TwArena *arena);

#endif
