/* Draws what events look like, and what they leave on the floor. */
#ifndef TW_VIEW_EFFECT_VIEW_H
#define TW_VIEW_EFFECT_VIEW_H

#include "view/scene.h"

/* Nothing, before the picture has got to it. */
void tw_draw_effect(const TwSurface *surface, const TwScene *scene, const TwEffect *effect);

void tw_draw_thing(const TwSurface *surface, const TwScene *scene, const TwThing *thing);

#endif
