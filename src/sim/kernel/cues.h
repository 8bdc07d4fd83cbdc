/* What a tank senses only in a battle: a reflex vehicle's stimuli, and the battle senses of a
 * network. Cue i and cue 5 - i are a left and a right one, so that networks can stay symmetric. */
#ifndef TW_SIM_KERNEL_CUES_H
#define TW_SIM_KERNEL_CUES_H

#include "sim/kernel/combat.h"

#define ENEMY_INTENSITY 1600.0f
#define MATE_INTENSITY 400.0f
#define SHELL_INTENSITY 100.0f

#define ALARM_RANGE 70.0f      /* from which an enemy's shell is heard coming */
#define ALARM_WIDTH 12.0f      /* if it will pass as near as this */
#define FORGETTING (1.0f / 64) /* a step */

/* Places of the left cues. */
enum {
    REFLEX_SHELL = 0,
    REFLEX_MATE = 1,
    REFLEX_ENEMY = 2,
    DRIVER_SHELL = 0,
    DRIVER_RANGE = 1,
    DRIVER_TARGET = 2,
    GUNNER_HEALTH = 0,
    GUNNER_SHELL = 1,
    GUNNER_HIT = 2,
};

LANE_INLINE void stimulate(Floats *cues, uint32_t left, const Vectors sensors[2], Vectors place,
                           Floats intensity) {
    for (uint32_t side = 0; side < 2; side++) {
        const Vectors way = minus(place, sensors[side]);
        cues[side == 0 ? left : TW_CUES - 1 - left] +=
            intensity / larger(dot(way, way), splat(1.0f));
    }
}

/* Stimuli pass through walls, and reach as far as vision does. */
PHASE void sense_stimuli(const Field *field, uint32_t index) {
    const Fighter *fighter = &field->fighters[index];
    const Hull *hull = &field->tanks[index].hull;
    const float range = field->def->rules.vision_range;
    const TwPoint left = {TW_REFLEX_SENSOR_X, TW_REFLEX_SENSOR_Y};
    const Vectors sensors[2] = {
        plus(hull->centre, from_frame(hull->forward, splat_point(left))),
        plus(hull->centre, from_frame(hull->forward, splat_point((TwPoint){left.x, -left.y})))};
    Floats cues[TW_CUES] = {0};
    for (uint32_t i = 0; i < fighter->far.count; i++) {
        const Vectors place = field->tanks[fighter->far.tanks[i]].hull.centre;
        const Floats felt = ones(within(hull->centre, place, range));
        if (field->fighters[fighter->far.tanks[i]].team == fighter->team) {
            stimulate(cues, REFLEX_MATE, sensors, place, felt * MATE_INTENSITY);
        } else {
            stimulate(cues, REFLEX_ENEMY, sensors, place, felt * ENEMY_INTENSITY);
        }
    }
    for (uint32_t i = 0; i < field->flying_count; i++) {
        const Shell *shell = &field->flying[i]->shell;
        const Mask felt = both(shell->flying, within(hull->centre, shell->position, range));
        if (field->owners[i] != index) {
            stimulate(cues, REFLEX_SHELL, sensors, shell->position, ones(felt) * SHELL_INTENSITY);
        }
    }
    memcpy(field->tanks[index].brains[TW_DRIVER].cues, cues, sizeof cues);
}

/* Where the nearest shell that comes this way will pass, in the frame of the hull; else 0. */
LANE_INLINE Vectors hear_shells(const Field *field, uint32_t index) {
    Fighter *fighter = &field->fighters[index];
    const Hull *hull = &field->tanks[index].hull;
    Floats nearest = splat(ALARM_RANGE);
    Vectors passes = {splat(0.0f), splat(0.0f)};
    for (uint32_t i = 0; i < field->flying_count; i++) {
        const Shell *shell = &field->flying[i]->shell;
        const Vectors local = into_frame(shell->direction, minus(hull->centre, shell->position));
        const Mask coming = both(both(above(local.x, 0.0f), less(local.x, nearest)),
                                 both(below(magnitude(local.y), ALARM_WIDTH), shell->flying));
        if (any(coming) && field->fighters[field->owners[i]].team != fighter->team) {
            const Vectors right = {shell->direction.y, -shell->direction.x};
            passes =
                pick_vectors(coming, into_frame(hull->forward, scaled(right, local.y)), passes);
            nearest = pick(coming, local.x, nearest);
            remember(&fighter->alarm, coming, shell->direction);
        }
    }
    return passes;
}

/* A pair of cues carries two things: one that is the same in a mirror, and one that is opposite. */
LANE_INLINE void set_pair(Brain *brain, uint32_t left, Floats even, Floats leftward) {
    brain->cues[left] = (even + leftward) * 0.5f;
    brain->cues[TW_CUES - 1 - left] = (even - leftward) * 0.5f;
}

/* From 1, for a direction 15 degrees or more to the left of the gun, to -1. */
LANE_INLINE Floats leftward_of(Vectors aim, Vectors direction) {
    const Vectors local = into_frame(aim, direction);
    const Floats behind = pick(above(local.y, 0.0f), splat(1.0f), splat(-1.0f));
    return pick(above(local.x, 0.0f), clamp(4.0f * local.y, -1.0f, 1.0f), behind);
}

LANE_INLINE Floats faded(Floats strength) {
    return larger(strength - FORGETTING, splat(0.0f));
}

LANE_INLINE void recall(Tank *tank, uint32_t left, Memory *memory) {
    set_pair(&tank->brains[TW_GUNNER], left, memory->strength,
             memory->strength * leftward_of(tank->aim, memory->from));
    memory->strength = faded(memory->strength);
}

PHASE void sense_battle(const Field *field, uint32_t index) {
    Tank *tank = &field->tanks[index];
    Fighter *fighter = &field->fighters[index];
    Floats closest = tank->vision[0];
    for (uint32_t ray = 1; ray < TW_RAYS; ray++) {
        closest = larger(closest, tank->vision[ray]);
    }
    const Mask seen = above(closest, 0.0f);
    fighter->contact = pick(seen, splat(1.0f), faded(fighter->contact));
    fighter->closeness = pick(seen, closest, fighter->closeness);

    const Vectors passes = hear_shells(field, index);
    const Vectors gun = into_frame(tank->hull.forward, tank->aim);
    const Floats contact = fighter->contact;
    Brain *driver = &tank->brains[TW_DRIVER];
    set_pair(driver, DRIVER_SHELL, clamp(passes.x, -2.0f, 2.0f), clamp(passes.y, -2.0f, 2.0f));
    set_pair(driver, DRIVER_RANGE, contact * fighter->closeness, contact * 2.0f * gun.x * gun.y);
    set_pair(driver, DRIVER_TARGET, contact * gun.x, contact * gun.y);

    set_pair(&tank->brains[TW_GUNNER], GUNNER_HEALTH,
             fighter->hits_left * (1.0f / (float)field->def->battle.hits),
             leftward_of(tank->aim, tank->hull.forward));
    recall(tank, GUNNER_SHELL, &fighter->alarm);
    recall(tank, GUNNER_HIT, &fighter->hit);
}

#endif
