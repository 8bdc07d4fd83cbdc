#include "study/study_results.h"

#include <math.h>

#include <stdlib.h>

#include "base/memory.h"
#include "store/crew_file.h"

TwMeasure tw_battle_measure(TwBattleFigure figure) {
    return (TwMeasure)(TW_MEASURE_BATTLE + figure);
}

TwMeasure tw_recovery_measure(TwRecoveryMeasure measure, uint32_t length_index) {
    return (TwMeasure)(TW_MEASURE_RECOVERY + measure * TW_MAX_OCCLUSION_LENGTHS + length_index);
}

const char *tw_study_foe_name(const TwStudyExam *exam, uint32_t foe) {
    if (exam == NULL || exam->foes.count == 0) {
        return TW_EXAM_PANEL[foe].name;
    }
    return foe < exam->foes.count ? exam->foes.items[foe].name : NULL;
}

TwFormatted tw_measure_name(TwMeasure measure, const TwStudyExam *exam) {
    static const char *const NAMES[TW_MEASURE_RECOVERY] = {
        "steering",
        "aiming",
        "contact",
        [TW_MEASURE_BEST_STEERING] = "best_steering",
        "mean_steering",
        "best_aiming",
        "mean_aiming",
        "driver_diversity",
        "gunner_diversity",
        "tank_steps",
        "lost"};
    if (measure >= TW_MEASURE_BATTLE && measure < TW_MEASURE_FOE_WINS) {
        return tw_format("%s", TW_BATTLE_FIGURE_NAMES[measure - TW_MEASURE_BATTLE]);
    }
    if (measure >= TW_MEASURE_FOE_WINS && measure < TW_MEASURE_BEST_STEERING) {
        return tw_format("wins_%s", tw_study_foe_name(exam, measure - TW_MEASURE_FOE_WINS));
    }
    if (measure < TW_MEASURE_RECOVERY) {
        return tw_format("%s", NAMES[measure]);
    }
    const uint32_t index = measure - TW_MEASURE_RECOVERY;
    return tw_format("%s_%u",
                     tw_recovery_name((TwRecoveryMeasure)(index / TW_MAX_OCCLUSION_LENGTHS)),
                     exam->occlusions.lengths[index % TW_MAX_OCCLUSION_LENGTHS]);
}

const char *tw_study_row_name(const TwStudy *study, uint32_t row) {
    return row < study->variant_count ? study->variants[row].name : TW_STUDY_OPPONENT;
}

static size_t offset_of(const TwStudy *study, size_t exam, size_t row, size_t seed_index) {
    return ((exam * (study->variant_count + 1) + row) * study->seed_count + seed_index) *
           TW_MEASURES;
}

double tw_study_value(const TwStudyResults *results, uint32_t exam, uint32_t row,
                      uint32_t seed_index, TwMeasure measure) {
    return results->values[offset_of(results->study, exam, row, seed_index) + measure];
}

bool tw_study_has(const TwStudyResults *results, uint32_t exam, TwMeasure measure) {
    bool any = false;
    for (uint32_t row = 0; row < results->study->variant_count; row++) {
        any = any || !isnan(tw_study_value(results, exam, row, 0, measure));
    }
    return any;
}

/* NULL gives NaN. A study has intervals of its own, over the seeds, and drops the exam's. */
static void take_battle_exam(const TwBattleExam *exam, double *values) {
    for (TwBattleFigure figure = 0; figure < TW_BATTLE_FIGURES; figure++) {
        const bool kept = exam && figure != TW_BATTLE_WINS_LOW && figure != TW_BATTLE_WINS_HIGH;
        values[tw_battle_measure(figure)] = kept ? exam->figures[figure] : NAN;
    }
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        values[TW_MEASURE_FOE_WINS + foe] = exam ? tw_exam_wins_against(exam, foe) : NAN;
    }
}

/* Fills the first TW_CURVES values, with NaN where the generation has none. */
static void read_history(const TwEvolution *evolution, uint32_t generation, double *values) {
    const TwHistoryRow *row = &evolution->history.rows[generation - 1];
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation);
    values[TW_MEASURE_STEERING] = row->examined ? row->exam.steering : NAN;
    values[TW_MEASURE_AIMING] = row->examined ? row->exam.aiming : NAN;
    values[TW_MEASURE_CONTACT] = row->examined ? row->exam.contact : NAN;
    take_battle_exam(row->battle_examined ? &row->battle_exam : NULL, values);
    values[TW_MEASURE_BEST_STEERING] = row->fitness[TW_DRIVER].best;
    values[TW_MEASURE_MEAN_STEERING] = row->fitness[TW_DRIVER].mean;
    values[TW_MEASURE_BEST_AIMING] = row->fitness[TW_GUNNER].best;
    values[TW_MEASURE_MEAN_AIMING] = row->fitness[TW_GUNNER].mean;
    values[TW_MEASURE_DRIVER_DIVERSITY] = row->fitness[TW_DRIVER].diversity;
    values[TW_MEASURE_GUNNER_DIVERSITY] =
        settings.shape.layout == TW_LAYOUT_PAIRED ? row->fitness[TW_GUNNER].diversity : NAN;
    values[TW_MEASURE_TANK_STEPS] = (double)row->tank_steps;
}

