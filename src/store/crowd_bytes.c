/* The layout of a crowd in a binary file, but for its seed, its settings and its arena. */
#include "store/crowd_file.h"

#include <string.h>

#include "base/portable_maths.h"
#include "bots/bot.h"
#include "bots/builtin.h"

#define MOST (UINT64_MAX / 4) /* of a count: adding to it never overflows */
#define LARGEST_SIGNAL 1e15f  /* far above what the largest genes make of a neuron's state */

static void code_totals(TwCodec *codec, TwLifeTotals *totals) {
    tw_code_long(codec, &totals->steps, MOST);
    tw_code_long(codec, &totals->collisions, totals->steps);
    uint64_t bits;
    memcpy(&bits, &totals->distance, sizeof bits);
    tw_code_long(codec, &bits, UINT64_MAX);
    if (!codec->out) {
        memcpy(&totals->distance, &bits, sizeof bits);
    }
    tw_code_expect(codec, totals->distance >= 0.0 && totals->distance <= (double)totals->steps);
}

static void code_life(TwCodec *codec, TwLife *life, const TwCrowd *crowd) {
    const TwOrigin origin = (TwOrigin)tw_code_choice(codec, life->origin, TW_ORIGIN_PLAYER);
    if (!codec->out) {
        life->origin = origin;
    }
    tw_code_long(codec, &life->id, crowd->arrivals);
    tw_code_long(codec, &life->family, life->id);
    tw_code_long(codec, &life->founder, life->id);
    tw_code_count(codec, &life->generation, 4, UINT32_MAX);
    tw_code_count(codec, &life->family_generation, 4, life->generation);
    tw_code_long(codec, &life->born, crowd->steps);
    code_totals(codec, &life->totals);
    tw_code_floats(codec, life->drained, TW_DRAINS, LARGEST_SIGNAL);
    for (TwAncestor *each = life->ancestors; each < life->ancestors + TW_ANCESTORS; each++) {
        tw_code_long(codec, &each->id, life->id);
        tw_code_long(codec, &each->family, life->id);
        tw_code_long(codec, &each->lifetime, crowd->steps);
    }
    tw_code_expect(codec, life->family > 0 && life->totals.steps <= crowd->steps - life->born);
}

static void code_guest(TwCodec *codec, TwIndividual *guest) {
    TwCrew *crew = &guest->crew;
    const uint32_t bot = tw_code_choice(codec, crew->bot ? crew->bot->stored_id : 0, UINT8_MAX);
    const uint32_t length = tw_code_choice(codec, (uint32_t)strlen(guest->name), TW_NAME_MAX - 1);
    tw_code_bytes(codec, guest->name, length);
    if (!codec->out) {
        tw_code_expect(codec, strlen(guest->name) == length);
        crew->bot = tw_bot_with_stored_id(bot);
        tw_code_expect(codec, bot == 0 || crew->bot);
    }
    if (bot == 0) {
        const TwShape shape = tw_code_shape(codec, crew->shape, true);
        tw_code_genes(codec, crew, &shape);
    }
}

static void code_fading(TwCodec *codec, TwFadingDirection *fading) {
    tw_code_point(codec, &fading->from, 2.0f);
    tw_code_floats(codec, &fading->strength, 1, 1.0f);
}

static void code_tank(TwCodec *codec, TwTankState *tank, const TwArena *arena) {
    tw_code_floats(codec, &tank->pose.x, 1, arena->width);
    tw_code_floats(codec, &tank->pose.y, 1, arena->height);
    tw_code_expect(codec, tank->pose.x >= 0.0f && tank->pose.y >= 0.0f);
    tw_code_floats(codec, &tank->pose.heading, 1, (float)TW_PI);
    tw_code_floats(codec, &tank->pose.turret, 1, (float)TW_PI);
    tw_code_floats(codec, &tank->left_motor, 1, TW_MOTOR_MAX);
    tw_code_floats(codec, &tank->right_motor, 1, TW_MOTOR_MAX);
    tw_code_floats(codec, &tank->turret_rate, 1, TW_TURRET_MAX_RATE);
    tw_code_floats(codec, tank->proximity, TW_RAYS, LARGEST_SIGNAL);
    tw_code_floats(codec, tank->vision, TW_RAYS, LARGEST_SIGNAL);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        tw_code_floats(codec, tank->neurons[role].hidden, TW_MAX_HIDDEN, 1e4f * LARGEST_SIGNAL);
        tw_code_floats(codec, tank->neurons[role].output, TW_MAX_OUTPUTS, LARGEST_SIGNAL);
        tw_code_floats(codec, tank->extra_inputs[role], TW_BATTLE_INPUTS, LARGEST_SIGNAL);
        for (uint32_t word = 0; word < 4; word++) {
            tw_code_count(codec, &tank->noise[role][word], 4, UINT32_MAX);
        }
    }
    tw_code_floats(codec, &tank->reload, 1, TW_MAX_STEPS);
    tw_code_expect(codec, tank->reload >= 0.0f);
    for (TwShellFlight *shell = tank->shells; shell < tank->shells + TW_MAX_SHELLS; shell++) {
        tw_code_floats(codec, &shell->age, 1, TW_MAX_STEPS);
        tw_code_point(codec, &shell->position, 2 * TW_ARENA_MAX_SIDE);
        tw_code_point(codec, &shell->direction, 2.0f);
        if (codec->format >= TW_FORMAT_WITH_BODIES) {
            tw_code_count(codec, &shell->bounces, 1, TW_MAX_BOUNCES);
        }
    }
    code_fading(codec, &tank->hit);
    code_fading(codec, &tank->alarm);
    tw_code_floats(codec, &tank->contact, 1, 1.0f);
    tw_code_floats(codec, &tank->closeness, 1, LARGEST_SIGNAL);
}

