/* All that one lane of a tank keeps between steps, as words that are the same at every width. Left
 * out are its networks' weights, and the lists that a step makes afresh after a newcomer. */
#ifndef TW_SIM_KERNEL_LANE_STATE_H
#define TW_SIM_KERNEL_LANE_STATE_H

#include "sim/kernel/external.h"

typedef struct LaneWords {
    uint32_t *next;
    uint32_t lane;
    bool loads; /* into the lane */
} LaneWords;

/* Between the two offsets there must be only Floats and Bits. */
static inline void move_values(LaneWords *words, void *whole, size_t first, size_t end) {
    for (size_t at = first; at < end; at += sizeof(Floats), words->next++) {
        char *own = (char *)whole + at + words->lane * sizeof(float);
        if (words->loads) {
            memcpy(own, words->next, sizeof(float));
        } else {
            memcpy(words->next, own, sizeof(float));
        }
    }
}

static inline void move_mask(LaneWords *words, Mask *mask) {
    if (words->loads) {
        set_mask_lane(mask, words->lane, *words->next++ != 0);
    } else {
        *words->next++ = mask_lane(*mask, words->lane);
    }
}

static inline void move_shell(LaneWords *words, Shell *shell) {
    move_mask(words, &shell->flying);
    move_mask(words, &shell->exploded);
    move_mask(words, &shell->hit_tank);
    move_values(words, shell, offsetof(Shell, position), sizeof(Shell));
}

static inline void move_tank(LaneWords *words, Tank *tank) {
    move_values(words, tank, offsetof(Tank, hull), offsetof(Tank, collided));
    move_mask(words, &tank->collided);
    move_values(words, tank, offsetof(Tank, proximity_range), offsetof(Tank, shell));
    move_shell(words, &tank->shell);
    move_values(words, tank, offsetof(Tank, steering), offsetof(Tank, shape));
    move_values(words, tank, offsetof(Tank, extra_inputs), offsetof(Tank, pending));
    for (Brain *brain = tank->brains; brain < tank->brains + TW_ROLES; brain++) {
        move_values(words, brain, 0, offsetof(Brain, activities));
    }
}

static inline void move_combat(LaneWords *words, Combat *combat) {
    move_values(words, combat, 0, offsetof(Combat, alive));
    move_mask(words, &combat->alive);
    move_mask(words, &combat->was_hit);
    move_mask(words, &combat->trigger_overruled);
    move_mask(words, &combat->mirrored);
    move_values(words, combat, offsetof(Combat, mirrored_at), offsetof(Combat, body));
    for (Shot *shot = combat->slots; shot < combat->slots + TW_MAX_SHELLS; shot++) {
        move_shell(words, &shot->shell);
        move_values(words, shot, offsetof(Shot, age), offsetof(Shot, bounced));
        move_mask(words, &shot->bounced);
        move_values(words, shot, offsetof(Shot, victim), offsetof(Shot, ahead));
    }
}

static uint32_t move_lane(const TwExternalController *controller, uint32_t *words, bool loads) {
    LaneWords moved = {words, controller->first_lane, loads};
    move_tank(&moved, tank_of(controller));
    if (controller->battle) {
        move_combat(&moved, (Combat *)controller->battle->combats + controller->index);
    }
    return (uint32_t)(moved.next - words);
}

#endif
