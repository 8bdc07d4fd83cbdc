/* The bouts that the player has won, which bouts.ini in the data folder keeps. It only grows. */
#ifndef TW_APP_MODEL_BOUT_WINS_H
#define TW_APP_MODEL_BOUT_WINS_H

#include "app/model/data_folder.h"

typedef struct TwBoutWin {
    char id[TW_NAME_MAX];
    uint32_t by_tank; /* its most stars, or 0 */
    bool by_hand;
} TwBoutWin;

/* Start from {0}. */
typedef struct TwBoutWins {
    TwBoutWin *items;
    size_t count, capacity;
} TwBoutWins;

/* With neither stars nor a win by hand if there is none. */
TwBoutWin tw_bout_wins_find(const TwBoutWins *wins, const char *id);

/* A win by hand is worth one. */
static inline uint32_t tw_stars_of(TwBoutWin win) {
    return win.by_tank > 0 ? win.by_tank : win.by_hand;
}

/* Says whether it was better in any way than what was there. */
bool tw_bout_wins_add(TwBoutWins *wins, const TwBoutWin *win);

/* Adds those of the file, and those that wait to be saved there. */
bool tw_bout_wins_load(TwBoutWins *wins, const TwDataFolder *folders, TwError *error);

/* Adds them to the file, which another window may have added to. */
void tw_bout_wins_save(const TwBoutWins *wins, TwDataFolder *folders);

void tw_bout_wins_free(TwBoutWins *wins);

#endif
