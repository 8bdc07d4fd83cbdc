/* What comes before and after the widgets of a frame. */
#ifndef TW_UI_FRAME_H
#define TW_UI_FRAME_H

#include "ui/ui.h"

/* The pointer is in points. */
void tw_ui_begin(TwUi *ui, TwCanvas *canvas, TwBox area, TwUiStyle style, TwPointer pointer,
                 double now);
void tw_ui_end(TwUi *ui);

#endif
