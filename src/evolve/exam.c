#include "evolve/exam.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"

enum {
    FIGHTS_WORTH_TABLES = 8
};

enum {
    FIGHTS_AT_ONCE = 1024
};

/* A running sum of an exam's fights. */
typedef struct Tally {
    TwTally steering, aiming, contact;
} Tally;

static void add_score(Tally *tally, TwScore score, const TwRules *rules) {
    tw_tally_add(&tally->steering, score.steering);
    tw_tally_add(&tally->aiming, score.aiming);
    tw_tally_add(&tally->contact, (double)score.contacts / rules->steps);
}

static TwExam exam_of(const Tally *tally) {
    return (TwExam){tw_tally_estimate(&tally->steering), tw_tally_estimate(&tally->aiming),
                    tw_tally_estimate(&tally->contact)};
}

uint64_t tw_exam_key(uint64_t seed, uint32_t fight) {
    return tw_random_key(seed, TW_FOR_EXAM, 0, fight);
}

/* The fight after one. Those in which the crew has the same tank come together, as they can always
 * share lanes. After the last comes def->fights. */
static uint32_t next_fight(const TwExamDef *def, uint32_t fight) {
    const uint32_t tanks = def->rules.tanks;
    const uint32_t next_side = fight % tanks + 1;
    return fight + tanks < def->fights                    ? fight + tanks
           : next_side < tanks && next_side < def->fights ? next_side
                                                          : def->fights;
}

/* Plays from fight `next` on, and moves that past those it has played. */
static bool sit_some(TwEngine *engine, const TwExamDef *def, uint32_t *next, Tally *tally) {
    const uint32_t tanks = def->rules.tanks;
    uint64_t keys[FIGHTS_AT_ONCE];
    uint32_t sides[FIGHTS_AT_ONCE];
    TwCrewRef *crews = tw_alloc((size_t)FIGHTS_AT_ONCE * tanks, sizeof *crews);
    TwScore *scores = tw_alloc((size_t)FIGHTS_AT_ONCE * tanks, sizeof *scores);
    TwFights fights = {def->arena, &def->rules, TW_WANT_ALL, 0, keys, crews};
    for (; *next < def->fights && fights.count < FIGHTS_AT_ONCE; *next = next_fight(def, *next)) {
        const uint32_t side = sides[fights.count] = *next % tanks;
        for (uint32_t tank = 0; tank < tanks; tank++) {
            crews[fights.count * tanks + tank] = tank == side ? def->crew : def->opponent;
        }
        keys[fights.count++] = tw_exam_key(def->seed, *next);
    }
    const bool done = tw_engine_play(engine, &fights, scores);
    for (uint32_t fight = 0; done && fight < fights.count; fight++) {
        add_score(tally, scores[fight * tanks + sides[fight]], &def->rules);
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
    Tally tally = {0};
    for (uint32_t next = 0; next < def->fights;) {
        if (!sit_some(engine, def, &next, &tally)) {
            return false;
        }
    }
    *exam = exam_of(&tally);
    return true;
}

void tw_exam_terrain(const TwExamDef *def, TwPool *pool, TwTerrain *terrain) {
    TwRules reach = def->rules;
    tw_rules_cover(&reach, def->crew.ranges);
    tw_rules_cover(&reach, def->opponent.ranges);
    tw_terrain_build(terrain, def->arena, &reach, def->fights >= FIGHTS_WORTH_TABLES, pool);
}
