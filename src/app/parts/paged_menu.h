/* Lists too long for one menu, such as the files in a folder. */
#ifndef TW_APP_PARTS_PAGED_MENU_H
#define TW_APP_PARTS_PAGED_MENU_H

#include "app/shell/app.h"

typedef struct TwPagedMenuItem {
    char label[TW_NAME_MAX];
    char *source; /* a path, or a built-in name */
} TwPagedMenuItem;

/* Start from {0}. */
typedef struct TwPagedMenu {
    TwPagedMenuItem *items;
    size_t count, capacity;
    size_t first; /* of the page on show */
} TwPagedMenu;

void tw_paged_menu_add(TwPagedMenu *shelf, const char *label, const char *source);

/* The files of that ending in a folder of the user's data, in falling order of name. */
void tw_paged_menu_add_files(TwPagedMenu *shelf, const TwApp *app, const char *folder,
                             const char *ending);
void tw_paged_menu_free(TwPagedMenu *shelf);

typedef void TwPagedMenuFiller(TwApp *app, TwPagedMenu *shelf);

/* A dropdown whose items `fill` lists as it opens. Returns the chosen one, good until the next such
 * menu opens, or NULL. */
const TwPagedMenuItem *tw_paged_menu_menu(TwApp *app, const char *name, TwBox box,
                                          const char *shown, TwPagedMenuFiller *fill);

/* Such a menu of the built-in arenas and the user's. Says whether it has loaded one. */
bool tw_arena_menu(TwApp *app, const char *name, TwBox box, const char *shown, TwArena *arena);

#endif
