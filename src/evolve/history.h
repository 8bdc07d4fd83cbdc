/* What a run remembers of its generations: a row of figures for each, and every champion. */
#ifndef TW_EVOLVE_HISTORY_H
#define TW_EVOLVE_HISTORY_H

#include <stddef.h>

#include "evolve/battle_exam.h"
#include "recipe/settings.h"

typedef struct TwFitnessSummary {
    float best, mean, sd;
    float diversity; /* the standard deviation of a gene, averaged over the genes */
} TwFitnessSummary;

typedef struct TwExamSummary {
    float steering, steering_se;
    float aiming, aiming_se;
    float contact;
} TwExamSummary;

typedef struct TwHistoryRow {
    uint64_t tank_steps; /* spent since the run began; exams do not count */
    /* With a single network these are its steering and its aiming scores. */
    TwFitnessSummary fitness[TW_ROLES];
    bool examined;
    TwExamSummary exam; /* of the reigning champion */
    bool battle_examined;
    TwBattleExam battle_exam;
    /* The share of its battles that the population has lost of late, to each of the foes. */
    float foe_losses[TW_MAX_FOES];
} TwHistoryRow;

typedef struct TwChampion {
    uint32_t generation; /* at whose end it took the title */
    TwCrewRef crew;      /* its parts are the history's own */
} TwChampion;

/* Start from {0}. */
typedef struct TwHistory {
    TwHistoryRow *rows; /* row 0 is generation 1 */
    uint32_t generations;
    TwChampion *champions; /* by generation */
    uint32_t champion_count;
    TwChampion *exploiters; /* likewise: each was bred against the champion of its generation */
    uint32_t exploiter_count;
    size_t row_capacity, champion_capacity, exploiter_capacity;
} TwHistory;

/* Spent in all its generations. */
static inline uint64_t tw_history_tank_steps(const TwHistory *history) {
    return history->generations ? history->rows[history->generations - 1].tank_steps : 0;
}

/* Whether both are of one generation of one run, whatever exams were taken of it. */
bool tw_history_rows_agree(const TwHistoryRow *a, const TwHistoryRow *b);

void tw_history_add_row(TwHistory *history, const TwHistoryRow *row);

/* Copies the genes. */
void tw_history_add_champion(TwHistory *history, uint32_t generation, TwCrewRef crew);

void tw_history_add_exploiter(TwHistory *history, uint32_t generation, TwCrewRef crew);
/* The latest row up to `generation` that has a battle exam, or NULL. */
const TwHistoryRow *tw_history_battle_exam(const TwHistory *history, uint32_t generation);
/* How many exploiters there were at the end of `generation`. */
uint32_t tw_history_exploiters(const TwHistory *history, uint32_t generation);
/* Who reigned at the end of `generation`; NULL if nobody did yet. */
const TwChampion *tw_history_champion(const TwHistory *history, uint32_t generation);

/* Appends what `history` has beyond `copy`, which must be an earlier state of it, or {0}. */
void tw_history_catch_up(TwHistory *copy, const TwHistory *history);

/* Forgets all after `generation`. */
void tw_history_truncate(TwHistory *history, uint32_t generation);
void tw_history_free(TwHistory *history);

#endif
