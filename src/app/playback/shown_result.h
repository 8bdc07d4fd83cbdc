/* How a battle ended for whoever has a stake in it, and why. */
#ifndef TW_APP_PLAYBACK_SHOWN_RESULT_H
#define TW_APP_PLAYBACK_SHOWN_RESULT_H

#include "app/playback/battle_player.h"
#include "view/result_view.h"

/* The tanks of a team, summed. */
typedef struct TwBattleSide {
    uint32_t tanks, alive, shots, hits, kills, held;
    float health, armour;
    uint32_t first;     /* tank that lives, or else the last of all */
    uint32_t last_lost; /* or TW_NOBODY */
} TwBattleSide;

TwBattleSide tw_battle_side(const TwBattleFrame *frame, uint32_t team);

typedef struct TwShownResult {
    TwResultKind kind; /* a win also where the user has no side, or two players have one each */
    TwFormatted headline, why, figures;
} TwShownResult;

/* It has no kind until the shown step is past the end, and past the slow motion of that. */
TwShownResult tw_shown_result(const TwBattlePlayer *player);

/* The team that the user drove for or bred, or TW_NOBODY. */
uint32_t tw_battle_stake(const TwBattlePlayer *player);

/* Sets the kind and the headline for a win of that team, or for a draw. */
void tw_word_winner(TwShownResult *result, const TwBattlePlayer *player, uint32_t winner);

/* Of a destroyed tank, such as "veteran destroyed you." */
TwFormatted tw_battle_fate(const TwBattlePlayer *player, uint32_t tank);

/* Such as "1:05". */
TwFormatted tw_clock_text(uint32_t steps);

#endif
