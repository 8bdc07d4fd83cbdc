/* What a study is: variants by seeds, and the exams that each of those runs sits. */
#ifndef TW_STUDY_STUDY_PLAN_H
#define TW_STUDY_STUDY_PLAN_H

#include "base/asset.h"
#include "base/buffer.h"
#include "evolve/persistence.h"
#include "recipe/recipe.h"

enum {
    TW_STUDY_MAX_VARIANTS = 256,
    TW_STUDY_MAX_SEEDS = 1000,
    TW_STUDY_MAX_EXAMS = 16,
    TW_STUDY_MAX_FOES = TW_EXAM_FOES, /* of an exam or the round robin */
    TW_STUDY_MAX_KEYS = 64,           /* of one section */
    TW_STUDY_NAME_MAX = 160,
};

/* In results, the row of an exam's opponent against itself. No variant may have this name. */
#define TW_STUDY_OPPONENT "opponent"

typedef struct TwVariant {
    char name[TW_STUDY_NAME_MAX];
    char short_name[TW_STUDY_NAME_MAX]; /* "heavy long" for "hull heavy, gun long" */
    char folder[TW_STUDY_NAME_MAX];     /* the name, made safe for any file system */
    TwRecipe recipe;                    /* checked; first.generations is the length of its runs */
    /* How `train` makes that recipe: from this name or path, with each "key=value". */
    char *source;
    char *assignments[2 * TW_STUDY_MAX_KEYS];
    size_t assignment_count;
    uint32_t from; /* the generation from which its own section holds; if not 1, `train` cannot */
} TwVariant;

/* A setting that the study sets, or the recipe, if the variants do not all end with one value. */
typedef struct TwFactor {
    const char *key;
    char *levels[TW_STUDY_MAX_VARIANTS]; /* the values, as they first occur */
    uint32_t level_count;
    uint32_t level_of[TW_STUDY_MAX_VARIANTS]; /* for each variant */
} TwFactor;

typedef struct TwStudyFoe {
    char name[TW_STUDY_NAME_MAX];
    TwCrew crew;
    bool built_in;
    bool changed; /* it is the study's copy, and its name now leads to another crew */
} TwStudyFoe;

typedef struct TwStudyFoes {
    TwStudyFoe items[TW_STUDY_MAX_FOES];
    uint32_t count;
} TwStudyFoes;

typedef struct TwRoundRobinPlan {
    uint32_t battles, foe_battles; /* of each pair, and against each foe, on each seed */
    uint32_t team_size;
    TwZoneKind zone;
    TwStudyFoes foes;
} TwRoundRobinPlan;

typedef struct TwStudyExam {
    char name[TW_NAME_MAX];
    uint32_t generation;         /* whose champion sits it; 0 for the last */
    uint32_t fights;             /* 0 if it has only battles */
    uint32_t battles, team_size; /* of the battle exam; 0 leaves each to the variant */
    TwStudyFoes foes;            /* of the battle exam; with none, it has its usual panel */
    TwArena arena;
    char opponent_name[TW_STUDY_NAME_MAX];
    TwCrew opponent;
    TwChange changes[TW_STUDY_MAX_KEYS]; /* to the rules; their generations mean nothing */
    size_t change_count;
    bool occluded; /* persistence is measured too */
    TwOcclusions occlusions;
    uint32_t occlusion_fights;
} TwStudyExam;

typedef struct TwStudy {
    char name[TW_NAME_MAX];
    char about[512];
    TwBuffer text; /* of the file, as UTF-8 */
    uint64_t seeds[TW_STUDY_MAX_SEEDS];
    uint32_t seed_count;
    TwVariant *variants; /* at least one; the others are compared with the first */
    uint32_t variant_count;
    TwStudyExam *exams; /* at least one */
    uint32_t exam_count;
    TwFactor *factors;
    uint32_t factor_count;
    TwRoundRobinPlan *round_robin; /* or NULL */
    /* A crew of a recipe that has changed since runs were bred with it, or "". The recipes have
     * those runs' copy in its place. */
    char changed_crew[TW_STUDY_NAME_MAX];
} TwStudy;

TwSettings tw_variant_last_settings(const TwVariant *variant);

/* The generation whose champion sits the exam. */
uint32_t tw_study_exam_generation(const TwStudyExam *exam, const TwVariant *variant);

/* The classic rules with the sensor ranges that the variant was bred for, then the exam's own. */
TwRules tw_study_exam_rules(const TwStudyExam *exam, const TwVariant *variant);

extern const TwAssetList TW_BUILTIN_STUDIES;

/* Loads every recipe, arena and crew that it names, so that no run fails on them later. */
bool tw_study_load(TwStudy *study, const char *name_or_path, TwError *error);
/* The same for a study whose runs go to `folder`: the foes that are kept there, and the crews
 * that its runs were bred with, stand in for their files. */
bool tw_study_load_for(TwStudy *study, const char *name_or_path, const char *folder,
                       TwError *error);
void tw_study_free(TwStudy *study);

#endif
