/* Widgets. Each call draws one, and says what the user did to it. */
#ifndef TW_UI_WIDGETS_H
#define TW_UI_WIDGETS_H

#include "gfx/icons.h"
#include "ui/bars.h"
#include "ui/field.h"
#include "ui/layout.h"
#include "ui/popup.h"
#include "ui/scroll.h"

#define TW_INDICATOR_WIDTH 13.0f
#define TW_CONTROL_CORNER 6.0f
#define TW_OVERLAY_OPACITY 0.88f

typedef enum TwEmphasis {
    TW_BUTTON_PLAIN,
    TW_BUTTON_FLAT, /* no background until it is hovered or on */
    TW_BUTTON_MAIN,
    TW_BUTTON_SWITCH, /* a pill with an indicator, which needs TW_INDICATOR_WIDTH more room */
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

/* The same over a battle, which shows through a little. */
TwBox tw_ui_overlay(TwUi *ui, TwBox box, const char *title);

/* It shows its icon, its label, or both. */
bool tw_ui_button(TwUi *ui, TwBox box, TwButton button);
float tw_ui_width_of(const TwUi *ui, TwButton button);

/* One that is as wide as it needs to be, cut from a row. */
bool tw_ui_button_from(TwUi *ui, TwBox *row, TwBoxEdge edge, TwButton button);

/* The raised background of a button. Returns its top, which sinks while it is held. */
TwBox tw_ui_control_face(TwUi *ui, TwBox box, TwInk fill, TwTouch touch);

/* Joined buttons named NAME.0, NAME.1 and so on, of which one is on. Says if one was clicked. */
bool tw_ui_choice(TwUi *ui, const char *name, TwBox box, const char *const *labels, uint32_t count,
                  uint32_t *choice, const char *tip);
float tw_ui_choice_width(const TwUi *ui, const char *const *labels, uint32_t count);

/* `share` runs from 0 to 1, and follows the pointer while the touch is held. A key moves it by one
 * of `notches`, which counts as a touch that is held and released. */
TwTouch tw_ui_slider(TwUi *ui, const char *name, TwBox box, float *share, uint32_t notches,
                     TwInk ink);

/* A box to type a number in. Returns what was typed once it is entered, else NULL. */
const char *tw_ui_field(TwUi *ui, const char *name, TwBox box, const char *shown);

/* The same for a name, which is any text. */
const char *tw_ui_name_field(TwUi *ui, const char *name, TwBox box, const char *shown);

void tw_ui_key_cap(TwUi *ui, TwBox box, const char *key);

/* Clears the picture, and gives the style for a chart that is to fill a card. */
TwChartStyle tw_ui_chart_begin(const TwUi *ui, TwPicture *picture, TwBox card, const char *title);

/* Draws the card, and the picture on it. */
void tw_ui_chart_end(TwUi *ui, const TwPicture *picture, TwBox card);

#endif
