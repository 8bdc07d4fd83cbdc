/* Scripted crews that search and aim as the veteran does, but keep moving in a duel, each in a
 * style of its own. */
#include "bots/lead.h"
#include "bots/reach.h"
#include "bots/veteran.h"
#include "sim/arena/plane.h"

#define QUARTER_TURN (90 * TW_DEGREE)
#define CHARGING_ANGLE 0.45f
#define SHELL_HEARD 70.0f    /* and a faster one from further off */
#define SHELL_TOO_CLOSE 4.5f /* to the centre, as it goes by */
#define SAFETY 14.0f         /* beyond an enemy's reach */
#define ROOM_TO_RUN 14.0f

typedef struct Duellist {
    TwVeteran veteran;
    float side;           /* 1 or -1: it keeps the enemy to its right or to its left */
    uint32_t next_choice; /* the step at which it may change its mind */
    uint32_t quiet;       /* steps since it saw an enemy or was hit */
    bool sprung, halted;  /* the ambusher is out of hiding; the sniper stands */
    float throttle;       /* the dodger's */
} Duellist;

static void start(void *state, const TwBattleRules *rules, uint64_t key) {
    Duellist *duellist = state;
    TW_BOT_VETERAN.start(state, rules, key);
    duellist->side = duellist->veteran.sweep;
    duellist->throttle = TW_MOTOR_MAX;
}

static void look(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TW_BOT_VETERAN.look(state, situation);
    const bool stirred = duellist->veteran.target != TW_NOBODY || situation->self->was_hit;
    duellist->quiet = stirred ? 0 : duellist->quiet + 1;
}

static void notice_newcomer(void *state) {
    TW_BOT_VETERAN.notice_newcomer(state);
}

static void debug(const void *state, const TwBattleRules *rules, TwPose pose,
                  TwScriptDebug *shown) {
    const Duellist *duellist = state;
    TW_BOT_VETERAN.debug(state, rules, pose, shown);
    if (!duellist->veteran.journey.unjamming) {
        shown->note = NULL;
        shown->remark = "Apart from that it follows the veteran's rules.";
    }
}

static bool is_engaged(const Duellist *duellist) {
    return duellist->veteran.target != TW_NOBODY;
}

static TwPoint way_to_enemy(const Duellist *duellist, const TwSituation *situation) {
    return tw_way(tw_centre(situation->self->pose), duellist->veteran.suspicion);
}

/* It leaves the driving to the veteran's rules for the zone, and for closing in past walls. */
static inline bool may_manoeuvre(const Duellist *duellist, const TwSituation *situation) {
    const TwVeteran *veteran = &duellist->veteran;
    return is_engaged(duellist) && veteran->zone.task == TW_ZONE_TASK_NONE &&
           (!veteran->closing_in ||
            tw_navmap_has_room(situation->navmap, tw_centre(situation->self->pose),
                               veteran->suspicion, TW_HULL_RADIUS));
}

/* True once in `least` to twice as many steps. */
static bool changes_its_mind(Duellist *duellist, const TwSituation *situation, uint32_t least) {
    if (situation->frame->step < duellist->next_choice) {
        return false;
    }
    duellist->next_choice =
        situation->frame->step + least + tw_random_below(&duellist->veteran.random, least);
    return true;
}

/* Drives at an angle to the enemy: 0 is straight at it. A wall sends it round the other way. */
static void drive_at_angle(Duellist *duellist, const TwSituation *situation, float angle,
                           TwOrders *orders) {
    TwVeteran *veteran = &duellist->veteran;
    const TwPoint way =
        tw_turned(tw_direction(-duellist->side * angle), way_to_enemy(duellist, situation));
    tw_steer(orders, tw_turn_to(situation->self->pose.heading, way));
    const bool was_free = veteran->journey.jam.steps_left == 0;
    if (tw_unjam(&veteran->journey.jam, situation->self, &veteran->random, orders) && was_free) {
        duellist->side = -duellist->side;
    }
}

