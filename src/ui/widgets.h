/* Widgets. Each call draws one, and says what the user did to it. */
#ifndef TW_UI_WIDGETS_H
#define TW_UI_WIDGETS_H

#include "gfx/icons.h"
#include "ui/ui.h"

#define TW_LAMP_WIDTH 13.0f

typedef enum TwEmphasis {
    TW_BUTTON_PLAIN,
    TW_BUTTON_FLAT, /* no background until it is hovered or on */
    TW_BUTTON_MAIN,
    TW_BUTTON_SWITCH, /* a pill with a lamp, which needs TW_LAMP_WIDTH more room */
} TwEmphasis;

typedef struct TwButton {
    const char *name;
    const char *label; /* NULL: the icon alone */
    const char *tip;
    TwIcon icon;
    TwEmphasis emphasis;
    bool on;
} TwButton;

/* Returns the room inside it, below the title if there is one. */
TwBox tw_ui_card(TwUi *ui, TwBox box, const char *title);

bool tw_ui_button(TwUi *ui, TwBox box, TwButton button);
float tw_ui_button_width(const TwUi *ui, const char *label);

/* Joined buttons named NAME.0, NAME.1 and so on, of which one is on. Says if one was clicked. */
bool tw_ui_choice(TwUi *ui, const char *name, TwBox box, const char *const *labels, uint32_t count,
                  uint32_t *choice, const char *tip);

/* `share` runs from 0 to 1, and follows the pointer while the touch is held. */
TwTouch tw_ui_slider(TwUi *ui, const char *name, TwBox box, float *share, TwInk ink);

/* A box to type a number in. Returns what was typed once it is entered, else NULL. */
const char *tw_ui_field(TwUi *ui, const char *name, TwBox box, const char *shown);

/* Gives a character to the field that has the keyboard; '\b' rubs out and '\n' enters. */
void tw_ui_type(TwUi *ui, char character);

void tw_menu_add(TwMenuItems *items, const char *name);

/* Opens a list whose items are named menu.ITEM. Says if one was chosen. */
bool tw_ui_dropdown(TwUi *ui, const char *name, TwBox box, const char *shown,
                    const TwMenuItems *items, uint32_t *choice);

/* Draws the open list, if any. Call it after all other widgets. */
void tw_ui_menu(TwUi *ui);

/* A key's name on a key cap, or a tank's number on its colour. */
void tw_ui_key_cap(TwUi *ui, TwBox box, const char *key);
void tw_ui_tank_badge(TwUi *ui, TwBox box, uint32_t tank);

#endif
