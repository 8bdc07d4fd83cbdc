/* The player's own rating, on the scale of the battle exam, and rating.ini, which keeps it. */
#ifndef TW_APP_MODEL_PLAYER_RATING_H
#define TW_APP_MODEL_PLAYER_RATING_H

#include "app/model/saving.h"

#define TW_RATING_FILE "rating.ini"

enum {
    TW_FIRST_RATING = 900, /* much weaker tanks hardly move or shoot */
    TW_LEAST_RATING = 100,
    TW_MOST_RATING = 4000,
};

typedef enum TwDuelResult {
    TW_DUEL_LOST,
    TW_DUEL_DRAWN,
    TW_DUEL_WON,
} TwDuelResult;

typedef struct TwPlayerRating {
    uint32_t points, duels;
    /* Wins that followed a loss, and losses that followed a win. Each makes later steps smaller. */
    uint32_t turns;
    bool lost_last; /* of the duels that were not drawn */
} TwPlayerRating;

#define TW_NEWCOMER ((TwPlayerRating){.points = TW_FIRST_RATING})

TwPlayerRating tw_rating_after(TwPlayerRating rating, float foe, TwDuelResult result);

/* Takes what the file has, unless a newer rating waits to be saved there. It is loaded as a
 * versioned ini file is, and an empty path is no file. */
bool tw_rating_load(TwPlayerRating *rating, const TwSaving *saving, const char *path,
                    TwError *error);

/* Adds the difference to the file, which another window may have changed since. */
void tw_rating_save(TwPlayerRating from, TwPlayerRating to, TwSaving *saving, const char *path);

#endif