/* The angle that circles the enemy, and closes in or backs off towards `range`. */
static float circling_angle(const Duellist *duellist, const TwSituation *situation, float range) {
    const float excess = tw_length(way_to_enemy(duellist, situation)) - range;
    return QUARTER_TURN - tw_bounded(0.04f * excess, -0.7f, 0.9f);
}

/* How far off it can hit its enemy and not be hit; 0 if its reach is not the longer. */
static inline float safe_distance(const Duellist *duellist, const TwSituation *situation) {
    const TwBody *own = &situation->self->body;
    const float reach = tw_reach_of(&situation->frame->tanks[duellist->veteran.target].body);
    return reach < tw_reach_of(own)
               ? tw_bounded(reach + SAFETY, 0.0f, 0.5f * (reach + tw_reach_of(own)))
               : 0.0f;
}

static inline bool is_too_near(const Duellist *duellist, const TwSituation *situation,
                               float margin) {
    const float safe = safe_distance(duellist, situation);
    return safe > 0.0f && tw_length(way_to_enemy(duellist, situation)) < safe + margin;
}

/* The angle that leads most nearly away from the enemy with no wall close ahead, on either side. */
static float fleeing_angle(Duellist *duellist, const TwSituation *situation) {
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPoint way = way_to_enemy(duellist, situation);
    for (uint32_t degrees = 165; degrees > 60; degrees -= 25) {
        const float angle = (float)degrees * TW_DEGREE;
        for (uint32_t side = 0; side < 2; side++) {
            const TwPoint there =
                tw_along(here, tw_turned(tw_direction(-duellist->side * angle), way),
                         ROOM_TO_RUN / tw_length(way));
            if (!tw_navmap_hides(situation->navmap, here, there) &&
                tw_navmap_has_room(situation->navmap, here, there, TW_TIGHT_FIT)) {
                return angle;
            }
            duellist->side = -duellist->side;
        }
    }
    return QUARTER_TURN;
}

/* Circles at the range that it likes, as far as its own reach and the enemy's allow. */
static inline void keep_range(Duellist *duellist, const TwSituation *situation, float liked,
                              TwOrders *orders) {
    const float range = tw_bounded(tw_held_within_reach(&situation->self->body, liked),
                                   safe_distance(duellist, situation), INFINITY);
    const float angle = is_too_near(duellist, situation, 0.0f) ? fleeing_angle(duellist, situation)
                        : duellist->veteran.closing_in         ? CHARGING_ANGLE
                                                       : circling_angle(duellist, situation, range);
    drive_at_angle(duellist, situation, angle, orders);
}

static TwOrders charge(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
    if (may_manoeuvre(duellist, situation)) {
        const bool close = tw_length(way_to_enemy(duellist, situation)) <
                           tw_held_within_reach(&situation->self->body, 14.0f);
        if (changes_its_mind(duellist, situation, 40) && !close) {
            duellist->side = -duellist->side;
        }
        drive_at_angle(duellist, situation, close ? QUARTER_TURN : CHARGING_ANGLE, &orders);
    }
    return orders;
}

/* It lies in wait for 500 steps in 700, and holds its fire until the enemy is near or has hit it.
 */
static TwOrders ambush(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    const bool near = is_engaged(duellist) && tw_length(way_to_enemy(duellist, situation)) < 55.0f;
    duellist->sprung =
        near || situation->self->was_hit || (duellist->sprung && duellist->quiet < 100);
    if (duellist->sprung || duellist->quiet % 700 >= 500) {
        return charge(state, situation);
    }
    if (duellist->veteran.zone.task != TW_ZONE_TASK_NONE) {
        TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
        orders.fire = false;
        return orders;
    }
    const float rate = is_engaged(duellist) ? TW_BOT_VETERAN.decide(state, situation).turret_rate
                                            : duellist->side * TW_TURRET_TOP_RATE;
    return (TwOrders){.turret_rate = rate};
}

