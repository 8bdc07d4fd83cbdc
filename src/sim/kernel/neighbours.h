/* Which tanks can matter to which. As with walls, a list may hold too much but never too little.
 *
 * The phases of a fight look at all the tanks of a scene. In a battle they are given a scene of
 * only the hulls that matter. */
#ifndef TW_SIM_KERNEL_NEIGHBOURS_H
#define TW_SIM_KERNEL_NEIGHBOURS_H

#include "sim/kernel/battle_state.h"
#include "sim/kernel/rays.h"

enum {
    STEPS_BETWEEN_LISTS = 16,
    STEPS_BETWEEN_WEDGES = 4, /* divides that */
};

/* How far a tank can go before the next lists, with some to spare. */
LANE_INLINE float tank_margin(const Battle *battle) {
    return battle->stride * STEPS_BETWEEN_LISTS + 0.5f;
}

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
LANE_INLINE void list_flagged(const Battle *battle, Flags *flags, uint32_t self, Neighbours *list) {
    const uint32_t tanks = battle->count;
    if (battle->def->test_every_tank) {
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

/* A shell that has just struck a tank keeps it on the list. */
static void list_tanks_ahead(const Battle *battle, uint32_t owner, Shot *shot) {
    const Shell shell = shot->shell;
    const Mask lanes = either(shell.flying, shell.hit_tank);
    const float margin = tank_margin(battle);
    const float back = TW_SHELL_HALF_LENGTH + TW_HULL_RADIUS + margin;
    const Floats reach = battle->combats[owner].body.shell_speed * (float)STEPS_BETWEEN_LISTS +
                         (ALARM_RANGE + 0.5f + margin);
    Flags ahead = {0};
    for (uint32_t tank = 0; tank < battle->count; tank++) {
        const Vectors local =
            into_frame(shell.direction, minus(battle->centres[tank], shell.position));
        const Floats outside = larger(larger(-back - local.x, local.x - reach),
                                      magnitude(local.y) - (ALARM_WIDTH + margin));
        ahead.of[tank] = any(both(lanes, below(outside, 0.0f)));
    }
    list_flagged(battle, &ahead, any(both(lanes, above(shot->bounces, 0.0f))) ? TW_NOBODY : owner,
                 &shot->ahead);
}

LANE_INLINE void list_tanks_within(const Battle *battle, uint32_t index, Floats range,
                                   Neighbours *list) {
    const Vectors centre = battle->centres[index];
    const Mask alive = battle->combats[index].alive;
    const Floats reach = range + 2 * (TW_HULL_RADIUS + tank_margin(battle));
    Flags near = {0};
    for (uint32_t tank = 0; tank < battle->count; tank++) {
        near.of[tank] = any(both(alive, within_each(centre, battle->centres[tank], reach)));
    }
    list_flagged(battle, &near, index, list);
}

static void list_neighbours(const Battle *battle) {
    for (uint32_t index = 0; index < battle->count; index++) {
        Combat *combat = &battle->combats[index];
        list_tanks_within(battle, index, battle->tanks[index].proximity_range.length,
                          &combat->near);
        list_tanks_within(battle, index, splat(0.0f), &combat->touching);
        for (Shot *shot = combat->slots; shot < combat->slots + TW_MAX_SHELLS; shot++) {
            if (any(shot->shell.flying)) {
                list_tanks_ahead(battle, index, shot);
            }
        }
    }
}

LANE_INLINE Scene scene_of(const Battle *battle, uint32_t scene_hulls) {
    return (Scene){&battle->def->rules, battle->def->terrain, battle->scene_hulls, scene_hulls};
}

/* Those of a list whose centres are now within a distance of the tank's. */
LANE_INLINE Scene scene_within(const Battle *battle, uint32_t index, const Neighbours *list,
                               Floats distance) {
    Neighbours kept;
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const Mask near =
            within_each(battle->centres[index], battle->centres[list->tanks[i]], distance);
        count = list_if(&kept, count, list->tanks[i], any(near));
    }
    for (uint32_t i = 0; i < count; i++) {
        battle->scene_hulls[i] = battle->tanks[kept.tanks[i]].hull;
    }
    return scene_of(battle, count);
}

/* The fan of vision rays, widened by what the gun can turn and two tanks can drive in the three
 * steps before the next wedge. */
static void list_tanks_faced(const Battle *battle, uint32_t index) {
    Combat *combat = &battle->combats[index];
    const Hull turret = {battle->centres[index], battle->tanks[index].aim};
    const float driven = 2 * (STEPS_BETWEEN_WEDGES - 1) * battle->stride;
    const float widening = 6.1f + 1.2f * driven;
    const Floats reach =
        battle->tanks[index].vision_range.length + (TW_HULL_RADIUS + 1.6f + driven);
    const Mask alive = combat->alive;
    Flags faced = {0};
    for (uint32_t tank = 0; tank < battle->count; tank++) {
        const Vectors local =
            into_frame(turret.forward, minus(battle->centres[tank], turret.centre));
        const Floats outside = larger(magnitude(local.y) - 0.61f * local.x - widening,
                                      dot(local, local) - reach * reach);
        faced.of[tank] = any(both(alive, below(outside, 0.0f)));
    }
    list_flagged(battle, &faced, index, &combat->faced);
}

/* Fills in the tanks that the vision rays may meet: enemies as the scene, team-mates as a list. */
LANE_INLINE Scene scene_in_view(const Battle *battle, uint32_t index, Neighbours *mates) {
    if (battle->step % STEPS_BETWEEN_WEDGES == 1 || battle->newcomers) {
        list_tanks_faced(battle, index);
    }
    const Neighbours *faced = &battle->combats[index].faced;
    const Hull turret = {battle->centres[index], battle->tanks[index].aim};
    Neighbours fan;
    uint32_t count = 0;
    for (uint32_t i = 0; i < faced->count; i++) {
        count = list_if(&fan, count, faced->tanks[i],
                        any(near_the_fan(&turret, battle->centres[faced->tanks[i]])));
    }
    uint32_t enemies = 0;
    mates->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool mate = battle->teams[fan.tanks[i]] == battle->teams[index];
        mates->count = list_if(mates, mates->count, fan.tanks[i], mate);
        battle->scene_hulls[enemies] = battle->tanks[fan.tanks[i]].hull;
        enemies += !mate;
    }
    return scene_of(battle, enemies);
}

#endif
