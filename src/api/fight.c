#include "api/fight.h"

#include <stdlib.h>

#include "api/arguments.h"
#include "base/memory.h"
#include "battle/callback_crew.h"
#include "battle/contest.h"
#include "battle/tank_views.h"
#include "evolve/exam.h"
#include "sim/arena/deploy.h"
#include "sim/arena/start.h"
#include "sim/world.h"
#include "store/arena_file.h"
#include "store/crew_file.h"

struct TwFight {
    TwWorld *world; /* one of these two */
    TwBattle *battle;
    uint32_t length; /* of a classic fight */
    uint32_t tank_count, edge_count;
    TwCallbackCrew *callbacks; /* one a tank */
    TwTankView *views;
    TwWallEdge *edges;
    bool asking; /* a callback is running */
};

static void update_views(TwFight *fight) {
    for (uint32_t tank = 0; tank < fight->tank_count; tank++) {
        if (fight->world) {
            TwTank plain;
            tw_world_get_tank(fight->world, tank, &plain);
            fight->views[tank] = tw_view_of_tank(&plain, tank);
        } else {
            TwCrewDebug debug;
            tw_battle_crew_debug(fight->battle, tank, &debug);
            fight->views[tank] = tw_view_of_battle_tank(
                &debug.tank, &tw_battle_frame(fight->battle)->fighters[tank]);
        }
    }
}

/* Adds all else to a fight that has its world or battle, and its tank_count. */
static TwFight *complete(TwFight fight, const TwArena *arena, const TwCrewRef *crews,
                         uint32_t team_size) {
    fight.callbacks = tw_alloc(fight.tank_count, sizeof *fight.callbacks);
    fight.views = tw_alloc(fight.tank_count, sizeof *fight.views);
    for (uint32_t tank = 0; tank < fight.tank_count; tank++) {
        fight.callbacks[tank] = tw_callback_crew_of(crews[tank / team_size]);
    }
    update_views(&fight);

    fight.edge_count = arena->corner_count;
    fight.edges = tw_alloc(fight.edge_count, sizeof *fight.edges);
    TwEdge *edges = tw_alloc(fight.edge_count, sizeof *edges);
    tw_arena_edges(arena, edges);
    for (uint32_t i = 0; i < fight.edge_count; i++) {
        fight.edges[i] =
            (TwWallEdge){edges[i].from.x, edges[i].from.y, edges[i].to.x, edges[i].to.y};
    }
    free(edges);
    return tw_duplicate(&fight, 1, sizeof fight);
}

bool tw_fight_check_classic(const TwCrew *crew, TwError *error) {
    return crew->callback.decide || tw_check_genes(crew, "fight outside battles", error);
}

TwFight *tw_fight_classic(const TwArena *arena, const TwRules *rules, const TwCrewRef *crews,
                          uint64_t key) {
    const TwFight fight = {.world = tw_world_create(arena, rules, crews, key),
                           .length = rules->lead_in + rules->steps,
                           .tank_count = rules->tanks};
    return complete(fight, arena, crews, 1);
}

static TwFight *open_classic(const TwFightDef *def, const TwCrewRef *crews, const TwArena *arena,
                             TwRules rules, TwError *error) {
    const uint32_t tanks = (uint32_t)def->crew_count;
    bool ok = (def->team_size == 1 || tw_fail(error, "a classic fight has no teams")) &&
              (rules.tanks == tanks || rules.tanks == tw_rules_classic().tanks ||
               tw_fail(error, "tanks is %u, and there are %u crews", rules.tanks, tanks)) &&
              tw_start_check(arena, tanks, error);
    for (uint32_t tank = 0; ok && tank < tanks; tank++) {
        ok = tw_fight_check_classic(def->crews[tank], error);
    }
    rules.tanks = tanks;
    return ok ? tw_fight_classic(arena, &rules, crews, tw_exam_key(def->seed, def->number)) : NULL;
}

static TwFight *open_battle(const TwFightDef *def, const TwCrewRef *crews, const TwArena *arena,
                            const TwSettings *settings, TwError *error) {
    TwContest contest = {.arena = arena,
                         .rules = settings->rules,
                         .battle = settings->battle,
                         .crew_count = (uint32_t)def->crew_count,
                         .crews = crews,
                         .team_size = def->team_size,
                         .seed = def->seed};
    if (!tw_contest_check(&contest, error) ||
        !tw_deploy_check(arena, contest.crew_count * contest.team_size, error)) {
        return NULL;
    }
    TwEntry entries[TW_MAX_TANKS];
    const TwBattleDef battle = tw_contest_battle(&contest, def->number, entries);
    const TwFight fight = {.battle = tw_battle_create(&battle), .tank_count = battle.tanks};

    return complete(fight, arena, crews, def->team_size);
}

TwFightDef tw_default_fight_def(void) {
    return (TwFightDef){.team_size = 1, .arena = "maze", .seed = 1};
}

