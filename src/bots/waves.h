/* Waves in the ground, from moving tanks, explosions and clicks. */
#ifndef TW_BOTS_WAVES_H
#define TW_BOTS_WAVES_H

#include <stddef.h>

#include "bots/crew_debug.h"

#define TW_TRACK_ENERGY 1000.0f
#define TW_BLAST_ENERGY 3000.0f

enum {
    TW_MAX_WAVES = 8192,  /* while there are this many, no more start */
    TW_MAX_PASSING = 255, /* fronts that a tank feels at once */
};

/* The waves whose fronts are at a tank. */
typedef struct TwPassing {
    uint16_t count;
    uint16_t waves[TW_MAX_PASSING];
} TwPassing;

typedef struct TwGround {
    TwWaveRules rules;
    float kept; /* the share of a wave's energy that outlasts a step */
    float track_reach, blast_reach;
    TwWave *waves;
    size_t count, capacity;
    TwPassing *passing; /* one a tank */
} TwGround;

void tw_ground_init(TwGround *ground, const TwWaveRules *rules, uint32_t tanks);
void tw_ground_free(TwGround *ground);

void tw_ground_blast(TwGround *ground, TwPoint place, uint32_t source);

/* Starts the waves of the step that led to this frame. */
void tw_ground_shake(TwGround *ground, const TwBattleFrame *frame);

/* Fills in `passing`, for the tanks that are listening. */
void tw_ground_listen(TwGround *ground, const TwBattleFrame *frame, const bool *listening);

/* Moves every front on by a step. */
void tw_ground_spread(TwGround *ground);

/* How far either side of a front it is felt: so far that no sensor can step over it. */
float tw_ground_margin(const TwGround *ground);

#endif
