/* An area that holds more than it can show. It moves by the wheel, its bar, a finger and the focus.
 *
 *     TwScroll list = tw_ui_scroll_begin(ui, "list", box);
 *     tw_ui_button(ui, tw_ui_row(ui, &list.room), ...);
 *     tw_ui_scroll_end(ui, &list);
 */
#ifndef TW_UI_SCROLL_H
#define TW_UI_SCROLL_H

#include "ui/ui.h"

typedef struct TwScroll {
    /* At first as large as the view. Cut from its top, also past its end: that is what scrolls. */
    TwBox room;
    TwBox view, whole;
    TwScrollPlace *place;
    TwRect clip;
    size_t widget;
    bool hovered;
} TwScroll;

TwScroll tw_ui_scroll_begin(TwUi *ui, const char *name, TwBox view);

/* The same, with room of at least that size, so it may scroll sideways too. */
TwScroll tw_ui_scroll_begin_sized(TwUi *ui, const char *name, TwBox view, TwPoint least);

void tw_ui_scroll_end(TwUi *ui, const TwScroll *scroll);

/* Whether an item of a long list needs to be made: it is in view, or next to what is. */
bool tw_scroll_shows(const TwScroll *scroll, TwBox item);

/* Scrolls, from the next frame on, so that the item is in view. */
void tw_scroll_reveal(const TwScroll *scroll, TwBox item);

/* The same for a widget of this frame, in whatever areas it is. */
void tw_ui_reveal(TwUi *ui, const TwWidget *widget);

/* Moves the area that the widget is in by that many halves of its height. */
void tw_ui_scroll_on(TwUi *ui, const TwWidget *widget, float halves);

/* Takes it back to its top. */
void tw_ui_scroll_reset(TwUi *ui, const char *name);

#endif
