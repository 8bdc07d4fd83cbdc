#include "bots/waves.h"

#include <stdlib.h>

#include "base/memory.h"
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

TwGround tw_ground(const TwWaveRules *rules) {
    return (TwGround){.rules = *rules,
                      .kept = (float)tw_exp(-(double)rules->speed / rules->fading),
                      .track = new_wave(rules, TW_TRACK_ENERGY),
                      .blast = new_wave(rules, TW_BLAST_ENERGY)};
}

void tw_ground_free(TwGround *ground) {
    free(ground->quads);
}

static void put_wave(TwGround *ground, uint32_t index, TwWave wave) {
    TwWaveQuad *quad = &ground->quads[index / 4];
    const uint32_t i = index % 4;
    tw_vec4_put(&quad->origin, i, wave.origin);
    quad->radius[i] = wave.radius;
    quad->reach[i] = wave.reach;
    quad->intensity[i] = wave.intensity;
    quad->source[i] = wave.source;
}

static void start_wave(TwGround *ground, TwWave wave, TwPoint place, uint32_t source) {
    if (ground->count == TW_MAX_WAVES) {
        return;
    }
    if (ground->count % 4 == 0) {
        ground->quads =
            tw_grow(ground->quads, &ground->capacity, ground->count / 4 + 1, sizeof *ground->quads);
        ground->quads[ground->count / 4] = (TwWaveQuad){0};
    }
    wave.origin = place;
    wave.source = source;
    put_wave(ground, ground->count++, wave);
}

void tw_ground_blast(TwGround *ground, TwPoint place, uint32_t source) {
    start_wave(ground, ground->blast, place, source);
}

void tw_ground_add_tracks(TwGround *ground, const TwBattleFrame *frame) {
    for (uint32_t tank = 0; tank < frame->tanks; tank++) {
        const TwBattleTank *fighter = &frame->fighters[tank];
        if ((frame->step + 7 * tank) % ground->rules.every == 0 && !fighter->collided &&
            fabsf(fighter->left_motor) + fabsf(fighter->right_motor) > MOVING_ABOVE) {
            start_wave(ground, ground->track, tw_centre(fighter->pose), tank);
        }
    }
}

void tw_ground_add_blasts(TwGround *ground, const TwBattleFrame *frame) {
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (const TwEvent *event = events; event < events + count; event++) {
        if (event->kind != TW_EVENT_FIRED) {
            /* A little short of where it struck, so that it is on this side of a wall. */
            tw_ground_blast(ground, tw_along(event->place, event->direction, -0.5f), event->tank);
        }
    }
}

uint32_t tw_ground_passing(const TwGround *ground, uint32_t tank, TwPoint place,
                           uint16_t waves[TW_MAX_PASSING]) {
    const float band = TW_HULL_RADIUS + tw_ground_margin(ground) + 0.01f;
    uint32_t count = 0;
    for (uint32_t first = 0; first < ground->count; first += 64) {
        const uint32_t some = ground->count - first < 64 ? ground->count - first : 64;
        uint64_t bits = 0;
        for (uint32_t quad = (first + some + 3) / 4; quad-- > first / 4;) {
            const TwWaveQuad *four = &ground->quads[quad];
            const TwVec4 squares = tw_vec4_squares(tw_vec4_ways(place, four->origin));
            const TwVec4 inner = four->radius - band;
            const TwVec4 outer = four->radius + band;
            bits = bits << 4 | tw_vec4_bits((squares > inner * tw_vec4_sizes(inner)) &
                                            (squares < outer * outer));
        }
        for (bits &= UINT64_MAX >> (64 - some); bits != 0 && count < TW_MAX_PASSING;
             bits &= bits - 1) {
            const uint32_t wave = first + (uint32_t)__builtin_ctzll(bits);
            waves[count] = (uint16_t)wave;
            count += tw_ground_wave(ground, wave).source != tank;
        }
    }
    return count;
}

static void drop_spent_waves(TwGround *ground) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ground->count; i++) {
        const TwWave wave = tw_ground_wave(ground, i);
        put_wave(ground, kept, wave);
        kept += wave.radius <= wave.reach;
    }
    for (ground->count = kept; kept % 4 != 0; kept++) {
        put_wave(ground, kept, (TwWave){0});
    }
}

void tw_ground_spread(TwGround *ground) {
    TwVec4Ints spent = {0};
    for (uint32_t quad = 0; 4 * quad < ground->count; quad++) {
        TwWaveQuad *four = &ground->quads[quad];
        const TwVec4 radius = four->radius + ground->rules.speed;
        four->intensity *= ground->kept * four->radius / radius;
        four->radius = radius;
        spent |= (radius > four->reach) & (four->reach > 0.0f);
    }
    if (tw_vec4_bits(spent) != 0) {
        drop_spent_waves(ground);
    }
}

float tw_ground_margin(const TwGround *ground) {
    return 0.5f * (ground->rules.speed + TW_MOTOR_MAX);
}
