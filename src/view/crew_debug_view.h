/* Draws why a crew does what it does. */
#ifndef TW_VIEW_CREW_DEBUG_VIEW_H
#define TW_VIEW_CREW_DEBUG_VIEW_H

#include "bots/crew_debug.h"
#include "gfx/text.h"
#include "view/camera.h"

/* On the ground, round the pose in debug->tank: rays, a field of view, a path, sensors. */
void tw_draw_crew_debug(const TwSurface *surface, const TwRules *rules, const TwCrewDebug *debug,
                        TwInk ink);

/* Its front, less the arcs that walls have cut out. */
void tw_draw_wave(const TwSurface *surface, const TwWave *wave);

/* Whether the crew is the veteran, or a script that is built on it. */
bool tw_follows_veteran(const TwCrewDebug *debug);

/* Diagrams that fill a box. `style` says how such a script differs, or is NULL. */
void tw_draw_veteran_rules(TwCanvas *canvas, TwBox box, const TwVeteranDebug *veteran,
                           const char *style);
void tw_draw_scorpion_senses(TwCanvas *canvas, TwBox box, const TwCrewDebug *debug);
void tw_draw_reflex_wiring(TwCanvas *canvas, TwBox box, const TwReflexDebug *reflex);

#endif
