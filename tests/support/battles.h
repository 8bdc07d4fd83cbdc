/* Battles for the tests. Whatever goes wrong fails the test. */
#ifndef TW_TESTS_BATTLES_H
#define TW_TESTS_BATTLES_H

#include "base/random.h"
#include "battle/contest.h"

enum {
    SCRIPT_COUNT = 7
};

/* The names of the scripted crews that do something. */
extern const char *const SCRIPT_NAMES[SCRIPT_COUNT];

/* Owns all that its battle points to. */
typedef struct Skirmish {
    TwArena arena;
    TwBattleDef def;
    TwCrew crews[36];
    TwEntry entries[TW_MAX_TANKS];
    TwPose poses[TW_MAX_TANKS];
} Skirmish;

/* A built-in arena with no tanks yet, under the default rules. The caller frees it. */
Skirmish *skirmish_in(const char *arena);

/* Adds a tank with a built-in crew, which may then be changed in `crews`. */
void add_tank(Skirmish *skirmish, const char *crew, uint32_t team, TwPose pose);
void add_box(Skirmish *skirmish, TwPoint low, TwPoint high);

/* Any arena, rules, teams and crews. `variety` picks the kind of arena. */
Skirmish *random_skirmish(TwRandom *random, uint32_t variety);

TwBuild random_build(TwRandom *random);
/* One tank in four keeps the usual one. */
void give_random_builds(Skirmish *skirmish, TwRandom *random);

/* Returns the frame after those steps. */
const TwBattleFrame *play_on(TwBattle *battle, uint32_t steps);
/* Returns its last frame. */
const TwBattleFrame *play_out(TwBattle *battle);
TwCrewDebug debug_of(const TwBattle *battle, uint32_t tank);

/* Built-in crews in a built-in arena, under the default rules; `contest` gives the rest. */
TwContestResult contest_of(TwEngine *engine, const char *arena, const char *first,
                           const char *second, TwContest contest);

/* Set up and tear down a group whose state is an engine. It builds no tables, which for a few
 * battles would take longer than they do. */
int start_plain_engine(void **state);
int stop_engine(void **state);

/* For a setting that acts only in battles or in a mix of arenas, a value that is far from its
 * default; else NULL. */
const char *battle_setting_trial(const char *key);

/* `quick`, or `full` if the environment has TW_TEST_FULL. */
uint32_t test_size(uint32_t quick, uint32_t full);

#endif