/* Each point stands for a span of generations, and takes the last of them that has a value. The
 * runs of a variant hold their exams in the same generations. */
static void add_to_curves(TwStudyCurves *curves, const TwEvolution *evolution, uint32_t length) {
    const uint32_t span = (length + TW_CURVE_POINTS - 1) / TW_CURVE_POINTS;
    for (uint32_t point = 0; point * span < length; point++) {
        bool taken[TW_CURVES] = {false};
        const uint32_t last = (point + 1) * span < length ? (point + 1) * span : length;
        for (uint32_t generation = last; generation > point * span; generation--) {
            const TwHistoryRow *row = &evolution->history.rows[generation - 1];
            if (generation < last && !row->examined && !row->battle_examined) {
                continue;
            }
            double values[TW_CURVES];
            read_history(evolution, generation, values);
            for (uint32_t curve = 0; curve < TW_CURVES; curve++) {
                TwCurvePoint *at = &curves->points[curve][point];
                if (!taken[curve] && !isnan(values[curve])) {
                    taken[curve] = true;
                    at->generation = generation;
                    tw_tally_add(&at->value, values[curve]);
                    tw_tally_add(&at->tank_steps, values[TW_MEASURE_TANK_STEPS]);
                }
            }
        }
    }
}

static void measure_persistence(const TwStudyExam *exam, TwExamDef def, double *values) {
    TwPersistence persistence;
    def.fights = exam->occlusion_fights;
    tw_persistence_measure(&def, &exam->occlusions, &persistence);
    values[TW_MEASURE_LOST] = persistence.lost.mean;
    for (uint32_t i = 0; i < exam->occlusions.length_count; i++) {
        const TwRecovery *recovery = &persistence.recoveries[i];
        for (TwRecoveryMeasure m = 0; m < TW_RECOVERY_MEASURES && recovery->occlusions > 0; m++) {
            values[tw_recovery_measure(m, i)] = recovery->measures[m].mean;
        }
    }
}

/* A sensor range that the exam sets overrules the crew's own. */
static TwCrewRef under_exam(const TwStudyExam *exam, TwCrewRef crew) {
    for (size_t i = 0; i < exam->change_count; i++) {
        tw_crew_yield_to(&crew, exam->changes[i].setting, exam->changes[i].value.text);
    }
    return crew;
}

static bool measure_fights(const TwStudyExam *exam, const TwVariant *variant, TwCrewRef crew,
                           uint64_t seed, TwEngine *engine, double *values, TwError *error) {
    const TwExamDef def = {.arena = &exam->arena,
                           .rules = tw_study_exam_rules(exam, variant),
                           .crew = under_exam(exam, crew),
                           .opponent = under_exam(exam, tw_crew_ref(&exam->opponent)),
                           .fights = exam->fights,
                           .seed = seed};
    if (exam->fights == 0) {
        values[TW_MEASURE_STEERING] = values[TW_MEASURE_AIMING] = values[TW_MEASURE_CONTACT] = NAN;
        return true;
    }
    TwExam result;
    if (!tw_exam(engine, &def, &result)) {
        return tw_study_stopped(error);
    }
    values[TW_MEASURE_STEERING] = result.steering.mean;
    values[TW_MEASURE_AIMING] = result.aiming.mean;
    values[TW_MEASURE_CONTACT] = result.contact.mean;
    if (exam->occluded) {
        measure_persistence(exam, def, values);
    }
    return true;
}

/* A variant that is bred for battles takes the battle exam unasked. A custom one gets no rating. */
static bool measure_battles(const TwStudyExam *exam, const TwEvolution *evolution,
                            uint32_t generation, TwEngine *engine, double *values, TwError *error) {
    const TwSettings bred = tw_recipe_settings(&evolution->recipe, generation);
    const uint32_t unasked = bred.scoring == TW_SCORING_BATTLES ? TW_EXAM_BATTLES : 0;
    TwCrewRef foes[TW_STUDY_MAX_FOES];
    for (uint32_t foe = 0; foe < exam->foes.count; foe++) {
        foes[foe] = tw_crew_ref(&exam->foes.items[foe].crew);
    }
    const TwBattleExamDef def = {tw_evolution_champion_at(evolution, generation),
                                 evolution->recipe.exam_arenas,
                                 exam->team_size > 0 ? exam->team_size : bred.team_size,
                                 exam->battles > 0 ? exam->battles : unasked,
                                 .seed = evolution->seed,
                                 .foes = exam->foes.count,
                                 .own_foes = exam->foes.count > 0 ? foes : NULL};
    TwBattleExam result;
    if (def.battles > 0 && !tw_battle_exam(engine, &def, &result)) {
        return tw_study_stopped(error);
    }
    take_battle_exam(def.battles > 0 ? &result : NULL, values);
    if (tw_build_is_custom(bred.build)) {
        values[tw_battle_measure(TW_BATTLE_RATING)] = NAN;
    }
    return true;
}

