/* A tournament: a table, in which each crew meets each other one, and then a knockout that is
 * seeded from it. The same crews give the same of both, in whatever order they enter. */
#ifndef TW_BATTLE_TOURNAMENT_H
#define TW_BATTLE_TOURNAMENT_H

#include "battle/contest.h"

#define TW_TABLE_RULE "A win is a point, and a draw half a point."
#define TW_TIE_RULE "A tie is the best of three. If it ends level, the higher seed goes through."

enum {
    TW_TIE_BATTLES = 3
};

/* Its first side is the winner of the earlier of the two ties that lead to it. */
typedef struct TwTie {
    uint32_t seeds[2]; /* places in the table, from 0; the second is TW_NOBODY in a bye */
    uint32_t battles;  /* that it took */
    uint32_t winners[TW_TIE_BATTLES]; /* a side, or TW_NOBODY for a draw */
    uint32_t wins[2];
    uint32_t through; /* a side */
} TwTie;

/* A plain value. */
typedef struct TwTournament {
    uint32_t
        lots[TW_MAX_RATED]; /* the place of each crew in an order that they decide themselves */
    TwWinTable table;
    uint32_t ranking[TW_MAX_RATED]; /* the crews by points, then by wins, and then by lot */
    uint32_t rounds;
    TwTie ties[TW_MAX_RATED - 1]; /* round by round, so that the final is the last */
} TwTournament;

/* For 2 to TW_MAX_RATED crews. Names only tell crews apart that are otherwise alike. */
void tw_tournament_begin(TwTournament *tournament, const TwCrewRef *crews, const char *const *names,
                         uint32_t count);

/* In what follows, `contest` is one of two sides, but has all the crews. What plays returns false,
 * and changes nothing, if the engine was interrupted. */

/* Adds the contest's matches of each pair to the table. */
bool tw_tournament_play(TwTournament *tournament, const TwContest *contest, TwEngine *engine);

/* Plays a round of the knockout, from 0, once the table and the rounds before it are whole. */
bool tw_tournament_play_round(TwTournament *tournament, const TwContest *contest, uint32_t round,
                              TwEngine *engine);

/* The table, and then every round. If that fails, some may have been played. */
bool tw_tournament_hold(TwTournament *tournament, const TwContest *contest, TwEngine *engine);

/* A battle of a tie as it was played. Fills an entry for each tank. */
TwBattleDef tw_tie_battle(const TwTournament *tournament, const TwContest *contest, uint32_t tie,
                          uint32_t battle, TwEntry *entries);

/* Byes count. After the last round comes the number of all ties. */
uint32_t tw_first_tie(const TwTournament *tournament, uint32_t round);
uint32_t tw_ties_in(const TwTournament *tournament, uint32_t round);
uint32_t tw_round_of(const TwTournament *tournament, uint32_t tie);

/* The tie whose winner is that side of one after the first round. */
uint32_t tw_tie_before(const TwTournament *tournament, uint32_t tie, uint32_t side);

/* Such as "Semi-finals". */
const char *tw_round_name(const TwTournament *tournament, uint32_t round);

static inline uint32_t tw_final(const TwTournament *tournament) {
    return tw_first_tie(tournament, tournament->rounds - 1);
}

static inline bool tw_is_bye(const TwTie *tie) {
    return tie->seeds[1] == TW_NOBODY;
}

/* The crew on that side. */
static inline uint32_t tw_tie_crew(const TwTournament *tournament, uint32_t tie, uint32_t side) {
    return tournament->ranking[tournament->ties[tie].seeds[side]];
}

static inline uint32_t tw_tie_winner(const TwTournament *tournament, uint32_t tie) {
    return tw_tie_crew(tournament, tie, tournament->ties[tie].through);
}

#endif
