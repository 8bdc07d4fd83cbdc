#include "app/model/player_rating.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"

enum {
    FORMAT = 1,
    MOST_DUELS = 1000000000,
};

/* The points for beating an even foe: at first, and in the long run. */
#define FIRST_STEP 250.0f
#define LEAST_STEP 40.0f

static uint32_t moved(uint32_t value, int64_t by, uint32_t least, uint32_t most) {
    const int64_t sum = value + by;
    return sum < least ? least : sum > most ? most : (uint32_t)sum;
}

TwPlayerRating tw_rating_after(TwPlayerRating rating, float foe, TwDuelResult result) {
    if (result != TW_DUEL_DRAWN) {
        rating.turns += rating.lost_last != (result == TW_DUEL_LOST);
        rating.lost_last = result == TW_DUEL_LOST;
    }
    const float step = fmaxf(FIRST_STEP / (1 + (float)rating.turns / 3), LEAST_STEP);
    const float expected = 1 / (1 + powf(10, (foe - (float)rating.points) / 400));
    const float surprise = (float)result / TW_DUEL_WON - expected;
    rating.points =
        moved(rating.points, lroundf(2 * step * surprise), TW_LEAST_RATING, TW_MOST_RATING);
    rating.duels++;
    return rating;
}

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    TwPlayerRating *rating = context;
    if (strcmp(entry->key, "rating") == 0) {
        return tw_ini_parse_count(entry, TW_LEAST_RATING, TW_MOST_RATING, &rating->points, error);
    }
    if (strcmp(entry->key, "lost_last") == 0) {
        return tw_ini_parse_switch(entry, &rating->lost_last, error);
    }
    uint32_t *count = strcmp(entry->key, "duels") == 0   ? &rating->duels
                      : strcmp(entry->key, "turns") == 0 ? &rating->turns
                                                         : NULL;
    return !count || tw_ini_parse_count(entry, 0, MOST_DUELS, count, error);
}

typedef struct Change {
    TwPlayerRating from, to;
} Change;

static bool add_to_file(void *data, const char *path, TwError *error) {
    const Change *change = data;
    const TwPlayerRating from = change->from;
    const TwPlayerRating to = change->to;
    TwPlayerRating stored = from;
    if (!tw_versioned_ini_load(path, FORMAT, read_entry, &stored, error) && tw_path_exists(path)) {
        return false;
    }
    return tw_versioned_ini_save(
        path, FORMAT, "Your rating, from the duels that you have driven.",
        tw_format(
            "rating = %u\nduels = %u\nturns = %u\nlost_last = %s\n",
            moved(stored.points, (int64_t)to.points - from.points, TW_LEAST_RATING, TW_MOST_RATING),
            moved(stored.duels, (int64_t)to.duels - from.duels, 0, MOST_DUELS),
            moved(stored.turns, (int64_t)to.turns - from.turns, 0, MOST_DUELS),
            to.lost_last ? "on" : "off")
            .text,
        error);
}

bool tw_rating_load(TwPlayerRating *rating, const TwSaving *saving, const char *path,
                    TwError *error) {
    const TwSave *waiting = tw_saving_find(saving, path);
    if (waiting) {
        *rating = ((const Change *)waiting->data)->to;
    }
    return waiting || !path[0] || tw_versioned_ini_load(path, FORMAT, read_entry, rating, error);
}

void tw_rating_save(TwPlayerRating from, TwPlayerRating to, TwSaving *saving, const char *path) {
    const TwSave *waiting = tw_saving_find(saving, path);
    const Change change = {waiting ? ((const Change *)waiting->data)->from : from, to};
    if (path[0]) {
        tw_saving_add(saving, "your rating", path,
                      (TwSave){add_to_file, tw_duplicate(&change, 1, sizeof change), free,
                               .locks = true, .tells = true});
    }
}
