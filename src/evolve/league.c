#include "evolve/league.h"

#include <string.h>

#include "bots/builtin.h"
#include "evolve/selection.h"
#include "sim/arena/deploy.h"
#include "sim/arena/generator.h"

/* A foe that never wins is still drawn now and then, or the way to beat it would be forgotten. */
#define LEAST_THREAT 0.15

/* Each of a trial's arenas has its own turn to be replaced. A play-off gets fresh ones. */
static void generate(TwArena *arena, const TwTrial *trial, uint32_t index) {
    const TwGeneration *generation = trial->generation;
    const TwGeneratedArenas *def = &generation->settings.generated;
    const uint32_t turn = (generation->number + index * def->lifetime / def->count) / def->lifetime;
    TwRandom random = {trial->purpose == TW_FOR_FIGHT
                           ? tw_random_key(generation->evolution->seed, TW_FOR_ARENA, turn, index)
                           : tw_trial_key(trial, UINT32_MAX - index)};
    const TwGeneratorDef plan = tw_generator_draw(&random, def->size, def->density);
    tw_arena_generate(arena, &plan, TW_IGNORE_ERROR); /* the settings limit the size */
}

static const TwChampion *former_champion(const TwGeneration *generation) {
    const TwSettings *settings = &generation->settings;
    const TwRecipe *recipe = &generation->evolution->recipe;
    if (settings->adapt_self_play == 0.0f || !settings->self_play) {
        return NULL;
    }
    const uint32_t before = tw_recipe_refitted_at(recipe, generation->number) - 1;
    const bool recent = before > 0 && generation->number - before <= settings->adapt_generations;
    return recent && !tw_build_equal(tw_recipe_build(recipe, before), settings->build)
               ? tw_history_champion(&generation->evolution->history, before)
               : NULL;
}

void tw_league_init(TwLeague *league, const TwTrial *trial) {
    static const char *const PARTNERS[TW_PARTNER_CHAMPIONS] = {"veteran", "scorpion", "reflex",
                                                               "essay"};
    const TwGeneration *generation = trial->generation;
    const TwSettings *settings = &generation->settings;
    league->trial = trial;
    for (TwPartner partner = 0; partner < TW_PARTNERS; partner++) {
        league->battles[partner] = tw_settings_battles_against(settings, partner);
    }
    league->round_battles = tw_settings_round_battles(settings);
    league->former = former_champion(generation);
    for (uint32_t i = 0; i < TW_PARTNER_CHAMPIONS; i++) {
        league->partners[i] = tw_builtin_crew(PARTNERS[i]);
    }
    league->foe_count =
        tw_recipe_crews(&generation->evolution->recipe, settings->foes, league->foes);
    const TwRecipe *recipe = &generation->evolution->recipe;
    league->tanks = tw_recipe_battle_tanks(recipe, settings);
    league->team_count = tw_recipe_crews(recipe, settings->foe_team, league->team);
    league->ally_count =
        league->team_count > 0 ? tw_recipe_crews(recipe, settings->allies, league->allies) : 0;
    const TwHistoryRow *before = tw_generation_row_before(generation);
    double sum = 0.0;
    for (uint32_t i = 0; i < league->foe_count; i++) {
        const double threat = LEAST_THREAT + (before ? before->foe_losses[i] : 0.0f);
        league->foe_wheel[i] = sum += threat * threat;
    }
    league->generated_count = settings->generated.count > 0 && trial->purpose != TW_FOR_FIGHT
                                  ? TW_MAX_MIX
                                  : settings->generated.count;
    for (uint32_t i = 0; i < league->generated_count; i++) {
        generate(&league->generated[i], trial, i);
    }
}

static TwOpponent named(const TwCrew *crew, uint32_t foe) {
    return (TwOpponent){tw_crew_ref(crew), crew->name, foe, false};
}

/* It has the parts that it was bred with. */
static TwOpponent from_the_past(const TwGeneration *generation, const TwChampion *past,
                                const char *name) {
    TwCrewRef crew = past->crew;
    crew.build = tw_recipe_build(&generation->evolution->recipe, past->generation);
    return (TwOpponent){crew, name, TW_NOBODY, false};
}

