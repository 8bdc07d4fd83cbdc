#include "api/arguments.h"
#include "api/fight_plan.h"
#include "api/interrupt.h"
#include "battle/tank_views.h"

typedef struct Results {
    TwBattleResult *battles;
    TwTankResult *tanks;
} Results;

static void note_match(void *context, const TwContest *contest, uint32_t match, TwOutcome outcome,
                       const TwRecord *records) {
    const Results *results = context;
    const size_t tanks = (size_t)contest->crew_count * contest->team_size;
    results->battles[match] = (TwBattleResult){
        outcome.winner == TW_NOBODY ? -1 : (int32_t)outcome.winner, outcome.steps, outcome.ending};
    for (size_t tank = 0; results->tanks && tank < tanks; tank++) {
        results->tanks[match * tanks + tank] = tw_result_of_record(&records[tank]);
    }
}

bool tw_fight_play_battles(const TwFightDef *def, uint32_t count, uint32_t threads,
                           TwBattleResult *results, TwTankResult *tanks, TwError *error) {
    error = TW_OR_SPARE(error);
    TwFightPlan plan;
    const bool ok = TW_GIVEN(results, error) && tw_fight_plan(&plan, def, error) &&
                    (plan.is_battle || tw_fail(error, "kind must be TW_FIGHT_BATTLE")) &&
                    tw_check_count("the number of battles", count, 1, TW_MAX_MATCHES, error);
    TwEngine *engine = ok ? tw_engine_of_threads(threads, error) : NULL;
    if (!engine) {
        return false;
    }
    TwError fault = {""};
    TwContest contest = tw_fight_plan_contest(&plan, def->seed);
    contest.matches = count;
    contest.first_match = def->number;
    contest.fault = &fault;
    const bool done = tw_contest_report(&contest, engine, note_match, &(Results){results, tanks});
    tw_engine_destroy(engine);
    return done || tw_fail_unfinished(&fault, error);
}
