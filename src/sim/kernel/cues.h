/* What a tank senses only in a battle: a reflex vehicle's stimuli, and the battle senses of a
 * network. Cue i and cue 5 - i are a left and a right one, so that networks can stay symmetric. */
#ifndef TW_SIM_KERNEL_CUES_H
#define TW_SIM_KERNEL_CUES_H

#include "sim/kernel/combat.h"

#define FORGETTING (1.0f / 64) /* a step */

#define SHELL_INTENSITY 100.0f
#define MATE_INTENSITY 400.0f
#define ENEMY_INTENSITY 1600.0f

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

/* The living reflex vehicles. Each part is an array, so that the compiler can add a stimulus to
 * several vehicles at once, while each of them still sums its own in order. */
typedef struct Vehicles {
    uint32_t count;
    uint32_t tanks[TW_MAX_TANKS], teams[TW_MAX_TANKS];
    Floats x[TW_MAX_TANKS], y[TW_MAX_TANKS];
    Floats sensor_x[2][TW_MAX_TANKS], sensor_y[2][TW_MAX_TANKS]; /* left and right */
    Floats activities[TW_CUES / 2][2][TW_MAX_TANKS];
} Vehicles;

LANE_INLINE void add_vehicle(Vehicles *vehicles, const Field *field, uint32_t index) {
    const Hull hull = field->tanks[index].hull;
    const uint32_t i = vehicles->count++;
    vehicles->tanks[i] = index;
    vehicles->teams[i] = field->teams[index];
    vehicles->x[i] = hull.centre.x;
    vehicles->y[i] = hull.centre.y;
    for (uint32_t side = 0; side < 2; side++) {
        const TwPoint local = {TW_REFLEX_SENSOR_X,
                               side == 0 ? TW_REFLEX_SENSOR_Y : -TW_REFLEX_SENSOR_Y};
        const Vectors sensor = plus(hull.centre, from_frame(hull.forward, splat_point(local)));
        vehicles->sensor_x[side][i] = sensor.x;
        vehicles->sensor_y[side][i] = sensor.y;
        for (uint32_t kind = 0; kind < TW_CUES / 2; kind++) {
            vehicles->activities[kind][side][i] = splat(0.0f);
        }
    }
}

/* Zero unless `wanted`, without a branch. */
LANE_INLINE Floats only_if(bool wanted, Floats values) {
    return floats_of(bits_of(values) & (0u - wanted));
}

/* As `larger`, whose branch would keep a loop one vehicle wide. */
LANE_INLINE Floats at_least_one(Floats values) {
    const Mask large = above(values, 1.0f);
    return floats_of(bits_of(keep(large, values)) | bits_of(keep(opposite(large), splat(1.0f))));
}

/* A stimulus at `place` that belongs to the tank `owner`, which does not sense it. */
LANE_INLINE void stimulate(Vehicles *vehicles, const Field *field, uint32_t owner, Vectors place,
                           bool is_shell) {
    const float range = field->def->rules.vision_range;
    const uint32_t team = field->teams[owner];
    for (uint32_t i = 0; i < vehicles->count; i++) {
        const bool mate = vehicles->teams[i] == team;
        const Floats strength = is_shell ? splat(SHELL_INTENSITY)
                                         : only_if(mate, splat(MATE_INTENSITY)) +
                                               only_if(!mate, splat(ENEMY_INTENSITY));
        const Mask in_range = within((Vectors){vehicles->x[i], vehicles->y[i]}, place, range);
        const Floats intensity = only_if(vehicles->tanks[i] != owner, keep(in_range, strength));
        for (uint32_t side = 0; side < 2; side++) {
            const Vectors way =
                minus(place, (Vectors){vehicles->sensor_x[side][i], vehicles->sensor_y[side][i]});
            const Floats square = dot(way, way);
            const Floats activity = intensity / at_least_one(square);
            if (is_shell) {
                vehicles->activities[REFLEX_SHELL][side][i] += activity;
            } else {
                vehicles->activities[REFLEX_MATE][side][i] += only_if(mate, activity);
                vehicles->activities[REFLEX_ENEMY][side][i] += only_if(!mate, activity);
            }
        }
    }
}

/* Stimuli pass through walls, and reach as far as vision does. */
PHASE void sense_stimuli(const Field *field) {
    Vehicles vehicles;
    vehicles.count = 0;
    for (uint32_t index = 0; index < field->count; index++) {
        if (is_reflex(&field->tanks[index]) && any(field->fighters[index].alive)) {
            add_vehicle(&vehicles, field, index);
        }
    }
    for (uint32_t index = 0; index < field->count; index++) {
        if (any(field->fighters[index].alive)) {
            stimulate(&vehicles, field, index, field->centres[index], false);
        }
    }
    for (uint32_t i = 0; i < field->flying_count; i++) {
        stimulate(&vehicles, field, field->owners[i], field->shell_places[i], true);
    }
    for (uint32_t i = 0; i < vehicles.count; i++) {
        Floats *cues = field->tanks[vehicles.tanks[i]].brains[TW_DRIVER].cues;
        for (uint32_t kind = 0; kind < TW_CUES / 2; kind++) {
            cues[kind] = vehicles.activities[kind][0][i];
            cues[TW_CUES - 1 - kind] = vehicles.activities[kind][1][i];
        }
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
