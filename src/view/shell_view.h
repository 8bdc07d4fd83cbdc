/* Draws the shells of a scene, each as its gun has it. */
#ifndef TW_VIEW_SHELL_VIEW_H
#define TW_VIEW_SHELL_VIEW_H

#include "view/scene.h"

/* Those of one tank. */
void tw_draw_shells(const TwSurface *surface, const TwScene *scene, uint32_t tank);

#endif
