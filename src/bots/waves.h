/* Waves in the ground, from moving tanks, explosions and clicks. */
#ifndef TW_BOTS_WAVES_H
#define TW_BOTS_WAVES_H

#include <stddef.h>

#include "bots/crew_debug.h"
#include "sim/bytes.h"
#include "sim/scans.h"

#define TW_TRACK_ENERGY 1000.0f
#define TW_BLAST_ENERGY 3000.0f

enum {
    TW_MAX_WAVES = 8192, /* while there are this many, no more start */
};

typedef struct TwWaveRules {
    float speed;     /* units a step */
    float fading;    /* mu: the distance over which the ground takes all but 1/e */
    float threshold; /* of a sensor; a moving tank's wave has an energy of 1000 */
    uint32_t every;  /* steps between the waves of a moving tank */
} TwWaveRules;

typedef struct TwWaveField {
    TwWaveRules rules;
    float kept;          /* the share of a wave's energy that outlasts a step */
    TwWave track, blast; /* as they start */
    const TwScans *scans;
    TwWaveBlock *blocks; /* the waves, oldest first; spent ones stay until they are many */
    uint32_t count, unspent;
    size_t capacity;
} TwWaveField;

/* It holds no memory until its first wave, and can be copied until then. */
TwWaveField tw_wave_field(const TwBattleRules *battle);
void tw_waves_free(TwWaveField *ground);

/* Makes room for all the waves that so many tanks can keep under way. */
void tw_waves_reserve(TwWaveField *ground, uint32_t tanks, uint32_t reload);

/* Writes or reads the waves that are under way. */
void tw_waves_code(TwWaveField *ground, TwCodec *codec);

static inline TwWave tw_waves_at(const TwWaveField *ground, uint32_t index) {
    const TwWaveBlock *block = &ground->blocks[index / TW_BLOCK];
    const uint32_t i = index % TW_BLOCK;
    return (TwWave){{block->origin.x[i], block->origin.y[i]},
                    block->radius[i],
                    block->reach[i],
                    block->intensity[i],
                    block->source[i]};
}

static inline bool tw_wave_is_spent(TwWave wave) {
    return wave.radius > wave.reach;
}

void tw_waves_blast(TwWaveField *ground, TwPoint place, uint32_t source);

/* Start the waves of the step that led to this frame: those of moving tanks, then of explosions. */
void tw_waves_add_tracks(TwWaveField *ground, const TwBattleFrame *frame);
void tw_waves_add_blasts(TwWaveField *ground, const TwBattleFrame *frame);

/* How far either side of a front it is felt by a body of that speed: so far that no sensor can step
 * over it. */
static inline float tw_waves_margin(const TwWaveField *ground, float speed) {
    return 0.5f * (ground->rules.speed + TW_MOTOR_MAX * speed);
}

/* Lists the waves of others whose fronts are at a tank, and returns how many. */
static inline uint32_t tw_waves_passing(const TwWaveField *ground, uint32_t tank, TwPoint place,
                                        float speed, uint16_t waves[TW_MAX_PASSING]) {
    const float band = TW_HULL_RADIUS + tw_waves_margin(ground, speed) + 0.01f;
    return ground->scans->fronts_at(ground->blocks, ground->count, place, band, tank, waves);
}

/* Moves every front on by a step. */
static inline void tw_waves_spread(TwWaveField *ground) {
    ground->unspent = ground->scans->spread_waves(ground->blocks, ground->count,
                                                  ground->rules.speed, ground->kept);
}

#endif
