/* The look of a result: gold with a star for a win, red with a broken shield for a loss, and slate
 * with two level bars for a draw. */
#ifndef TW_VIEW_RESULT_VIEW_H
#define TW_VIEW_RESULT_VIEW_H

#include "gfx/canvas.h"

typedef enum TwResultKind {
    TW_RESULT_NONE,
    TW_RESULT_WIN,
    TW_RESULT_LOSS,
    TW_RESULT_DRAW,
} TwResultKind;

typedef struct TwResultLook {
    TwResultKind kind;
    float age; /* seconds since it appeared; INFINITY shows it at rest */
} TwResultLook;

/* The coloured top of a card, and an edge round all of that. */
void tw_draw_result_band(TwCanvas *canvas, TwBox card, TwBox band, TwResultLook look);
TwInk tw_result_text_ink(TwResultKind kind);

void tw_draw_result_medal(TwCanvas *canvas, TwPoint middle, float radius, TwResultLook look);

/* It bursts from behind the card, and is gone in two seconds. */
void tw_draw_confetti(TwCanvas *canvas, TwBox card, float age);

#endif
