/* The playback of a battle: one that is being fought, and recorded as it goes, or a replay. */
#ifndef TW_APP_PLAYBACK_BATTLE_PLAYER_H
#define TW_APP_PLAYBACK_BATTLE_PLAYER_H

#include "app/playback/playback.h"
#include "battle/battle.h"
#include "view/replay_cursor.h"

typedef struct TwBattlePlayer {
    TwPlayback playback;
    TwReplayCursor cursor; /* which owns its replay here */
    const TwReplayHeader *header;
    TwBattle *battle; /* NULL for a replay */
    TwRules rules;
    TwCrew *crews; /* one a tank, of a battle */
} TwBattlePlayer;

/* The tanks of a battle. Start from {0}. It points into the crews. */
typedef struct TwTeams {
    uint32_t tanks;
    TwEntry entries[TW_MAX_TANKS];
    const char *names[TW_MAX_TANKS];
} TwTeams;

void tw_teams_add(TwTeams *teams, uint32_t team, const TwCrew *crew, uint32_t tanks);

/* NULL if the arena has no room for those tanks. */
TwBattlePlayer *tw_battle_player_create(TwBattleDef def, const TwTeams *teams, TwError *error);

/* NULL if that is no replay that can be read. */
TwBattlePlayer *tw_battle_player_load(const char *path, TwError *error);
void tw_battle_player_destroy(TwBattlePlayer *player);

/* Whether the shown step is the battle's latest, so that its crews can be asked and joined. */
bool tw_battle_player_is_live(const TwBattlePlayer *player);

/* The chosen tank, at the shown step. */
const TwBattleTank *tw_battle_player_chosen(const TwBattlePlayer *player);

#endif
