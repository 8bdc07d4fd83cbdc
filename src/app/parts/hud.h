/* The screen's viewport as a field in which the user can choose a tank, or drive one. */
#ifndef TW_APP_PARTS_HUD_H
#define TW_APP_PARTS_HUD_H

#include "app/screen/context.h"

typedef struct TwPointed {
    TwTouch floor;
    uint32_t tank; /* under the pointer of a user who only watches, or TW_NOBODY */
} TwPointed;

/* Draws it on a card, over a line of advice, and handles the pointer. `jolt`, up to 1, shakes it.
 */
TwPointed tw_hud_field(TwContext *ctx, TwBox card, const char *advice, float jolt);

/* Puts the user in the chosen tank, near enough to steer it. */
void tw_hud_board(TwContext *ctx);

/* The controls, in a line. */
const char *tw_hud_advice(const TwPlayer *player);

/* News over the field. It keeps to the half that the chosen tank is not in, and returns what it
 * covers. */
TwBox tw_banner(TwContext *ctx, const char *headline, const char *line);

#endif
