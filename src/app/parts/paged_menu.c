#include "app/parts/paged_menu.h"

#include <stdlib.h>
#include <string.h>

#include "app/battle/game.h"
#include "base/memory.h"
#include "store/arena_file.h"

enum {
    PAGE = TW_MENU_MAX - 1 /* and then "More" */
};

void tw_paged_menu_add(TwPagedMenu *shelf, const char *label, const char *source) {
    shelf->items =
        tw_grow(shelf->items, &shelf->capacity, shelf->count + 1, sizeof(TwPagedMenuItem));
    TwPagedMenuItem *item = &shelf->items[shelf->count++];
    tw_text_copy(item->label, sizeof item->label, label);
    item->source = tw_duplicate(source, strlen(source) + 1, 1);
}

typedef struct Listing {
    TwPagedMenu *shelf;
    TwPath folder;
    const char *ending;
} Listing;

static void add_file(void *context, const char *name) {
    const Listing *listing = context;
    char stem[TW_NAME_MAX];
    tw_text_stem(stem, sizeof stem, name);
    if (name[0] != '.' && tw_path_ends_in(name, listing->ending)) {
        tw_paged_menu_add(listing->shelf, stem, tw_path_join(listing->folder.text, name).text);
    }
}

static int falling(const void *a, const void *b) {
    return strcmp(((const TwPagedMenuItem *)b)->label, ((const TwPagedMenuItem *)a)->label);
}

void tw_paged_menu_add_files(TwPagedMenu *shelf, const TwApp *app, const char *folder,
                             const char *ending) {
    const TwDataFolder *library = &app->session.library;
    const char *const roots[] = {library->data.text, library->spare.text};
    const size_t before = shelf->count;
    for (int i = 0; i <= (int)tw_data_folder_has_spare(library); i++) {
        Listing listing = {shelf, tw_path_join(roots[i], folder), ending};
        TwError missing; /* a folder that is not there is an empty one */
        tw_folder_list(listing.folder.text, add_file, &listing, &missing);
    }
    if (shelf->count > before) {
        qsort(shelf->items + before, shelf->count - before, sizeof(TwPagedMenuItem), falling);
    }
}

void tw_paged_menu_free(TwPagedMenu *shelf) {
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->items[i].source);
    }
    free(shelf->items);
    *shelf = (TwPagedMenu){0};
}

static TwMenuItems page_of(const TwPagedMenu *shelf) {
    TwMenuItems items = {0};
    for (size_t i = shelf->first; i < shelf->count && items.count < PAGE; i++) {
        tw_menu_add(&items, shelf->items[i].label);
    }
    if (shelf->count == 0 || shelf->count > PAGE) {
        tw_menu_add(&items, shelf->count ? "More" : "None yet");
    }
    return items;
}

const TwPagedMenuItem *tw_paged_menu_menu(TwApp *app, const char *name, TwBox box,
                                          const char *shown, TwPagedMenuFiller *fill) {
    TwUi *ui = &app->ui;
    TwPagedMenu *shelf = &app->game->shelf;
    if (ui->released && strcmp(ui->held, name) == 0) {
        tw_paged_menu_free(shelf);
        fill(app, shelf);
    }
    const TwMenuItems items = page_of(shelf);
    uint32_t choice = 0;
    if (!tw_ui_dropdown(ui, name, box, shown, &items, &choice) || shelf->count == 0) {
        return NULL;
    }
    if (shelf->count <= PAGE || choice + 1 < items.count) {
        return &shelf->items[shelf->first + choice];
    }
    shelf->first = shelf->first + PAGE < shelf->count ? shelf->first + PAGE : 0;
    ui->menu.items = page_of(shelf);
    ui->menu.chosen = false;
    ui->menu.seen = true;
    return NULL;
}

static void list_arenas(TwApp *app, TwPagedMenu *shelf) {
    for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
        tw_paged_menu_add(shelf, TW_BUILTIN_ARENAS.assets[i].name,
                          TW_BUILTIN_ARENAS.assets[i].name);
    }
    tw_paged_menu_add_files(shelf, app, "arenas", ".ini");
}

bool tw_arena_menu(TwApp *app, const char *name, TwBox box, const char *shown, TwArena *arena) {
    const TwPagedMenuItem *item = tw_paged_menu_menu(app, name, box, shown, list_arenas);
    TwError error;
    return item &&
           tw_notice_unless(&app->notice, tw_arena_load(arena, item->source, &error), &error);
}
