/* Paints a patch of an arena: its floor, its surround, and its walls with their height and shadows.
 * The light comes from the north-west. All of a wall, its top and its south face, is painted within
 * the outline that tanks and shells meet. */
#ifndef TW_VIEW_RELIEF_H
#define TW_VIEW_RELIEF_H

#include "view/scenery.h"

#define TW_OUTER_WALL 3.0f /* units thick */

/* How far a wall can change the pixels of a patch from beyond its edge, in units. */
float tw_relief_reach(float density);

/* `walls` lists the inner walls that are within that reach. */
void tw_paint_relief(const TwGroundPatch *patch, const TwScenery *scenery, const TwArena *arena,
                     const TwWall *walls, uint32_t wall_count);

#endif
