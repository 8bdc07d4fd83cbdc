/* Shells that hurt: flight, hits, reloading and destruction. */
#ifndef TW_SIM_KERNEL_COMBAT_H
#define TW_SIM_KERNEL_COMBAT_H

#include "sim/kernel/bounces.h"
#include "sim/kernel/brain.h"
#include "sim/kernel/shoot.h"

LANE_INLINE void remember(Memory *memory, Mask lanes, Vectors shell_direction) {
    memory->from = pick_vectors(lanes, scaled(shell_direction, splat(-1.0f)), memory->from);
    memory->strength = pick(lanes, splat(1.0f), memory->strength);
}

/* Returns the damage, which is less than a shell's if the victim has less health left. */
LANE_INLINE Floats take_hit(Combat *victim, Mask lanes, Floats most, Vectors direction) {
    const Floats damage = keep(lanes, smaller(most, victim->health));
    victim->health -= damage;
    victim->damage_taken += damage;
    victim->was_hit = either(victim->was_hit, lanes);
    remember(&victim->hit, lanes, direction);
    return damage;
}

/* A shell hurts enemies and its owner, but no team-mate. */
static void deal_damage(const Battle *battle, uint32_t owner, const Shot *shot) {
    Combat *shooter = &battle->combats[owner];
    const Vectors from = pick_vectors(shooter->alive, battle->centres[owner], shooter->scorch);
    for (uint32_t i = 0; i < shot->ahead.count; i++) {
        const uint32_t index = shot->ahead.tanks[i];
        Combat *victim = &battle->combats[index];
        const Mask named = same_count(shot->victim, splat((float)index));
        const Mask hurt = both(both(shot->shell.hit_tank, named), above(victim->health, 0.0f));
        if (index == owner) {
            take_hit(victim, hurt, shooter->body.damage, shot->shell.direction);
        } else if (victim->team != shooter->team && any(hurt)) {
            shooter->damage_dealt +=
                take_hit(victim, hurt, shooter->body.damage, shot->shell.direction);
            shooter->hits_dealt += ones(hurt);
            shooter->hit_distance += keep(hurt, distance_between(from, battle->centres[index]));
            shooter->banked += ones(both(hurt, above(shot->bounces, 0.0f)));
            shooter->kills += ones(except(hurt, above(victim->health, 0.0f)));
        }
    }
}

LANE_INLINE void explode(Shell *shell, Mask lanes) {
    shell->exploded = either(shell->exploded, lanes);
    shell->flying = except(shell->flying, lanes);
}

/* The shell explodes on the first thing along its body, unless that is a wall and it has a bounce
 * left. Returns the lanes in which it bounced, where its new body has yet to be tested. */
LANE_INLINE Mask advance_shot(const Battle *battle, uint32_t owner, Shot *shot, Floats by) {
    Shell *shell = &shot->shell;
    const Rays body = advance_shell(shell, by);
    Floats nearest =
        shell_to_walls(shell, body, &battle->def->terrain->shells, battle->tanks[owner].layer);
    for (uint32_t i = 0; i < shot->ahead.count; i++) {
        const uint32_t index = shot->ahead.tanks[i];
        if (any(shell_is_near(shell, battle->centres[index]))) {
            const Floats distance = shell_to_hull(body, &battle->tanks[index].hull, nearest);
            const Mask able =
                index == owner ? both(shell->flying, above(shot->bounces, 0.0f)) : shell->flying;
            const Mask struck = both(able, less(distance, nearest));
            shot->victim = pick(struck, splat((float)index), shot->victim);
            shell->hit_tank = either(shell->hit_tank, struck);
            nearest = pick(struck, distance, nearest);
        }
    }
    const Mask met = both(shell->flying, below(nearest, 2 * TW_SHELL_HALF_LENGTH));
    if (!any(met)) {
        return met;
    }
    const Mask turned = both(except(met, shell->hit_tank),
                             less(shot->bounces, battle->combats[owner].body.bounces));
    const Mask burst = except(met, turned);
    explode(shell, burst);
    shell->position =
        pick_vectors(burst, plus(body.start, scaled(body.direction, nearest)), shell->position);
    if (any(turned)) {
        bounce_shot(battle, owner, shot, body, turned);
    }
    return turned;
}

