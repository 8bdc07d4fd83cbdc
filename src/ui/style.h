/* The measures of the interface, in points. Screens take all their sizes from here, or from the
 * text that they show. */
#ifndef TW_UI_STYLE_H
#define TW_UI_STYLE_H

#include <stdbool.h>

enum {
    TW_FULL_WIDTH = 800, /* of the smallest window that has the full layout */
    TW_FULL_HEIGHT = 600,
    TW_TOUCH_TARGET = 44,
    TW_CARD_TRIM = 3, /* less padding at the top and the bottom, where text has room of its own */
};

typedef enum TwUiLayout {
    TW_LAYOUT_FULL,
    TW_LAYOUT_TALL, /* as a phone that is held upright */
    TW_LAYOUT_WIDE, /* or on its side */
} TwUiLayout;

typedef struct TwUiStyle {
    TwUiLayout layout;
    bool touch;         /* its controls suit a finger */
    float spacing;      /* between controls */
    float gap;          /* between cards, and round the window */
    float padding;      /* inside a card */
    float line;         /* the height of a line of text */
    float letter;       /* the width of a letter, on average */
    float control;      /* the height of a control, and the width of one that has only an icon */
    float main_control; /* the height of the button that matters most */
    float list_row;     /* the height of a row of a dense list, if it can be clicked */
    float stroke;       /* the thickness of a ring or an outline */
} TwUiStyle;

TwUiStyle tw_ui_style(TwUiLayout layout, bool touch);

/* The layout for a window of that many pixels, and the pixels to a point. `density` is the number
 * of pixels to the system's own point, and `chosen` the user's scale, or 0. */
TwUiLayout tw_choose_layout(int width, int height, float density);
float tw_choose_scale(int width, int height, float density, float chosen);

/* The largest scale at which that window's layout fits in it. */
float tw_largest_scale(int width, int height, float density);

#endif
