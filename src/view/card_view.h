/* Draws a tank's card, on a canvas or as a picture that carries the tank. */
#ifndef TW_VIEW_CARD_VIEW_H
#define TW_VIEW_CARD_VIEW_H

#include "base/format.h"
#include "gfx/canvas.h"
#include "store/card.h"

#define TW_CARD_WIDTH 250.0f
#define TW_CARD_HEIGHT 340.0f

/* Of 0xRRGGBB. */
TwInk tw_ink_of(uint32_t colour);

/* A tank's portrait, in a spotlight of its colour. */
void tw_draw_stage(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret,
                   bool faces_left);

#define TW_STARS_WIDTH 70.0f

/* Of five stars: one half up to a rating of 600, and another for each 200 more. */
uint32_t tw_half_stars(float rating);
void tw_draw_stars(TwCanvas *canvas, TwBox box, float rating);

#define TW_FIGURES_HEIGHT 104.0f

/* Its rating, its record and its traits. */
void tw_draw_figures(TwCanvas *canvas, TwBox box, const TwCard *card);

void tw_draw_card(TwCanvas *canvas, TwPoint corner, const TwCard *card);

/* Its style in words, from what was measured, such as "Patient, precise sniper". */
TwFormatted tw_card_style(const TwCard *card);

typedef enum TwTrait {
    TW_TRAIT_RANGE,
    TW_TRAIT_ACCURACY,
    TW_TRAIT_MOVING,
    TW_TRAITS,
} TwTrait;

/* A PNG with the card inside it. Atomic, and replaces the file if there is one. */
bool tw_card_save_picture(const TwCard *card, const char *path, TwError *error);

#endif