/* A fast shell goes in several moves, so that it jumps nothing. */
PHASE void fly_shot(const Battle *battle, uint32_t owner, Shot *shot) {
    Shell *shell = &shot->shell;
    const Body *body = &battle->combats[owner].body;
    const Floats reach_left = body->reach - (shot->age - 1.0f) * body->shell_speed;
    shot->age += ones(shell->flying);
    Floats left = smaller(body->shell_speed, reach_left);
    Mask turned = no_lanes();
    do {
        const Floats by = keep(opposite(turned), smaller(left, splat(TW_SHELL_SPEED)));
        turned = advance_shot(battle, owner, shot, by);
        left -= by;
    } while (any(either(turned, both(shell->flying, above(left, 0.0f)))));
    explode(shell, except(shell->flying, less(body->shell_speed, reach_left)));
    if (any(shell->hit_tank)) {
        deal_damage(battle, owner, shot);
    }
}

LANE_INLINE void fire(const Battle *battle, uint32_t index) {
    const TwBattleRules *rules = &battle->def->battle;
    const Tank *tank = &battle->tanks[index];
    Combat *combat = &battle->combats[index];
    const Mask on_target = both(combat->has_genes, wants_to_fire(tank, combat->body.reach));
    const Mask pulled = either(
        both(combat->trigger_overruled, pulls_trigger(tank->orders[TW_ORDER_TRIGGER], no_lanes())),
        except(on_target, combat->trigger_overruled));
    combat->reload = larger(combat->reload - 1.0f, splat(0.0f));
    Mask ready = except(both(pulled, combat->alive), above(combat->reload, 0.0f));
    for (uint32_t slot = 0; slot < rules->shells && any(ready); slot++) {
        Shot *shot = &combat->slots[slot];
        const Mask fired = except(ready, either(shot->shell.flying, shot->shell.exploded));
        shot->shell.flying = either(shot->shell.flying, fired);
        shot->shell.position = pick_vectors(fired, tank->hull.centre, shot->shell.position);
        shot->shell.direction = pick_vectors(fired, tank->aim, shot->shell.direction);
        shot->age = pick(fired, splat(1.0f), shot->age);
        shot->bounces = keep(opposite(fired), shot->bounces);
        combat->reload = pick(fired, combat->body.reload, combat->reload);
        combat->shots += ones(fired);
        ready = except(ready, fired);
        if (any(fired)) {
            list_tanks_ahead(battle, index, shot);
        }
    }
}

LANE_INLINE void remove_if_destroyed(Battle *battle, Tank *tank, Combat *combat) {
    const Mask destroyed = except(combat->alive, above(combat->health, 0.0f));
    if (!any(destroyed)) {
        return;
    }
    battle->endings = either(battle->endings, destroyed);
    combat->alive = except(combat->alive, destroyed);
    combat->destroyed_at = pick(destroyed, to_floats(battle->lane_steps), combat->destroyed_at);
    combat->scorch = pick_vectors(destroyed, tank->hull.centre, combat->scorch);
    tank->hull.centre = pick_vectors(destroyed, far_away(), tank->hull.centre);
}

/* All shells fly before any tank is taken away, so that two tanks can destroy each other. */
LANE_INLINE void exchange_fire(Battle *battle) {
    for (uint32_t index = 0; index < battle->count; index++) {
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            Shot *shot = &battle->combats[index].slots[slot];
            shot->shell.exploded = shot->shell.hit_tank = shot->bounced = no_lanes();
            if (any(shot->shell.flying)) {
                fly_shot(battle, index, shot);
                battle->bursts = either(battle->bursts, shot->shell.exploded);
            }
        }
    }
    battle->flying_count = 0;
    for (uint32_t index = 0; index < battle->count; index++) {
        Combat *combat = &battle->combats[index];
        remove_if_destroyed(battle, &battle->tanks[index], combat);
        battle->centres[index] = battle->tanks[index].hull.centre;
        if (!battle->def->unarmed) {
            fire(battle, index);
        }
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const Shell *shell = &combat->slots[slot].shell;
            if (any(shell->flying)) {
                battle->shell_places[battle->flying_count] =
                    pick_vectors(shell->flying, shell->position, far_away());
                battle->flying[battle->flying_count] = &combat->slots[slot];
                battle->owners[battle->flying_count++] = (uint8_t)index;
            }
        }
    }
}

#endif
