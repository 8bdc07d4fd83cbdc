/* A camera on a playback, which the user can zoom, pan, and set to follow the chosen tank. */
#ifndef TW_APP_PLAYBACK_VIEWPORT_H
#define TW_APP_PLAYBACK_VIEWPORT_H

#include "app/model/preferences.h"
#include "app/playback/battle_player.h"

#define TW_DRAG_DISTANCE 4.0f /* a press that moves less is a click */

/* Where the news over a field is, so that it keeps still. */
typedef struct TwBannerPlace {
    bool shown, was_shown; /* in this frame, and in the one before */
    TwFormatted headline;
    double since;
    uint32_t place;
    TwBox room; /* in which that was chosen */
} TwBannerPlace;

/* Start from {0}. */
typedef struct TwViewport {
    TwPlayback *playback; /* somebody else's, or NULL */
    TwCamera camera;
    bool following;
    bool directed; /* app/playback/director.h moves its camera, until the user does */
    bool hides_crew;
    bool tracks[TW_MAX_TANKS]; /* besides the preference that shows them all */
    TwBox box;                 /* these are of the latest frame */
    TwSurface surface;
    TwNameTags tags;
    TwBox words[2 * TW_MAX_TAGS]; /* where those and the rest of the text over it were */
    size_t word_count;
    bool has_shot; /* of this battle, from which the director glides on; else it cuts */
    TwBannerPlace banner;
} TwViewport;

/* Sets the box and the surface of this frame. */
void tw_viewport_place(TwViewport *view, TwCanvas *canvas, const TwArena *arena, TwBox box);

/* False if a button has begun another playback since it was placed. */
static inline bool tw_viewport_is_placed(const TwViewport *view) {
    return view->playback && view->surface.arena == view->playback->arena;
}

/* Places it, and draws its playback. The caller clips, and names a battle's tanks. */
void tw_viewport_draw(TwViewport *view, TwCanvas *canvas, TwBox box,
                      const TwPreferences *preferences);

/* The same with a picture that is shaken off its place, and whose labels keep off those boxes. */
void tw_viewport_draw_under(TwViewport *view, TwCanvas *canvas, TwBox box,
                            const TwPreferences *preferences, TwPoint shaken, const TwBoxes *taken);

/* The wheel or a pinch over the floor zooms, and a drag of it pans. */
void tw_viewport_handle(TwViewport *view, const TwUi *ui, const TwArena *arena, TwTouch floor);

/* Zooms in, if need be, and keeps the chosen tank in the middle. */
void tw_viewport_follow(TwViewport *view);

/* Where a tank is on the canvas. */
TwPoint tw_viewport_tank(const TwViewport *view, uint32_t tank);

#endif
