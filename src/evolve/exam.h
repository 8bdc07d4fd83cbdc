/* The exam: a crew against a fixed opponent, on fights that played no part in choosing it. */
#ifndef TW_EVOLVE_EXAM_H
#define TW_EVOLVE_EXAM_H

#include "base/statistics.h"
#include "recipe/recipe.h"
#include "sim/engine.h"

enum {
    TW_MAX_EXAM_FIGHTS = 1000000
};

typedef struct TwExamDef {
    const TwArena *arena;
    TwRules rules;
    TwCrewRef crew;     /* in fight f it has tank f modulo rules.tanks */
    TwCrewRef opponent; /* has all the others */
    uint32_t fights;
    uint64_t seed;
} TwExamDef;

/* Of the examined crew in one fight. */
typedef struct TwExam {
    TwEstimate steering, aiming;
    TwEstimate contact; /* share of steps in which another tank blocked it */
} TwExam;

/* Decides the starts and the noise of one fight. */
uint64_t tw_exam_key(uint64_t seed, uint32_t fight);

/* The exam that a run holds in a generation: classic fights against the essay's crew, but with the
 * sensors that the run's crews grew up with. It points into the recipe. */
TwExamDef tw_exam_of_run(const TwRecipe *recipe, uint32_t generation, TwCrewRef crew);

/* False if the engine was interrupted, or a policy failed. */
bool tw_exam(TwEngine *engine, const TwExamDef *def, TwExam *exam);

/* Builds the tables for fights of the exam that are played one by one. The pool may be NULL. */
void tw_exam_terrain(const TwExamDef *def, TwPool *pool, TwTerrain *terrain);

#endif
