/* Draws an arena in its theme, with what a battle has left on it. The canvas keeps it as opaque
 * patches, so that a moving camera paints only what comes into view. */
#ifndef TW_VIEW_GROUND_VIEW_H
#define TW_VIEW_GROUND_VIEW_H

#include "view/camera.h"
#include "view/floor_marks.h"

/* It fills the canvas's clip, with the surround where there is no arena. It shows the marks that
 * there were after that step, unless they are NULL. */
void tw_draw_ground(const TwSurface *surface, const TwScenery *scenery, const TwFloorMarks *marks,
                    uint32_t step);

#endif
