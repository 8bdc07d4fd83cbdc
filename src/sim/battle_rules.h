/* What a battle adds to the rules of a fight. Of TwRules it uses only the ranges, the noise and the
 * steering reward. The table of settings explains each field. */
#ifndef TW_SIM_BATTLE_RULES_H
#define TW_SIM_BATTLE_RULES_H

#include "sim/rules.h"
#include "tankwars/crew.h"

enum {
    TW_MAX_TEAMS = 8, /* but a free-for-all has a team for each tank */
    TW_MAX_SHELLS = 3,
    TW_MAX_HITS = 1000000,
    TW_MAX_TUNED = 24,
};

/* The fastest that the turret can be asked to turn. */
#define TW_TURRET_TOP_RATE 0.0999f

/* Where a reflex vehicle's left sensors are, in the frame of its hull. */
#define TW_REFLEX_SENSOR_X 2.0f
#define TW_REFLEX_SENSOR_Y 2.0f

/* What a reflex vehicle's bias and weights are multiplied by on the way to its motors. */
#define TW_REFLEX_GAIN 0.2f

typedef union TwTuned {
    float number;
    uint32_t count;
} TwTuned;

/* Start from tw_battle_rules_default, in bots/tuning.h. */
typedef struct TwBattleRules {
    uint32_t hits, shells, reload, steps;
    TwZoneKind zone; /* see sim/zone.h; files store its number */
    uint32_t hill_steps;
    TwTuned tuning[TW_MAX_TUNED]; /* only carried for the scripts, which give it its meaning */
} TwBattleRules;

#endif
