/* One moment of a battle, as plain numbers. A picture or a sound needs nothing else, so a battle
 * that is being played and a replay look the same. */
#ifndef TW_SIM_BATTLE_FRAME_H
#define TW_SIM_BATTLE_FRAME_H

#include "sim/battle_rules.h"
#include "sim/tank.h"

#define TW_NOBODY UINT32_MAX

enum {
    TW_MAX_EVENTS = TW_MAX_TANKS * (TW_MAX_SHELLS + 2) /* in one step */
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

/* The same as a kernel keeps it, in floats. */
typedef enum TwOrderPart {
    TW_ORDER_DRIVES,
    TW_ORDER_LEFT_MOTOR,
    TW_ORDER_RIGHT_MOTOR,
    TW_ORDER_SHOOTS,
    TW_ORDER_TURRET_RATE,
    TW_ORDER_FIRE,
    TW_ORDER_PARTS,
} TwOrderPart;

typedef struct TwBattleShell {
    TwShell shell;   /* an exploded one lies where it struck */
    uint32_t age;    /* 1 in the step of firing */
    uint32_t victim; /* the tank that it exploded on, team-mate or not; else TW_NOBODY */
} TwBattleShell;

typedef struct TwBattleTank {
    TwPose pose; /* of a destroyed tank, where its scorch mark is */
    uint32_t team;
    uint32_t hits_left;    /* 0: destroyed */
    uint32_t destroyed_at; /* the step; 0 while it lives */
    uint32_t reload;       /* steps until it can fire */
    uint32_t shots, hits_dealt, kills;
    float left_motor, right_motor;
    bool collided; /* this step's move was refused */
    bool was_hit;  /* by an enemy, in this step */
    TwBattleShell shells[TW_MAX_SHELLS];
} TwBattleTank;

typedef struct TwBattleFrame {
    uint32_t step; /* steps done */
    uint32_t tank_count;
    TwBattleTank tanks[TW_MAX_TANKS];
} TwBattleFrame;

typedef enum TwEventKind {
    TW_EVENT_FIRED,
    TW_EVENT_BURST, /* a shell met a wall or a team-mate */
    TW_EVENT_HIT,
    TW_EVENT_DESTROYED,
} TwEventKind;

typedef struct TwEvent {
    TwEventKind kind;
    uint32_t tank;   /* whose shell it is; for DESTROYED, who was */
    uint32_t victim; /* of a HIT; else TW_NOBODY */
    TwPoint place, direction;
} TwEvent;

/* What happened in the step that led to the frame. Returns how many. */
uint32_t tw_frame_events(const TwBattleFrame *frame, TwEvent events[TW_MAX_EVENTS]);

/* Means over the steps in which a tank and an enemy lived. */
typedef struct TwStyle {
    float enemy_distance, mate_distance; /* to the nearest; 0 with no team-mate */
    float moving;                        /* the share in which it drove */
    float sighted_distance; /* the first, while networks saw an enemy; always, if they never did */
} TwStyle;

typedef enum TwEnding {
    TW_ENDING_NOT_YET,
    TW_ENDING_DESTRUCTION, /* one team is left, or none */
    TW_ENDING_TIME,
} TwEnding;

typedef struct TwOutcome {
    TwEnding ending;
    uint32_t winner; /* a team; TW_NOBODY for a draw */
    uint32_t steps;
} TwOutcome;

TwOutcome tw_frame_outcome(const TwBattleFrame *frame, uint32_t step_limit);

#endif
