#include "api/fight_plan.h"

#include "api/arguments.h"
#include "sim/arena/deploy.h"
#include "sim/arena/generator.h"
#include "sim/arena/start.h"
#include "store/arena_file.h"
#include "store/crew_file.h"
#include "tankwars/env.h"

bool tw_fight_check_classic(const TwCrew *crew, TwError *error) {
    return crew->policy.answer ? tw_observation_check_classic(&crew->policy.layout, error)
                               : tw_check_genes(crew, "fight outside battles", error);
}

static bool check_def(const TwFightDef *def, TwError *error) {
    bool ok =
        TW_GIVEN(def, error) &&
        tw_check_count("kind", (uint32_t)def->kind, 0, TW_FIGHT_BATTLE, error) &&
        tw_check_count("crew_count", def->crew_count, 2, TW_MAX_TANKS, error) &&
        tw_check_count("team_size", def->team_size, 1, TW_MAX_TANKS, error) &&
        tw_check_count("generated_arenas", def->generated_arenas, 0, TW_MAX_ENV_ARENAS, error) &&
        TW_GIVEN(def->crews, error) && TW_GIVEN(def->arena, error);
    for (size_t i = 0; ok && i < def->crew_count; i++) {
        ok = def->crews[i] || tw_fail(error, "crews[%zu] is NULL", i);
    }
    return ok;
}

static bool check_classic(const TwFightDef *def, const TwRules *rules, TwError *error) {
    const uint32_t tanks = (uint32_t)def->crew_count;
    bool ok = (def->team_size == 1 || tw_fail(error, "a classic fight has no teams")) &&
              (rules->tanks == tanks || rules->tanks == tw_rules_classic().tanks ||
               tw_fail(error, "tanks is %u, and there are %u crews", rules->tanks, tanks));
    for (uint32_t tank = 0; ok && tank < tanks; tank++) {
        ok = tw_fight_check_classic(def->crews[tank], error);
    }
    return ok;
}

bool tw_fight_plan(TwFightPlan *plan, const TwFightDef *def, TwError *error) {
    if (!check_def(def, error)) {
        return false;
    }
    plan->is_battle = def->kind == TW_FIGHT_BATTLE;
    TwSettings settings;
    if (!tw_rules_with(&settings, plan->is_battle, def->settings, def->setting_count, error) ||
        !tw_arena_load(&plan->arena, def->arena, error)) {
        return false;
    }
    plan->rules = settings.rules;
    plan->battle = settings.battle;
    plan->crew_count = (uint32_t)def->crew_count;
    plan->team_size = def->team_size;
    plan->tanks = plan->crew_count * plan->team_size;
    plan->rules.tanks = plan->is_battle ? plan->rules.tanks : plan->tanks;
    for (size_t i = 0; i < def->crew_count; i++) {
        plan->crews[i] = tw_crew_under(def->crews[i], def->settings, def->setting_count);
    }
    const TwContest contest = tw_fight_plan_contest(plan, def->seed);
    return (plan->is_battle ? tw_contest_check(&contest, error)
                            : check_classic(def, &settings.rules, error)) &&
           tw_fight_plan_fits(plan, &plan->arena, error);
}

bool tw_fight_plan_fits(const TwFightPlan *plan, const TwArena *arena, TwError *error) {
    return plan->is_battle ? tw_deploy_check(arena, &plan->rules, plan->tanks, error)
                           : tw_start_check(arena, &plan->rules, error);
}

bool tw_fight_plan_generate(const TwFightPlan *plan, uint64_t seed, uint32_t number, TwArena *arena,
                            TwError *error) {
    const TwGeneratedArenas usual = tw_settings_classic().generated;
    TwRandom random = {tw_random_key(seed, TW_FOR_RESTART, 0, number)};
    const TwGeneratorDef def = tw_generator_draw(&random, usual.size, usual.density);
    return tw_arena_generate(arena, &def, error) && tw_fight_plan_fits(plan, arena, error);
}

bool tw_fight_plan_one(TwFightPlan *plan, const TwFightDef *def, TwError *error) {
    return tw_fight_plan(plan, def, error) &&
           (def->generated_arenas == 0 ||
            tw_fight_plan_generate(plan, def->seed, def->number % def->generated_arenas,
                                   &plan->arena, error));
}

TwContest tw_fight_plan_contest(const TwFightPlan *plan, uint64_t seed) {
    return (TwContest){.arena = &plan->arena,
                       .rules = plan->rules,
                       .battle = plan->battle,
                       .crew_count = plan->crew_count,
                       .crews = plan->crews,
                       .team_size = plan->team_size,
                       .seed = seed};
}
