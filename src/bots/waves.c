#include "bots/waves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bots/tuning.h"
#include "sim/arena/plane.h"

#define FIRST_RADIUS 1.0f
#define MOVING_ABOVE 0.05f /* the sizes of both motors together */
#define FAINTEST 0.5f      /* of the threshold: two such waves together can still be felt */

static float intensity_at(const TwWaveRules *rules, float energy, float radius) {
    const double exponent = -(double)radius / rules->fading;
    return exponent < -100 ? 0.0f : (float)(energy * tw_exp(exponent) / (2 * TW_PI * radius));
}

static TwWave new_wave(const TwWaveRules *rules, float energy) {
    float felt = FIRST_RADIUS;
    float unfelt = 2 * TW_ARENA_MAX_SIDE;
    while (unfelt - felt > 0.5f) {
        const float middle = 0.5f * (felt + unfelt);
        *(intensity_at(rules, energy, middle) > FAINTEST * rules->threshold ? &felt : &unfelt) =
            middle;
    }
    return (TwWave){.radius = FIRST_RADIUS,
                    .reach = felt,
                    .intensity = intensity_at(rules, energy, FIRST_RADIUS)};
}

TwWaveField tw_wave_field(const TwBattleRules *battle) {
    const TwTuned *tuning = battle->tuning;
    const TwWaveRules *rules =
        &(TwWaveRules){tuning[TW_WAVE_SPEED].number, tuning[TW_WAVE_FADING].number,
                       tuning[TW_WAVE_THRESHOLD].number, tuning[TW_WAVE_EVERY].count};
    return (TwWaveField){.rules = *rules,
                         .scans = tw_scans(),
                         .kept = (float)tw_exp(-(double)rules->speed / rules->fading),
                         .track = new_wave(rules, TW_TRACK_ENERGY),
                         .blast = new_wave(rules, TW_BLAST_ENERGY)};
}

void tw_waves_free(TwWaveField *ground) {
    free(ground->blocks);
}

void tw_waves_reserve(TwWaveField *ground, uint32_t tanks, uint32_t reload) {
    const double steps = (double)ground->blast.reach / ground->rules.speed + 2;
    const double each = steps / ground->rules.every + steps / reload + TW_MAX_SHELLS + 3;
    const double unspent = each * tanks < TW_MAX_WAVES ? each * tanks : TW_MAX_WAVES;
    /* Spent ones stay until they are a quarter of all. */
    const size_t blocks = (size_t)(unspent * 4 / 3) / TW_BLOCK + 2;
    ground->blocks = tw_grow(ground->blocks, &ground->capacity, blocks, sizeof *ground->blocks);
}

void tw_waves_code(TwWaveField *ground, TwCodec *codec) {
    tw_code_count(codec, &ground->count, sizeof ground->count, 2 * TW_MAX_WAVES);
    tw_code_count(codec, &ground->unspent, sizeof ground->unspent, ground->count);
    const size_t blocks = (ground->count + TW_BLOCK - 1) / TW_BLOCK;
    if (blocks > 0) {
        ground->blocks = tw_grow(ground->blocks, &ground->capacity, blocks, sizeof *ground->blocks);
        tw_code_bytes(codec, ground->blocks, blocks * sizeof *ground->blocks);
    }
}

static void put_wave(TwWaveField *ground, uint32_t index, TwWave wave) {
    TwWaveBlock *block = &ground->blocks[index / TW_BLOCK];
    const uint32_t i = index % TW_BLOCK;
    block->origin.x[i] = wave.origin.x;
    block->origin.y[i] = wave.origin.y;
    block->radius[i] = wave.radius;
    block->reach[i] = wave.reach;
    block->intensity[i] = wave.intensity;
    block->source[i] = wave.source;
}

static void drop_spent_waves(TwWaveField *ground) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ground->count; i++) {
        const TwWave wave = tw_waves_at(ground, i);
        put_wave(ground, kept, wave);
        kept += !tw_wave_is_spent(wave);
    }
    ground->count = kept;
}

/* For one more wave. The rest of its block is filled with spent ones. */
static void make_room(TwWaveField *ground) {
    if (4 * ground->unspent <= 3 * ground->count) {
        drop_spent_waves(ground);
    }
    const uint32_t blocks = ground->count / TW_BLOCK + 1;
    ground->blocks = tw_grow(ground->blocks, &ground->capacity, blocks, sizeof *ground->blocks);
    for (uint32_t i = ground->count; i < blocks * TW_BLOCK; i++) {
        put_wave(ground, i, (TwWave){.radius = FIRST_RADIUS});
    }
}

static void start_wave(TwWaveField *ground, TwWave wave, TwPoint place, uint32_t source) {
    if (ground->unspent == TW_MAX_WAVES) {
        return;
    }
    if (ground->count % TW_BLOCK == 0) {
        make_room(ground);
    }
    wave.origin = place;
    wave.source = source;
    put_wave(ground, ground->count++, wave);
    ground->unspent++;
}

void tw_waves_blast(TwWaveField *ground, TwPoint place, uint32_t source) {
    start_wave(ground, ground->blast, place, source);
}

void tw_waves_add_tracks(TwWaveField *ground, const TwBattleFrame *frame) {
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *battle_tank = &frame->tanks[tank];
        if ((frame->step + 7 * tank) % ground->rules.every == 0 && !battle_tank->collided &&
            fabsf(battle_tank->left_motor) + fabsf(battle_tank->right_motor) > MOVING_ABOVE) {
            start_wave(ground, ground->track, tw_centre(battle_tank->pose), tank);
        }
    }
}

void tw_waves_add_blasts(TwWaveField *ground, const TwBattleFrame *frame) {
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (const TwEvent *event = events; event < events + count; event++) {
        if (event->kind != TW_EVENT_FIRED && event->kind != TW_EVENT_BOUNCE) {
            /* A little short of where it struck, so that it is on this side of a wall. */
            tw_waves_blast(ground, tw_along(event->place, event->direction, -0.5f), event->tank);
        }
    }
}
