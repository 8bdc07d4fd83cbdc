/* Which tanks can matter to which. As with walls, a list may hold too much but never too little.
 *
 * The phases of a fight look at all the tanks of a scene. In a battle they are given a scene of
 * stand-ins, which have only the hulls of the tanks that matter. */
#ifndef TW_SIM_KERNEL_NEIGHBOURS_H
#define TW_SIM_KERNEL_NEIGHBOURS_H

#include "sim/kernel/battle_state.h"
#include "sim/kernel/sense.h"

enum {
    STEPS_BETWEEN_LISTS = 16,
    STEPS_BETWEEN_WEDGES = 4, /* divides that */
};

/* How far a tank and a shell can go before the next lists, with some to spare. */
#define TANK_MARGIN (TW_MOTOR_MAX * STEPS_BETWEEN_LISTS + 0.5f)
#define SHELL_MARGIN (TW_SHELL_SPEED * STEPS_BETWEEN_LISTS + 0.5f)

#define ALARM_RANGE 70.0f /* from which an enemy's shell is heard coming */
#define ALARM_WIDTH 12.0f /* if it will pass as near as this */

/* Without a branch, as the answers follow no pattern. */
LANE_INLINE uint32_t list_if(Neighbours *list, uint32_t count, uint32_t tank, bool wanted) {
    list->tanks[count] = (uint8_t)tank;
    return count + wanted;
}

/* A test of every tank sets flags, in a loop that the compiler can run several tanks wide. They
 * start as zeros. */
typedef struct Flags {
    uint8_t of[TW_MAX_TANKS];
} Flags;

/* Lists the flagged tanks but `self`. Few are, so it reads eight flags at a time. */
LANE_INLINE void list_flagged(const Field *field, Flags *flags, uint32_t self, Neighbours *list) {
    const uint32_t tanks = field->count;
    if (field->def->test_every_tank) {
        memset(flags->of, 1, tanks);
    }
    uint32_t count = 0;
    for (uint32_t first = 0; first < tanks; first += 64) {
        uint64_t bits = 0;
        for (uint32_t i = 0; i < 64 && first + i < tanks; i += 8) {
            uint64_t eight;
            memcpy(&eight, flags->of + first + i, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
            eight = __builtin_bswap64(eight);
#endif
            bits |= (eight * UINT64_C(0x0102040810204080) >> 56) << i; /* a bit of each byte */
        }
        for (; bits != 0; bits &= bits - 1) {
            const uint32_t tank = first + (uint32_t)__builtin_ctzll(bits);
            count = list_if(list, count, tank, tank != self);
        }
    }
    list->count = count;
}

static void list_tanks_ahead(const Field *field, uint32_t owner, Round *round) {
    const Shell shell = round->shell;
    const float back = TW_SHELL_HALF_LENGTH + TW_HULL_RADIUS + TANK_MARGIN;
    const float reach = ALARM_RANGE + SHELL_MARGIN + TANK_MARGIN;
    Flags ahead = {0};
    for (uint32_t tank = 0; tank < field->count; tank++) {
        const Vectors local =
            into_frame(shell.direction, minus(field->centres[tank], shell.position));
        const Floats outside = larger(larger(-back - local.x, local.x - reach),
                                      magnitude(local.y) - (ALARM_WIDTH + TANK_MARGIN));
        ahead.of[tank] = any(both(shell.flying, below(outside, 0.0f)));
    }
    list_flagged(field, &ahead, owner, &round->ahead);
}

LANE_INLINE void list_tanks_within(const Field *field, uint32_t index, Floats range,
                                   Neighbours *list) {
    const Vectors centre = field->centres[index];
    const Mask alive = field->fighters[index].alive;
    const Floats reach = range + 2 * (TW_HULL_RADIUS + TANK_MARGIN);
    Flags near = {0};
    for (uint32_t tank = 0; tank < field->count; tank++) {
        near.of[tank] = any(both(alive, within_each(centre, field->centres[tank], reach)));
    }
    list_flagged(field, &near, index, list);
}

static void list_neighbours(const Field *field) {
    for (uint32_t index = 0; index < field->count; index++) {
        Fighter *fighter = &field->fighters[index];
        list_tanks_within(field, index, field->tanks[index].proximity_range.length, &fighter->near);
        list_tanks_within(field, index, splat(0.0f), &fighter->touching);
        for (Round *round = fighter->rounds; round < fighter->rounds + TW_MAX_SHELLS; round++) {
            if (any(round->shell.flying)) {
                list_tanks_ahead(field, index, round);
            }
        }
    }
}

LANE_INLINE Scene scene_of(const Field *field, uint32_t stand_ins) {
    return (Scene){&field->def->rules, field->def->terrain, field->stand_ins, stand_ins};
}

/* Those of a list whose centres are now within a distance of the tank's. */
LANE_INLINE Scene scene_within(const Field *field, uint32_t index, const Neighbours *list,
                               Floats distance) {
    Neighbours kept;
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const Mask near =
            within_each(field->centres[index], field->centres[list->tanks[i]], distance);
        count = list_if(&kept, count, list->tanks[i], any(near));
    }
    for (uint32_t i = 0; i < count; i++) {
        field->stand_ins[i] = field->tanks[kept.tanks[i]].hull;
    }
    return scene_of(field, count);
}

/* The fan of vision rays, widened by what the gun can turn and two tanks can drive in the three
 * steps before the next wedge. */
static void list_tanks_faced(const Field *field, uint32_t index) {
    Fighter *fighter = &field->fighters[index];
    const Hull turret = {field->centres[index], field->tanks[index].aim};
    const Floats reach = field->tanks[index].vision_range.length + TW_HULL_RADIUS + 4.0f;
    const Mask alive = fighter->alive;
    Flags faced = {0};
    for (uint32_t tank = 0; tank < field->count; tank++) {
        const Vectors local =
            into_frame(turret.forward, minus(field->centres[tank], turret.centre));
        const Floats outside =
            larger(magnitude(local.y) - 0.61f * local.x - 9.0f, dot(local, local) - reach * reach);
        faced.of[tank] = any(both(alive, below(outside, 0.0f)));
    }
    list_flagged(field, &faced, index, &fighter->faced);
}

/* Fills in the tanks that the vision rays may meet: enemies as the scene, team-mates as a list. */
LANE_INLINE Scene scene_in_view(const Field *field, uint32_t index, Neighbours *mates) {
    if (field->step % STEPS_BETWEEN_WEDGES == 1 || field->newcomers) {
        list_tanks_faced(field, index);
    }
    const Neighbours *faced = &field->fighters[index].faced;
    const Hull turret = {field->centres[index], field->tanks[index].aim};
    Neighbours fan;
    uint32_t count = 0;
    for (uint32_t i = 0; i < faced->count; i++) {
        count = list_if(&fan, count, faced->tanks[i],
                        any(near_the_fan(&turret, field->centres[faced->tanks[i]])));
    }
    uint32_t enemies = 0;
    mates->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool mate = field->teams[fan.tanks[i]] == field->teams[index];
        mates->count = list_if(mates, mates->count, fan.tanks[i], mate);
        field->stand_ins[enemies] = field->tanks[fan.tanks[i]].hull;
        enemies += !mate;
    }
    return scene_of(field, enemies);
}

#endif
