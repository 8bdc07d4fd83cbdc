/* What a battle keeps for each tank, beside all that a fight does. Counts are floats, which hold
 * them exactly. */
#ifndef TW_SIM_KERNEL_BATTLE_STATE_H
#define TW_SIM_KERNEL_BATTLE_STATE_H

#include "sim/kernel/battle_storage.h"
#include "sim/kernel/scene.h"

/* Numbers of tanks, rising. */
typedef struct Neighbours {
    uint32_t count;
    uint8_t tanks[TW_MAX_TANKS];
} Neighbours;

typedef struct Shot {
    Shell shell;
    Floats age, bounces;
    Mask bounced;     /* in this step */
    Floats victim;    /* a tank's number, where shell.hit_tank */
    Neighbours ahead; /* that may be struck by it, or hear it coming */
} Shot;

/* A direction that was sensed, and how fresh that is: from 1 down to 0. */
typedef struct Memory {
    Vectors from;
    Floats strength;
} Memory;

/* Where a crew believes an enemy to be, and how fresh that is: from 1 down to 0. */
typedef struct Track {
    Vectors place, velocity;
    Floats strength;
} Track;

typedef enum Guess {
    GUESS_ONWARD,  /* a target goes on as it is going, round its present curve */
    GUESS_AVERAGE, /* it drifts as it has for the last second or so */
    GUESS_STILL,   /* it ends up where it is */
    GUESSES,
} Guess;

typedef struct Gunnery {
    Floats target, step; /* last watched */
    Vectors place, velocity, drift;
    Floats heading, turn;
    Floats due; /* the step at which a shot's guesses are judged; 0 if none is waiting */
    Vectors guesses[GUESSES];
    Floats errors[GUESSES];
} Gunnery;

/* Sums over the steps in which they were sampled. */
typedef struct Style {
    Floats samples, enemy_distance, mate_distance, moving;
    Floats sightings, sighted_distance;
} Style;

/* A TwBody. An empty lane keeps the one that it had. */
typedef struct Body {
    Floats speed, armour, reload, shell_speed, damage, bounces;
    Floats reach;                  /* infinite if it has none */
    Floats per_armour, per_reload; /* 1 over those */
} Body;

/* lane_state.h saves runs of these fields, and names each Mask. */
typedef struct Combat {
    /* Up to `alive` there are only Floats, and a lane is emptied by setting them all to 0. */
    Floats health, reload, destroyed_at;
    Floats shots, hits_dealt, kills, damage_dealt, damage_taken;
    Floats hit_distance, banked, held;
    Vectors scorch;
    Memory hit, alarm;
    Track track;
    Style style;
    Gunnery gunnery;
    Floats threat;             /* how far the nearest shell that comes this way has to go */
    Vectors passes;            /* from the centre to where it will go by */
    Floats contact, closeness; /* how lately and how near the gunner saw an enemy */
    Mask alive, was_hit;
    Mask has_genes, reads_proximity;
    Mask trigger_overruled;
    Mask mirrored;                /* whatever it sees, it sees off the walls */
    Vectors mirrored_at[TW_RAYS]; /* where such a ray that reads has met a hull */
    Body body;
    Shot slots[TW_MAX_SHELLS];
    /* The rest is the same in every lane. */
    uint32_t team;
    Neighbours touching, near; /* that it may touch and feel */
    Neighbours faced;          /* that its gun may soon point at */
    Neighbours mates_in_view;
} Combat;

/* What a step works on. */
typedef struct Battle {
    const TwBattleWorldDef *def;
    uint32_t count, step;
    Bits lane_steps;    /* as each lane counts them */
    const TwZone *zone; /* for all but its circle */
    const TwCircles *circles;
    Mask bursts, endings;
    bool newcomers;
    float stride; /* the farthest that any tank can drive in a step */
    Tank *tanks;
    Hull *scene_hulls;
    Combat *combats;
    /* Close together, for the loops that look at many tanks. */
    Vectors centres[TW_MAX_TANKS];
    uint32_t teams[TW_MAX_TANKS];
    /* The shells that are flying in any lane, in the order of their tanks. */
    uint32_t flying_count;
    Vectors shell_places[TW_MAX_TANKS * TW_MAX_SHELLS]; /* far away where it does not fly */
    const Shot *flying[TW_MAX_TANKS * TW_MAX_SHELLS];
    uint8_t owners[TW_MAX_TANKS * TW_MAX_SHELLS];
} Battle;

/* A destroyed tank waits here, out of the reach of every sense, while other lanes fight on. */
LANE_INLINE Vectors far_away(void) {
    return (Vectors){splat(-1e5f), splat(-1e5f)};
}

LANE_INLINE Floats ones(Mask mask) {
    return keep(mask, splat(1.0f));
}

LANE_INLINE Mask same_count(Floats a, Floats b) {
    return below(magnitude(a - b), 0.5f);
}

LANE_INLINE Floats distance_between(Vectors from, Vectors to) {
    const Vectors way = minus(to, from);
    return root(dot(way, way));
}

/* The lanes whose own step is a multiple of a power of two. */
LANE_INLINE Mask at_every(const Battle *battle, uint32_t steps) {
    return below(to_floats(battle->lane_steps & (steps - 1)), 1.0f);
}

LANE_INLINE bool is_reflex(const Tank *tank) {
    return tank->shape.neurons == TW_NEURONS_REFLEX;
}

#endif
