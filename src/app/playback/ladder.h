/* The ladder of named foes that a tank climbs. A rung is won by most of a match of duels, which is
 * played in the background; one that ended as the match did is then shown. */
#ifndef TW_APP_PLAYBACK_LADDER_H
#define TW_APP_PLAYBACK_LADDER_H

#include "app/model/job.h"
#include "app/playback/battle_player.h"
#include "battle/rule_set.h"

enum {
    TW_RUNGS = 12,
    TW_MATCH_DUELS = 15,
    TW_WINS_NEEDED = TW_MATCH_DUELS / 2 + 1,
};

/* Built-in crews, from the weakest to the strongest. */
extern const char *const TW_LADDER[TW_RUNGS];

typedef struct TwChallenger {
    TwCard card;
    uint32_t generation;
    uint32_t team_size;
    TwRuleSet rules;
    uint64_t seed;
} TwChallenger;

typedef struct TwLadderMatch {
    TwChallenger challenger;
    uint32_t rung;
    bool places; /* it goes on up from there, until a match is lost */
    uint32_t wins[TW_RUNGS];
    TwOutcome outcomes[TW_MATCH_DUELS]; /* on `rung` */
} TwLadderMatch;

/* Start from {0}, and end the job. */
typedef struct TwLadder {
    uint32_t rung;           /* the foes below it are beaten; TW_RUNGS at the top */
    bool placed;             /* else the first result sets `rung` */
    uint32_t wins[TW_RUNGS]; /* in the latest match on each that is known to the user */
    uint32_t failures;       /* of those, on this rung */
    TwJob *job;
    bool has_match;
    TwLadderMatch match; /* the latest that has been played */
} TwLadder;

/* Keeps a match going for that tank. Says whether `match` is its match on the present rung. */
bool tw_ladder_follow(TwLadder *ladder, const TwChallenger *challenger, bool wait);

/* Whether `match` is on the present rung, whichever generation played it. */
bool tw_ladder_has_match(const TwLadder *ladder);

/* One of the match's duels that ended as the match did, shortest first as `turn` rises. */
TwBattlePlayer *tw_ladder_duel(const TwLadderMatch *match, uint32_t turn, TwError *error);

/* Enters the result of a match on the present rung, and says whether that is won. */
bool tw_ladder_settle(TwLadder *ladder, uint32_t wins);

/* The arenas that shown duels take turns in. */
void tw_show_arena(TwArena *arena, uint32_t turn);

#endif
