/* What a tank senses only in a battle: a reflex vehicle's stimuli, and the battle senses of a
 * network. Cue i and cue 5 - i are a left and a right one, so that networks can stay symmetric. */
#ifndef TW_SIM_KERNEL_CUES_H
#define TW_SIM_KERNEL_CUES_H

#include "sim/kernel/combat.h"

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

/* `activity` is that of a left and a right sensor, in x and y. */
LANE_INLINE Vectors stimulated(Vectors activity, const Vectors sensors[2], Vectors place,
                               Floats intensity) {
    const Vectors left = minus(place, sensors[0]);
    const Vectors right = minus(place, sensors[1]);
    return plus(activity, (Vectors){intensity / larger(dot(left, left), splat(1.0f)),
                                    intensity / larger(dot(right, right), splat(1.0f))});
}

/* Stimuli pass through walls, and reach as far as vision does. */
PHASE void sense_stimuli(const Field *field, uint32_t index) {
    const Neighbours *far = &field->fighters[index].far;
    const Hull hull = field->tanks[index].hull;
    const float range = field->def->rules.vision_range;
    const TwPoint left = {TW_REFLEX_SENSOR_X, TW_REFLEX_SENSOR_Y};
    const Vectors sensors[2] = {
        plus(hull.centre, from_frame(hull.forward, splat_point(left))),
        plus(hull.centre, from_frame(hull.forward, splat_point((TwPoint){left.x, -left.y})))};
    static const float INTENSITIES[] = {
        [REFLEX_SHELL] = 100, [REFLEX_MATE] = 400, [REFLEX_ENEMY] = 1600};
    Vectors activities[TW_CUES / 2] = {0};
    for (uint32_t i = 0; i < far->count; i++) {
        const Vectors place = field->centres[far->tanks[i]];
        const int kind =
            field->teams[far->tanks[i]] == field->teams[index] ? REFLEX_MATE : REFLEX_ENEMY;
        activities[kind] =
            stimulated(activities[kind], sensors, place,
                       keep(within(hull.centre, place, range), splat(INTENSITIES[kind])));
    }
    for (uint32_t i = 0; i < field->flying_count; i++) {
        const Vectors place = field->shell_places[i];
        const float intensity = field->owners[i] == index ? 0.0f : INTENSITIES[REFLEX_SHELL];
        activities[REFLEX_SHELL] =
            stimulated(activities[REFLEX_SHELL], sensors, place,
                       keep(within(hull.centre, place, range), splat(intensity)));
    }
    Floats *cues = field->tanks[index].brains[TW_DRIVER].cues;
    for (uint32_t kind = 0; kind < TW_CUES / 2; kind++) {
        cues[kind] = activities[kind].x;
        cues[TW_CUES - 1 - kind] = activities[kind].y;
    }
}

/* Tells each tank of the nearest enemy shell that comes its way. */
PHASE void sound_alarms(const Field *field) {
    for (uint32_t i = 0; i < field->flying_count; i++) {
        const Shell *shell = &field->flying[i]->shell;
        const Neighbours *ahead = &field->flying[i]->ahead;
        for (const uint8_t *tank = ahead->tanks; tank < ahead->tanks + ahead->count; tank++) {
            Fighter *fighter = &field->fighters[*tank];
            const Vectors local =
                into_frame(shell->direction, minus(field->centres[*tank], shell->position));
            const Mask coming = both(both(above(local.x, 0.0f), less(local.x, fighter->threat)),
                                     both(below(magnitude(local.y), ALARM_WIDTH), shell->flying));
            if (any(coming) && field->teams[field->owners[i]] != field->teams[*tank]) {
                const Vectors right = {shell->direction.y, -shell->direction.x};
                fighter->passes = pick_vectors(coming, scaled(right, local.y), fighter->passes);
                fighter->threat = pick(coming, local.x, fighter->threat);
                remember(&fighter->alarm, coming, shell->direction);
            }
        }
    }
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

    const Vectors passes = into_frame(tank->hull.forward, fighter->passes);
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
