/* The networks of the chosen tank in the inspected view. */
#ifndef TW_APP_PARTS_NETWORK_PANEL_H
#define TW_APP_PARTS_NETWORK_PANEL_H

#include "app/screen/context.h"
#include "view/brain.h"

/* False if that tank has none. */
bool tw_chosen_brain(const TwContext *ctx, TwRole role, TwBrain *brain);

/* One network, or else a note that there is none. Hovering explains a part, and in a classic fight
 * a click silences it. */
void tw_network_panel(TwContext *ctx, TwBox box, TwRole role);

/* All of them, one above the other. */
void tw_network_column(TwContext *ctx, TwBox box);

#endif
