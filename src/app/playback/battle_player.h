/* The playback of a battle: one that is being fought, and recorded as it goes, or a replay, which
 * grows if another program is still fighting it. */
#ifndef TW_APP_PLAYBACK_BATTLE_PLAYER_H
#define TW_APP_PLAYBACK_BATTLE_PLAYER_H

#include "app/playback/playback.h"
#include "app/playback/teams.h"
#include "battle/battle.h"
#include "ui/ui.h"
#include "view/battle_view.h"

enum {
    TW_LINGERING_STEPS = 8, /* of slow motion after the last kill */
    TW_MAX_TAGS = 16,       /* of more tanks, only the user's are named */
};

/* Where the next frame of a growing replay comes from. `fetch` gets the user's orders once a step,
 * and then NULL until it has added that frame. It may wait a moment. After false, nothing that it
 * added may be read. */
typedef struct TwBattleFeed {
    bool (*fetch)(void *context, TwReplay *replay, const TwOrdersOverride *orders);
    void *context;
} TwBattleFeed;

typedef struct TwBattlePlayer {
    TwPlayback playback;
    TwReplayCursor cursor; /* which owns its replay here */
    const TwReplayHeader *header;
    TwBattle *battle;  /* NULL for a replay */
    TwBattleFeed feed; /* {0} unless the replay grows */
    bool ordered;      /* the feed has had the orders for the next step */
    TwBattleDef def;   /* these three are those of a battle, and point into each other */
    TwTeams teams;
    TwCrew *crews;
    TwRecord *records; /* of all tanks as the battle was decided; NULL until then. A feed has only
                          zeros. */
    TwPoint *places;   /* of all tanks, for their tracks */
    size_t place_count, place_capacity;
    uint32_t hit_at; /* the latest step with a hit */
    uint32_t driven; /* the tank that the first player was in last, or TW_NOBODY */
    bool helped;     /* the first tank has had a step that the user did not both drive and shoot */
    bool skips_lulls;
    TwFormatted billing; /* who the foe is, for the countdown; or empty */
} TwBattlePlayer;

/* NULL if the arena has no room for those tanks. */
TwBattlePlayer *tw_battle_player_create(TwBattleDef def, const TwTeams *teams, TwError *error);

/* The same teams, arena and rules, from the same starts or others. It must not be a replay. */
TwBattlePlayer *tw_battle_player_again(const TwBattlePlayer *player, bool other_starts);

/* NULL if that is no replay that can be read. */
TwBattlePlayer *tw_battle_player_load(const char *path, TwError *error);

/* It takes over the replay, which has one frame. `person` is the user's tank, or TW_NOBODY. */
TwBattlePlayer *tw_battle_player_of_feed(TwReplay *replay, TwBattleFeed feed, uint32_t person);

static inline bool tw_battle_player_is_replay(const TwBattlePlayer *player) {
    return !player->battle && !player->feed.fetch;
}

void tw_battle_player_destroy(TwBattlePlayer *player);

/* NULL if it is of another kind. */
const TwBattlePlayer *tw_as_battle(const TwPlayback *playback);

/* Whether the shown step is the battle's latest, so that its crews can be asked and joined. */
bool tw_battle_player_is_live(const TwBattlePlayer *player);

/* At the shown step. */
bool tw_battle_player_is_decided(const TwBattlePlayer *player);

/* The chosen tank, at the shown step. */
const TwBattleTank *tw_battle_player_chosen(const TwBattlePlayer *player);

/* "You", "Player 2" or the name of its crew. */
const char *tw_battle_player_name(const TwBattlePlayer *player, uint32_t tank);

/* That of a player who is alone on it, "Your team", or else tw_side_name as it is shown. */
TwFormatted tw_battle_side_name(const TwBattlePlayer *player, uint32_t team);

/* 0 for the first player's tank, 1 for the second's, and else TW_NOBODY. */
uint32_t tw_battle_player_seat(const TwBattlePlayer *player, uint32_t tank);

typedef struct TwNameTags {
    TwNameTag items[TW_MAX_TAGS];
    uint32_t count;
} TwNameTags;

/* The tags that have room within the bounds. Players' go first. It adds their boxes to `taken`. */
TwNameTags tw_battle_player_tags(const TwBattlePlayer *player, const TwSurface *surface,
                                 TwBox bounds, TwBoxes *taken);

/* Lines for tw_status_write: the builds of the first and the last tank, and the zone. */
void tw_battle_player_status(const TwBattlePlayer *player, TwBuffer *out);

/* How hard the picture shakes, from 1 to 0: most at a kill, or as a player is hit. */
float tw_battle_player_shake(const TwBattlePlayer *player);

#endif
