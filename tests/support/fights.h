/* Arenas, crews and fights for the tests of the kernel. Whatever goes wrong fails the test. */
#ifndef TW_TESTS_FIGHTS_H
#define TW_TESTS_FIGHTS_H

#include "base/random.h"
#include "bench/baseline/fight.h"
#include "sim/engine.h"
#include "sim/world.h"

/* The caller frees both. A random arena has room for 9 tanks; `variety` picks its kind. */
TwArena *builtin_arena(const char *name);
TwArena *random_arena(TwRandom *random, uint32_t variety);

TwShape random_shape(TwRandom *random);

/* Genes uniform in [low, high). */
TwCrew random_crew(TwRandom *random, TwShape shape, float low, float high);

/* The essay's crew with every gene moved by up to `spread`: it drives and aims, in its own way. */
TwCrew able_crew(TwRandom *random, float spread);

/* The classic rules with no noise. */
TwRules quiet_rules(void);

/* A world in which every tank has the same crew. */
TwWorld *world_of(const TwArena *arena, const TwRules *rules, TwCrewRef crew, uint64_t key);
TwTank tank_of(const TwWorld *world, uint32_t index);
void place_tank(TwWorld *world, uint32_t index, TwPose pose);

/* Whether two tanks have the same bits in all that describes them. */
bool same_tank(const TwTank *a, const TwTank *b);

/* Plays on an engine of its own. The caller frees the scores. */
TwScore *play_fights(TwEngineDef def, const TwFights *fights);

/* A tank of the baseline in the kernel's terms. */
TwTank tank_from_plain(const TwPlainTank *plain);

/* a - b, in [-pi, pi]. */
double angle_between(double a, double b);

#endif
