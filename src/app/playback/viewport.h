/* A camera on a playback, which the user can zoom, pan, and set to follow the chosen tank. */
#ifndef TW_APP_PLAYBACK_VIEWPORT_H
#define TW_APP_PLAYBACK_VIEWPORT_H

#include "app/model/preferences.h"
#include "app/playback/playback.h"
#include "ui/ui.h"

#define TW_DRAG_DISTANCE 4.0f /* a press that moves less is a click */

/* Start from {0}. */
typedef struct TwViewport {
    TwPlayback *playback; /* somebody else's, or NULL */
    TwCamera camera;
    bool following;
    bool hides_crew;
    bool tracks[TW_MAX_TANKS]; /* besides the preference that shows them all */
    TwBox box;                 /* these two are of the latest frame */
    TwSurface surface;
} TwViewport;

/* Sets the box and the surface of this frame. */
void tw_viewport_place(TwViewport *view, TwCanvas *canvas, const TwArena *arena, TwBox box);

/* Places it, and draws its playback. The caller clips. */
void tw_viewport_draw(TwViewport *view, TwCanvas *canvas, TwBox box,
                      const TwPreferences *preferences);

/* The wheel over the floor zooms, and a drag of it pans. */
void tw_viewport_handle(TwViewport *view, const TwUi *ui, const TwArena *arena, TwTouch floor);

/* Zooms in, if need be, and keeps the chosen tank in the middle. */
void tw_viewport_follow(TwViewport *view);

/* Where a tank is on the canvas. */
TwPoint tw_viewport_tank(const TwViewport *view, uint32_t tank);

#endif
