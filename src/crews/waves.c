#include "crews/waves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/plane.h"

#define FIRST_RADIUS 1.0f
#define MOVING_ABOVE 0.05f /* the sizes of both motors together */
#define FAINTEST 0.5f      /* of the threshold: two such waves together can still be felt */

static float intensity_at(const TwWaveRules *rules, float energy, float radius) {
    const double exponent = -(double)radius / rules->fading;
    return exponent < -100 ? 0.0f : (float)(energy * tw_exp(exponent) / (2 * TW_PI * radius));
}

static float reach_of(const TwWaveRules *rules, float energy) {
    float felt = FIRST_RADIUS;
    float unfelt = 2 * TW_ARENA_MAX_SIDE;
    while (unfelt - felt > 0.5f) {
        const float middle = 0.5f * (felt + unfelt);
        *(intensity_at(rules, energy, middle) > FAINTEST * rules->threshold ? &felt : &unfelt) =
            middle;
    }
    return felt;
}

void tw_ground_init(TwGround *ground, const TwWaveRules *rules) {
    *ground = (TwGround){.rules = *rules,
                         .kept = (float)tw_exp(-(double)rules->speed / rules->fading),
                         .track_reach = reach_of(rules, TW_TRACK_ENERGY),
                         .blast_reach = reach_of(rules, TW_BLAST_ENERGY)};
}

void tw_ground_free(TwGround *ground) {
    free(ground->waves);
    free(ground->fronts);
}

static void start_wave(TwGround *ground, TwPoint place, float energy, float reach,
                       uint32_t source) {
    if (ground->count < TW_MAX_WAVES) {
        ground->waves =
            tw_grow(ground->waves, &ground->capacity, ground->count + 1, sizeof *ground->waves);
        ground->waves[ground->count++] = (TwWave){
            place, FIRST_RADIUS, reach, intensity_at(&ground->rules, energy, FIRST_RADIUS), source};
    }
}

void tw_ground_blast(TwGround *ground, TwPoint place, uint32_t source) {
    start_wave(ground, place, TW_BLAST_ENERGY, ground->blast_reach, source);
}

void tw_ground_shake(TwGround *ground, const TwBattleFrame *frame) {
    for (uint32_t tank = 0; tank < frame->tanks; tank++) {
        const TwFighter *fighter = &frame->fighters[tank];
        if ((frame->step + 7 * tank) % ground->rules.every == 0 && !fighter->collided &&
            fabsf(fighter->left_motor) + fabsf(fighter->right_motor) > MOVING_ABOVE) {
            start_wave(ground, tw_centre(fighter->pose), TW_TRACK_ENERGY, ground->track_reach,
                       tank);
        }
    }
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (const TwEvent *event = events; event < events + count; event++) {
        if (event->kind != TW_EVENT_FIRED) {
            /* A little short of where it struck, so that it is on this side of a wall. */
            tw_ground_blast(ground, tw_along(event->place, event->direction, -0.5f), event->tank);
        }
    }
}

void tw_ground_listen(TwGround *ground) {
    const size_t fours = ground->count / 4 + 1;
    ground->fronts =
        tw_grow(ground->fronts, &ground->front_capacity, fours, sizeof *ground->fronts);
    ground->fronts[fours - 1] = (TwFronts){0}; /* spare places are at no tank */
    const float band = TW_HULL_RADIUS + tw_ground_margin(ground) + 0.01f;
    for (size_t i = 0; i < ground->count; i++) {
        const TwWave *wave = &ground->waves[i];
        TwFronts *fronts = &ground->fronts[i / 4];
        tw_four_put(&fronts->origins, i % 4, wave->origin);
        fronts->inner[i % 4] = (wave->radius - band) * fabsf(wave->radius - band);
        fronts->outer[i % 4] = (wave->radius + band) * (wave->radius + band);
    }
}

/* One bit for each of the 64 waves from `first`. */
static uint64_t fronts_at(const TwGround *ground, size_t first, TwPoint place) {
    const size_t end = first + 64 < ground->count ? first + 64 : ground->count;
    uint64_t waves = 0;
#pragma GCC unroll 4
    for (size_t four = (end + 3) / 4; four > first / 4; four--) {
        const TwFronts *fronts = &ground->fronts[four - 1];
        const TwFour squares = tw_four_squares(tw_four_ways(place, fronts->origins));
        waves = waves << 4 | tw_four_bits((squares > fronts->inner) & (squares < fronts->outer));
    }
    return waves;
}

void tw_ground_passing(const TwGround *ground, uint32_t tank, TwPoint centre, TwPassing *passing) {
    uint16_t count = 0;
    for (size_t first = 0; first < ground->count; first += 64) {
        for (uint64_t bits = fronts_at(ground, first, centre); bits != 0; bits &= bits - 1) {
            const size_t wave = first + (size_t)__builtin_ctzll(bits);
            if (ground->waves[wave].source != tank && count < TW_MAX_PASSING) {
                passing->waves[count++] = (uint16_t)wave;
            }
        }
    }
    passing->count = count;
}

void tw_ground_spread(TwGround *ground) {
    size_t kept = 0;
    for (size_t i = 0; i < ground->count; i++) {
        TwWave wave = ground->waves[i];
        const float radius = wave.radius + ground->rules.speed;
        wave.intensity *= ground->kept * wave.radius / radius;
        wave.radius = radius;
        ground->waves[kept] = wave;
        kept += radius <= wave.reach;
    }
    ground->count = kept;
}

float tw_ground_margin(const TwGround *ground) {
    return 0.5f * (ground->rules.speed + TW_MOTOR_MAX);
}
