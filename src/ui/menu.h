/* Drop-down menus. */
#ifndef TW_UI_MENU_H
#define TW_UI_MENU_H

#include "ui/ui.h"

/* Says whether it has just opened ui->menu, which the caller must then fill. An item is the widget
 * menu.LABEL. A long list has columns, and then scrolls. */
bool tw_ui_dropdown(TwUi *ui, const char *name, TwBox box, const char *shown);

/* The same for a widget that the caller has made and drawn. */
bool tw_ui_menu_of(TwUi *ui, const char *name, TwBox box, bool clicked);

/* Of a dropdown that shows all of that text. */
float tw_ui_dropdown_width(const TwUi *ui, const char *shown);

TwMenuItem *tw_menu_add(TwMenu *menu, const char *label, const char *value);
TwMenuItem *tw_menu_add_noted(TwMenu *menu, const char *label, const char *note, const char *value);

/* The name of its widget. */
TwFormatted tw_menu_widget(const TwMenuItem *item);

/* The item of that dropdown that has just been chosen, or NULL. */
const TwMenuItem *tw_ui_chosen(const TwUi *ui, const char *name);

/* Draws the open list, if any. Call it after all other widgets. */
void tw_ui_menu(TwUi *ui);

#endif
