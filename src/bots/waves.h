/* Waves in the ground, from moving tanks, explosions and clicks. */
#ifndef TW_BOTS_WAVES_H
#define TW_BOTS_WAVES_H

#include <stddef.h>

#include "bots/crew_debug.h"
#include "bots/vec4.h"

#define TW_TRACK_ENERGY 1000.0f
#define TW_BLAST_ENERGY 3000.0f

enum {
    TW_MAX_WAVES = 8192,  /* while there are this many, no more start */
    TW_MAX_PASSING = 255, /* fronts that a tank feels at once */
};

/* Four waves, with the fields of a TwWave. */
typedef struct TwWaveQuad {
    TwVec4Points origin;
    TwVec4 radius, reach, intensity;
    uint32_t source[4];
} TwWaveQuad;

typedef struct TwGround {
    TwWaveRules rules;
    float kept;          /* the share of a wave's energy that outlasts a step */
    TwWave track, blast; /* as they start */
    TwWaveQuad *quads;   /* the waves, oldest first; spare places have no reach */
    uint32_t count;
    size_t capacity;
} TwGround;

/* It holds no memory until its first wave, and can be copied until then. */
TwGround tw_ground(const TwWaveRules *rules);
void tw_ground_free(TwGround *ground);

static inline TwWave tw_ground_wave(const TwGround *ground, uint32_t index) {
    const TwWaveQuad *quad = &ground->quads[index / 4];
    const uint32_t i = index % 4;
    return (TwWave){{quad->origin.x[i], quad->origin.y[i]},
                    quad->radius[i],
                    quad->reach[i],
                    quad->intensity[i],
                    quad->source[i]};
}

void tw_ground_blast(TwGround *ground, TwPoint place, uint32_t source);

/* Start the waves of the step that led to this frame: those of moving tanks, then of explosions. */
void tw_ground_add_tracks(TwGround *ground, const TwBattleFrame *frame);
void tw_ground_add_blasts(TwGround *ground, const TwBattleFrame *frame);

/* Lists the waves of others whose fronts are at a tank, and returns how many. */
uint32_t tw_ground_passing(const TwGround *ground, uint32_t tank, TwPoint place,
                           uint16_t waves[TW_MAX_PASSING]);

/* Moves every front on by a step. */
void tw_ground_spread(TwGround *ground);

/* How far either side of a front it is felt: so far that no sensor can step over it. */
float tw_ground_margin(const TwGround *ground);

#endif
