#include "bots/veteran.h"

#include <string.h>

#include "bots/reach.h"
#include "sim/arena/plane.h"

#define BESIDE_MATE 16.0f
#define SWEEP_ANGLE 0.7f /* radians either side of the way ahead */

enum {
    STARTLED_STEPS = 40, /* enough for half a turn of the gun */
    SUSPICIOUS_STEPS = 120,
    STEPS_OF_AN_ANSWER = 200, /* in which it keeps to one call, rather than dither between two */
    POINTS_SURVEYED = 2,      /* in one step */
    POINTS_TRIED = 8,         /* in one step */
    POINT_STRIDE = 104729,    /* a prime above any number of points, so all come up in turn */
};

static void start(void *state, const TwBattleRules *rules, uint64_t key) {
    TwVeteran *veteran = state;
    *veteran =
        (TwVeteran){.rule = TW_VETERAN_PATROL,
                    .target = TW_NOBODY,
                    .random = {key},
                    .sight = tw_sight(rules->tuning[TW_VETERAN_VIEW].number, INFINITY, false)};
    veteran->sweep = tw_random_below(&veteran->random, 2) == 0 ? 1.0f : -1.0f;
}

/* Where an enemy was is the best waypoint there is. */
static void suspect(TwVeteran *veteran, TwPoint place) {
    veteran->suspicion = veteran->journey.goal = place;
    veteran->suspicious = SUSPICIOUS_STEPS;
    veteran->journey.has_goal = true;
    veteran->journey.route.count = veteran->journey.setbacks = 0;
}

static void feel_hit(TwVeteran *veteran, const TwSituation *situation) {
    for (uint32_t tank = 0; tank < situation->frame->tank_count; tank++) {
        const TwBattleTank *other = &situation->frame->tanks[tank];
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const TwBattleShell *shell = &other->shells[slot];
            if (shell->victim == situation->tank && other->team != situation->self->team) {
                veteran->shot_from = tw_way(shell->shell.direction, (TwPoint){0, 0});
                veteran->startled = STARTLED_STEPS;
            }
        }
    }
}

/* It sets off when the enemy is nearly out of reach, and drives on until it has some to spare. */
static bool must_close_in(const TwVeteran *veteran, const TwSituation *situation) {
    const TwBody *body = &situation->self->body;
    return body->reach > 0.0f && veteran->target != TW_NOBODY &&
           tw_apart(tw_centre(situation->self->pose), veteran->suspicion) >
               (veteran->closing_in ? tw_held_within_reach(body, INFINITY) : body->reach);
}

static void look(void *state, const TwSituation *situation) {
    TwVeteran *veteran = state;
    TwTeamState *team_state = situation->team_state;
    const uint32_t before = veteran->target;
    veteran->target = tw_sight_look(&veteran->sight, situation, before);
    if (situation->self->was_hit) {
        feel_hit(veteran, situation);
    }
    if (veteran->target != TW_NOBODY) {
        suspect(veteran, tw_centre(situation->frame->tanks[veteran->target].pose));
        tw_lane_follow(&situation->lane, situation->tank, veteran->target);
        team_state->callers[team_state->caller_count++] = (uint8_t)situation->tank;
        team_state->sightings[situation->tank] = veteran->suspicion;
    } else if (before != TW_NOBODY && situation->frame->tanks[before].health == 0) {
        veteran->journey.has_goal = false;
        veteran->suspicious = 0;
    }
    veteran->closing_in = must_close_in(veteran, situation);
    if (situation->frame->zone.kind != TW_ZONE_NONE) {
        const TwPursuit pursuit = veteran->closing_in ? TW_PURSUIT_CLOSE_IN : TW_PURSUIT_FIGHT;
        tw_zone_play_choose(&veteran->zone, situation,
                            veteran->target != TW_NOBODY ? pursuit : TW_PURSUIT_NONE);
    }
}

/* Rules 1 and 2. The gun turns before it fires, so a shot leaves dead on its mark. */
static TwOrders engage(TwVeteran *veteran, const TwSituation *situation) {
    const TwPose *pose = &situation->self->pose;
    const TwPoint here = tw_centre(*pose);
    const TwPoint lead = tw_lane_lead(&situation->lane, situation->tank);
    const bool hidden = tw_navmap_hides(situation->navmap, here, lead);
    veteran->aim = hidden ? veteran->suspicion : lead;
    const float turn = hidden ? tw_turn_to(pose->turret, tw_way(here, veteran->suspicion))
                              : tw_lane_turn_to_lead(&situation->lane, situation->tank);
    const bool lined_up =
        fabsf(turn) <= situation->rules->tuning[TW_VETERAN_LINED_UP].number * TW_DEGREE;
    const bool fires = lined_up && tw_is_worth_a_shot(situation, veteran->target, veteran->aim);
    veteran->rule = fires ? TW_VETERAN_FIRE : TW_VETERAN_AIM;
    veteran->startled -= veteran->startled > 0;
    return (TwOrders){.turret_rate = turn, .fire = fires};
}

