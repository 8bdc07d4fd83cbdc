#include "evolve/exam.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"

enum {
    FIGHTS_AT_ONCE = 1024
};

void tw_exam_add(TwExamTally *tally, TwScore score, const TwRules *rules) {
    tw_tally_add(&tally->steering, score.steering);
    tw_tally_add(&tally->aiming, score.aiming);
    tw_tally_add(&tally->contact, (double)score.contacts / rules->steps);
}

TwExam tw_exam_of_tally(const TwExamTally *tally) {
    return (TwExam){tw_tally_estimate(&tally->steering), tw_tally_estimate(&tally->aiming),
                    tw_tally_estimate(&tally->contact)};
}

uint64_t tw_exam_key(uint64_t seed, uint32_t fight) {
    return tw_random_key(seed, TW_FOR_EXAM, 0, fight);
}

/* Sits the fights from `first` on in which the crew has the same tank: they can share lanes. */
static bool sit_side(TwEngine *engine, const TwExamDef *def, uint32_t first, TwExamTally *tally) {
    const uint32_t tanks = def->rules.tanks;
    const uint32_t side = first % tanks;
    uint64_t keys[FIGHTS_AT_ONCE];
    TwCrewRef *crews = tw_alloc((size_t)FIGHTS_AT_ONCE * tanks, sizeof *crews);
    TwScore *scores = tw_alloc((size_t)FIGHTS_AT_ONCE * tanks, sizeof *scores);
    TwFights fights = {def->arena, &def->rules, TW_WANT_ALL, 0, keys, crews};
    for (uint32_t fight = first; fight < def->fights && fights.count < FIGHTS_AT_ONCE;
         fight += tanks) {
        for (uint32_t tank = 0; tank < tanks; tank++) {
            crews[fights.count * tanks + tank] = tank == side ? def->crew : def->opponent;
        }
        keys[fights.count++] = tw_exam_key(def->seed, fight);
    }
    const bool done = tw_engine_play(engine, &fights, scores);
    for (uint32_t fight = 0; done && fight < fights.count; fight++) {
        tw_exam_add(tally, scores[fight * tanks + side], &def->rules);
    }
    free(crews);
    free(scores);
    return done;
}

TwExamDef tw_exam_of_run(const TwRecipe *recipe, uint32_t generation, TwCrewRef crew) {
    const TwSettings settings = tw_recipe_settings(recipe, generation);
    TwExamDef def = {tw_recipe_arena(recipe, settings.exam_arena),
                     tw_rules_classic(),
                     crew,
                     tw_crew_essay(),
                     settings.exam_fights,
                     tw_random_key(0, TW_FOR_RUN_EXAM, 0, 0)};
    def.rules.proximity_range = settings.rules.proximity_range;
    def.rules.vision_range = settings.rules.vision_range;
    return def;
}

bool tw_exam(TwEngine *engine, const TwExamDef *def, TwExam *exam) {
    const uint32_t tanks = def->rules.tanks;
    TwExamTally tally = {0};
    for (uint32_t side = 0; side < tanks; side++) {
        for (uint32_t first = side; first < def->fights; first += tanks * FIGHTS_AT_ONCE) {
            if (!sit_side(engine, def, first, &tally)) {
                return false;
            }
        }
    }
    *exam = tw_exam_of_tally(&tally);
    return true;
}
