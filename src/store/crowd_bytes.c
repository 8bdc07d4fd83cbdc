#include "store/crowd_bytes.h"

#include <math.h>
#include <string.h>

#include "base/portable_maths.h"
#include "bots/bot.h"
#include "bots/builtin.h"

#define MOST (UINT64_MAX / 4) /* of a count: adding to it never overflows */
#define LARGEST_SIGNAL 1e15f  /* far above what the largest genes make of a neuron's state */

/* One list of fields serves both ways, so they cannot disagree. Writing changes nothing. */
typedef struct Passage {
    TwBuffer *out; /* NULL when reading */
    TwByteReader *in;
} Passage;

static bool expect(Passage passage, bool condition) {
    return passage.out || tw_bytes_expect(passage.in, condition);
}

static void pass_long(Passage passage, uint64_t *value, uint64_t max) {
    if (passage.out) {
        tw_bytes_put(passage.out, *value, sizeof *value);
    } else {
        const uint64_t read = tw_bytes_get(passage.in, sizeof *value);
        *value = expect(passage, read <= max) ? read : 0;
    }
}

static void pass_count(Passage passage, uint32_t *value, size_t width, uint32_t max) {
    if (passage.out) {
        tw_bytes_put(passage.out, *value, width);
    } else {
        *value = tw_bytes_get_count(passage.in, width, max);
    }
}

/* For an enum or a bool. Returns the value that was written or read. */
static uint32_t pass_choice(Passage passage, uint32_t value, uint32_t last) {
    pass_count(passage, &value, 1, last);
    return value;
}

static void pass_floats(Passage passage, float *values, size_t count, float largest) {
    if (passage.out) {
        tw_bytes_put_floats(passage.out, values, count);
        return;
    }
    tw_bytes_get_floats(passage.in, values, count);
    for (size_t i = 0; i < count; i++) {
        expect(passage, fabsf(values[i]) <= largest);
    }
}

static void pass_point(Passage passage, TwPoint *point, float largest) {
    pass_floats(passage, &point->x, 1, largest);
    pass_floats(passage, &point->y, 1, largest);
}

static void pass_mileage(Passage passage, TwLifeTotals *mileage) {
    pass_long(passage, &mileage->steps, MOST);
    pass_long(passage, &mileage->collisions, mileage->steps);
    uint64_t bits;
    memcpy(&bits, &mileage->distance, sizeof bits);
    pass_long(passage, &bits, UINT64_MAX);
    if (!passage.out) {
        memcpy(&mileage->distance, &bits, sizeof bits);
    }
    expect(passage, mileage->distance >= 0.0 && mileage->distance <= (double)mileage->steps);
}

static void pass_life(Passage passage, TwLife *life, const TwCrowd *crowd) {
    const TwOrigin origin = (TwOrigin)pass_choice(passage, life->origin, TW_ORIGIN_PLAYER);
    if (!passage.out) {
        life->origin = origin;
    }
    pass_long(passage, &life->id, crowd->arrivals);
    pass_long(passage, &life->family, life->id);
    pass_long(passage, &life->founder, life->id);
    pass_count(passage, &life->generation, 4, UINT32_MAX);
    pass_count(passage, &life->family_generation, 4, life->generation);
    pass_long(passage, &life->born, crowd->steps);
    pass_mileage(passage, &life->mileage);
    pass_floats(passage, life->drained, TW_DRAINS, LARGEST_SIGNAL);
    for (TwAncestor *each = life->ancestors; each < life->ancestors + TW_ANCESTORS; each++) {
        pass_long(passage, &each->id, life->id);
        pass_long(passage, &each->family, life->id);
        pass_long(passage, &each->lifetime, crowd->steps);
    }
    expect(passage, life->family > 0 && life->mileage.steps <= crowd->steps - life->born);
}

static void pass_genes(Passage passage, TwCrew *crew, const TwShape *shape) {
    if (!passage.out) {
        crew->shape = *shape;
    }
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        pass_floats(passage, crew->genes[role], tw_shape_genes(shape), INFINITY);
    }
}

