/* One moment of a battle, as plain numbers. A picture or a sound needs nothing else, so a battle
 * that is being played and a replay look the same. */
#ifndef TW_SIM_BATTLE_FRAME_H
#define TW_SIM_BATTLE_FRAME_H

#include <math.h>

#include "sim/tank.h"
#include "sim/zone.h"
#include "tankwars/fight.h"

#define TW_NOBODY UINT32_MAX

enum {
    TW_MAX_EVENTS = TW_MAX_TANKS * (2 * TW_MAX_SHELLS + 2), /* in one step */
    TW_MAX_THINGS = TW_MAX_TANKS + 1,
};

/* What any crew gives its tank. The tank holds each to its limit. */
typedef struct TwOrders {
    float left_motor, right_motor; /* TW_MOTOR_MIN to TW_MOTOR_MAX; both 0 is the brake */
    float turret_rate;             /* radians a step, clockwise */
    bool fire;
} TwOrders;

/* Orders that overrule a tank's own crew in the driving, the shooting or both. */
typedef struct TwOrdersOverride {
    bool drives, shoots;
    TwOrders orders;
} TwOrdersOverride;

/* The one record through which orders reach a tank, from a script, a person or a policy. A kernel
 * keeps it in floats, and its first four are an action of tankwars/env.h. With DRIVES or SHOOTS
 * set, that half overrules the crew and is carried out as given. Else a crew from outside has it
 * taken as the output of networks, with their noise. */
typedef enum TwOrderPart {
    TW_ORDER_LEFT_MOTOR,
    TW_ORDER_RIGHT_MOTOR,
    TW_ORDER_TURRET_RATE,
    TW_ORDER_TRIGGER, /* 1 fires and -1 holds; see pulls_trigger */
    TW_ORDER_DRIVES,
    TW_ORDER_SHOOTS,
    TW_ORDER_PARTS,
} TwOrderPart;

typedef struct TwBattleShell {
    TwShell shell;    /* an exploded one lies where it struck */
    uint32_t age;     /* 1 in the step of firing */
    uint32_t victim;  /* the tank that it exploded on, team-mate or not; else TW_NOBODY */
    uint32_t bounces; /* so far; after one it can strike its owner */
    bool bounced;     /* in this step */
} TwBattleShell;

typedef struct TwBattleTank {
    TwPose pose; /* of a destroyed tank, where its scorch mark is */
    uint32_t team;
    TwBody body;
    float health; /* the damage that it can still take; 0: destroyed */
    float damage_dealt, damage_taken;
    uint32_t destroyed_at; /* the step; 0 while it lives */
    uint32_t reload;       /* steps until it can fire */
    uint32_t shots, hits_dealt, kills;
    uint32_t held; /* the steps in which its team alone has held the hill */
    float left_motor, right_motor;
    bool collided; /* this step's move was refused */
    bool was_hit;  /* by an enemy or its own shell, in this step */
    TwBattleShell shells[TW_MAX_SHELLS];
} TwBattleTank;

/* Along its heading, in units a step. */
static inline float tw_tank_speed(const TwBattleTank *tank) {
    return tank->collided ? 0.0f : (tank->left_motor + tank->right_motor) / 2 * tank->body.speed;
}

/* How many shells of the first gun it takes to use up that health. */
static inline uint32_t tw_hits_left(float health) {
    return (uint32_t)-floorf(-health);
}

typedef enum TwThingKind {
    TW_THING_WRECK,
    TW_THING_RING,
    TW_THING_HILL, /* its tank is one of the team that holds it */
} TwThingKind;

/* What is on the floor besides the living tanks and their shells. */
typedef struct TwThing {
    TwThingKind kind;
    TwPose pose;
    float radius;
    uint32_t tank;  /* whose it is, or TW_NOBODY */
    uint32_t since; /* the step in which it appeared */
} TwThing;

typedef struct TwBattleFrame {
    uint32_t step; /* steps done */
    uint32_t tank_count;
    TwBattleTank tanks[TW_MAX_TANKS];
    TwZone zone;
    uint32_t thing_count;
    TwThing things[TW_MAX_THINGS];
    /* By team; the highest wins when the time is up. It is the health that a team has left, with a
     * frail tank's counting for as much as a tough one's. With a hill it is the steps for which the
     * team has held that, and health only breaks a tie. */
    float scores[TW_MAX_TANKS];
} TwBattleFrame;

/* Fills in the things and the scores, once the tanks and the zone are there. */
void tw_frame_complete(TwBattleFrame *frame);

typedef enum TwEventKind {
    TW_EVENT_FIRED,
    TW_EVENT_BURST, /* a shell met a wall or a team-mate, or has flown its reach */
    TW_EVENT_BOUNCE,
    TW_EVENT_HIT,
    TW_EVENT_DESTROYED,
    TW_EVENT_BORN, /* these two happen in a crowd, and no frame tells of them */
    TW_EVENT_DIED,
} TwEventKind;

typedef struct TwEvent {
    TwEventKind kind;
    uint32_t tank;   /* whose shell it is; from DESTROYED on, whom it befell */
    uint32_t victim; /* of a HIT, which may be its owner; else TW_NOBODY */
    TwPoint place, direction;
} TwEvent;

/* What happened in the step that led to the frame. Returns how many. */
uint32_t tw_frame_events(const TwBattleFrame *frame, TwEvent events[TW_MAX_EVENTS]);

/* Whether the event is the end of a shell of that tank which has flown its reach. */
bool tw_is_end_of_reach(const TwBattleTank *tank, TwEvent event);

/* Means over the steps in which a tank and an enemy lived. */
typedef struct TwStyle {
    float enemy_distance, mate_distance; /* to the nearest; 0 with no team-mate */
    float moving;                        /* the share in which it drove */
    float sighted_distance; /* the first, while networks saw an enemy; always, if they never did */
} TwStyle;

/* Sums over the hits that tanks dealt to their enemies. */
typedef struct TwHitTotals {
    double hits;
    double distance; /* between the two tanks, when each landed */
    double banked;   /* those that had bounced */
} TwHitTotals;

static inline void tw_hits_add(TwHitTotals *totals, TwHitTotals more) {
    totals->hits += more.hits;
    totals->distance += more.distance;
    totals->banked += more.banked;
}

/* Both are NAN with no hits. */
static inline double tw_hit_range(TwHitTotals totals) {
    return totals.hits > 0 ? totals.distance / totals.hits : NAN;
}

static inline double tw_banked_share(TwHitTotals totals) {
    return totals.hits > 0 ? totals.banked / totals.hits : NAN;
}

typedef struct TwOutcome {
    TwEnding ending;
    uint32_t winner; /* a team; TW_NOBODY for a draw */
    uint32_t steps;
} TwOutcome;

TwOutcome tw_frame_outcome(const TwBattleFrame *frame, uint32_t step_limit);

#endif