static bool examine_run(TwStudyResults *results, const TwEvolution *evolution,
                        const TwStudyRun *run, TwEngine *engine, TwError *error) {
    const TwStudy *study = results->study;
    const TwVariant *variant = run->variant;
    bool ok = true;
    for (uint32_t e = 0; ok && e < study->exam_count; e++) {
        const TwStudyExam *exam = &study->exams[e];
        const uint32_t generation = tw_study_exam_generation(exam, variant);
        const TwChampion *champion = tw_history_champion(&evolution->history, generation);
        if (champion == NULL && generation < evolution->history.generations) {
            return tw_fail(error, "'%s' had no champion yet in generation %u, for the exam '%s'",
                           variant->name, generation, exam->name);
        }
        const TwCrewRef crew = champion ? champion->crew : tw_evolution_champion(evolution);
        double *values = results->values + offset_of(study, e, run->variant_index, run->seed_index);
        read_history(evolution, generation, values);
        ok = measure_fights(exam, variant, crew, evolution->seed, engine, values, error) &&
             measure_battles(exam, evolution, generation, engine, values, error);
        if (ok && run->variant_index == 0) {
            values = results->values + offset_of(study, e, study->variant_count, run->seed_index);
            ok = measure_fights(exam, variant, tw_crew_ref(&exam->opponent), evolution->seed,
                                engine, values, error);
        }
    }
    return ok;
}

/* `engine` is NULL for the pass that only draws the curves. */
static bool read_runs(TwStudyResults *results, const char *folder, TwEngine *engine,
                      TwStudyWatcher watcher, TwError *error) {
    const TwStudy *study = results->study;
    bool ok = true;
    for (uint32_t number = 0; ok && number < tw_study_run_count(study); number++) {
        const TwStudyRun run = tw_study_run(study, folder, number);
        TwEvolution evolution;
        if (!tw_study_run_load(&evolution, &run, error)) {
            return false;
        }
        if (engine == NULL) {
            add_to_curves(&results->curves[run.variant_index], &evolution,
                          run.variant->recipe.first.generations);
        } else {
            ok = examine_run(results, &evolution, &run, engine, error) &&
                 (watcher.notify(watcher.context, &run, 1) || tw_study_stopped(error));
        }
        tw_evolution_free(&evolution);
    }
    return ok;
}

bool tw_study_results_gather(TwStudyResults *results, const TwStudy *study, const char *folder,
                             TwEngine *engine, TwStudyWatcher watcher, TwError *error) {
    const size_t count = offset_of(study, study->exam_count, 0, 0);
    *results = (TwStudyResults){.study = study,
                                .values = tw_alloc(count, sizeof(double)),
                                .curves = tw_alloc(study->variant_count, sizeof(TwStudyCurves))};
    for (size_t i = 0; i < count; i++) {
        results->values[i] = NAN;
    }
    /* The quick pass goes first, so that a missing run is known before any exam is held. */
    return read_runs(results, folder, NULL, watcher, error) &&
           tw_study_keep_foes(study, folder, error) &&
           read_runs(results, folder, engine, watcher, error);
}

void tw_study_results_free(TwStudyResults *results) {
    free(results->values);
    free(results->curves);
    tw_round_robin_free(&results->round_robin);
}

TwStudySummary tw_study_summary(const TwStudyResults *results, uint32_t exam, uint32_t row,
                                TwMeasure measure) {
    TwSpread values = {0};
    TwTally differences = {0};
    for (uint32_t seed = 0; seed < results->study->seed_count; seed++) {
        const double value = tw_study_value(results, exam, row, seed, measure);
        const double difference = value - tw_study_value(results, exam, 0, seed, measure);
        tw_spread_add(&values, value);
        if (row > 0 && !isnan(difference)) {
            tw_tally_add(&differences, difference);
        }
    }
    const TwSpreadSummary spread = tw_spread_summary(&values);
    return (TwStudySummary){spread.value, spread.least, spread.most, tw_interval_95(&differences)};
}
