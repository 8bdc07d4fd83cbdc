/* A tank of a replay as whole numbers. Their order and their scales are part of the file format. */
#ifndef TW_BATTLE_REPLAY_ROWS_H
#define TW_BATTLE_REPLAY_ROWS_H

#include "battle/replay_header.h"

enum {
    TW_GROUP_WORDS = 7, /* that tend to change together: motion, status, each shell, and the rest */
    TW_ROW_WORDS = TW_GROUP_WORDS * (3 + TW_MAX_SHELLS),
};

typedef struct TwReplayRow {
    uint32_t words[TW_ROW_WORDS];
} TwReplayRow;

/* How many are stored. Without bodies the last group is all 0, and is left out. */
static inline uint32_t tw_row_words(const TwReplayHeader *header) {
    return header->has_bodies ? TW_ROW_WORDS : TW_ROW_WORDS - TW_GROUP_WORDS;
}

/* Whether a word tends to change at a steady rate, rather than stay as it is. */
bool tw_row_word_moves(uint32_t word);

TwReplayRow tw_row_pack(const TwBattleTank *tank);

/* False if it cannot be a tank of that battle and body. */
bool tw_row_unpack(const TwReplayRow *row, const TwReplayHeader *header, TwBody body,
                   TwBattleTank *tank);

#endif
