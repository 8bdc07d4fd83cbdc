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

/* A tooltip that shows at once. Its first line is a heading if more follow. */
void tw_ui_tooltip(TwUi *ui, const char *format, ...) TW_PRINTF(2);
void tw_ui_draw_tooltip(TwUi *ui);

#endif
