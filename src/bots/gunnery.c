#include "bots/gunnery.h"

#include "sim/arena/plane.h"

#define DRIFT_RATE 0.05f
#define LEARNING_RATE 0.35f
#define CURVE_STEPS 15.0f /* few turns last longer */

static void watch(TwGunnery *gunnery, const TwSituation *situation, uint32_t target) {
    const TwBattleFrame *frame = situation->frame;
    const TwPose pose = frame->fighters[target].pose;
    if (gunnery->target == target && gunnery->step + 1 == frame->step && frame->step > 1) {
        gunnery->velocity = tw_way(tw_centre(gunnery->pose), tw_centre(pose));
        gunnery->drift =
            tw_along(gunnery->drift, tw_way(gunnery->drift, gunnery->velocity), DRIFT_RATE);
        const float course = tw_lane_course(&situation->lane, target);
        gunnery->turn += 0.3f * (tw_turn_between(gunnery->pose.heading, course) - gunnery->turn);
    } else {
        gunnery->velocity = gunnery->drift = (TwPoint){0, 0};
        gunnery->turn = 0.0f;
        gunnery->due = 0;
    }
    gunnery->target = target;
    gunnery->step = frame->step;
    gunnery->pose = pose;
}

/* Only an error across the line of fire makes a miss. */
static void judge(TwGunnery *gunnery, TwPoint gun) {
    const TwPoint place = tw_centre(gunnery->pose);
    const TwPoint line = tw_way(gun, place);
    for (int guess = 0; guess < TW_GUESSES; guess++) {
        const float error =
            fabsf(tw_cross_product(line, tw_way(place, gunnery->guesses[guess]))) / tw_length(line);
        gunnery->errors[guess] +=
            LEARNING_RATE * (tw_bounded(error, 1, 5) - gunnery->errors[guess]);
    }
    gunnery->due = 0;
}

static inline TwPoint foresee(const TwGunnery *gunnery, TwGuess guess, float steps) {
    const TwPoint place = tw_centre(gunnery->pose);
    if (guess == TW_GUESS_ONWARD) {
        const float bend = 0.5f * gunnery->turn * tw_bounded(steps, 0.0f, CURVE_STEPS);
        return tw_along(place, tw_turned(tw_direction(bend), gunnery->velocity), steps);
    }
    return guess == TW_GUESS_AVERAGE ? tw_along(place, gunnery->drift, steps) : place;
}

TwPoint tw_gunnery_aim(TwGunnery *gunnery, const TwSituation *situation, uint32_t target) {
    const TwBattleFrame *frame = situation->frame;
    const TwBattleTank *self = situation->self;
    const TwPoint gun = tw_centre(self->pose);
    watch(gunnery, situation, target);
    if (gunnery->due != 0 && gunnery->due <= frame->step) {
        judge(gunnery, gun);
    }
    TwGuess best = TW_GUESS_ONWARD;
    for (TwGuess guess = best; guess < TW_GUESSES; guess++) {
        best = gunnery->errors[guess] < gunnery->errors[best] ? guess : best;
    }
    const float roughly = tw_apart(gun, tw_centre(gunnery->pose)) / TW_SHELL_SPEED;
    const float steps = tw_apart(gun, foresee(gunnery, best, roughly)) / TW_SHELL_SPEED;
    if (gunnery->due == 0 && self->reload <= 1) {
        gunnery->due = frame->step + 1 + (uint32_t)steps;
        for (TwGuess guess = TW_GUESS_ONWARD; guess < TW_GUESSES; guess++) {
            gunnery->guesses[guess] = foresee(gunnery, guess, steps);
        }
    }
    return foresee(gunnery, best, steps);
}