/* Rule 3. If nobody is there, it goes to look. */
static TwOrders turn_to_hit(TwVeteran *veteran, const TwSituation *situation) {
    const float turn = tw_turn_to(situation->self->pose.turret, veteran->shot_from);
    veteran->rule = TW_VETERAN_TURN_TO_HIT;
    veteran->startled = fabsf(turn) < TW_TURRET_TOP_RATE ? 0 : veteran->startled - 1;
    if (veteran->startled == 0) {
        suspect(veteran, tw_along(tw_centre(situation->self->pose), veteran->shot_from, 30.0f));
    }
    return (TwOrders){.turret_rate = turn};
}

/* Rule 4: to the nearest caller, and from beside it on towards its enemy. */
static bool assist(TwVeteran *veteran, const TwSituation *situation,
                   const TwTeamState *team_state) {
    const TwPoint here = tw_centre(situation->self->pose);
    const TwBattleTank *tanks = situation->frame->tanks;
    uint32_t caller = TW_NOBODY;
    float nearest = INFINITY;
    for (uint32_t i = 0; i < team_state->caller_count; i++) {
        const float distance = tw_apart(here, tw_centre(tanks[team_state->callers[i]].pose));
        caller = distance < nearest ? team_state->callers[i] : caller;
        nearest = distance < nearest ? distance : nearest;
    }
    if (caller == TW_NOBODY) {
        return false;
    }
    const TwPoint mate = tw_centre(tanks[caller].pose);
    const TwPoint enemy = team_state->sightings[caller];
    const bool beyond = nearest < BESIDE_MATE || tw_apart(here, enemy) < tw_apart(mate, enemy);
    const TwPoint goal = beyond ? enemy : mate;
    const bool may_switch = situation->frame->step >= veteran->answered_at + STEPS_OF_AN_ANSWER ||
                            tw_apart(here, veteran->journey.goal) < BESIDE_MATE;
    veteran->suspicion = enemy;
    veteran->suspicious = SUSPICIOUS_STEPS;
    if (situation->frame->step >= veteran->journey.planned_at + TW_STEPS_BETWEEN_PLANS &&
        veteran->journey.setbacks < TW_SETBACKS_OF_A_GOAL &&
        (veteran->rule != TW_VETERAN_ASSIST ||
         (may_switch && tw_apart(goal, veteran->journey.goal) > BESIDE_MATE))) {
        veteran->journey.goal = goal;
        veteran->answered_at = situation->frame->step;
        tw_journey_plan(&veteran->journey, situation);
        return veteran->journey.has_goal;
    }
    return veteran->rule == TW_VETERAN_ASSIST && veteran->journey.has_goal;
}

/* Crosses off a patrol point or two, if they are in view. */
static void survey(TwVeteran *veteran, const TwSituation *situation, TwTeamState *team_state) {
    const TwNavmap *navmap = situation->navmap;
    for (uint32_t i = 0; i < POINTS_SURVEYED && navmap->patrol_count > 0; i++) {
        const uint32_t next = veteran->surveyed + 1;
        const uint32_t point = veteran->surveyed = next < navmap->patrol_count ? next : 0;
        team_state->seen[point] =
            team_state->seen[point] ||
            tw_sight_see(&veteran->sight, situation, navmap->patrol_points[point]);
    }
}

/* The next in turn that the team has not seen. Once it has seen them all, it starts again. */
static uint32_t next_waypoint(TwTeamState *team_state, uint32_t count) {
    for (uint32_t left = count; left > 0; left--) {
        team_state->waypoint = (team_state->waypoint + POINT_STRIDE) % count;
        if (!team_state->seen[team_state->waypoint]) {
            team_state->seen[team_state->waypoint] = true;
            return team_state->waypoint;
        }
    }
    memset(team_state->seen, 0, count * sizeof *team_state->seen);
    return team_state->waypoint = (team_state->waypoint + POINT_STRIDE) % count;
}

/* Rule 5. */
static void take_next_waypoint(TwVeteran *veteran, const TwSituation *situation,
                               TwTeamState *team_state) {
    const TwNavmap *navmap = situation->navmap;
    for (uint32_t i = 0; i < POINTS_TRIED && !veteran->journey.has_goal && navmap->patrol_count > 0;
         i++) {
        if (!team_state->has_waypoint) {
            team_state->waypoint = tw_random_below(&veteran->random, navmap->patrol_count);
            team_state->has_waypoint = true;
        }
        veteran->journey.goal =
            navmap->patrol_points[next_waypoint(team_state, navmap->patrol_count)];
        if (tw_apart(veteran->journey.goal, tw_centre(situation->self->pose)) > TW_NEAR_GOAL &&
            tw_zone_allows_visit(situation, veteran->journey.goal)) {
            tw_journey_plan(&veteran->journey, situation);
        }
    }
}

