/* An exam: classic fights against a fixed opponent, with sides alternating. */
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
    TwReserved reserved;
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

/* Gives the figures of `tankwars exam`. With a crew of your own on either side the fights are the
 * same, but they are played one by one on the calling thread, which is much slower. */
TW_API bool tw_crew_examine(const TwCrew *crew, const TwExamineDef *def, TwMarks *marks,
                            TwError *error);

#ifdef __cplusplus
}
#endif

#endif
