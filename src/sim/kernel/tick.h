/* One step of a fight, as a list of its phases. */
#ifndef TW_SIM_KERNEL_TICK_H
#define TW_SIM_KERNEL_TICK_H

#include "sim/kernel/brain.h"
#include "sim/kernel/drive.h"
#include "sim/kernel/kernel.h"
#include "sim/kernel/roster.h"
#include "sim/kernel/shoot.h"

/* No state shrinks fast enough to get from SNAP_BELOW to a subnormal, which is slow on many CPUs,
 * within SNAP_EVERY steps. */
#define SNAP_BELOW 1e-15f
enum {
    SNAP_EVERY = 32
};

LANE_INLINE Floats snapped(Floats values, Mask lanes) {
    return keep(either(above(magnitude(values), SNAP_BELOW), opposite(lanes)), values);
}

static void snap_tiny_states(Tank *tank, Mask lanes) {
    tank->left_motor = snapped(tank->left_motor, lanes);
    tank->right_motor = snapped(tank->right_motor, lanes);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        Brain *brain = &tank->brains[role];
        for (uint32_t h = 0; h < tank->shape.hidden; h++) {
            brain->hidden[h] = snapped(brain->hidden[h], lanes);
        }
        for (uint32_t m = 0; m < TW_MAX_OUTPUTS; m++) {
            brain->output[m] = snapped(brain->output[m], lanes);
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

LANE_INLINE void drive(Tank *tank, Roster *roster, bool scored) {
    const Floats reach = tank->proximity_range.length + (2 * TW_HULL_RADIUS + TW_MOTOR_MAX);
    const Scene *scene = scene_around(roster, tank->hull.centre, reach, NULL);
    const Mask contact = move(tank, scene, opposite(no_lanes()));
    feel_hulls(tank, scene);
    if (scored) {
        tank->contacts += keep(contact, splat(1.0f));
    }
}

LANE_INLINE void look(Tank *tank, Roster *roster, bool blinking) {
    const Hull turret = {tank->hull.centre, tank->aim};
    const Floats reach = tank->vision_range.length + (1.0f + TW_HULL_RADIUS);
    see_hulls(tank, scene_around(roster, turret.centre, reach, &turret), !blinking);
}

LANE_INLINE const Scene *scene_of_shell(Roster *roster, const Shell *shell) {
    const Floats reach = splat(TW_SHELL_SPEED + TW_SHELL_HALF_LENGTH + TW_HULL_RADIUS + 0.1f);
    return scene_around(roster, shell->position, keep(shell->flying, reach), NULL);
}

/* Runs the parts of a step that `play` asks for. Tanks move one after the other, and each senses
 * the others as they then stand. Their commands and the walls do not depend on that order. */
LANE_INLINE void tick(Tank *tanks, Roster *roster, const TwPlay *play, uint32_t step) {
    const TwRules *rules = roster->scene.rules;
    const bool scored = step >= rules->lead_in;
    const bool driving = play->parts != TW_PLAY_TURRETS;
    const bool aiming = play->parts != TW_PLAY_HULLS && scored;
    const bool shooting = aiming && driving && !play->scores_only;
    const TwTerrain *terrain = roster->scene.terrain;
    const bool blinking = aiming && is_blinking(rules, step - rules->lead_in);

    for (Tank *tank = tanks; tank < tanks + rules->tanks; tank++) {
        if (step % SNAP_EVERY == 0) {
            snap_tiny_states(tank, opposite(no_lanes()));
        }
        if (driving) {
            const Vectors commands = think_of_driving(tank, rules);
            if (rules->motors) {
                set_motors(tank, rules, commands);
            }
        }
    }
    for (Tank *tank = tanks; driving && tank < tanks + rules->tanks; tank++) {
        plan_move(tank, splat(1.0f));
    }
    for (Tank *tank = tanks; aiming && tank < tanks + rules->tanks; tank++) {
        turn_turret(tank, think_of_aiming(tank, rules));
    }
    for (Tank *tank = tanks; driving && tank < tanks + rules->tanks; tank++) {
        test_move(tank, &terrain->hulls);
    }
    for (uint32_t index = 0; index < rules->tanks; index++) {
        Tank *tank = &tanks[index];
        begin_turn(roster, tanks, index);
        if (driving) {
            drive(tank, roster, scored);
        } else {
            const size_t frame = (size_t)(step + 1 - rules->lead_in) * rules->tanks;
            tank->hull = recorded_hull(play, frame + index);
        }
        note_hull(roster, index, &tank->hull);
        if (aiming) {
            look(tank, roster, blinking);
        }
        if (shooting) {
            follow_shell(tank, scene_of_shell(roster, &tank->shell));
        }
    }
    for (Tank *tank = tanks; driving && tank < tanks + rules->tanks; tank++) {
        feel_walls(tank, &terrain->proximity);
        if (scored) {
            score_steering(tank, rules);
        }
    }
    for (Tank *tank = tanks; aiming && tank < tanks + rules->tanks; tank++) {
        if (!blinking) {
            see_past_walls(tank, &terrain->vision);
        }
        if (shooting) {
            shoot(tank);
        }
        score_aiming(tank, rules);
    }
}

#endif
