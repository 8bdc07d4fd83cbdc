/* A bout: foes, an arena and rules for several rounds, and a budget to breed for them. */
#ifndef TW_CAMPAIGN_BOUT_H
#define TW_CAMPAIGN_BOUT_H

#include "base/format.h"
#include "battle/battles_play.h"
#include "recipe/settings.h"

enum {
    TW_BOUT_MAX_CREWS = 2 * TW_MAX_LINE_UP,
    TW_BOUT_MAX_TANKS = 1 + TW_BOUT_MAX_CREWS,
    TW_BOUT_MAX_ROUNDS = 25,
    TW_BOUT_MAX_SOLUTION = 16,
    TW_BOUT_TEXT_MAX = 301, /* bytes of a story or a hint, with the NUL */
    TW_BOUT_SEED = 1,       /* the window plays the first match of this seed */
    TW_PRACTICE_SEED = 2,   /* and its practice rounds are of this one */
    TW_MOST_STARS = 3,
};

typedef struct TwBoutChoice {
    const TwSetting *setting;
    TwSettingText value;
} TwBoutChoice;

/* Of a crew that came as a card; else {0}. */
typedef struct TwBoutLabel {
    char name[TW_NAME_MAX];
    uint32_t hull, turret; /* 0xRRGGBB */
} TwBoutLabel;

/* A plain value, and a large one. */
typedef struct TwBout {
    char id[TW_NAME_MAX]; /* that progress is kept under */
    char name[TW_NAME_MAX];
    char story[TW_BOUT_TEXT_MAX], hint[TW_BOUT_TEXT_MAX];
    uint32_t ally_count, foe_count;
    TwCrew crews[TW_BOUT_MAX_CREWS]; /* the allies and then the foes, named as in a recipe */
    TwBoutLabel labels[TW_BOUT_MAX_CREWS];
    TwHandicap handicap;
    TwArena arena;
    TwRuleSet rules;
    uint32_t rounds;
    uint64_t budget;                   /* in tank-steps */
    uint64_t stars[TW_MOST_STARS - 1]; /* the most that may be spent for two, and for three */
    uint32_t solution_count;
    TwBoutChoice solution[TW_BOUT_MAX_SOLUTION];
} TwBout;

static inline uint32_t tw_bout_tanks(const TwBout *bout) {
    return 1 + bout->ally_count + bout->foe_count;
}

/* The player is tank 0, and the allies and the foes follow. A foe has its handicap. */
TwEntry tw_bout_entry(const TwBout *bout, uint32_t tank, TwCrewRef player);

/* That of a card, or of a built-in crew without its parts. */
TwFormatted tw_bout_crew_name(const TwBout *bout, uint32_t index);

/* A match is the whole bout played once. */
typedef struct TwBoutMatch {
    uint64_t seed;
    uint32_t number;
} TwBoutMatch;

/* Fills an entry for each tank; the battle points to them and into the bout. */
TwBattleDef tw_bout_round(const TwBout *bout, TwCrewRef player, TwBoutMatch match, uint32_t round,
                          TwEntry *entries);

/* It takes more than half of the rounds, so a draw is as bad as a loss. */
static inline uint32_t tw_bout_rounds_to_win(const TwBout *bout) {
    return bout->rounds / 2 + 1;
}

/* A share of its rounds at which a tank is likely to do so. */
static inline float tw_bout_share_to_win(const TwBout *bout) {
    return (float)tw_bout_rounds_to_win(bout) / (float)(bout->rounds + 1) + 0.1f;
}

/* Whether its solution names both, and they are these. */
bool tw_bout_is_solved_with(const TwBout *bout, TwParts parts);

/* For a win by a tank on which so much was spent. */
uint32_t tw_bout_stars(const TwBout *bout, uint64_t spent);

/* Sums over rounds, for one side. */
typedef struct TwBoutSide {
    double shots, damage_dealt, damage_taken, armour, held;
    TwHitTotals landed;
} TwBoutSide;

typedef struct TwBoutTotals {
    uint32_t matches, matches_won;
    uint32_t rounds, rounds_won, rounds_drawn;
    uint32_t out_of_time; /* rounds that were not won, and lasted to the end */
    double steps;
    TwBoutSide player, allies, foes;
} TwBoutTotals;

/* There is a record for each tank. */
void tw_bout_add_round(TwBoutTotals *totals, const TwBout *bout, TwOutcome outcome,
                       const TwRecord *records);

/* Plays all rounds of `count` matches from `first` on. False if the engine was interrupted. */
bool tw_bout_play(const TwBout *bout, TwCrewRef player, TwBoutMatch first, uint32_t count,
                  TwEngine *engine, TwBoutTotals *totals);

/* The same for a person who stands still and holds fire, while the gun aims itself. */
TwBoutTotals tw_bout_hold_fire(const TwBout *bout, TwParts parts, TwBoutMatch first,
                               uint32_t count);

#endif