static TwShape pass_shape(Passage passage, TwShape shape) {
    shape.layout = (TwLayout)pass_choice(passage, shape.layout, TW_LAYOUT_SINGLE);
    shape.neurons = (TwNeurons)pass_choice(passage, shape.neurons, TW_NEURONS_REFLEX);
    shape.hidden = pass_choice(passage, shape.hidden, TW_MAX_HIDDEN);
    shape.symmetric = pass_choice(passage, shape.symmetric, true);
    shape.motor_time = (TwMotorTime)pass_choice(passage, shape.motor_time, TW_MOTOR_TIME_ONCE);
    shape.stop_to_shoot = pass_choice(passage, shape.stop_to_shoot, true);
    if (passage.out) {
        tw_bytes_put_varint(passage.out, tw_shape_switches(&shape) >> 1);
    } else {
        const uint32_t senses = tw_bytes_get_varint(passage.in);
        expect(passage, tw_shape_set_switches(&shape, senses << 1 | shape.stop_to_shoot));
    }
    TwError ignored;
    expect(passage, shape.hidden > 0 && tw_shape_check(&shape, &ignored));
    return shape;
}

static void pass_guest(Passage passage, TwInhabitant *guest) {
    TwCrew *crew = &guest->crew;
    const uint32_t bot = pass_choice(passage, crew->bot ? crew->bot->stored_id : 0, UINT8_MAX);
    const uint32_t length = pass_choice(passage, (uint32_t)strlen(guest->name), TW_NAME_MAX - 1);
    if (passage.out) {
        tw_buffer_append(passage.out, guest->name, length);
    } else {
        const char *name = tw_bytes_take(passage.in, length);
        if (name && expect(passage, memchr(name, '\0', length) == NULL)) {
            memcpy(guest->name, name, length);
        }
        crew->bot = tw_bot_with_stored_id(bot);
        expect(passage, bot == 0 || crew->bot);
    }
    if (bot == 0) {
        const TwShape shape = pass_shape(passage, crew->shape);
        pass_genes(passage, crew, &shape);
    }
}

static void pass_recollection(Passage passage, TwFadingDirection *recollection) {
    pass_point(passage, &recollection->from, 2.0f);
    pass_floats(passage, &recollection->strength, 1, 1.0f);
}

static void pass_tank(Passage passage, TwTankState *tank, const TwArena *arena) {
    pass_floats(passage, &tank->pose.x, 1, arena->width);
    pass_floats(passage, &tank->pose.y, 1, arena->height);
    expect(passage, tank->pose.x >= 0.0f && tank->pose.y >= 0.0f);
    pass_floats(passage, &tank->pose.heading, 1, (float)TW_PI);
    pass_floats(passage, &tank->pose.turret, 1, (float)TW_PI);
    pass_floats(passage, &tank->left_motor, 1, TW_MOTOR_MAX);
    pass_floats(passage, &tank->right_motor, 1, TW_MOTOR_MAX);
    pass_floats(passage, &tank->turret_rate, 1, TW_TURRET_MAX_RATE);
    pass_floats(passage, tank->proximity, TW_RAYS, LARGEST_SIGNAL);
    pass_floats(passage, tank->vision, TW_RAYS, LARGEST_SIGNAL);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        pass_floats(passage, tank->neurons[role].hidden, TW_MAX_HIDDEN, 1e4f * LARGEST_SIGNAL);
        pass_floats(passage, tank->neurons[role].output, TW_MAX_OUTPUTS, LARGEST_SIGNAL);
        pass_floats(passage, tank->extra_inputs[role], TW_BATTLE_INPUTS, LARGEST_SIGNAL);
        for (uint32_t word = 0; word < 4; word++) {
            pass_count(passage, &tank->noise[role][word], 4, UINT32_MAX);
        }
    }
    pass_floats(passage, &tank->reload, 1, TW_MAX_STEPS);
    expect(passage, tank->reload >= 0.0f);
    for (TwShellFlight *shell = tank->shells; shell < tank->shells + TW_MAX_SHELLS; shell++) {
        pass_floats(passage, &shell->age, 1, TW_MAX_STEPS);
        pass_point(passage, &shell->position, 2 * TW_ARENA_MAX_SIDE);
        pass_point(passage, &shell->direction, 2.0f);
    }
    pass_recollection(passage, &tank->hit);
    pass_recollection(passage, &tank->alarm);
    pass_floats(passage, &tank->contact, 1, 1.0f);
    pass_floats(passage, &tank->closeness, 1, LARGEST_SIGNAL);
}

