/* Controls that lie over a battle, and fade when they are not wanted. They keep their places. A
 * move of the mouse brings them back, as does the focus, or a tap, which then does nothing else. */
#ifndef TW_UI_BARS_H
#define TW_UI_BARS_H

#include "ui/ui.h"

typedef enum TwBarsMode {
    TW_BARS_STAY,
    TW_BARS_LEAVE, /* a few seconds after the user last did anything */
    TW_BARS_GONE,  /* at once, and take no clicks, as while the pointer aims a gun */
} TwBarsMode;

/* Once a frame, before any of them. */
void tw_ui_follow_bars(TwUi *ui, TwBarsMode mode, bool fades);

/* All that is drawn between these two belongs to them. */
void tw_ui_bars_begin(TwUi *ui);
void tw_ui_bars_end(TwUi *ui);

#endif