/* Watches where an enemy was; else sweeps from side to side of the way ahead, or all round. */
static float search_with_gun(TwVeteran *veteran, const TwSituation *situation, bool all_round) {
    const TwPose *pose = &situation->self->pose;
    if (veteran->suspicious > 0) {
        veteran->suspicious--;
        return tw_turn_to(pose->turret, tw_way(tw_centre(*pose), veteran->suspicion));
    }
    const float to_ahead =
        tw_turn_between(pose->turret, tw_lane_course(&situation->lane, situation->tank));
    if (!all_round && fabsf(to_ahead) > SWEEP_ANGLE) {
        veteran->sweep = to_ahead > 0.0f ? 1.0f : -1.0f;
    }
    return veteran->sweep * TW_TURRET_TOP_RATE;
}

/* Rules 4 and 5. */
static TwOrders patrol(TwVeteran *veteran, const TwSituation *situation) {
    TwTeamState *team_state = situation->team_state;
    const bool assisting = assist(veteran, situation, team_state);
    tw_journey_keep_route(&veteran->journey, situation);
    veteran->rule = assisting && veteran->journey.has_goal ? TW_VETERAN_ASSIST : TW_VETERAN_PATROL;
    survey(veteran, situation, team_state);
    take_next_waypoint(veteran, situation, team_state);
    const bool penned = situation->frame->zone.kind == TW_ZONE_RING && !veteran->journey.has_goal;
    TwOrders orders = {.turret_rate = search_with_gun(veteran, situation, penned)};
    tw_journey_drive(&veteran->journey, situation, &veteran->random, &orders);
    return orders;
}

/* In place of those, while the zone decides where it goes. */
static TwOrders keep_watch(TwVeteran *veteran, const TwSituation *situation) {
    const TwTeamState *team_state = situation->team_state;
    if (team_state->caller_count > 0 && veteran->suspicious == 0) {
        veteran->suspicion = team_state->sightings[team_state->callers[0]];
        veteran->suspicious = STARTLED_STEPS;
    }
    veteran->rule = TW_VETERAN_PATROL;
    veteran->journey.has_goal = false;
    veteran->journey.route.count = 0;
    const bool all_round = veteran->zone.task != TW_ZONE_TASK_ENTER;
    return (TwOrders){.turret_rate = search_with_gun(veteran, situation, all_round)};
}

static TwOrders decide(void *state, const TwSituation *situation) {
    TwVeteran *veteran = state;
    const bool alert = veteran->target != TW_NOBODY || veteran->startled > 0;
    const bool has_task = veteran->zone.task != TW_ZONE_TASK_NONE;
    if (!alert && !has_task) {
        return patrol(veteran, situation);
    }
    veteran->journey.unjamming = false;
    if (veteran->target != TW_NOBODY && !has_task && !veteran->closing_in) {
        return engage(veteran, situation);
    }
    TwOrders orders = veteran->target != TW_NOBODY ? engage(veteran, situation)
                      : alert                      ? turn_to_hit(veteran, situation)
                                                   : keep_watch(veteran, situation);
    if (has_task) {
        tw_zone_play_drive(&veteran->zone, situation, &veteran->random, &orders);
    } else if (veteran->closing_in) {
        tw_journey_head_for(&veteran->approach, situation, veteran->suspicion, &veteran->random,
                            &orders);
    }
    return orders;
}

static void notice_newcomer(void *state) {
    TwVeteran *veteran = state;
    tw_sight_forget(&veteran->sight);
}

static void debug(const void *state, const TwBattleRules *rules, TwPose pose,
                  TwScriptDebug *shown) {
    const TwVeteran *veteran = state;
    (void)pose;
    *shown = (TwScriptDebug){
        .modes = {"1  lined up: fires",
                  veteran->closing_in ? "2  closes in on an enemy" : "2  turns the gun to an enemy",
                  "3  turns the gun to a hit", "4  drives to a team-mate",
                  "5  drives to a waypoint"},
        .mode_count = TW_VETERAN_PATROL + 1,
        .mode = veteran->rule,
        .note = veteran->journey.unjamming ? "It is backing out of a jam."
                                           : "The first rule that applies suppresses the rest. The "
                                             "fan is what it sees, and the line is its path.",
        .view = rules->tuning[TW_VETERAN_VIEW].number * TW_DEGREE,
        .range = INFINITY,
        .route = veteran->closing_in ? veteran->approach.route : veteran->journey.route,
        .target = veteran->target,
        .aims = veteran->target != TW_NOBODY,
        .aim = veteran->aim};
    tw_zone_play_debug(&veteran->zone, rules, shown);
    if (veteran->zone.task != TW_ZONE_TASK_NONE) {
        shown->note = "The zone decides where it drives, while rules 1 to 3 still work its gun.";
    }
}

const TwBot TW_BOT_VETERAN = {.name = "veteran",
                              .stored_id = 1,
                              .state_size = sizeof(TwVeteran),
                              .start = start,
                              .look = look,
                              .decide = decide,
                              .notice_newcomer = notice_newcomer,
                              .debug = debug};
