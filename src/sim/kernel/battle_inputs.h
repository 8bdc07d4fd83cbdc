/* What a tank senses only in a battle: a reflex vehicle's stimuli, and the battle senses of a
 * network. Inputs i and 5 - i are a left and a right one, so that networks can stay symmetric. */
#ifndef TW_SIM_KERNEL_BATTLE_INPUTS_H
#define TW_SIM_KERNEL_BATTLE_INPUTS_H

#include "sim/kernel/combat.h"

#define FORGETTING (1.0f / 64) /* a step */

/* Places of the left inputs. */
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

enum {
    NO_SLOT = TW_MAX_TANKS
};

/* The living reflex vehicles, listed team by team. Each part is an array, so that the compiler can
 * add a stimulus to several vehicles at once, while each of them still sums its own in order. */
typedef struct Vehicles {
    uint32_t count;
    uint32_t starts[TW_MAX_TANKS + 1];                 /* the first slot of each team */
    uint32_t tanks[TW_MAX_TANKS], slots[TW_MAX_TANKS]; /* of each slot, and of each tank */
    Floats nearest; /* the least squared distance; as a constant it would become a branch */
    Floats x[TW_MAX_TANKS], y[TW_MAX_TANKS], range[TW_MAX_TANKS];
    Floats sensor_x[2][TW_MAX_TANKS], sensor_y[2][TW_MAX_TANKS]; /* left and right */
    Floats activities[TW_BATTLE_INPUTS / 2][2][NO_SLOT + 4]; /* four more keep the rows aligned */
} Vehicles;

LANE_INLINE void list_vehicle(Vehicles *vehicles, const Battle *battle, uint32_t index,
                              uint32_t i) {
    const Hull hull = battle->tanks[index].hull;
    vehicles->tanks[i] = index;
    vehicles->slots[index] = i;
    vehicles->x[i] = hull.centre.x;
    vehicles->y[i] = hull.centre.y;
    vehicles->range[i] = battle->tanks[index].vision_range.length;
    for (uint32_t side = 0; side < 2; side++) {
        const TwPoint local = {TW_REFLEX_SENSOR_X,
                               side == 0 ? TW_REFLEX_SENSOR_Y : -TW_REFLEX_SENSOR_Y};
        const Vectors sensor = plus(hull.centre, from_frame(hull.forward, splat_point(local)));
        vehicles->sensor_x[side][i] = sensor.x;
        vehicles->sensor_y[side][i] = sensor.y;
        for (uint32_t kind = 0; kind < TW_BATTLE_INPUTS / 2; kind++) {
            vehicles->activities[kind][side][i] = splat(0.0f);
        }
    }
}

PHASE void list_vehicles(Vehicles *vehicles, const Battle *battle) {
    uint8_t tanks[TW_MAX_TANKS];
    vehicles->count = 0;
    vehicles->nearest = splat(1.0f);
    for (uint32_t i = 0; i < TW_BATTLE_INPUTS; i++) {
        vehicles->activities[i / 2][i % 2][NO_SLOT] = splat(0.0f);
    }
    memset(vehicles->starts, 0, sizeof vehicles->starts);
    for (uint32_t index = 0; index < battle->count; index++) {
        vehicles->slots[index] = NO_SLOT;
        if (is_reflex(&battle->tanks[index]) && any(battle->combats[index].alive)) {
            tanks[vehicles->count++] = (uint8_t)index;
            vehicles->starts[battle->teams[index]]++;
        }
    }
    for (uint32_t team = 1; team <= battle->count; team++) {
        vehicles->starts[team] += vehicles->starts[team - 1];
    }
    for (uint32_t i = 0; i < vehicles->count; i++) {
        list_vehicle(vehicles, battle, tanks[i], --vehicles->starts[battle->teams[tanks[i]]]);
    }
}

/* For the slots from `first` to before `end`. */
LANE_INLINE void stimulate(Vehicles *vehicles, size_t first, size_t end, int kind, Vectors place) {
    static const float INTENSITIES[] = {
        [REFLEX_SHELL] = 100, [REFLEX_MATE] = 400, [REFLEX_ENEMY] = 1600};
    for (size_t i = first; i < end; i++) {
        const Floats intensity =
            keep(within_each((Vectors){vehicles->x[i], vehicles->y[i]}, place, vehicles->range[i]),
                 splat(INTENSITIES[kind]));
        for (uint32_t side = 0; side < 2; side++) {
            const Vectors way =
                minus(place, (Vectors){vehicles->sensor_x[side][i], vehicles->sensor_y[side][i]});
            vehicles->activities[kind][side][i] +=
                intensity / larger(dot(way, way), vehicles->nearest);
        }
    }
}

/* The same, but a vehicle senses neither itself nor its own shells. Putting its sums back is
 * cheaper than leaving it out. */
