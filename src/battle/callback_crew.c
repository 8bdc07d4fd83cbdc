#include "battle/callback_crew.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

_Static_assert(TW_COUNT((TwSenses){0}.vision) == TW_RAYS &&
                   TW_COUNT((TwSenses){0}.driver_cues) == TW_BATTLE_INPUTS,
               "crew.h spells these out");

TwCallbackCrew tw_callback_crew_of(TwCrewRef crew) {
    const TwCrewDef def = crew.callback ? *crew.callback : (TwCrewDef){0};
    const size_t size = def.memory_size;
    return (TwCallbackCrew){def, size > 0 ? tw_alloc(1, size) : NULL};
}

void tw_callback_crew_free(TwCallbackCrew *crew) {
    free(crew->memory);
}

static TwSenses senses_in(TwExternalController controller, uint32_t step, const TwTankView *view) {
    TwReadings readings;
    tw_external_read(controller, &readings);
    TwSenses senses = {.step = step, .tank = controller.index, .self = view};
    memcpy(senses.proximity, readings.proximity, sizeof senses.proximity);
    memcpy(senses.vision, readings.vision, sizeof senses.vision);
    memcpy(senses.vision_noise, readings.vision_noise, sizeof senses.vision_noise);
    memcpy(senses.driver_cues, readings.extra_inputs[TW_DRIVER], sizeof senses.driver_cues);
    memcpy(senses.gunner_cues, readings.extra_inputs[TW_GUNNER], sizeof senses.gunner_cues);
    return senses;
}

/* NULL if there is none. */
static const char *fault_in(const TwDecision *decision) {
    return !isfinite(decision->left_motor)                 ? "left_motor that is not finite"
           : !isfinite(decision->right_motor)              ? "right_motor that is not finite"
           : !isfinite(decision->turret_rate)              ? "turret_rate that is not finite"
           : (uint32_t)decision->trigger > TW_TRIGGER_HOLD ? "trigger that is no TwTrigger"
                                                           : NULL;
}

bool tw_callback_crew_steer(const TwCallbackCrew *crew, TwExternalController controller,
                            uint32_t step, const TwTankView *view, TwOrdersOverride *orders,
                            TwError *error) {
    const TwSenses senses = senses_in(controller, step, view);
    TwDecision decision = {0};
    crew->def.decide(crew->def.context, crew->memory, &senses, &decision);
    const char *fault = fault_in(&decision);
    if (fault) {
        return tw_fail(error, "at step %u the crew of tank %u gave a %s", step, controller.index,
                       fault);
    }
    /* The tank would ignore a request that is too fast, which nobody expects. */
    const float rate = fabsf(decision.turret_rate) < TW_TURRET_MAX_RATE
                           ? decision.turret_rate
                           : copysignf(TW_TURRET_TOP_RATE, decision.turret_rate);
    tw_external_answer(controller, decision.left_motor, decision.right_motor, rate);
    *orders = (TwOrdersOverride){
        .shoots = decision.trigger != TW_TRIGGER_AUTO,
        .orders = {.turret_rate = rate, .fire = decision.trigger == TW_TRIGGER_FIRE}};
    return true;
}
