#include "app/model/reasons.h"

#include <math.h>
#include <string.h>

#include "sim/external_controller.h"

#define STRAIGHT 0.03f /* a smaller difference between the motors is no turn */
#define STILL 0.004f   /* radians a step */

typedef struct Cause {
    const char *meaning;
    float effect;
} Cause;

static float *reading_of(TwReadings *readings, TwNetInput input) {
    if (!tw_sense_has_rays(input.sense)) {
        return &readings->extra_inputs[input.role][input.index];
    }
    return &(input.sense == TW_SENSE_VISION ? readings->vision : readings->proximity)[input.index];
}

/* Clockwise: of the hull in `turns[TW_DRIVER]`, and of the gun. */
static void evaluate(const TwCrew *crew, const TwTank *past, uint32_t count,
                     const TwNetInput *without, float turns[TW_ROLES]) {
    TwReadings readings[TW_REASON_STEPS] = {0};
    TwAnswer answers[TW_REASON_STEPS];
    for (uint32_t step = 0; step < TW_REASON_STEPS; step++) {
        const TwTank *tank =
            &past[step + count < TW_REASON_STEPS ? 0 : step + count - TW_REASON_STEPS];
        memcpy(readings[step].proximity, tank->proximity, sizeof tank->proximity);
        memcpy(readings[step].vision, tank->vision, sizeof tank->vision);
        memcpy(readings[step].extra_inputs, tank->extra_inputs, sizeof tank->extra_inputs);
        if (without) {
            *reading_of(&readings[step], *without) = 0;
        }
    }
    tw_external_evaluate(tw_crew_ref(crew), readings, TW_REASON_STEPS, answers);
    const TwAnswer *last = &answers[TW_REASON_STEPS - 1];
    turns[TW_DRIVER] = last->left_motor - last->right_motor;
    turns[TW_GUNNER] = last->turret_request;
}

/* Two inputs may have one meaning. */
static void rank(Cause best[2], Cause cause) {
    if (best[0].meaning && strcmp(best[0].meaning, cause.meaning) == 0) {
        best[0].effect = fmaxf(best[0].effect, cause.effect);
    } else if (cause.effect > best[0].effect) {
        best[1] = best[0];
        best[0] = cause;
    } else if (cause.effect > best[1].effect) {
        best[1] = cause;
    }
}

static TwFormatted sentence(const char *action, const Cause best[2], float least) {
    if (best[0].effect < least / 2) {
        return tw_format("%s, and no one sense makes much difference.", action);
    }
    if (best[1].effect < best[0].effect / 2) {
        return tw_format("%s, mostly because of %s.", action, best[0].meaning);
    }
    return tw_format("%s, because of %s, and also of %s.", action, best[0].meaning,
                     best[1].meaning);
}

TwReasons tw_reasons(const TwCrew *crew, const TwTank *past, uint32_t count) {
    static const float least[TW_ROLES] = {STRAIGHT, STILL};
    static const char *const actions[TW_ROLES][3] = {
        {"It turns left", "It holds its course", "It turns right"},
        {"Its gun swings left", "Its gun holds still", "Its gun swings right"}};
    float turns[TW_ROLES];
    int ways[TW_ROLES];
    Cause best[TW_ROLES][2] = {0};
    evaluate(crew, past, count, NULL, turns);
    for (int role = 0; role < TW_ROLES; role++) {
        ways[role] = (turns[role] > least[role]) - (turns[role] < -least[role]);
    }
    const uint32_t inputs = tw_shape_inputs(&crew->shape);
    for (uint32_t i = 0; i < inputs * tw_shape_networks(&crew->shape); i++) {
        const TwNetInput input = tw_input_at(&crew->shape, (TwRole)(i / inputs), i % inputs);
        float others[TW_ROLES];
        evaluate(crew, past, count, &input, others);
        for (int role = 0; role < TW_ROLES; role++) {
            const float change = turns[role] - others[role];
            rank(best[role],
                 (Cause){input.meaning, ways[role] ? (float)ways[role] * change : fabsf(change)});
        }
    }
    return (TwReasons){sentence(actions[TW_DRIVER][ways[TW_DRIVER] + 1], best[TW_DRIVER], STRAIGHT),
                       sentence(actions[TW_GUNNER][ways[TW_GUNNER] + 1], best[TW_GUNNER], STILL)};
}
