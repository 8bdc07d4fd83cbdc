/* A function of another program as the crew of one tank. */
#ifndef TW_BATTLE_CALLBACK_CREW_H
#define TW_BATTLE_CALLBACK_CREW_H

#include "sim/crew.h"
#include "sim/external_controller.h"

typedef struct TwCallbackCrew {
    TwCrewDef def; /* all zero in the tank of any other crew */
    void *memory;
} TwCallbackCrew;

TwCallbackCrew tw_callback_crew_of(TwCrewRef crew);
void tw_callback_crew_free(TwCallbackCrew *crew);

/* For a new fight. */
void tw_callback_crew_restart(TwCallbackCrew *crew);

/* Asks the program for the commands of the next step, and gives them to the tank. The crew has a
 * `decide`, and the controller one lane. It does nothing for a destroyed tank. */
bool tw_callback_crew_steer(const TwCallbackCrew *crew, TwExternalController controller,
                            uint32_t step, const TwTankView *view, TwError *error);

#endif