/* How far a shell can still fly and be worth dodging; 0 if it cannot hurt the tank. */
static float threat_of(const TwSituation *situation, uint32_t owner, const TwBattleShell *shell) {
    const TwBattleTank *other = &situation->frame->tanks[owner];
    if (shell->shell.state != TW_SHELL_FLYING ||
        (owner == situation->tank ? shell->bounces == 0 : other->team == situation->self->team)) {
        return 0.0f;
    }
    const float speed = other->body.shell_speed;
    const float left = tw_reach_of(&other->body) + TW_HULL_RADIUS - (float)(shell->age - 1) * speed;
    return tw_bounded(SHELL_HEARD * (speed / TW_SHELL_SPEED), 0.0f, left);
}

/* Whether a shell would strike a tank that drove straight on with its motors at that. */
static bool would_be_hit(const TwSituation *situation, float throttle) {
    const TwPose pose = situation->self->pose;
    const float speed = throttle * situation->self->body.speed;
    for (uint32_t tank = 0; tank < situation->frame->tank_count; tank++) {
        const TwBattleTank *other = &situation->frame->tanks[tank];
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const TwShell *shell = &other->shells[slot].shell;
            const TwPoint way = tw_way(shell->position, tw_centre(pose));
            const float ahead = tw_dot(way, shell->direction);
            if (ahead > 0.0f && ahead < threat_of(situation, tank, &other->shells[slot])) {
                const TwPoint then = tw_lead(way, pose.heading, speed, ahead, &other->body);
                if (fabsf(tw_cross_product(shell->direction, then)) < SHELL_TOO_CLOSE) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* It keeps its side to the enemy, and changes between forward and reverse to make a shell miss. */
static TwOrders dodge(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
    if (may_manoeuvre(duellist, situation)) {
        const float other = duellist->throttle > 0.0f ? TW_MOTOR_MIN : TW_MOTOR_MAX;
        if (would_be_hit(situation, duellist->throttle)
                ? !would_be_hit(situation, other)
                : other > 0.0f && !would_be_hit(situation, other)) {
            duellist->throttle = other;
        }
        if (is_too_near(duellist, situation, 0.0f)) {
            duellist->throttle = TW_MOTOR_MAX; /* it is running, and would back into the enemy */
        }
        keep_range(duellist, situation, 45.0f, &orders);
        if (duellist->throttle < 0.0f && duellist->veteran.journey.jam.steps_left == 0) {
            orders.left_motor = orders.right_motor = TW_MOTOR_MIN;
        }
    }
    return orders;
}

/* It keeps far off, and stops and starts at random. */
static TwOrders snipe(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
    duellist->halted ^= changes_its_mind(duellist, situation, 15);
    if (may_manoeuvre(duellist, situation) && (!duellist->halted || duellist->veteran.closing_in ||
                                               is_too_near(duellist, situation, SAFETY))) {
        keep_range(duellist, situation, 75.0f, &orders);
    }
    return orders;
}

static TwOrders circle(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
    if (may_manoeuvre(duellist, situation)) {
        keep_range(duellist, situation, 25.0f, &orders);
    }
    return orders;
}

#define DUELLIST(its_name, id, style, shells)                                                      \
    {                                                                                              \
        .name = (its_name), .stored_id = (id), .state_size = sizeof(Duellist), .start = start,     \
        .look = look, .decide = (style), .notice_newcomer = notice_newcomer, .debug = debug,       \
        .watches_shells = (shells)                                                                 \
    }

const TwBot TW_BOT_CHARGER = DUELLIST("charger", 4, charge, false);
const TwBot TW_BOT_AMBUSHER = DUELLIST("ambusher", 5, ambush, false);
const TwBot TW_BOT_DODGER = DUELLIST("dodger", 6, dodge, true);
const TwBot TW_BOT_SNIPER = DUELLIST("sniper", 7, snipe, false);
const TwBot TW_BOT_CIRCLER = DUELLIST("circler", 8, circle, false);
