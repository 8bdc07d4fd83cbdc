/* Draws a crowd. Whatever else belongs on the ground goes between the two halves. */
#ifndef TW_VIEW_CROWD_VIEW_H
#define TW_VIEW_CROWD_VIEW_H

#include "gfx/text.h"
#include "view/crowd_scene.h"

/* The floor, the trails and the wrecks. */
void tw_draw_crowd_ground(const TwSurface *surface, const TwCrowdScene *scene,
                          const TwCrowd *crowd);

/* As much of it as the scene remembers. */
void tw_draw_crowd_track(const TwSurface *surface, const TwSceneTank *tank);

/* Walls, tanks, energy rings, shells, births, and a halo round the eldest. */
void tw_draw_crowd(const TwSurface *surface, const TwCrowdScene *scene, const TwSurvival *survival);

/* It is twice `size` wide. */
void tw_draw_crown(TwCanvas *canvas, TwPoint foot, float size);

/* Of the ring round a tank, in points. */
float tw_energy_ring_radius(const TwSurface *surface);

/* Whether its guns, and so what they see, make any difference to a crew. */
bool tw_uses_turret(const TwCrowd *crowd, const TwCrew *crew);

/* What follows "died of". */
const char *tw_cause_of_death(const TwLife *life);

/* Steps as time at normal speed, in two units at most: "25 s", "4 min 10 s", "3 h 5 min". */
TwFormatted tw_duration_text(double steps);

/* In one unit: "4 min". */
TwFormatted tw_duration_brief(double steps);

#endif
