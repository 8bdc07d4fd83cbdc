/* What a step of survival costs a tank. */
#ifndef TW_SURVIVAL_ENERGY_H
#define TW_SURVIVAL_ENERGY_H

#include "survival/crowd.h"

/* Ages the inhabitant by the step that left its tank as `fighter`, with `hits` shells in it. */
void tw_energy_spend(TwInhabitant *inhabitant, const TwSurvivalRules *rules,
                     const TwBattleTank *fighter, uint32_t hits);

#endif
