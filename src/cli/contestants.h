/* What `battle` and `tournament` both need from their command line. */
#ifndef TW_CLI_CONTESTANTS_H
#define TW_CLI_CONTESTANTS_H

#include "battle/contest.h"
#include "cli/command.h"

#define TW_BATTLE_CREW_HELP                                                                        \
    "A CREW is ace, champion, veteran, charger, ambusher, dodger, sniper, circler, reflex,\n"      \
    "reflex-shy, reflex-flock, scorpion, essay or idle, a run folder (its champion), FOLDER@N\n"   \
    "(the champion of generation N), a card (.png, .tank or its line), a .crew file, or a file\n"  \
    "of two lines of genes. --set takes the settings of the groups battle and crews."

#define TW_CONTEST_OPTIONS                                                                         \
    (TW_TAKES_SEED | TW_TAKES_ENGINE | TW_TAKES_ARENA | TW_TAKES_SET | TW_TAKES_JSON)

/* `contest` has its counts, and gets the rest; `play` gets it with a crew for each operand. */
typedef TwExit TwContestJob(const TwArguments *arguments, const TwContest *contest, TwError *error);
TwExit tw_with_contestants(const TwArguments *arguments, TwContest contest, TwContestJob *play,
                           TwError *error);

/* The longest of the operands, and no less than `least`. */
int tw_names_width(const TwArguments *arguments, int least);

#endif
