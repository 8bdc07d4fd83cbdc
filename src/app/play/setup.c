#include "app/play/setup.h"

#include "app/parts/parts.h"
#include "base/memory.h"
#include "store/arena_file.h"

void tw_setup_init(TwSetup *setup) {
    static const struct {
        uint32_t team, tanks;
        const char *crew;
    } first[] = {
        {0, 2, ""}, {0, 1, "veteran"}, {1, 1, "veteran"}, {1, 1, "scorpion"}, {1, 1, "reflex"}};
    *setup = (TwSetup){.squad_count = TW_COUNT(first)};
    for (size_t i = 0; i < TW_COUNT(first); i++) {
        const char *crew = first[i].crew;
        setup->squads[i] = (TwSquad){first[i].team, first[i].tanks,
                                     tw_crew_choice(*crew ? crew : TW_THIS_RUN, crew)};
    }
    tw_arena_builtin(&setup->arena, "maze");
    setup->game.foe = tw_crew_choice("veteran", "veteran");
}

uint32_t tw_setup_tanks(const TwSetup *setup) {
    uint32_t tanks = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        tanks += setup->squads[i].tanks;
    }
    return tanks;
}

/* A bit for each. */
static uint32_t teams_in_use(const TwSetup *setup) {
    uint32_t teams = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        teams |= 1u << setup->squads[i].team;
    }
    return teams;
}

static uint32_t teams_before(uint32_t in_use, uint32_t team) {
    return (uint32_t)__builtin_popcount(in_use & ((1u << team) - 1));
}

uint32_t tw_setup_teams(const TwSetup *setup) {
    return teams_before(teams_in_use(setup), TW_MAX_TEAMS);
}

void tw_setup_renumber_teams(TwSetup *setup) {
    const uint32_t in_use = teams_in_use(setup);
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        setup->squads[i].team = teams_before(in_use, setup->squads[i].team);
    }
}

static bool load_teams(const TwContext *ctx, const TwSetup *setup, TwCrew *crews, TwTeams *teams,
                       TwError *error) {
    const uint32_t tanks = tw_setup_tanks(setup);
    if (tanks > TW_MAX_TANKS) {
        return tw_fail(error, "%u tanks are over the limit of %d", tanks, TW_MAX_TANKS);
    }
    if ((setup->free_for_all ? tanks : tw_setup_teams(setup)) < 2) {
        return tw_fail(error, "a battle needs two teams or more");
    }
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        const TwSquad *squad = &setup->squads[i];
        if (!tw_crew_choice_load(ctx, &squad->crew, &crews[i], error)) {
            return tw_fail(error, "%s\nIn Teams, choose another crew for %s.", error->message,
                           squad->crew.label);
        }
        for (uint32_t tank = 0; tank < squad->tanks; tank++) {
            tw_teams_add(teams, setup->free_for_all ? teams->tanks : squad->team, &crews[i], 1);
        }
    }
    return true;
}

/* A rematch takes whatever is set up by then. */
static TwBattlePlayer *make_round(TwContext *ctx, const TwSeries *series) {
    const TwSetup *setup = series->def.data;
    TwCrew crews[TW_MAX_SQUADS];
    TwTeams teams = {0};
    TwRuleSet rules = tw_session_rules(ctx->session, TW_RULES_IN_FULL);
    rules.battle.zone = (TwZoneKind)tw_picked_or(setup->zone, rules.battle.zone);
    return load_teams(ctx, setup, crews, &teams, ctx->error)
               ? tw_round_create(ctx, tw_session_battle(ctx->session, rules, &setup->arena), &teams)
               : NULL;
}

bool tw_setup_start(TwContext *ctx, TwSetup *setup) {
    static const TwSeriesKind kind = {.make_round = make_round};
    return tw_show_series(ctx, &(TwSeriesDef){&kind, setup, .rounds = 1, .plays_lulls = true});
}
