/* Draws why a crew does what it does. */
#ifndef TW_VIEW_INSIGHT_VIEW_H
#define TW_VIEW_INSIGHT_VIEW_H

#include "crews/insight.h"
#include "view/camera.h"
#include "view/text.h"

/* On the ground, round the pose in insight->tank: rays, a field of view, a path, sensors. */
void tw_draw_insight(TwCanvas *canvas, const TwLens *lens, const TwArena *arena,
                     const TwRules *rules, const TwInsight *insight, TwInk ink);

/* Its front, less the arcs that walls have cut out. */
void tw_draw_wave(TwCanvas *canvas, const TwLens *lens, const TwArena *arena, const TwWave *wave);

/* Diagrams that fill a box. */
void tw_draw_veteran_rules(TwCanvas *canvas, TwBox box, const TwVeteranInsight *veteran);
void tw_draw_scorpion_senses(TwCanvas *canvas, TwBox box, const TwInsight *insight);
void tw_draw_reflex_wiring(TwCanvas *canvas, TwBox box, const TwReflexInsight *reflex);

#endif
