/* The marks and words that only a crowd has. */
#ifndef TW_VIEW_CROWD_VIEW_H
#define TW_VIEW_CROWD_VIEW_H

#include "gfx/text.h"
#include "view/crowd_scene.h"

/* As much of it as the scene remembers. */
void tw_draw_crowd_track(const TwSurface *surface, const TwScene *scene, uint32_t slot);

/* It is twice `size` wide. */
void tw_draw_crown(TwCanvas *canvas, TwPoint foot, float size);

/* What follows "died of". */
const char *tw_cause_of_death(const TwLife *life);

/* Steps as time at normal speed, in two units at most: "25 s", "4 min 10 s", "3 h 5 min". */
TwFormatted tw_duration_text(double steps);

/* In one unit: "4 min". */
TwFormatted tw_duration_brief(double steps);

#endif