/* Only for a crew that has senses past the first, which format 1 did not know. */
static void code_later_senses(TwCodec *codec, TwTankState *tank, const TwShape *shape) {
    for (TwSenseId sense = TW_SENSE_BATTLE + 1; sense < TW_SENSES; sense++) {
        const size_t width = shape->senses[sense] ? tw_width_total(TW_SENSE_TABLE[sense].width) : 0;
        for (uint32_t role = 0; role < TW_ROLES; role++) {
            tw_code_floats(codec, tank->extra_inputs[role] + tw_sense_start(sense), width,
                           LARGEST_SIGNAL);
        }
    }
    if (shape->senses[TW_SENSE_TRACKING]) {
        tw_code_point(codec, &tank->track_place, 4 * TW_ARENA_MAX_SIDE);
        tw_code_point(codec, &tank->track_velocity, TW_MOTOR_MAX);
        tw_code_floats(codec, &tank->track_strength, 1, 1.0f);
    }
}

static void code_slot(TwCodec *codec, TwCrowd *crowd, uint32_t slot) {
    TwIndividual *individual = &crowd->slots[slot];
    if (!tw_code_choice(codec, individual->alive, true)) {
        return;
    }
    const bool native = slot < crowd->settings.rules.tanks;
    code_life(codec, &individual->life, crowd);
    if (!codec->out) {
        individual->alive = tw_code_expect(codec, tw_life_is_native(&individual->life) == native);
    }
    if (native) {
        tw_code_genes(codec, &individual->crew, &crowd->settings.shape);
    } else {
        code_guest(codec, individual);
    }
    tw_code_floats(codec, &individual->energy, 1, LARGEST_SIGNAL);
    tw_code_point(codec, &individual->recent_place, TW_ARENA_MAX_SIDE);
    code_tank(codec, &individual->tank, &crowd->arena);
    code_later_senses(codec, &individual->tank, &individual->crew.shape);
}

static void code_pool(TwCodec *codec, TwCrowd *crowd) {
    TwGenePool *pool = &crowd->pool;
    tw_code_count(codec, &pool->count, 4, crowd->settings.survival.pool);
    for (TwPoolMember *each = pool->members; each < pool->members + pool->count; each++) {
        code_life(codec, &each->life, crowd);
        tw_code_genes(codec, &each->crew, &crowd->settings.shape);
        tw_code_expect(codec, each == pool->members ||
                                  each->life.totals.steps <= each[-1].life.totals.steps);
    }
}

static void code_period(TwCodec *codec, TwPeriod *period, const TwCrowd *crowd) {
    tw_code_long(codec, &period->deaths, crowd->census.deaths);
    code_totals(codec, &period->totals);
    tw_code_long(codec, &period->longest, period->totals.steps);
    tw_code_count(codec, &period->living, 1, crowd->settings.rules.tanks);
    for (uint32_t i = 0; i < period->living; i++) {
        tw_code_long(codec, &period->families[i], crowd->arrivals);
        tw_code_expect(codec, i == 0 || period->families[i - 1] <= period->families[i]);
    }
}

static void code_census(TwCodec *codec, TwCrowd *crowd) {
    TwCensus *census = &crowd->census;
    tw_code_long(codec, &census->deaths, crowd->arrivals);
    code_totals(codec, &census->all);
    tw_code_long(codec, &census->dead_founders, crowd->founded);
    code_totals(codec, &census->founders);
    tw_code_count(codec, &census->period_merges, 1, 40);
    tw_code_count(codec, &census->period_count, 4, TW_MAX_PERIODS - 1);
    tw_code_expect(codec, census->period_count == crowd->steps / tw_census_period_steps(census));
    for (uint32_t i = 0; i <= census->period_count; i++) {
        code_period(codec, &census->periods[i], crowd);
    }
    tw_code_count(codec, &census->milestone_merges, 1, 48);
    if (tw_code_expect(codec, census->deaths >> census->milestone_merges < TW_MAX_MILESTONES)) {
        for (uint32_t i = 0; i < tw_census_milestone_count(census); i++) {
            code_totals(codec, &census->milestones[i]);
            tw_code_expect(codec, census->milestones[i].steps <= census->all.steps);
        }
    }
}

void tw_code_crowd(TwCodec *codec, TwCrowd *crowd) {
    tw_code_long(codec, &crowd->steps, TW_MAX_SURVIVAL_STEPS);
    tw_code_long(codec, &crowd->arrivals, MOST);
    tw_code_long(codec, &crowd->births, crowd->arrivals);
    tw_code_count(codec, &crowd->founded, 4, crowd->settings.rules.tanks);
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        code_slot(codec, crowd, slot);
    }
    code_pool(codec, crowd);
    code_census(codec, crowd);
}
