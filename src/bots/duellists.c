/* Scripted crews that search and aim as the veteran does, but keep moving in a duel, each in a
 * style of its own. */
#include "bots/lead.h"
#include "bots/veteran.h"
#include "sim/arena/plane.h"

#define QUARTER_TURN (90 * TW_DEGREE)
#define SHELL_HEARD 70.0f
#define SHELL_TOO_CLOSE 4.5f /* to the centre, as it goes by */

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
    if (!duellist->veteran.unjamming) {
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
    const bool was_free = veteran->jam.steps_left == 0;
    if (tw_unjam(&veteran->jam, situation->self, &veteran->random, orders) && was_free) {
        duellist->side = -duellist->side;
    }
}

/* The angle that circles the enemy, and closes in or backs off towards `range`. */
static float circling_angle(const Duellist *duellist, const TwSituation *situation, float range) {
    const float excess = tw_length(way_to_enemy(duellist, situation)) - range;
    return QUARTER_TURN - tw_bounded(0.04f * excess, -0.7f, 0.9f);
}

static TwOrders charge(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
    if (is_engaged(duellist)) {
        const bool close = tw_length(way_to_enemy(duellist, situation)) < 14.0f;
        if (changes_its_mind(duellist, situation, 40) && !close) {
            duellist->side = -duellist->side;
        }
        drive_at_angle(duellist, situation, close ? QUARTER_TURN : 0.45f, &orders);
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
    const float rate = is_engaged(duellist) ? TW_BOT_VETERAN.decide(state, situation).turret_rate
                                            : duellist->side * TW_TURRET_TOP_RATE;
    return (TwOrders){.turret_rate = rate};
}

/* Whether an enemy's shell would strike a tank that drove straight on with its motors at that. */
static bool would_be_hit(const TwSituation *situation, float throttle) {
    const TwPose pose = situation->self->pose;
    const float speed = throttle * situation->self->body.speed;
    for (uint32_t tank = 0; tank < situation->frame->tank_count; tank++) {
        const TwBattleTank *other = &situation->frame->tanks[tank];
        for (uint32_t slot = 0; other->team != situation->self->team && slot < TW_MAX_SHELLS;
             slot++) {
            const TwShell *shell = &other->shells[slot].shell;
            const TwPoint way = tw_way(shell->position, tw_centre(pose));
            const float ahead = tw_dot(way, shell->direction);
            if (shell->state == TW_SHELL_FLYING && ahead > 0.0f && ahead < SHELL_HEARD) {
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
    if (is_engaged(duellist)) {
        const float other = duellist->throttle > 0.0f ? TW_MOTOR_MIN : TW_MOTOR_MAX;
        if (would_be_hit(situation, duellist->throttle)
                ? !would_be_hit(situation, other)
                : other > 0.0f && !would_be_hit(situation, other)) {
            duellist->throttle = other;
        }
        drive_at_angle(duellist, situation, circling_angle(duellist, situation, 45.0f), &orders);
        if (duellist->throttle < 0.0f && duellist->veteran.jam.steps_left == 0) {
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
    if (is_engaged(duellist) && !duellist->halted) {
        drive_at_angle(duellist, situation, circling_angle(duellist, situation, 75.0f), &orders);
    }
    return orders;
}

static TwOrders circle(void *state, const TwSituation *situation) {
    Duellist *duellist = state;
    TwOrders orders = TW_BOT_VETERAN.decide(state, situation);
    if (is_engaged(duellist)) {
        drive_at_angle(duellist, situation, circling_angle(duellist, situation, 25.0f), &orders);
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
