/* Leading a target, for the scripts that name one. It keeps three guesses at how the target will
 * move, checks each against what then happens, and aims by the one that has lately been best. */
#ifndef TW_SIM_KERNEL_GUNNERY_H
#define TW_SIM_KERNEL_GUNNERY_H

#include "sim/kernel/battle_state.h"

#define DRIFT_RATE 0.05f
#define TURN_RATE 0.3f
#define LEARNING_RATE 0.35f
#define CURVE_STEPS 15.0f /* few turns last longer */

/* Brings the target's place and motion up to date. Each lane can have another target. */
LANE_INLINE void watch(Gunnery *gunnery, const Tank *tanks, Floats targets, Floats step) {
    const Mask lanes = above(targets, 0.0f);
    Vectors place = gunnery->place;
    Floats heading = gunnery->heading, course = heading;
    for (Mask left = lanes; any(left);) {
        const float number = LANE(targets, TW_LANES > 1 ? tw_first_lane(lane_set(left)) : 0);
        const Tank *target = &tanks[(uint32_t)number - 1];
        const Mask its = same_count(targets, splat(number));
        place = pick_vectors(its, target->hull.centre, place);
        heading = pick(its, target->heading, heading);
        course = pick(its, target->course, course);
        left = except(left, its);
    }
    const Mask followed = both(both(same_count(gunnery->target, targets), above(step, 1.0f)),
                               both(same_count(gunnery->step + 1.0f, step), lanes));
    const Vectors velocity = minus(place, gunnery->place);
    const Vectors drift =
        plus(gunnery->drift, scaled(minus(velocity, gunnery->drift), splat(DRIFT_RATE)));
    const Floats turn =
        gunnery->turn + TURN_RATE * (wrap(course - gunnery->heading) - gunnery->turn);
    gunnery->velocity = (Vectors){keep(followed, velocity.x), keep(followed, velocity.y)};
    gunnery->drift = (Vectors){keep(followed, drift.x), keep(followed, drift.y)};
    gunnery->turn = keep(followed, turn);
    gunnery->due = keep(followed, gunnery->due);
    gunnery->target = targets;
    gunnery->step = step;
    gunnery->place = place;
    gunnery->heading = heading;
}

/* Only an error across the line of fire makes a miss. */
LANE_INLINE void judge(Gunnery *gunnery, Vectors gun, Mask lanes) {
    const Vectors line = minus(gunnery->place, gun);
    for (Guess guess = GUESS_ONWARD; guess < GUESSES; guess++) {
        const Floats miss = magnitude(cross(line, minus(gunnery->guesses[guess], gunnery->place))) /
                            root(dot(line, line));
        Floats *error = &gunnery->errors[guess];
        *error = pick(lanes, *error + LEARNING_RATE * (clamp(miss, 1.0f, 5.0f) - *error), *error);
    }
    gunnery->due = keep(opposite(lanes), gunnery->due);
}

/* Where each guess has the target after so many steps. Returns the best of them. */
LANE_INLINE Vectors foresee(const Gunnery *gunnery, Floats steps, Vectors places[GUESSES]) {
    const Floats bend = 0.5f * gunnery->turn * clamp(steps, 0.0f, CURVE_STEPS);
    const Vectors onward = from_frame(direction_of(wrap(bend)), gunnery->velocity);
    places[GUESS_ONWARD] = plus(gunnery->place, scaled(onward, steps));
    places[GUESS_AVERAGE] = plus(gunnery->place, scaled(gunnery->drift, steps));
    places[GUESS_STILL] = gunnery->place;
    Vectors best = places[GUESS_ONWARD];
    Floats least = gunnery->errors[GUESS_ONWARD];
    for (Guess guess = GUESS_AVERAGE; guess < GUESSES; guess++) {
        best = pick_vectors(less(gunnery->errors[guess], least), places[guess], best);
        least = smaller(gunnery->errors[guess], least);
    }
    return best;
}

LANE_INLINE void lead_target(Tank *tank, Combat *combat, const Tank *tanks, Floats step) {
    Gunnery *gunnery = &combat->gunnery;
    const Vectors gun = tank->hull.centre;
    watch(gunnery, tanks, tank->target, step);
    const Mask judged = except(above(gunnery->due, 0.0f), less(step, gunnery->due));
    if (any(judged)) {
        judge(gunnery, gun, judged);
    }
    Vectors places[GUESSES];
    const Floats roughly = distance_between(gun, gunnery->place) / combat->body.shell_speed;
    const Floats steps =
        distance_between(gun, foresee(gunnery, roughly, places)) / combat->body.shell_speed;
    tank->lead = foresee(gunnery, steps, places);
    const Vectors way = minus(tank->lead, gun);
    tank->turn_to_lead =
        keep(above(magnitude(way.x) + magnitude(way.y), 0.0f), wrap(angle_of(way) - tank->turret));

    const Mask firing = both(both(above(tank->target, 0.0f), below(gunnery->due, 1.0f)),
                             below(combat->reload, 2.0f));
    gunnery->due =
        pick(firing, step + 1.0f + to_floats(to_whole(keep(firing, steps))), gunnery->due);
    for (Guess guess = GUESS_ONWARD; guess < GUESSES; guess++) {
        gunnery->guesses[guess] = pick_vectors(firing, places[guess], gunnery->guesses[guess]);
    }
    tank->target = splat(0.0f);
}

#endif
