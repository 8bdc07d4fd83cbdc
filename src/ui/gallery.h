/* Choosing by picture: tiles, and a menu that opens as a grid of them. */
#ifndef TW_UI_GALLERY_H
#define TW_UI_GALLERY_H

#include "ui/ui.h"

/* A raised face for the caller to draw on. `box` becomes the room on it. One that is `on` has an
 * outline, and the focus of a menu begins there. Says whether it was clicked. */
bool tw_ui_tile(TwUi *ui, const char *name, TwBox *box, bool on, const char *tip);

/* The same for one that opens a menu, and has an arrow at its end. */
bool tw_ui_closed_tile(TwUi *ui, const char *name, TwBox *box, const char *tip);

/* Draws the open menu, if it is a gallery. Call it after tw_ui_menu. */
void tw_ui_gallery(TwUi *ui);

#endif