/* Only for a crew that has senses past the first, which format 1 did not know. */
static void pass_later_senses(Passage passage, TwTankState *tank, const TwShape *shape) {
    for (TwSenseId sense = TW_SENSE_BATTLE + 1; sense < TW_SENSES; sense++) {
        const size_t width = shape->senses[sense] ? tw_width_total(TW_SENSE_TABLE[sense].width) : 0;
        for (uint32_t role = 0; role < TW_ROLES; role++) {
            pass_floats(passage, tank->extra_inputs[role] + tw_sense_start(sense), width,
                        LARGEST_SIGNAL);
        }
    }
    if (shape->senses[TW_SENSE_TRACKING]) {
        pass_point(passage, &tank->track_place, 4 * TW_ARENA_MAX_SIDE);
        pass_point(passage, &tank->track_velocity, TW_MOTOR_MAX);
        pass_floats(passage, &tank->track_strength, 1, 1.0f);
    }
}

static void pass_seat(Passage passage, TwCrowd *crowd, uint32_t seat) {
    TwInhabitant *inhabitant = &crowd->seats[seat];
    if (!pass_choice(passage, inhabitant->alive, true)) {
        return;
    }
    const bool native = seat < crowd->settings.rules.tanks;
    pass_life(passage, &inhabitant->life, crowd);
    if (!passage.out) {
        inhabitant->alive = expect(passage, tw_life_is_native(&inhabitant->life) == native);
    }
    if (native) {
        pass_genes(passage, &inhabitant->crew, &crowd->settings.shape);
    } else {
        pass_guest(passage, inhabitant);
    }
    pass_floats(passage, &inhabitant->energy, 1, LARGEST_SIGNAL);
    pass_point(passage, &inhabitant->haunt, TW_ARENA_MAX_SIDE);
    pass_tank(passage, &inhabitant->tank, &crowd->arena);
    pass_later_senses(passage, &inhabitant->tank, &inhabitant->crew.shape);
}

static void pass_pool(Passage passage, TwCrowd *crowd) {
    TwGenePool *pool = &crowd->pool;
    pass_count(passage, &pool->count, 4, crowd->settings.survival.pool);
    for (TwPoolMember *each = pool->members; each < pool->members + pool->count; each++) {
        pass_life(passage, &each->life, crowd);
        pass_genes(passage, &each->crew, &crowd->settings.shape);
        expect(passage,
               each == pool->members || each->life.mileage.steps <= each[-1].life.mileage.steps);
    }
}

static void pass_period(Passage passage, TwPeriod *period, const TwCrowd *crowd) {
    pass_long(passage, &period->deaths, crowd->census.deaths);
    pass_mileage(passage, &period->mileage);
    pass_long(passage, &period->longest, period->mileage.steps);
    pass_count(passage, &period->living, 1, crowd->settings.rules.tanks);
    for (uint32_t i = 0; i < period->living; i++) {
        pass_long(passage, &period->families[i], crowd->arrivals);
        expect(passage, i == 0 || period->families[i - 1] <= period->families[i]);
    }
}

static void pass_census(Passage passage, TwCrowd *crowd) {
    TwCensus *census = &crowd->census;
    pass_long(passage, &census->deaths, crowd->arrivals);
    pass_mileage(passage, &census->all);
    pass_long(passage, &census->dead_founders, crowd->founded);
    pass_mileage(passage, &census->founders);
    pass_count(passage, &census->period_merges, 1, 40);
    pass_count(passage, &census->period_count, 4, TW_MAX_PERIODS - 1);
    expect(passage, census->period_count == crowd->steps / tw_census_period_steps(census));
    for (uint32_t i = 0; i <= census->period_count; i++) {
        pass_period(passage, &census->periods[i], crowd);
    }
    pass_count(passage, &census->milestone_merges, 1, 48);
    if (expect(passage, census->deaths >> census->milestone_merges < TW_MAX_MILESTONES)) {
        for (uint32_t i = 0; i < tw_census_milestone_count(census); i++) {
            pass_mileage(passage, &census->milestones[i]);
            expect(passage, census->milestones[i].steps <= census->all.steps);
        }
    }
}

static void pass_crowd(Passage passage, TwCrowd *crowd) {
    pass_long(passage, &crowd->steps, TW_MAX_SURVIVAL_STEPS);
    pass_long(passage, &crowd->arrivals, MOST);
    pass_long(passage, &crowd->births, crowd->arrivals);
    pass_count(passage, &crowd->founded, 4, crowd->settings.rules.tanks);
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        pass_seat(passage, crowd, seat);
    }
    pass_pool(passage, crowd);
    pass_census(passage, crowd);
}

void tw_crowd_put(TwBuffer *out, const TwCrowd *crowd) {
    pass_crowd((Passage){.out = out}, (TwCrowd *)crowd);
}

void tw_crowd_get(TwByteReader *in, TwCrowd *crowd) {
    pass_crowd((Passage){.in = in}, crowd);
}
