#include "bots/waves.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/vec4.h"
#include "sim/arena/plane.h"

#define FIRST_RADIUS 1.0f
#define MOVING_ABOVE 0.05f /* the sizes of both motors together */
#define FAINTEST 0.5f      /* of the threshold: two such waves together can still be felt */

enum {
    COLUMN_WIDTH = 8,
    COLUMNS = TW_ARENA_MAX_SIDE / COLUMN_WIDTH + 1,
    TANKS_OF_A_SMALL_BATTLE = 8,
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
    free(ground->passing);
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
        const TwBattleTank *fighter = &frame->fighters[tank];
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

/* The living scorpions, column by column from west to east, so that a wave can skip most. */
typedef struct Audience {
    int32_t last_column;         /* 0 in a small battle, where columns cost more than they save */
    uint8_t starts[COLUMNS + 1]; /* of each column, in the arrays below */
    uint8_t tanks[TW_MAX_TANKS];
    TwVec4Points places[TW_MAX_TANKS / 4];
} Audience;

static uint32_t column_at(const Audience *audience, float x) {
    const int32_t column = (int32_t)(x * (1.0f / COLUMN_WIDTH));
    const int32_t inside = column < audience->last_column ? column : audience->last_column;
    return (uint32_t)(inside > 0 ? inside : 0);
}

static void gather(Audience *audience, const TwBattleFrame *frame, const bool *listening) {
    audience->last_column = frame->tanks > TANKS_OF_A_SMALL_BATTLE ? COLUMNS - 1 : 0;
    memset(audience->starts, 0, sizeof audience->starts);
    uint8_t listeners[TW_MAX_TANKS];
    uint32_t count = 0;
    for (uint32_t tank = 0; tank < frame->tanks; tank++) {
        if (listening[tank] && frame->fighters[tank].hits_left > 0) {
            listeners[count++] = (uint8_t)tank;
            audience->starts[column_at(audience, frame->fighters[tank].pose.x)]++;
        }
    }
    if (count % 4 != 0) {
        audience->places[count / 4] = (TwVec4Points){0}; /* its spare seats are read too */
    }
    uint8_t end = 0;
    for (int32_t column = 0; column <= audience->last_column + 1; column++) {
        audience->starts[column] = end = (uint8_t)(end + audience->starts[column]);
    }
    for (uint32_t i = 0; i < count; i++) {
        const TwPoint place = tw_centre(frame->fighters[listeners[i]].pose);
        const uint32_t seat = --audience->starts[column_at(audience, place.x)];
        audience->tanks[seat] = listeners[i];
        tw_vec4_put(audience->places, seat, place);
    }
}

/* One bit for each seat from `first`, a multiple of 4, that is in a ring round `origin`. It stops
 * short of `end`, or after 64. */
static uint64_t seats_between(const Audience *audience, uint32_t first, uint32_t end,
                              TwPoint origin, float inner, float outer) {
    const uint32_t count = end - first < 64 ? end - first : 64;
    uint64_t seats = 0;
    for (size_t four = (first + count + 3) / 4; four > first / 4; four--) {
        const TwVec4 squares = tw_vec4_squares(tw_vec4_ways(origin, audience->places[four - 1]));
        seats =
            seats << 4 | tw_vec4_bits((squares > inner * fabsf(inner)) & (squares < outer * outer));
    }
    return seats & UINT64_MAX >> (64 - count);
}

void tw_ground_listen(TwGround *ground, const TwBattleFrame *frame, const bool *listening) {
    Audience audience;
    gather(&audience, frame, listening);
    for (uint32_t tank = 0; tank < frame->tanks; tank++) {
        ground->passing[tank].count = 0;
    }
    const float band = TW_HULL_RADIUS + tw_ground_margin(ground) + 0.01f;
    for (size_t w = 0; w < ground->count; w++) {
        const TwWave wave = ground->waves[w];
        const float outer = wave.radius + band;
        const uint32_t west = audience.starts[column_at(&audience, wave.origin.x - outer)] & ~3u;
        const uint32_t east = audience.starts[column_at(&audience, wave.origin.x + outer) + 1];
        for (uint32_t first = west; first < east; first += 64) {
            uint64_t bits =
                seats_between(&audience, first, east, wave.origin, wave.radius - band, outer);
            for (; bits != 0; bits &= bits - 1) {
                const uint32_t tank = audience.tanks[first + (uint32_t)__builtin_ctzll(bits)];
                TwPassing *passing = &ground->passing[tank];
                if (tank != wave.source && passing->count < TW_MAX_PASSING) {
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
        kept += radius <= wave.reach;
    }
    ground->count = kept;
}

float tw_ground_margin(const TwGround *ground) {
    return 0.5f * (ground->rules.speed + TW_MOTOR_MAX);
}
