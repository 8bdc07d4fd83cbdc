#include "tankwars/fight.h"

#include <stdlib.h>

#include "api/arguments.h"
#include "api/fight_plan.h"
#include "base/memory.h"
#include "battle/contest.h"
#include "battle/tank_views.h"
#include "evolve/exam.h"
#include "sim/seats.h"
#include "sim/world.h"

struct TwFight {
    TwWorld *world; /* one of these two */
    TwBattle *battle;
    uint32_t length; /* of a classic fight */
    uint32_t tank_count, edge_count;
    TwSeats seats;      /* these three are for policies in a classic fight */
    TwPolicy *policies; /* one a tank */
    TwAsker *asker;
    TwTankView *views;
    TwZoneView zone;
    TwWallEdge *edges;
    bool asking; /* a policy is being asked */
};

static void update_views(TwFight *fight) {
    const TwExternalController lanes = fight->world ? tw_world_controller(fight->world, 0)
                                                    : tw_battle_controller(fight->battle, 0);
    for (uint32_t tank = 0; tank < fight->tank_count; tank++) {
        fight->views[tank] = tw_view_in_lane(&lanes, 0, tank);
    }
    if (fight->battle) {
        fight->zone = tw_view_of_zone(tw_battle_frame(fight->battle));
    }
}

/* Adds all else to a fight that has its world or battle, and its tank_count. */
static TwFight *complete(TwFight fight, const TwArena *arena) {
    fight.views = tw_alloc(fight.tank_count, sizeof *fight.views);
    update_views(&fight);

    fight.edge_count = arena->corner_count;
    fight.edges = tw_alloc(fight.edge_count, sizeof *fight.edges);
    TwEdge *edges = tw_alloc(fight.edge_count, sizeof *edges);
    tw_arena_edges(arena, edges);
    for (uint32_t i = 0; i < fight.edge_count; i++) {
        fight.edges[i] = tw_view_of_edge(edges[i]);
    }
    free(edges);
    return tw_duplicate(&fight, 1, sizeof fight);
}

static TwFight *open_classic(const TwFightPlan *plan, uint64_t key) {
    TwFight fight = {.world = tw_world_create(&plan->arena, &plan->rules, plan->crews, key),
                     .length = plan->rules.lead_in + plan->rules.steps,
                     .tank_count = plan->tanks,
                     .policies = tw_alloc(plan->tanks, sizeof *fight.policies),
                     .asker = tw_asker_create()};
    fight.seats = (TwSeats){tw_world_controller(fight.world, 0), plan->tanks, .playing = 1};
    for (uint32_t tank = 0; tank < plan->tanks; tank++) {
        if (plan->crews[tank].policy) {
            fight.policies[tank] = *plan->crews[tank].policy;
            tw_seats_enter(&fight.seats, 0, tank, &fight.policies[tank]);
        }
    }
    return complete(fight, &plan->arena);
}

TwFightDef tw_default_fight_def(void) {
    return (TwFightDef){.team_size = 1, .arena = "maze", .seed = 1};
}

TwFight *tw_fight_open(const TwFightDef *def, TwError *error) {
    error = TW_OR_SPARE(error);
    TwFightPlan plan;
    if (!tw_fight_plan_one(&plan, def, error)) {
        return NULL;
    }
    if (!plan.is_battle) {
        return open_classic(&plan, tw_exam_key(def->seed, def->number));
    }
    const TwContest contest = tw_fight_plan_contest(&plan, def->seed);
    TwEntry entries[TW_MAX_TANKS];
    const TwBattleDef battle = tw_contest_battle(&contest, def->number, entries);
    const TwFight fight = {.battle = tw_battle_create(&battle), .tank_count = battle.tanks};
    return complete(fight, &plan.arena);
}

void tw_fight_close(TwFight *fight) {
    if (!fight) {
        return;
    }
    tw_seats_free(&fight->seats);
    tw_asker_destroy(fight->asker);
    tw_world_destroy(fight->world);
    tw_battle_destroy(fight->battle);
    free(fight->policies);
    free(fight->views);
    free(fight->edges);
    free(fight);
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
    const TwSeats *seats = &fight->seats;
    fight->seats.step = tw_fight_steps_done(fight);
    fight->asking = true;
    const bool ok = fight->world ? tw_ask_policies(fight->asker, &seats, 1, error)
                                 : tw_battle_ask_policies(fight->battle, error);
    fight->asking = false;
    if (!ok) {
        return false;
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

TwEnding tw_fight_ending(const TwFight *fight) {
    if (fight && fight->battle) {
        return tw_battle_outcome(fight->battle).ending;
    }
    return fight && tw_world_steps_done(fight->world) >= fight->length ? TW_ENDING_TIME
                                                                       : TW_ENDING_NOT_YET;
}

bool tw_fight_is_over(const TwFight *fight) {
    return !fight || tw_fight_ending(fight) != TW_ENDING_NOT_YET;
}

const TwZoneView *tw_fight_zone(const TwFight *fight) {
    return fight && fight->zone.kind != TW_ZONE_NONE ? &fight->zone : NULL;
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

bool tw_fight_tank_result(const TwFight *fight, uint32_t tank, TwTankResult *result,
                          TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(fight, error) || !TW_GIVEN(result, error) ||
        !(fight->battle || tw_fail(error, "only a battle has results")) ||
        !tw_check_count("tank", tank, 0, fight->tank_count - 1, error)) {
        return false;
    }
    const TwTankView *view = &fight->views[tank];
    const TwBattleWorld *world = tw_battle_controller(fight->battle, tank).battle;
    *result = tw_result_of_record(&(TwRecord){.health = view->health,
                                              .shots = view->shots,
                                              .hits_dealt = view->hits_dealt,
                                              .kills = view->kills,
                                              .hits = tw_battle_world_hits(world, 0, tank),
                                              .held = view->held});
    return true;
}

uint32_t tw_fight_edge_count(const TwFight *fight) {
    return fight ? fight->edge_count : 0;
}

const TwWallEdge *tw_fight_edge(const TwFight *fight, uint32_t edge) {
    return edge < tw_fight_edge_count(fight) ? &fight->edges[edge] : NULL;
}
