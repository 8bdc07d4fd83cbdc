/* The essay's task: rewards for steering and aiming, in fights. */
#include <stdlib.h>

#include "base/memory.h"
#include "evolve/exam.h"
#include "evolve/task.h"

enum {
    TANKS_AT_ONCE = 32768 /* bounds the memory of a large trial */
};

/* How many fights from `first` on are in one arena. */
static uint32_t stretch_from(const TwTrial *trial, uint32_t first) {
    const uint32_t rounds =
        trial->arena_count > 1 ? tw_trial_round(trial, first) + 1 : trial->rounds;
    return tw_trial_fights(trial) / trial->rounds * rounds - first;
}

static bool play(const TwTrial *trial, TwEngine *engine, TwPoints *results) {
    const size_t tanks = trial->rules.tanks;
    const uint32_t total = tw_trial_fights(trial);
    const uint32_t limit = TANKS_AT_ONCE / trial->rules.tanks;
    const uint32_t at_once = total < limit ? total : limit;
    uint64_t *keys = tw_alloc(at_once, sizeof *keys);
    TwCrewRef *crews = tw_alloc(at_once * tanks, sizeof *crews);
    uint32_t *places = tw_alloc(at_once * tanks, sizeof *places);
    TwScore *scores = tw_alloc(at_once * tanks, sizeof *scores);
    const double share =
        1.0 / (trial->rounds * (trial->scoring == TW_SCORING_SHARED ? (double)tanks : 1.0));

    bool done = true;
    for (uint32_t first = 0, count = 0; done && first < total; first += count) {
        count = stretch_from(trial, first) < at_once ? stretch_from(trial, first) : at_once;
        for (uint32_t i = 0; i < count; i++) {
            keys[i] = tw_trial_fight(trial, first + i, crews + i * tanks, places + i * tanks);
        }
        const TwArena *arena = tw_trial_arena(trial, tw_trial_round(trial, first));
        const TwFights fights = {arena, &trial->rules, trial->wanted, count, keys, crews};
        done = tw_engine_play(engine, &fights, scores);
        for (size_t i = 0; done && i < count * tanks; i++) {
            if (places[i] != TW_NO_PLACE) {
                results[places[i]].of[TW_DRIVER] += share * scores[i].steering;
                results[places[i]].of[TW_GUNNER] += share * scores[i].aiming;
            }
        }
    }
    free(keys);
    free(crews);
    free(places);
    free(scores);
    return done;
}

static bool examine(const TwGeneration *generation, TwCrewRef champion, TwEngine *engine,
                    TwHistoryRow *row) {
    if (!tw_generation_is_due(generation, generation->settings.exam_every)) {
        return true;
    }
    const TwExamDef def =
        tw_exam_of_run(&generation->evolution->recipe, generation->number, champion);
    TwExam exam;
    if (!tw_exam(engine, &def, &exam)) {
        return false;
    }
    row->examined = true;
    row->exam =
        (TwExamSummary){(float)exam.steering.mean, (float)exam.steering.se, (float)exam.aiming.mean,
                        (float)exam.aiming.se, (float)exam.contact.mean};
    return true;
}

const TwTask TW_TASK_FIGHTS = {play, examine};
