/* What a crew of any kind is thinking, as a diagram. */
#ifndef TW_APP_PARTS_CREW_DIAGRAM_H
#define TW_APP_PARTS_CREW_DIAGRAM_H

#include "bots/crew_debug.h"
#include "ui/ui.h"

#define TW_ROLE_CHOICE_WIDTH 132.0f

/* `crew` is read only if the debug is of genes. Of two networks it shows `role`, which a switch
 * in `corner` changes. */
void tw_crew_diagram(TwUi *ui, TwBox corner, TwBox box, const TwCrewDebug *debug,
                     const TwCrew *crew, TwRole *role);

/* The same, of networks alone. */
void tw_network_diagram(TwUi *ui, TwBox corner, TwBox box, const TwTank *tank, const TwCrew *crew,
                        TwRole *shown);

#endif
