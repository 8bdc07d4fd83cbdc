/* Shells that hurt: flight, hits, reloading and destruction. */
#ifndef TW_SIM_KERNEL_COMBAT_H
#define TW_SIM_KERNEL_COMBAT_H

#include "sim/kernel/brain.h"
#include "sim/kernel/neighbours.h"
#include "sim/kernel/shoot.h"

LANE_INLINE void remember(Memory *memory, Mask lanes, Vectors shell_direction) {
    memory->from = pick_vectors(lanes, scaled(shell_direction, splat(-1.0f)), memory->from);
    memory->strength = pick(lanes, splat(1.0f), memory->strength);
}

static void deal_damage(const Field *field, Fighter *shooter, const Round *round) {
    for (uint32_t i = 0; i < round->ahead.count; i++) {
        const uint32_t index = round->ahead.tanks[i];
        Fighter *victim = &field->fighters[index];
        const Mask named = below(magnitude(round->victim - (float)index), 0.5f);
        const Mask hurt = both(both(round->shell.hit_tank, named), above(victim->hits_left, 0.0f));
        if (victim->team != shooter->team && any(hurt)) {
            victim->hits_left -= ones(hurt);
            victim->was_hit = either(victim->was_hit, hurt);
            remember(&victim->hit, hurt, round->shell.direction);
            shooter->hits_dealt += ones(hurt);
            shooter->kills += ones(except(hurt, above(victim->hits_left, 0.0f)));
        }
    }
}

/* The shell explodes on the first thing along its body. */
PHASE void fly_round(const Field *field, uint32_t owner, Round *round) {
    Shell *shell = &round->shell;
    const Rays body = advance_shell(shell);
    Floats nearest = shell_to_walls(shell, body, &field->def->terrain->shells);
    for (uint32_t i = 0; i < round->ahead.count; i++) {
        const uint32_t index = round->ahead.tanks[i];
        if (any(shell_is_near(shell, field->centres[index]))) {
            const Floats distance = shell_to_hull(body, &field->tanks[index].hull, nearest);
            const Mask struck = both(shell->flying, less(distance, nearest));
            round->victim = pick(struck, splat((float)index), round->victim);
            shell->hit_tank = either(shell->hit_tank, struck);
            nearest = distance;
        }
    }
    round->age += ones(shell->flying);
    shell->exploded = both(shell->flying, below(nearest, 2 * TW_SHELL_HALF_LENGTH));
    shell->flying = except(shell->flying, shell->exploded);
    shell->position = pick_vectors(
        shell->exploded, plus(body.start, scaled(body.direction, nearest)), shell->position);
    if (any(shell->hit_tank)) {
        deal_damage(field, &field->fighters[owner], round);
    }
}

LANE_INLINE void fire(const Field *field, uint32_t index) {
    const TwBattleRules *rules = &field->def->battle;
    const Tank *tank = &field->tanks[index];
    Fighter *fighter = &field->fighters[index];
    const Mask on_target = both(fighter->has_genes, wants_to_fire(tank));
    const Mask pulled =
        either(fighter->trigger_held, except(on_target, fighter->trigger_overruled));
    fighter->reload = larger(fighter->reload - 1.0f, splat(0.0f));
    Mask ready = except(both(pulled, fighter->alive), above(fighter->reload, 0.0f));
    for (uint32_t slot = 0; slot < rules->shells && any(ready); slot++) {
        Round *round = &fighter->rounds[slot];
        const Mask fired = except(ready, either(round->shell.flying, round->shell.exploded));
        round->shell.flying = either(round->shell.flying, fired);
        round->shell.position = pick_vectors(fired, tank->hull.centre, round->shell.position);
        round->shell.direction = pick_vectors(fired, tank->aim, round->shell.direction);
        round->age = pick(fired, splat(1.0f), round->age);
        fighter->reload = pick(fired, splat((float)rules->reload), fighter->reload);
        fighter->shots += ones(fired);
        ready = except(ready, fired);
        if (any(fired)) {
            list_tanks_ahead(field, index, round);
        }
    }
}

LANE_INLINE void remove_if_destroyed(Field *field, Tank *tank, Fighter *fighter) {
    const Mask destroyed = except(fighter->alive, above(fighter->hits_left, 0.0f));
    if (!any(destroyed)) {
        return;
    }
    field->losses = either(field->losses, destroyed);
    fighter->alive = except(fighter->alive, destroyed);
    fighter->destroyed_at = pick(destroyed, to_floats(field->lane_steps), fighter->destroyed_at);
    fighter->scorch = pick_vectors(destroyed, tank->hull.centre, fighter->scorch);
    tank->hull.centre = pick_vectors(destroyed, limbo(), tank->hull.centre);
}

/* All shells fly before any tank is taken away, so that two tanks can destroy each other. */
LANE_INLINE void exchange_fire(Field *field) {
    for (uint32_t index = 0; index < field->count; index++) {
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            Round *round = &field->fighters[index].rounds[slot];
            round->shell.exploded = round->shell.hit_tank = no_lanes();
            if (any(round->shell.flying)) {
                fly_round(field, index, round);
                field->bursts = either(field->bursts, round->shell.exploded);
            }
        }
    }
    field->flying_count = 0;
    for (uint32_t index = 0; index < field->count; index++) {
        Fighter *fighter = &field->fighters[index];
        remove_if_destroyed(field, &field->tanks[index], fighter);
        field->centres[index] = field->tanks[index].hull.centre;
        if (!field->def->unarmed) {
            fire(field, index);
        }
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const Shell *shell = &fighter->rounds[slot].shell;
            if (any(shell->flying)) {
                field->shell_places[field->flying_count] =
                    pick_vectors(shell->flying, shell->position, limbo());
                field->flying[field->flying_count] = &fighter->rounds[slot];
                field->owners[field->flying_count++] = (uint8_t)index;
            }
        }
    }
}

#endif
