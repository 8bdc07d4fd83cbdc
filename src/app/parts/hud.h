/* The screen's viewport as a field in which the user can choose a tank, or drive one. */
#ifndef TW_APP_PARTS_HUD_H
#define TW_APP_PARTS_HUD_H

#include "app/screen/context.h"

typedef struct TwFieldTouch {
    TwTouch floor;
    uint32_t tank; /* under the pointer of a user who only watches, or TW_NOBODY */
} TwFieldTouch;

/* Draws it on a card, over a line of advice, and handles the pointer. `shake`, up to 1, shakes it.
 */
TwFieldTouch tw_hud_field(TwContext *ctx, TwBox card, const char *advice, float shake);

/* The same for a battle, under the health of its two sides, with `title` between them. */
TwFieldTouch tw_battle_field(TwContext *ctx, const TwBattlePlayer *player, TwBox box,
                             const char *title, const char *advice);

/* The scores of a hill, or the time that a ring has left. It is cut from the top of the room, if
 * the battle has a zone. */
void tw_zone_bar(TwContext *ctx, const TwBattlePlayer *player, TwBox *room);

/* Keeps tooltips off the chosen tank, and says why it does what it does, if the transport is
 * paused. tw_hud_field does this itself. */
void tw_hud_chosen(TwContext *ctx);

/* One of several playbacks, with the rays and the tracks that the user has asked for. */
void tw_hud_tile(TwContext *ctx, const TwPlayback *playback, TwBox box, bool tracks);

/* The switches for rays and tracks, cut from the left of a row. */
void tw_hud_chips(TwContext *ctx, TwBox *row);

/* Puts the user in the chosen tank, near enough to steer it. */
void tw_hud_take_over(TwContext *ctx);

/* The controls, in a line. */
const char *tw_hud_advice(const TwPlayer *player);

/* News over the field. It keeps to the half that the chosen tank is not in, and returns what it
 * covers. */
TwBox tw_banner(TwContext *ctx, const char *headline, const char *line);

#endif
