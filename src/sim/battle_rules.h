/* What a battle adds to the rules of a fight. Of TwRules it uses only the ranges, the noise and the
 * steering reward. The table of settings explains each field. */
#ifndef TW_SIM_BATTLE_RULES_H
#define TW_SIM_BATTLE_RULES_H

#include "sim/rules.h"

enum {
    TW_MAX_TEAMS = 8, /* but a free-for-all has a team for each tank */
    TW_MAX_SHELLS = 3,
    TW_MAX_HITS = 1000000,
};

/* The fastest that the turret can be asked to turn. */
#define TW_TURRET_TOP_RATE 0.0999f

/* Where a reflex vehicle's left sensors are, in the frame of its hull. */
#define TW_REFLEX_SENSOR_X 2.0f
#define TW_REFLEX_SENSOR_Y 2.0f

/* What a reflex vehicle's bias and weights are multiplied by on the way to its motors. */
#define TW_REFLEX_GAIN 0.2f

typedef struct TwVeteranRules {
    float view, lined_up; /* degrees either side of the gun */
} TwVeteranRules;

typedef struct TwWaveRules {
    float speed;     /* units a step */
    float fading;    /* mu: the distance over which the ground takes all but 1/e */
    float threshold; /* of a sensor; a moving tank's wave has an energy of 1000 */
    uint32_t every;  /* steps between the waves of a moving tank */
} TwWaveRules;

typedef struct TwScorpionRules {
    float view; /* degrees either side of the gun */
    float range;
    float confidence;
    float tolerance;                  /* radians */
    uint32_t listen, patience, stalk; /* steps: to an estimate, in idle, in moving */
} TwScorpionRules;

typedef struct TwBattleRules {
    uint32_t hits, shells, reload, steps;
    TwVeteranRules veteran;
    TwWaveRules waves;
    TwScorpionRules scorpion;
} TwBattleRules;

TwBattleRules tw_battle_rules_default(void);

#endif
