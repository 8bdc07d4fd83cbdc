/* One step of a fight, as a list of its phases. */
#ifndef TW_SIM_KERNEL_TICK_H
#define TW_SIM_KERNEL_TICK_H

#include "sim/kernel/brain.h"
#include "sim/kernel/drive.h"
#include "sim/kernel/kernel.h"
#include "sim/kernel/sense.h"
#include "sim/kernel/shoot.h"

/* No state shrinks fast enough to get from SNAP_BELOW to a subnormal, which is slow on many CPUs,
 * within SNAP_EVERY steps. */
#define SNAP_BELOW 1e-15f
enum {
    SNAP_EVERY = 32
};

LANE_INLINE Floats snapped(Floats values) {
    return keep(above(magnitude(values), SNAP_BELOW), values);
}

static void snap_tiny_states(Tank *tank) {
    tank->left_motor = snapped(tank->left_motor);
    tank->right_motor = snapped(tank->right_motor);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        Brain *brain = &tank->brains[role];
        for (uint32_t h = 0; h < tank->shape.hidden; h++) {
            brain->hidden[h] = snapped(brain->hidden[h]);
        }
        for (uint32_t m = 0; m < TW_MAX_OUTPUTS; m++) {
            brain->output[m] = snapped(brain->output[m]);
        }
    }
}

LANE_INLINE bool is_blinking(const TwRules *rules, uint32_t scored_step) {
    return rules->blink_every > 0 &&
           scored_step % rules->blink_every + rules->blink_steps >= rules->blink_every;
}

LANE_INLINE Hull recorded_hull(const TwPlay *play, size_t index) {
    const Quads hull = fetch(play->frames + 4 * index, play->recordings);
    return (Hull){{hull.x, hull.y}, {hull.dx, hull.dy}};
}

/* Runs the parts of a step that `play` asks for. Commands depend only on what a tank sensed in
 * the step before, so all can think at once; then they move one after the other. */
LANE_INLINE void tick(Tank *tanks, const Scene *scene, const TwPlay *play, uint32_t step) {
    const TwRules *rules = scene->rules;
    const bool scored = step >= rules->lead_in;
    const bool driving = play->parts != TW_PLAY_TURRETS;
    const bool aiming = play->parts != TW_PLAY_HULLS && scored;
    const bool blinking = aiming && is_blinking(rules, step - rules->lead_in);

    for (Tank *tank = tanks; tank < scene->end; tank++) {
        if (step % SNAP_EVERY == 0) {
            snap_tiny_states(tank);
        }
        if (driving) {
            const Vectors commands = think_of_driving(tank, rules);
            if (rules->motors) {
                set_motors(tank, rules, commands);
            }
        }
        if (aiming) {
            turn_turret(tank, think_of_aiming(tank, rules));
        }
    }
    for (Tank *tank = tanks; tank < scene->end; tank++) {
        if (driving) {
            const Mask contact = move(tank, scene);
            sense_proximity(tank, scene);
            if (scored) {
                score_steering(tank, rules, contact);
            }
        } else {
            const size_t frame = (size_t)(step + 1 - rules->lead_in) * rules->tanks;
            tank->hull = recorded_hull(play, frame + (size_t)(tank - tanks));
        }
        if (aiming) {
            sense_vision(tank, scene, blinking);
            if (driving) {
                shoot(tank, scene);
            }
            score_aiming(tank, rules);
        }
    }
}

#endif
