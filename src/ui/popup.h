/* What floats over a screen: its background, its place, and tooltips. */
#ifndef TW_UI_POPUP_H
#define TW_UI_POPUP_H

#include "ui/ui.h"

/* An opaque background. */
void tw_ui_popup(TwUi *ui, TwBox box, TwInk edge);

/* Keeps notices off the box in this frame, as for a tank or its tag. */
void tw_ui_keep_clear(TwUi *ui, TwBox box);

/* How bad a place for something that floats: 0 if it hides nothing of this frame so far. */
float tw_ui_hidden_by(const TwUi *ui, TwBox box);

void tw_ui_draw_tooltip(TwUi *ui);

#endif