LANE_INLINE void stimulate_others(Vehicles *vehicles, size_t first, size_t end, int kind,
                                  Vectors place, uint32_t owner) {
    Floats *left = &vehicles->activities[kind][0][vehicles->slots[owner]];
    Floats *right = &vehicles->activities[kind][1][vehicles->slots[owner]];
    const Vectors before = {*left, *right};
    stimulate(vehicles, first, end, kind, place);
    *left = before.x;
    *right = before.y;
}

/* Stimuli pass through walls, and reach as far as vision does. */
PHASE void sense_stimuli(const Battle *battle) {
    Vehicles vehicles;
    list_vehicles(&vehicles, battle);
    for (uint32_t index = 0; index < battle->count; index++) {
        if (any(battle->combats[index].alive)) {
            const Vectors place = battle->centres[index];
            const uint32_t *team = &vehicles.starts[battle->teams[index]];
            stimulate(&vehicles, 0, team[0], REFLEX_ENEMY, place);
            stimulate_others(&vehicles, team[0], team[1], REFLEX_MATE, place, index);
            stimulate(&vehicles, team[1], vehicles.count, REFLEX_ENEMY, place);
        }
    }
    for (uint32_t i = 0; i < battle->flying_count; i++) {
        stimulate_others(&vehicles, 0, vehicles.count, REFLEX_SHELL, battle->shell_places[i],
                         battle->owners[i]);
    }
    for (uint32_t i = 0; i < vehicles.count; i++) {
        Floats *inputs = battle->tanks[vehicles.tanks[i]].extra_inputs[TW_DRIVER];
        for (uint32_t kind = 0; kind < TW_BATTLE_INPUTS / 2; kind++) {
            inputs[kind] = vehicles.activities[kind][0][i];
            inputs[TW_BATTLE_INPUTS - 1 - kind] = vehicles.activities[kind][1][i];
        }
    }
}

/* Tells each tank of the nearest enemy shell that comes its way. */
PHASE void sound_alarms(const Battle *battle) {
    for (uint32_t i = 0; i < battle->flying_count; i++) {
        const Shell *shell = &battle->flying[i]->shell;
        const Neighbours *ahead = &battle->flying[i]->ahead;
        for (const uint8_t *tank = ahead->tanks; tank < ahead->tanks + ahead->count; tank++) {
            Combat *combat = &battle->combats[*tank];
            const Vectors local =
                into_frame(shell->direction, minus(battle->centres[*tank], shell->position));
            const Mask coming = both(both(above(local.x, 0.0f), less(local.x, combat->threat)),
                                     both(below(magnitude(local.y), ALARM_WIDTH), shell->flying));
            if (any(coming) && battle->teams[battle->owners[i]] != battle->teams[*tank]) {
                const Vectors right = {shell->direction.y, -shell->direction.x};
                combat->passes = pick_vectors(coming, scaled(right, local.y), combat->passes);
                combat->threat = pick(coming, local.x, combat->threat);
                remember(&combat->alarm, coming, shell->direction);
            }
        }
    }
}

/* A pair of inputs carries two things: one that is the same in a mirror, and one that is opposite.
 */
LANE_INLINE void set_pair(Floats *inputs, uint32_t left, Floats even, Floats leftward) {
    inputs[left] = (even + leftward) * 0.5f;
    inputs[TW_BATTLE_INPUTS - 1 - left] = (even - leftward) * 0.5f;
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
    set_pair(tank->extra_inputs[TW_GUNNER], left, memory->strength,
             memory->strength * leftward_of(tank->aim, memory->from));
    memory->strength = faded(memory->strength);
}

PHASE void sense_battle(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    Combat *combat = &battle->combats[index];
    Floats closest = tank->vision[0];
    for (uint32_t ray = 1; ray < TW_RAYS; ray++) {
        closest = larger(closest, tank->vision[ray]);
    }
    const Mask seen = above(closest, 0.0f);
    combat->contact = pick(seen, splat(1.0f), faded(combat->contact));
    combat->closeness = pick(seen, closest, combat->closeness);

    const Vectors passes = into_frame(tank->hull.forward, combat->passes);
    const Vectors gun = into_frame(tank->hull.forward, tank->aim);
    const Floats contact = combat->contact;
    Floats *driver = tank->extra_inputs[TW_DRIVER];
    set_pair(driver, DRIVER_SHELL, clamp(passes.x, -2.0f, 2.0f), clamp(passes.y, -2.0f, 2.0f));
    set_pair(driver, DRIVER_RANGE, contact * combat->closeness, contact * 2.0f * gun.x * gun.y);
    set_pair(driver, DRIVER_TARGET, contact * gun.x, contact * gun.y);

    set_pair(tank->extra_inputs[TW_GUNNER], GUNNER_HEALTH, combat->health * combat->body.per_armour,
             leftward_of(tank->aim, tank->hull.forward));
    recall(tank, GUNNER_SHELL, &combat->alarm);
    recall(tank, GUNNER_HIT, &combat->hit);
}

#endif