TwOpponent tw_league_opponent(const TwLeague *league, uint32_t index) {
    const TwGeneration *generation = league->trial->generation;
    const TwHistory *history = &generation->evolution->history;
    if (league->team_count > 0) {
        return named(league->team[0], TW_NOBODY);
    }
    TwRandom random = {tw_trial_key(league->trial, index)};
    if (league->former && tw_random_uniform(&random, 0, 1) < generation->settings.adapt_self_play) {
        TwCrewRef crew = league->former->crew;
        crew.build = generation->settings.build;
        return (TwOpponent){crew, "its former self", TW_NOBODY, false};
    }
    TwPartner partner = 0;
    for (index %= league->round_battles; index >= league->battles[partner]; partner++) {
        index -= league->battles[partner];
    }
    if (partner < TW_PARTNER_CHAMPIONS) {
        return named(&league->partners[partner], TW_NOBODY);
    }
    if (partner == TW_PARTNER_TWIN && league->trial->group == 2) {
        return (TwOpponent){.name = "its twin", .foe = TW_NOBODY, .is_twin = true};
    }
    if (partner == TW_PARTNER_FOES) {
        const uint32_t foe = tw_wheel_spin(league->foe_wheel, league->foe_count, &random);
        return named(league->foes[foe], foe);
    }
    /* Champions stand in for exploiters until there is one, and the essay's crew for champions. */
    const uint32_t last = generation->number - 1;
    const uint32_t exploiters = tw_history_exploiters(history, last);
    if (partner == TW_PARTNER_EXPLOITERS && exploiters > 0) {
        const uint32_t back = tw_random_below(&random, (exploiters + 1) / 2);
        return from_the_past(generation, &history->exploiters[exploiters - 1 - back], "exploiter");
    }
    const TwChampion *champion =
        tw_history_champion(history, last - tw_random_below(&random, last / 2 + 1));
    return champion ? from_the_past(generation, champion, "past champion")
                    : named(&league->partners[TW_PARTNER_ESSAY], TW_NOBODY);
}

uint32_t tw_league_arena_count(const TwLeague *league) {
    return league->generated_count > 0 ? league->generated_count : league->trial->arena_count;
}

const TwArena *tw_league_arena(const TwLeague *league, uint32_t index) {
    const uint32_t count = league->generated_count;
    if (count == 0) {
        return tw_trial_arena(league->trial, index);
    }
    /* Rounds move on by one, or each opponent could keep to one arena. */
    const uint32_t battles = league->round_battles;
    return &league->generated[(index % battles + index / battles) % count];
}

void tw_league_exploiter_run(TwEvolution *run, const TwGeneration *generation,
                             const TwCrew *champion) {
    TwRandom random = tw_generation_random(generation, TW_FOR_EXPLOITER, 0);
    tw_evolution_init(run, &generation->evolution->recipe, tw_random_bits(&random));
    TwRecipe *recipe = &run->recipe;
    TwSettings *settings = &recipe->first;
    *settings = generation->settings;
    recipe->change_count = recipe->crew_count = 0;
    recipe->own_fitness[0] = '\0';
    TwCrew target = *champion;
    memcpy(target.name, "target", sizeof "target");
    tw_recipe_add_crew(recipe, &target, TW_IGNORE_ERROR);
    memcpy(settings->foes, target.name, sizeof "target");
    memcpy(settings->start_from, target.name, sizeof "target");
    memcpy(settings->foe_team, TW_NO_CREWS, sizeof TW_NO_CREWS);
    memcpy(settings->allies, TW_NO_CREWS, sizeof TW_NO_CREWS);
    memset(settings->sparring, 0, sizeof settings->sparring);
    settings->sparring[TW_PARTNER_FOES] = tw_settings_round_battles(&generation->settings);
    settings->islands = 1;
    settings->exploiter_every = settings->exam_every = settings->battle_exam_every = 0;
    settings->generations = settings->playoff_every = settings->exploiter_generations;
    settings->playoff_fights = 1 + settings->playoff_fights / 8;
    settings->averaging = 1 + settings->generations / 8;
}
