/* The battle exam: a crew against fixed foes in four fixed arenas, by the usual rules and the zone
 * that it was bred for. No built-in recipe that makes a fighter trains in those arenas. */
#ifndef TW_EVOLVE_BATTLE_EXAM_H
#define TW_EVOLVE_BATTLE_EXAM_H

#include "recipe/settings.h"
#include "sim/engine.h"

enum {
    TW_EXAM_ARENAS = 4,
    TW_MAX_EXAM_TEAM = 8, /* larger teams sit it at this size */
    TW_VETERAN_RATING = 1500,
    TW_EXAM_BATTLES = 64, /* against each foe: a good default */
    TW_MAX_EXAM_BATTLES = 10000,
};

typedef struct TwExamFoe {
    const char *name;
    float rating; /* these fix the scale */
} TwExamFoe;

/* From the weakest to the strongest. */
extern const TwExamFoe TW_EXAM_PANEL[TW_EXAM_FOES];
extern const char *const TW_EXAM_ARENA_NAMES[TW_EXAM_ARENAS];

typedef struct TwBattleExamDef {
    TwCrewRef crew;
    const TwArena *arenas; /* TW_EXAM_ARENAS, which the battles take turns in */
    uint32_t team_size;
    uint32_t battles; /* against each foe */
    uint64_t seed;
    bool range_in_sight;         /* as the setting */
    const TwRuleSet *bred_under; /* NULL if that is not known */
    uint32_t foes;               /* the first so many of the panel; 0 is all */
    TwHitTotals *hits;           /* NULL, or what the crew's hits are added to */
    const TwCrewRef
        *own_foes; /* NULL, or `foes` crews in place of the panel; they give no rating */
} TwBattleExamDef;

/* In the order in which they are stored. Counts are the means of one tank in one battle. */
typedef enum TwBattleFigure {
    TW_BATTLE_WINS,     /* the share of all battles */
    TW_BATTLE_WINS_LOW, /* its 95% interval */
    TW_BATTLE_WINS_HIGH,
    TW_BATTLE_RATING,     /* a lead of 400 is odds of ten to one */
    TW_BATTLE_HITS_DEALT, /* this and the next are damage, in hits of a cannon */
    TW_BATTLE_HITS_TAKEN,
    TW_BATTLE_ACCURACY, /* hits for each shot */
    TW_BATTLE_MISSES,
    TW_BATTLE_STEPS_ALIVE,
    TW_BATTLE_RANGE, /* to the nearest enemy */
    TW_BATTLE_MATE_DISTANCE,
    TW_BATTLE_MOVING, /* the share of its steps in which it drove */
    TW_BATTLE_FIGURES,
} TwBattleFigure;

/* As in files: "wins", "hits_dealt". */
extern const char *const TW_BATTLE_FIGURE_NAMES[TW_BATTLE_FIGURES];

typedef struct TwBattleExam {
    float figures[TW_BATTLE_FIGURES];
    float foe_wins[TW_EXAM_FOES];
    uint32_t foes_left_out; /* the last so many, whose wins are 0 */
} TwBattleExam;

/* NAN against a foe that was left out. */
static inline float tw_exam_wins_against(const TwBattleExam *exam, uint32_t foe) {
    return foe + exam->foes_left_out < TW_EXAM_FOES ? exam->foe_wins[foe] : NAN;
}

/* False if the engine was interrupted, or a policy failed. */
bool tw_battle_exam(TwEngine *engine, const TwBattleExamDef *def, TwBattleExam *exam);

/* The same for several crews of one zone, in place of `def->crew`. That keeps more lanes busy. */
bool tw_battle_exams(TwEngine *engine, const TwBattleExamDef *def, const TwCrewRef *crews,
                     uint32_t crew_count, TwBattleExam *exams);

#endif
