/* Tanks that come into a battle and go out of it. Health and states are for a world of one lane. */
#ifndef TW_SIM_KERNEL_BATTLE_SLOTS_H
#define TW_SIM_KERNEL_BATTLE_SLOTS_H

#include "sim/kernel/battle_state.h"
#include "sim/kernel/transfer.h"
#include "sim/tank_state.h"

static void set_health(TwBattleWorld *world, uint32_t index, float health) {
    ((Combat *)world->combats)[index].health = splat(health);
}

static void set_body(TwBattleWorld *world, uint32_t lane, uint32_t index, const TwBody *plain) {
    Body *body = &((Combat *)world->combats)[index].body;
    LANE(body->speed, lane) = plain->speed;
    LANE(body->armour, lane) = plain->armour;
    LANE(body->reload, lane) = (float)plain->reload;
    LANE(body->shell_speed, lane) = plain->shell_speed;
    LANE(body->damage, lane) = plain->damage;
    LANE(body->bounces, lane) = (float)plain->bounces;
    LANE(body->reach, lane) = plain->reach > 0.0f ? plain->reach : INFINITY;
    LANE(body->per_armour, lane) = 1.0f / plain->armour;
    LANE(body->per_reload, lane) = 1.0f / (float)plain->reload;
}

static bool admits(const TwBattleWorld *world, uint32_t index, const TwShape *shape) {
    return !any(((const Combat *)world->combats)[index].has_genes) ||
           tw_shape_equal(&((const Tank *)world->tanks)[index].shape, shape);
}

static void enter_tank(TwBattleWorld *world, uint32_t lane, uint32_t index, uint32_t team,
                       bool has_genes, bool reads_proximity) {
    Combat *combat = (Combat *)world->combats + index;
    LANE(((Tank *)world->tanks)[index].layer, lane) = world->layers[lane];
    combat->team = team;
    LANE(combat->health, lane) = LANE(combat->body.armour, lane);
    set_mask_lane(&combat->alive, lane, true);
    set_mask_lane(&combat->has_genes, lane, has_genes);
    set_mask_lane(&combat->reads_proximity, lane, reads_proximity);
}

static void remove_tank(TwBattleWorld *world, uint32_t lane, uint32_t index) {
    Tank *tank = (Tank *)world->tanks + index;
    Combat *combat = (Combat *)world->combats + index;
    for (size_t at = 0; at < offsetof(Combat, alive); at += sizeof(Floats)) {
        memset((char *)combat + at + lane * sizeof(float), 0, sizeof(float));
    }
    Mask others = opposite(no_lanes());
    set_mask_lane(&others, lane, false);
    combat->alive = both(combat->alive, others);
    combat->was_hit = both(combat->was_hit, others);
    combat->has_genes = both(combat->has_genes, others);
    combat->reads_proximity = both(combat->reads_proximity, others);
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        Shell *shell = &combat->slots[slot].shell;
        shell->flying = both(shell->flying, others);
        shell->exploded = both(shell->exploded, others);
    }
    set_tank(world->tanks, lane, index, &(TwTank){0});
    LANE(tank->orders[TW_ORDER_DRIVES], lane) = LANE(tank->orders[TW_ORDER_SHOOTS], lane) = 0.0f;
    tank->hull.centre = pick_vectors(others, tank->hull.centre, far_away());
    if (!any(combat->has_genes)) {
        tank->shape = (TwShape){0};
    }
}

static TwFadingDirection plain_memory(const Memory *memory) {
    return (TwFadingDirection){point_lane(&memory->from, 0), LANE(memory->strength, 0)};
}

static Memory memory_of(TwFadingDirection plain) {
    return (Memory){splat_point(plain.from), splat(plain.strength)};
}

static void get_state(const TwBattleWorld *world, uint32_t index, TwTankState *state) {
    const Tank *tank = (const Tank *)world->tanks + index;
    const Combat *combat = (const Combat *)world->combats + index;
    TwTank plain;
    get_tank(world->tanks, 0, index, &plain);
    *state = (TwTankState){.pose = plain.pose,
                           .left_motor = plain.left_motor,
                           .right_motor = plain.right_motor,
                           .turret_rate = plain.turret_rate,
                           .reload = LANE(combat->reload, 0),
                           .hit = plain_memory(&combat->hit),
                           .alarm = plain_memory(&combat->alarm),
                           .contact = LANE(combat->contact, 0),
                           .closeness = LANE(combat->closeness, 0),
                           .track_place = point_lane(&combat->track.place, 0),
                           .track_velocity = point_lane(&combat->track.velocity, 0),
                           .track_strength = LANE(combat->track.strength, 0)};
    memcpy(state->proximity, plain.proximity, sizeof plain.proximity);
    memcpy(state->extra_inputs, plain.extra_inputs, sizeof plain.extra_inputs);
    memcpy(state->vision, plain.vision, sizeof plain.vision);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        state->neurons[role] = plain.neurons[role];
        for (uint32_t word = 0; word < 4; word++) {
            state->noise[role][word] = LANE(tank->noise[role].state[word], 0);
        }
    }
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        const Shot *shot = &combat->slots[slot];
        if (any(shot->shell.flying)) {
            state->shells[slot] = (TwShellFlight){
                LANE(shot->age, 0), point_lane(&shot->shell.position, 0),
                point_lane(&shot->shell.direction, 0), (uint32_t)LANE(shot->bounces, 0)};
        }
    }
}

static void set_state(TwBattleWorld *world, uint32_t index, const TwTankState *state) {
    Tank *tank = (Tank *)world->tanks + index;
    Combat *combat = (Combat *)world->combats + index;
    TwTank plain = {.pose = state->pose,
                    .left_motor = state->left_motor,
                    .right_motor = state->right_motor,
                    .turret_rate = state->turret_rate};
    memcpy(plain.proximity, state->proximity, sizeof plain.proximity);
    memcpy(plain.extra_inputs, state->extra_inputs, sizeof plain.extra_inputs);
    memcpy(plain.vision, state->vision, sizeof plain.vision);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        plain.neurons[role] = state->neurons[role];
        for (uint32_t word = 0; word < 4; word++) {
            LANE(tank->noise[role].state[word], 0) = state->noise[role][word];
        }
    }
    set_tank(world->tanks, 0, index, &plain);
    combat->reload = splat(state->reload);
    combat->hit = memory_of(state->hit);
    combat->alarm = memory_of(state->alarm);
    combat->contact = splat(state->contact);
    combat->closeness = splat(state->closeness);
    combat->track = (Track){splat_point(state->track_place), splat_point(state->track_velocity),
                            splat(state->track_strength)};
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        Shot *shot = &combat->slots[slot];
        shot->age = splat(state->shells[slot].age);
        shot->bounces = splat((float)state->shells[slot].bounces);
        shot->shell.flying = above(shot->age, 0.0f);
        shot->shell.position = splat_point(state->shells[slot].position);
        shot->shell.direction = splat_point(state->shells[slot].direction);
    }
}

#endif
