/* Working the widgets by keyboard or gamepad. The focus goes from target to target of the topmost
 * dialog or menu, and stands in for the pointer until that moves. */
#ifndef TW_UI_FOCUS_H
#define TW_UI_FOCUS_H

#include "ui/ui.h"

typedef enum TwFocusMove {
    TW_FOCUS_LEFT,
    TW_FOCUS_RIGHT,
    TW_FOCUS_UP,
    TW_FOCUS_DOWN,
    TW_FOCUS_NEXT, /* in the order in which the widgets were made */
    TW_FOCUS_PREVIOUS,
    TW_FOCUS_CLICK,
} TwFocusMove;

/* Between frames. If the focus is hidden, a move only shows it. */
void tw_focus_move(TwUi *ui, TwFocusMove move);

/* Shows it on that widget of the latest frame, which scrolls into view. */
void tw_focus_put(TwUi *ui, const TwWidget *widget);

/* Or NULL. */
const TwWidget *tw_focused(const TwUi *ui);

/* For tw_ui_begin and tw_ui_end. */
void tw_focus_begin(TwUi *ui);
void tw_focus_end(TwUi *ui);

#endif
