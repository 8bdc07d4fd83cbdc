/* Draws why a crew does what it does. */
#ifndef TW_VIEW_CREW_DEBUG_VIEW_H
#define TW_VIEW_CREW_DEBUG_VIEW_H

#include "bots/crew_debug.h"
#include "gfx/text.h"
#include "view/scene.h"

/* On the ground, round the pose in debug->tank: rays, a field of view, a path, sensors. */
void tw_draw_crew_debug(const TwSurface *surface, const TwScene *scene, uint32_t tank,
                        const TwRules *rules, const TwCrewDebug *debug);

/* Its front, less the arcs that walls have cut out. */
void tw_draw_wave(const TwSurface *surface, const TwWave *wave);

/* Diagrams that fill a box. `about` describes the script. */
void tw_draw_script_status(TwCanvas *canvas, TwBox box, const TwCrewDebug *debug,
                           const char *about);
void tw_draw_reflex_wiring(TwCanvas *canvas, TwBox box, const TwReflexDebug *reflex);

#endif
