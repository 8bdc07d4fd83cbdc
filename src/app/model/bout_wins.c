#include "app/model/bout_wins.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/memory.h"
#include "base/number.h"
#include "campaign/bout.h"
#include "platform/file.h"

enum {
    FORMAT = 1,
    MOST_WINS = 10000, /* of a file that is read */
};

static size_t place_of(const TwBoutWins *wins, const char *id) {
    size_t place = 0;
    while (place < wins->count && strcmp(wins->items[place].id, id) != 0) {
        place++;
    }
    return place;
}

TwBoutWin tw_bout_wins_find(const TwBoutWins *wins, const char *id) {
    const size_t place = place_of(wins, id);
    return place < wins->count ? wins->items[place] : (TwBoutWin){0};
}

bool tw_bout_wins_add(TwBoutWins *wins, const TwBoutWin *win) {
    const size_t place = place_of(wins, win->id);
    if (place == wins->count) {
        wins->items = tw_grow(wins->items, &wins->capacity, ++wins->count, sizeof *win);
        wins->items[place] = *win;
        return true;
    }
    TwBoutWin *known = &wins->items[place];
    const bool better = win->by_tank > known->by_tank || (win->by_hand && !known->by_hand);
    known->by_tank = win->by_tank > known->by_tank ? win->by_tank : known->by_tank;
    known->by_hand = known->by_hand || win->by_hand;
    return better;
}

static void add_all(TwBoutWins *wins, const TwBoutWins *more) {
    for (size_t i = 0; i < more->count; i++) {
        tw_bout_wins_add(wins, &more->items[i]);
    }
}

/* "by_hand = ID", or "by_tank = ID STARS". */
static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    TwBoutWins *wins = context;
    TwBoutWin win = {.by_hand = strcmp(entry->key, "by_hand") == 0};
    if (!win.by_hand && strcmp(entry->key, "by_tank") != 0) {
        return true;
    }
    const size_t length = strspn(entry->value, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    const char *rest = entry->value + length;
    uint64_t stars = 0;
    if (length == 0 || length >= sizeof win.id ||
        (win.by_hand
             ? *rest != '\0'
             : !tw_parse_whole(rest + strspn(rest, " "), 1, TW_MOST_STARS, &stars, error))) {
        return tw_fail(error, "%s is not followed by a bout%s", entry->key,
                       win.by_hand ? "" : " and 1 to 3 stars");
    }
    memcpy(win.id, entry->value, length);
    win.by_tank = (uint32_t)stars;
    tw_bout_wins_add(wins, &win);
    return wins->count <= MOST_WINS || tw_fail(error, "over the limit of %d bouts", MOST_WINS);
}

static TwPath path_in(const TwDataFolder *folders) {
    return tw_path_join(folders->data.text, "bouts.ini");
}

bool tw_bout_wins_load(TwBoutWins *wins, const TwDataFolder *folders, TwError *error) {
    const TwPath path = path_in(folders);
    const TwSave *waiting = tw_saving_find(&folders->saving, path.text);
    if (waiting) {
        add_all(wins, waiting->data);
    }
    return tw_versioned_ini_load(path.text, FORMAT, read_entry, wins, error);
}

static bool add_to_file(void *data, const char *path, TwError *error) {
    TwBoutWins *wins = data;
    if (!tw_versioned_ini_load(path, FORMAT, read_entry, wins, error) && tw_path_exists(path)) {
        return false;
    }
    TwBuffer lines = {0};
    tw_buffer_append(&lines, "", 0);
    for (size_t i = 0; i < wins->count; i++) {
        const TwBoutWin *win = &wins->items[i];
        if (win->by_tank > 0) {
            tw_buffer_printf(&lines, "by_tank = %s %u\n", win->id, win->by_tank);
        }
        if (win->by_hand) {
            tw_buffer_printf(&lines, "by_hand = %s\n", win->id);
        }
    }
    const bool saved = tw_versioned_ini_save(
        path, FORMAT, "The bouts that you have won, and your tank's stars.", lines.data, error);
    tw_buffer_free(&lines);
    return saved;
}

static void release(void *wins) {
    tw_bout_wins_free(wins);
    free(wins);
}

void tw_bout_wins_save(const TwBoutWins *wins, TwDataFolder *folders) {
    const TwPath path = path_in(folders);
    const TwSave *waiting = tw_saving_find(&folders->saving, path.text);
    TwBoutWins *copy = tw_alloc(1, sizeof *copy);
    add_all(copy, wins);
    if (waiting) {
        add_all(copy, waiting->data);
    }
    tw_saving_add(&folders->saving, "your stars in the campaign", path.text,
                  (TwSave){add_to_file, copy, release, .locks = true, .tells = true});
}

void tw_bout_wins_free(TwBoutWins *wins) {
    free(wins->items);
    *wins = (TwBoutWins){0};
}
