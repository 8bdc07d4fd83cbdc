#include "crews/waves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/plane.h"

#define FIRST_RADIUS 1.0f
#define MOVING_ABOVE 0.05f /* the sizes of both motors together */
#define FAINTEST 0.5f      /* of the threshold: two such waves together can still be felt */

enum {
    STEPS_OF_AN_AUDIENCE = 12
};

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

void tw_ground_init(TwGround *ground, const TwWaveRules *rules, uint32_t tanks) {
    *ground = (TwGround){.rules = *rules,
                         .passing = tw_alloc(tanks, sizeof *ground->passing),
                         .kept = (float)tw_exp(-(double)rules->speed / rules->fading),
                         .track_reach = reach_of(rules, TW_TRACK_ENERGY),
                         .blast_reach = reach_of(rules, TW_BLAST_ENERGY)};
}

void tw_ground_free(TwGround *ground) {
    free(ground->waves);
    free(ground->audiences);
    free(ground->passing);
}

static void start_wave(TwGround *ground, TwPoint place, float energy, float reach,
                       uint32_t source) {
    if (ground->count < TW_MAX_WAVES) {
        ground->waves =
            tw_grow(ground->waves, &ground->capacity, ground->count + 1, sizeof *ground->waves);
        ground->audiences = tw_grow(ground->audiences, &ground->audience_capacity,
                                    ground->count + 1, sizeof *ground->audiences);
        ground->audiences[ground->count] = (TwAudience){0};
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

static bool is_between(TwPoint origin, TwPoint place, float inner, float outer) {
    const TwPoint way = tw_way(origin, place);
    const bool outside = tw_dot(way, way) > inner * fabsf(inner);
    const bool inside = tw_dot(way, way) < outer * outer;
    return outside & inside; /* no branch */
}

void tw_ground_listen(TwGround *ground, const TwBattleFrame *frame, const TwCrewKind *kinds) {
    uint8_t listeners[TW_MAX_TANKS];
    TwPoint places[TW_MAX_TANKS];
    uint32_t count = 0;
    for (uint32_t tank = 0; tank < frame->tanks; tank++) {
        ground->passing[tank].count = 0;
        places[tank] = tw_centre(frame->fighters[tank].pose);
        listeners[count] = (uint8_t)tank;
        count += kinds[tank] == TW_CREW_SCORPION;
    }
    const float band = TW_HULL_RADIUS + tw_ground_margin(ground) + 0.01f;
    const float drive = band + TW_MOTOR_MAX * STEPS_OF_AN_AUDIENCE;
    const float spread = ground->rules.speed * STEPS_OF_AN_AUDIENCE;
    for (size_t w = 0; w < ground->count; w++) {
        const TwWave wave = ground->waves[w];
        TwAudience *audience = &ground->audiences[w];
        if (audience->steps_left-- == 0) {
            *audience = (TwAudience){STEPS_OF_AN_AUDIENCE, {0}};
            for (const uint8_t *tank = listeners; tank < listeners + count; tank++) {
                const uint64_t near = is_between(wave.origin, places[*tank], wave.radius - drive,
                                                 wave.radius + spread + drive) &
                                      (*tank != wave.source);
                audience->tanks[*tank / 64] |= near << *tank % 64;
            }
        }
        for (uint32_t word = 0; word < TW_COUNT(audience->tanks); word++) {
            for (uint64_t bits = audience->tanks[word]; bits != 0; bits &= bits - 1) {
                const uint32_t tank = 64 * word + (uint32_t)__builtin_ctzll(bits);
                TwPassing *passing = &ground->passing[tank];
                if (is_between(wave.origin, places[tank], wave.radius - band, wave.radius + band) &&
                    passing->count < TW_MAX_PASSING) {
                    passing->waves[passing->count++] = (uint16_t)w;
                }
            }
        }
    }
}

void tw_ground_spread(TwGround *ground) {
    size_t kept = 0;
    for (size_t i = 0; i < ground->count; i++) {
        TwWave wave = ground->waves[i];
        const float radius = wave.radius + ground->rules.speed;
        wave.intensity *= ground->kept * wave.radius / radius;
        wave.radius = radius;
        ground->waves[kept] = wave;
        ground->audiences[kept] = ground->audiences[i];
        kept += radius <= wave.reach;
    }
    ground->count = kept;
}

float tw_ground_margin(const TwGround *ground) {
    return 0.5f * (ground->rules.speed + TW_MOTOR_MAX);
}
