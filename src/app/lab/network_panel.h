/* One network of the chosen tank in the run's fight. */
#ifndef TW_APP_LAB_NETWORK_PANEL_H
#define TW_APP_LAB_NETWORK_PANEL_H

#include "app/screen/context.h"
#include "view/brain.h"

TwBrain tw_chosen_brain(const TwContext *ctx, TwRole role);

/* Hovering explains a part, and a click silences it. */
void tw_network_panel(TwContext *ctx, TwBox box, TwRole role);

#endif