static bool check_def(const TwFightDef *def, TwError *error) {
    bool ok = TW_GIVEN(def, error) && tw_check_reserved(&def->reserved, error) &&
              tw_check_count("kind", (uint32_t)def->kind, 0, TW_FIGHT_BATTLE, error) &&
              tw_check_count("crew_count", def->crew_count, 2, TW_MAX_TANKS, error) &&
              tw_check_count("team_size", def->team_size, 1, TW_MAX_TANKS, error) &&
              TW_GIVEN(def->crews, error) && TW_GIVEN(def->arena, error);
    for (size_t i = 0; ok && i < def->crew_count; i++) {
        ok = def->crews[i] || tw_fail(error, "crews[%zu] is NULL", i);
    }
    return ok;
}

TwFight *tw_fight_open(const TwFightDef *def, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_def(def, error)) {
        return NULL;
    }
    const bool battle = def->kind == TW_FIGHT_BATTLE;
    TwSettings settings;
    TwArena arena;
    if (!tw_rules_with(&settings, battle, def->settings, def->setting_count, error) ||
        !tw_arena_load(&arena, def->arena, error)) {
        return NULL;
    }
    TwCrewRef crews[TW_MAX_TANKS];
    for (size_t i = 0; i < def->crew_count; i++) {
        crews[i] = tw_crew_under(def->crews[i], def->settings, def->setting_count);
    }
    return battle ? open_battle(def, crews, &arena, &settings, error)
                  : open_classic(def, crews, &arena, settings.rules, error);
}

void tw_fight_close(TwFight *fight) {
    if (!fight) {
        return;
    }
    for (uint32_t tank = 0; tank < fight->tank_count; tank++) {
        tw_callback_crew_free(&fight->callbacks[tank]);
    }
    tw_world_destroy(fight->world);
    tw_battle_destroy(fight->battle);
    free(fight->callbacks);
    free(fight->views);
    free(fight->edges);
    free(fight);
}

static bool ask_callback(TwFight *fight, uint32_t tank, TwError *error) {
    const TwTankView *view = &fight->views[tank];
    if (!fight->callbacks[tank].def.decide || (fight->battle && view->hits_left == 0)) {
        return true;
    }
    const TwExternalController controller = fight->world
                                                ? tw_world_controller(fight->world, tank)
                                                : tw_battle_controller(fight->battle, tank);
    TwOrdersOverride override;
    fight->asking = true;
    const bool ok = tw_callback_crew_steer(&fight->callbacks[tank], controller,
                                           tw_fight_steps_done(fight), view, &override, error);
    fight->asking = false;
    if (ok && fight->battle) {
        tw_battle_override_orders(fight->battle, tank, override);
    }
    return ok;
}

bool tw_fight_step(TwFight *fight, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(fight, error)) {
        return false;
    }
    if (fight->asking) {
        return tw_fail(error, "a crew cannot step the fight that it is in");
    }
    if (tw_fight_is_over(fight)) {
        return true;
    }
    for (uint32_t tank = 0; tank < fight->tank_count; tank++) {
        if (!ask_callback(fight, tank, error)) {
            return false;
        }
    }
    if (fight->world) {
        tw_world_step(fight->world, 1);
    } else {
        tw_battle_step(fight->battle);
    }
    update_views(fight);
    return true;
}

uint32_t tw_fight_steps_done(const TwFight *fight) {
    if (!fight) {
        return 0;
    }
    return fight->world ? tw_world_steps_done(fight->world) : tw_battle_frame(fight->battle)->step;
}

bool tw_fight_is_over(const TwFight *fight) {
    return !fight || (fight->world ? tw_world_steps_done(fight->world) >= fight->length
                                   : tw_battle_outcome(fight->battle).ending != TW_ENDING_NOT_YET);
}

int32_t tw_fight_winner(const TwFight *fight) {
    const uint32_t winner =
        fight && fight->battle ? tw_battle_outcome(fight->battle).winner : TW_NOBODY;
    return winner == TW_NOBODY ? -1 : (int32_t)winner;
}

uint32_t tw_fight_tank_count(const TwFight *fight) {
    return fight ? fight->tank_count : 0;
}

const TwTankView *tw_fight_tank(const TwFight *fight, uint32_t tank) {
    return tank < tw_fight_tank_count(fight) ? &fight->views[tank] : NULL;
}

uint32_t tw_fight_edge_count(const TwFight *fight) {
    return fight ? fight->edge_count : 0;
}

const TwWallEdge *tw_fight_edge(const TwFight *fight, uint32_t edge) {
    return edge < tw_fight_edge_count(fight) ? &fight->edges[edge] : NULL;
}

TwScore tw_fight_score(const TwFight *fight, uint32_t tank) {
    TwTank plain;
    tw_world_get_tank(fight->world, tank, &plain);
    return plain.score;
}
