/* Draws what events look like, and what they leave on the floor. */
#ifndef TW_VIEW_EFFECT_VIEW_H
#define TW_VIEW_EFFECT_VIEW_H

#include "view/scene.h"

/* Nothing, before the picture has got to it. A `calm` one is a ring that fades where it is. */
void tw_draw_effect(const TwSurface *surface, const TwScene *scene, const TwEffect *effect,
                    bool calm);

void tw_draw_thing(const TwSurface *surface, const TwScene *scene, const TwThing *thing);

/* The fire and the smoke of a wreck, which stand still if it is `calm`. */
void tw_draw_smoke(const TwSurface *surface, const TwScene *scene, const TwThing *wreck, bool calm);

#endif
