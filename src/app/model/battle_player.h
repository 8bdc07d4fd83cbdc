/* A battle on show: one that is being fought, and recorded as it goes, or a replay. */
#ifndef TW_APP_MODEL_BATTLE_PLAYER_H
#define TW_APP_MODEL_BATTLE_PLAYER_H

#include "app/model/player_control.h"
#include "app/model/sound.h"
#include "battle/battle.h"
#include "view/replay_cursor.h"

/* Start from {0}. */
typedef struct TwBattlePlayer {
    TwReplayCursor reel; /* its replay is NULL until something is staged, and is the stage's own */
    TwBattle *battle;    /* NULL for a replay */
    TwRules rules;
    TwCrew *crews;  /* one a tank, of a battle */
    bool full;      /* the recording can take no more */
    uint32_t tank;  /* the chosen one */
    TwPlayer pilot; /* of that tank */
} TwBattlePlayer;

/* Both replace what was on the stage. The first takes a name for each tank. */
void tw_battle_player_battle(TwBattlePlayer *stage, const TwBattleDef *def,
                             const char *const *names);
void tw_battle_player_replay(TwBattlePlayer *stage, TwReplay *replay);
void tw_battle_player_free(TwBattlePlayer *stage);

const TwReplayHeader *tw_battle_player_header(const TwBattlePlayer *stage);

/* The last step, as far as that can be known yet. */
uint32_t tw_battle_player_length(const TwBattlePlayer *stage);

/* Whether the shown step is the battle's latest, so that its crews can be asked and joined. */
bool tw_battle_player_is_live(const TwBattlePlayer *stage);

/* Plays on, or back. After `budget` seconds it stops short. `sounds` may be NULL. */
void tw_battle_player_play(TwBattlePlayer *stage, double steps, double budget, TwSounds *sounds);

#endif
