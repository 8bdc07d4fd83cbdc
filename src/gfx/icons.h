/* Icons, drawn as shapes because the fonts lack them. */
#ifndef TW_GFX_ICONS_H
#define TW_GFX_ICONS_H

#include "gfx/canvas.h"

typedef enum TwIcon {
    TW_ICON_NONE,
    TW_ICON_PLAY,
    TW_ICON_PAUSE,
    TW_ICON_STEP,
    TW_ICON_STEP_BACK,
    TW_ICON_NEXT,
    TW_ICON_FAST,
    TW_ICON_PLUS,
    TW_ICON_MINUS,
    TW_ICON_CLOSE,
    TW_ICON_DOWN,
    TW_ICON_LEFT,
    TW_ICON_RIGHT,
    TW_ICON_FOLDER,
    TW_ICON_SAVE,
    TW_ICON_CAMERA,
    TW_ICON_FILM,
    TW_ICON_EXPAND,
    TW_ICON_BIN,
    TW_ICON_MORE,
    TW_ICON_TICK,
    TW_ICON_LOCK,
    TW_ICON_CHART,
    TW_ICON_EYE,
    TW_ICON_STAR,
    TW_ICON_COUNT,
} TwIcon;

/* It is about 14 points across. */
void tw_draw_icon(TwCanvas *canvas, TwPoint middle, TwIcon icon, TwInk ink);

#endif
