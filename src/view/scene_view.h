/* Draws a scene, whether of a fight, a battle or a crowd. */
#ifndef TW_VIEW_SCENE_VIEW_H
#define TW_VIEW_SCENE_VIEW_H

#include "view/overlays.h"
#include "view/scene.h"
#include "view/trail_map.h"

/* What a caller adds to the picture. Any of it may be NULL. */
typedef struct TwUnderlay {
    /* It is called after the floor and the walls, and before the tanks. */
    void (*draw)(const void *context, const TwSurface *surface, const TwOverlays *overlays);
    const void *context;
    const TwOverlays *overlays;
    const TwTrailMap *floor; /* is shown in place of the scenery's */
    const TwBox *tags;       /* where the caller will write names, which labels give way to */
    uint32_t tag_count;
} TwUnderlay;

/* A scene with a scenery fills the canvas's clip. */
void tw_draw_scene(const TwSurface *surface, const TwScene *scene, TwUnderlay underlay);

#endif
