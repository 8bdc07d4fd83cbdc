/* Exams: classic fights against one opponent, or battles against a fixed panel. */
#ifndef TANKWARS_EXAM_H
#define TANKWARS_EXAM_H

#include "tankwars/crew.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TwExamineDef {
    const TwCrew *against; /* NULL: the essay's crew */
    const char *arena;     /* a built-in name or a file; "maze" */
    uint32_t fights;       /* 1024, and at most a million */
    uint64_t seed;         /* 1 */
    uint32_t threads;      /* 0: one for each core. The result does not depend on it. */
    /* Each is "key=value", and changes a rule of the fights, as in "steps=500". */
    const char *const *settings;
    size_t setting_count;
} TwExamineDef;

/* A score in one fight: its mean, its standard deviation, and the standard error of the mean. */
typedef struct TwMark {
    double mean, sd, se;
} TwMark;

typedef struct TwMarks {
    TwMark steering, aiming;
    TwMark contact; /* the share of steps in which the other tank was in the way */
} TwMarks;

TW_API TwExamineDef tw_default_examine_def(void);

/* Gives the figures of `tankwars exam`. */
TW_API bool tw_crew_examine(const TwCrew *crew, const TwExamineDef *def, TwMarks *marks,
                            TwError *error);

/* ---- The battle exam: eight built-in crews, in four built-in arenas ---- */

typedef struct TwBattleExamineDef {
    uint32_t battles;   /* against each foe; 64, and at most 10,000 */
    uint32_t team_size; /* tanks on each side; 1 */
    uint64_t seed;      /* 1 */
    uint32_t threads;   /* 0: one for each core. The result does not depend on it. */
} TwBattleExamineDef;

typedef struct TwBattleMarks {
    double wins, wins_low, wins_high; /* the share of all battles, and its 95% interval */
    double rating; /* the veteran has 1500, and a lead of 400 is odds of ten to one */
    double hits_dealt, hits_taken; /* of one tank in one battle, on average */
    double accuracy;               /* hits for each shot */
    double range;                  /* its mean distance to the nearest enemy */
    double moving;                 /* the share of its steps in which it drove */
    double hit_range, banked;      /* over all its hits, as in a TwTankResult; NaN with none */
} TwBattleMarks;

TW_API TwBattleExamineDef tw_default_battle_examine_def(void);

/* Gives the figures of `tankwars exam --battles`, for any crew. The crew has its own build, and the
 * battles have the zone of tw_crew_zone. Fails for a custom build, which is never rated. */
TW_API bool tw_crew_examine_battles(const TwCrew *crew, const TwBattleExamineDef *def,
                                    TwBattleMarks *marks, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
