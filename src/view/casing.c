#include "view/casing.h"

#include "gfx/theme.h"

TwInk tw_casing_ink(TwInk ink) {
    return tw_ink_faded(TW_INK_BACKDROP, 0.9f * (float)ink.a / 255);
}

void tw_draw_cased_path(TwCanvas *canvas, const TwPoint *points, size_t count, float thickness,
                        TwInk ink) {
    tw_draw_path(canvas, points, count, thickness + 2 * TW_CASING, tw_casing_ink(ink));
    tw_draw_path(canvas, points, count, thickness, ink);
}

void tw_draw_cased_line(TwCanvas *canvas, TwPoint from, TwPoint to, float thickness, TwInk ink) {
    tw_draw_cased_path(canvas, (const TwPoint[]){from, to}, 2, thickness, ink);
}

void tw_draw_cased_disc(TwCanvas *canvas, TwPoint middle, float radius, TwInk ink) {
    tw_draw_disc(canvas, middle, radius + TW_CASING, tw_casing_ink(ink));
    tw_draw_disc(canvas, middle, radius, ink);
}

void tw_draw_cased_arc(TwCanvas *canvas, TwPoint middle, float radius, float from, float to,
                       float thickness, TwInk ink) {
    tw_draw_arc(canvas, middle, radius, from, to, thickness + 2 * TW_CASING, tw_casing_ink(ink));
    tw_draw_arc(canvas, middle, radius, from, to, thickness, ink);
}
