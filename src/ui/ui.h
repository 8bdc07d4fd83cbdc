/* The core of the immediate-mode interface: what the pointer is on, and tooltips. A widget is known
 * by its name, which must be unique in a frame. */
#ifndef TW_UI_UI_H
#define TW_UI_UI_H

#include "gfx/text.h"

enum {
    TW_WIDGET_NAME_MAX = 96,
    TW_FIELD_MAX = 101, /* bytes, with the NUL */
};

/* Within its area, a layer keeps the pointer from the layers before it. */
typedef enum TwLayer {
    TW_LAYER_SCREEN,
    TW_LAYER_DIALOG,
    TW_LAYER_NOTICE,
    TW_LAYER_MENU,
    TW_LAYERS,
} TwLayer;

/* Since the frame before. The button goes down or up at most once in a frame. */
typedef struct TwPointer {
    TwPoint at;
    bool down;
    float wheel; /* notches away from the user */
} TwPointer;

#define TW_NO_POINTER ((TwPointer){{-1, -1}, false, 0})

typedef struct TwWidget {
    char name[TW_WIDGET_NAME_MAX];
    TwBox box;
} TwWidget;

typedef struct TwField {
    char owner[TW_WIDGET_NAME_MAX]; /* empty if no field has the keyboard */
    char text[TW_FIELD_MAX];
    size_t cursor, anchor; /* bytes into the text; what is between them is selected */
    size_t first;          /* the byte from which it is shown */
    bool takes_text;       /* else it takes numbers alone */
    bool typed, entered, seen;
} TwField;

typedef struct TwMenuItem {
    char label[TW_NAME_MAX];
    char note[TW_NAME_MAX]; /* in small print beside it */
    char *value;
    uint32_t index;
} TwMenuItem;

typedef struct TwMenu {
    char owner[TW_WIDGET_NAME_MAX]; /* empty if none is open */
    TwBox anchor;
    TwMenuItem *items;
    size_t count, capacity;
    size_t first; /* of the page that is shown */
    const TwMenuItem *chosen;
    bool seen;
} TwMenu;

/* Start from {0}. */
typedef struct TwUi {
    TwCanvas *canvas;
    TwBox area;
    double now;
    TwPointer pointer;
    TwPoint moved; /* since the frame before */
    bool pressed, released;
    char held[TW_WIDGET_NAME_MAX];
    TwPoint pressed_at;

    TwLayer layer, top_layer; /* being drawn; under the pointer */
    TwBox blocked[TW_LAYERS];

    char hovered[TW_WIDGET_NAME_MAX];
    double hovered_since;
    char tip[1024];
    TwBox tip_avoids; /* what the tip explains, and so should not cover */
    TwBox tank;       /* the one that is being watched, which it should not cover either */

    float scroll; /* rows of a dialog's list */
    TwField field;
    TwMenu menu;
    TwPicture picture; /* scratch, for one chart at a time */
    TwChartTheme chart_theme;
    TwWidget *widgets; /* all of this frame's */
    size_t widget_count, widget_capacity;
} TwUi;

typedef struct TwTouch {
    bool hovered;
    bool pressed;
    bool held; /* from the press to the release, both included, wherever the pointer goes */
    bool released;
    bool clicked; /* released where it was pressed */
} TwTouch;

void tw_ui_begin(TwUi *ui, TwCanvas *canvas, TwBox area, TwPointer pointer, double now);
void tw_ui_free(TwUi *ui);

/* Empties the menu. */
void tw_menu_free(TwMenu *menu);

/* Draws the tooltip. */
void tw_ui_end(TwUi *ui);

/* Widgets that follow are in this layer, which covers `area`. */
void tw_ui_layer(TwUi *ui, TwLayer layer, TwBox area);

/* Of overlapping widgets, the first one gets the press. `tip` may be NULL. */
TwTouch tw_ui_touch(TwUi *ui, const char *name, TwBox box, const char *tip);

/* A tooltip that shows at once. Its first line is a heading if more follow. */
void tw_ui_tooltip(TwUi *ui, const char *format, ...) TW_PRINTF(2);

/* The background of whatever floats over a screen. */
void tw_ui_popup(TwUi *ui, TwBox box, TwInk edge);

#endif
