/* Tanks that come into a melee and go out of it. But for enlist, this is for a melee of one lane.
 */
#ifndef TW_SIM_KERNEL_BATTLE_SLOTS_H
#define TW_SIM_KERNEL_BATTLE_SLOTS_H

#include "sim/kernel/battle_state.h"
#include "sim/kernel/transfer.h"

static void set_hits(TwBattleWorld *melee, uint32_t index, uint32_t hits_left) {
    ((Fighter *)melee->fighters)[index].hits_left = splat((float)hits_left);
}

static void enlist(TwBattleWorld *melee, uint32_t index, uint32_t team, bool has_genes) {
    Fighter *fighter = (Fighter *)melee->fighters + index;
    fighter->alive = opposite(no_lanes());
    fighter->team = team;
    fighter->has_genes = has_genes;
    set_hits(melee, index, melee->def.battle.hits);
}

static void remove_tank(TwBattleWorld *melee, uint32_t index) {
    Tank *tank = (Tank *)melee->tanks + index;
    Fighter *fighter = (Fighter *)melee->fighters + index;
    const uint32_t team = fighter->team;
    memset(tank, 0, sizeof *tank);
    memset(fighter, 0, sizeof *fighter);
    tank->hull.centre = limbo();
    fighter->team = team;
}

static TwFadingDirection recollection_of(const Memory *memory) {
    return (TwFadingDirection){point_lane(&memory->from, 0), LANE(memory->strength, 0)};
}

static Memory memory_of(TwFadingDirection recollection) {
    return (Memory){splat_point(recollection.from), splat(recollection.strength)};
}

static void get_state(const TwBattleWorld *melee, uint32_t index, TwTankState *state) {
    const Tank *tank = (const Tank *)melee->tanks + index;
    const Fighter *fighter = (const Fighter *)melee->fighters + index;
    TwTank plain;
    get_tank(melee->tanks, 0, index, &plain);
    *state = (TwTankState){.pose = plain.pose,
                           .left_motor = plain.left_motor,
                           .right_motor = plain.right_motor,
                           .turret_rate = plain.turret_rate,
                           .reload = LANE(fighter->reload, 0),
                           .hit = recollection_of(&fighter->hit),
                           .alarm = recollection_of(&fighter->alarm),
                           .contact = LANE(fighter->contact, 0),
                           .closeness = LANE(fighter->closeness, 0)};
    memcpy(state->proximity, plain.proximity, sizeof plain.proximity);
    memcpy(state->vision, plain.vision, sizeof plain.vision);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        state->neurons[role] = plain.neurons[role];
        read_lane(tank->extra_inputs[role], 0, state->cues[role], TW_BATTLE_INPUTS);
        for (uint32_t word = 0; word < 4; word++) {
            state->noise[role][word] = LANE(tank->noise[role].state[word], 0);
        }
    }
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        const Round *round = &fighter->rounds[slot];
        if (any(round->shell.flying)) {
            state->shells[slot] =
                (TwShellFlight){LANE(round->age, 0), point_lane(&round->shell.position, 0),
                                point_lane(&round->shell.direction, 0)};
        }
    }
}

static void set_state(TwBattleWorld *melee, uint32_t index, const TwTankState *state) {
    Tank *tank = (Tank *)melee->tanks + index;
    Fighter *fighter = (Fighter *)melee->fighters + index;
    TwTank plain = {.pose = state->pose,
                    .left_motor = state->left_motor,
                    .right_motor = state->right_motor,
                    .turret_rate = state->turret_rate};
    memcpy(plain.proximity, state->proximity, sizeof plain.proximity);
    memcpy(plain.vision, state->vision, sizeof plain.vision);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        plain.neurons[role] = state->neurons[role];
        memcpy(plain.extra_inputs[role], state->cues[role], sizeof state->cues[role]);
        for (uint32_t word = 0; word < 4; word++) {
            LANE(tank->noise[role].state[word], 0) = state->noise[role][word];
        }
    }
    set_tank(melee->tanks, 0, index, &plain);
    fighter->reload = splat(state->reload);
    fighter->hit = memory_of(state->hit);
    fighter->alarm = memory_of(state->alarm);
    fighter->contact = splat(state->contact);
    fighter->closeness = splat(state->closeness);
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        Round *round = &fighter->rounds[slot];
        round->age = splat(state->shells[slot].age);
        round->shell.flying = above(round->age, 0.0f);
        round->shell.position = splat_point(state->shells[slot].position);
        round->shell.direction = splat_point(state->shells[slot].direction);
    }
}

#endif
