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

void tw_callback_crew_restart(TwCallbackCrew *crew) {
    if (crew->memory) {
        memset(crew->memory, 0, crew->def.memory_size);
    }
}

static TwSenses senses_in(const TwExternalController *controller, uint32_t step,
                          const TwTankView *view) {
    float readings[(sizeof(TwSenses) - offsetof(TwSenses, proximity)) / sizeof(float)] = {0};
    tw_external_observe(controller, &TW_CALLBACK_OBSERVATION, readings, 0);
    TwSenses senses = {.step = step, .tank = controller->index, .self = view};
    memcpy((char *)&senses + offsetof(TwSenses, proximity), readings, sizeof readings);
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
                            uint32_t step, const TwTankView *view, TwError *error) {
    static const float TRIGGERS[] = {[TW_TRIGGER_FIRE] = 1.0f, [TW_TRIGGER_HOLD] = -1.0f};
    if (controller.battle && view->hits_left == 0) {
        return true;
    }
    const TwSenses senses = senses_in(&controller, step, view);
    TwDecision decision = {0};
    crew->def.decide(crew->def.context, crew->memory, &senses, &decision);
    const char *fault = fault_in(&decision);
    if (fault) {
        return tw_fail(error, "at step %u the crew of tank %u gave a %s", step, controller.index,
                       fault);
    }
    const float action[TW_ACTION_SIZE] = {decision.left_motor, decision.right_motor,
                                          decision.turret_rate, TRIGGERS[decision.trigger]};
    tw_external_act(&controller, action, 0, false);
    return true;
}
