/* A contest: the same crews meet in many battles, each on a fresh seed. */
#ifndef TW_BATTLE_CONTEST_H
#define TW_BATTLE_CONTEST_H

#include "battle/battles_play.h"
#include "battle/rating.h"
#include "battle/replay.h"

enum {
    TW_MAX_MATCHES = 1000000
};

typedef struct TwContest {
    const TwArena *arena;
    TwRules rules;
    TwBattleRules battle;
    uint32_t crew_count;
    const TwCrewRef *crews;
    uint32_t team_size; /* tanks that each crew has */
    bool free_for_all;  /* each of them is a team of its own */
    bool same_sides;    /* else the teams move on one start zone with each match */
    uint32_t matches;
    uint64_t seed;
    uint32_t first_match; /* the number of the first that is played */
    uint32_t more_arenas; /* that follow `arena` in memory; the matches take them all in turn */
} TwContest;

/* Totals over all matches. */
typedef struct TwStanding {
    uint32_t wins;
    uint64_t shots, hits, kills;
    TwHitTotals landed;
} TwStanding;

typedef struct TwContestResult {
    TwStanding standings[TW_MAX_TANKS]; /* one a crew */
    uint32_t draws, by_destruction;
    uint64_t steps;
} TwContestResult;

/* Whether the numbers of teams and tanks are within the limits. */
bool tw_contest_check(const TwContest *contest, TwError *error);

/* Fills an entry for each tank; the battle points to them. */
TwBattleDef tw_contest_battle(const TwContest *contest, uint32_t match, TwEntry *entries);

/* The crew that won a match, or TW_NOBODY. */
uint32_t tw_contest_winner(const TwContest *contest, TwOutcome outcome);

/* `match` counts from the first that was played. There is a record for each tank. */
typedef void TwMatchReport(void *context, const TwContest *contest, uint32_t match,
                           TwOutcome outcome, const TwRecord *records);

/* Reports the matches in order. False if the engine was interrupted, or a policy failed. */
bool tw_contest_report(const TwContest *contest, TwEngine *engine, TwMatchReport *report,
                       void *context);

/* The same, for the totals. */
bool tw_contest_play(const TwContest *contest, TwEngine *engine, TwContestResult *result);

/* Reports contests that have the same numbers of tanks and matches, one after the other. Their
 * battles share calls of the engine, which keeps lanes and threads busy. Unless they are
 * `recorded`, the reports get NULL for records. */
bool tw_contests_report(const TwContest *contests, size_t count, TwEngine *engine, bool recorded,
                        TwMatchReport *report, void *context);

/* Plays one match to its end, and records as much of it as a replay holds. Takes a name for each
 * crew. Unless `report` is NULL, it is told of the match as number 0. NULL if a policy failed. */
TwReplay *tw_contest_replay(const TwContest *contest, uint32_t match, char (*names)[TW_NAME_MAX],
                            TwMatchReport *report, void *context, TwError *error);

#endif
