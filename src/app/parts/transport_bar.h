/* The bars that play, pause and scrub whatever the screen shows. */
#ifndef TW_APP_PARTS_TRANSPORT_BAR_H
#define TW_APP_PARTS_TRANSPORT_BAR_H

#include "app/screen/screen.h"

void tw_transport_bar(TwContext *ctx, TwBox box);

typedef struct TwBarItem {
    const char *action; /* NULL is no item */
    const char *label;  /* of its button; with NULL it is only in the menu */
} TwBarItem;

/* The same over a field, where it leaves with the other bars. Items are buttons for as long as
 * there is room, and the rest are in a menu, with the overlays and the camera. */
void tw_field_bar(TwContext *ctx, TwBox box, const TwBarItem *items, size_t count);

#endif
