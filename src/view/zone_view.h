/* Draws the ring and the hill. */
#ifndef TW_VIEW_ZONE_VIEW_H
#define TW_VIEW_ZONE_VIEW_H

#include "view/scene.h"

/* The floor outside it is shaded and striped. */
void tw_draw_closing_ring(const TwSurface *surface, const TwScene *scene, const TwThing *ring);

/* In the colour of its holder, inside an arc for each leading team that closes at the goal. */
void tw_draw_hill(const TwSurface *surface, const TwScene *scene, const TwThing *hill);

/* Says who holds it, below it or else above it, where that touches no tank and none of their tags.
 * A small hill has none. */
void tw_draw_hill_label(const TwSurface *surface, const TwScene *scene, const TwThing *hill,
                        const TwBox *tags, uint32_t tag_count);

#endif
