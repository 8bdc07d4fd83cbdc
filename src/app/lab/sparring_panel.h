/* The generation screen of a run that is scored on battles: its entrants, best first. */
#ifndef TW_APP_LAB_SPARRING_PANEL_H
#define TW_APP_LAB_SPARRING_PANEL_H

#include "app/screen/context.h"

/* Says whether the latest generation was scored so. `index` is of the battle that a click shows. */
bool tw_sparring_panel(TwContext *ctx, TwBox box, uint32_t *index);

#endif
