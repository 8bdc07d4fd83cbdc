/* One fight, a step at a time, or many battles at once. crew.h gives the units. */
#ifndef TANKWARS_FIGHT_H
#define TANKWARS_FIGHT_H

#include "tankwars/crew.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TwFight TwFight;

enum {
    TW_MAX_FIGHT_TANKS = 128,
    TW_MAX_BATTLES_PLAYED = 1000000, /* in one call */
};

typedef enum TwFightKind {
    TW_FIGHT_CLASSIC, /* 4000 steps for the two rewards; shells do no harm */
    TW_FIGHT_BATTLE,  /* teams, to the last one alive, a won hill, or 6000 steps */
} TwFightKind;

typedef struct TwFightDef {
    TwFightKind kind; /* TW_FIGHT_CLASSIC */
    const TwCrew *const *crews;
    size_t crew_count; /* 2 or more; there is no default */
    /* Tanks that each crew has in a battle; 1. Crew c has the tanks from c * team_size on. There
     * can be 128 tanks, and 8 teams of more than one. */
    uint32_t team_size;
    const char *arena; /* a built-in name or a file; "maze" */
    /* These decide starts and noise. With the crews in the same tanks, it is the fight or the match
     * of that number in `tankwars exam` or `tankwars battle` with that seed. */
    uint64_t seed;   /* 1 */
    uint32_t number; /* 0 */
    /* Each is "key=value", and changes a rule of this kind of fight, as in "steps=500" or
     * "zone=hill". Each crew brings its own build to a battle. A setting such as "hull=heavy" is a
     * rule for all tanks, and overrules that part of every build. */
    const char *const *settings;
    size_t setting_count;
    /* Unless it is 0, the seed makes so many arenas in place of `arena`; 256 at most. Fight n is in
     * arena n, modulo their number, as slot n of an environment is. */
    uint32_t generated_arenas;
} TwFightDef;

TW_API TwFightDef tw_default_fight_def(void);
TW_API TwFight *tw_fight_open(const TwFightDef *def, TwError *error);

/* Takes NULL too. */
TW_API void tw_fight_close(TwFight *fight);

/* Plays a step, unless the fight is over. If a crew of yours gives bad commands, nothing moves. */
TW_API bool tw_fight_step(TwFight *fight, TwError *error);

TW_API uint32_t tw_fight_steps_done(const TwFight *fight);
TW_API bool tw_fight_is_over(const TwFight *fight);

/* The team that has won a battle. -1 before the end, after a draw, and in a classic fight. */
TW_API int32_t tw_fight_winner(const TwFight *fight);

typedef enum TwEnding {
    TW_ENDING_NOT_YET,
    TW_ENDING_DESTRUCTION, /* one team is left, or none */
    TW_ENDING_TIME,        /* as every classic fight ends */
    TW_ENDING_HILL         /* a team has held it for long enough */
} TwEnding;

TW_API TwEnding tw_fight_ending(const TwFight *fight);

/* A tank is in the zone if its centre is. Each tank's `held` is its team's score on a hill. */
typedef struct TwZoneView {
    TwZoneKind kind;
    float x, y, radius; /* as it is now */
    int32_t holder;     /* the team that alone is on the hill; else -1 */
    uint32_t goal;      /* the score that wins a hill at once; 0 for a ring */
} TwZoneView;

/* It lasts as long as the fight, and each step updates it. NULL if there is no zone. */
TW_API const TwZoneView *tw_fight_zone(const TwFight *fight);

TW_API uint32_t tw_fight_tank_count(const TwFight *fight);

/* It lasts as long as the fight, and each step updates it. NULL if there is no such tank. */
TW_API const TwTankView *tw_fight_tank(const TwFight *fight, uint32_t tank);

typedef struct TwWallEdge {
    float x1, y1, x2, y2;
} TwWallEdge;

/* The edges of all walls; the first four are the outer wall. NULL if there is no such edge. */
TW_API uint32_t tw_fight_edge_count(const TwFight *fight);
TW_API const TwWallEdge *tw_fight_edge(const TwFight *fight, uint32_t edge);

typedef struct TwBattleResult {
    int32_t winner; /* as tw_fight_winner */
    uint32_t steps;
    TwEnding ending;
} TwBattleResult;

typedef struct TwTankResult {
    uint32_t hits_left, shots, hits_dealt, kills;
    uint32_t held; /* as in a TwTankView */
    /* The mean distance between the tanks when its hits landed, and the share of those hits that
     * had bounced. Both are NaN with no hits. */
    float hit_range, banked;
} TwTankResult;

/* Of a battle, so far. Fails in a classic fight, and if there is no such tank. */
TW_API bool tw_fight_tank_result(const TwFight *fight, uint32_t tank, TwTankResult *result,
                                 TwError *error);

/* Plays the battles from def->number on to their ends, as `tankwars battle` does; a million at
 * most. Fills a result for each and, unless `tanks` is NULL, one for each of their tanks. `threads`
 * may be 0 for one a core. */
TW_API bool tw_fight_play_battles(const TwFightDef *def, uint32_t count, uint32_t threads,
                                  TwBattleResult *results, TwTankResult *tanks, TwError *error);

/* Plays battle def->number alone in the same way, and saves it as a replay that the window plays.
 * `path` must end in ".twr". Atomic. A file that exists is an error, unless `replace` is set. */
TW_API bool tw_fight_record_battle(const TwFightDef *def, const char *path, bool replace,
                                   TwBattleResult *result, TwTankResult *tanks, TwError *error);

/* A crew's row in the table of a tournament. */
typedef struct TwPlacing {
    uint32_t place; /* by points, from 0 */
    uint32_t wins, draws, losses;
    double rating;      /* they average 1500, and a lead of 400 is odds of ten to one */
    bool wins_knockout; /* which follows the table */
} TwPlacing;

/* Holds `tankwars tournament` among the crews of a battle's definition: 64 at most, and none with
 * a custom build. Each pair plays so many matches. Fills a placing for each crew. Unless `wins` is
 * NULL, wins[a * crew_count + b] gets how often crew a beat crew b in the table. */
TW_API bool tw_fight_play_tournament(const TwFightDef *def, uint32_t matches, uint32_t threads,
                                     TwPlacing *placings, uint32_t *wins, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
