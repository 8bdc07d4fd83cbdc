/* The core of the immediate-mode interface: what the pointer is on. A widget is known by its name,
 * which must be unique in a frame. */
#ifndef TW_UI_UI_H
#define TW_UI_UI_H

#include "gfx/text.h"
#include "ui/style.h"

enum {
    TW_WIDGET_NAME_MAX = 96,
    TW_FIELD_MAX = 101, /* bytes, with the NUL */
    TW_MAX_FINGERS = 4,
    TW_SCROLL_PLACES = 16, /* are remembered */
};

/* Within its area, a layer keeps the pointer from the layers before it. */
typedef enum TwLayer {
    TW_LAYER_SCREEN,
    TW_LAYER_DIALOG,
    TW_LAYER_NOTICE,
    TW_LAYER_MENU,
    TW_LAYERS,
} TwLayer;

typedef struct TwFinger {
    bool down;
    TwPoint from, at;
} TwFinger;

/* Since the frame before. The button goes down or up at most once in a frame. */
typedef struct TwPointer {
    TwPoint at;
    bool down;
    float wheel;    /* notches away from the user */
    bool is_finger; /* the first of `fingers` to come down, and not a mouse */
    TwFinger fingers[TW_MAX_FINGERS];
} TwPointer;

#define TW_NO_POINTER ((TwPointer){.at = {-1, -1}})

TwPointer tw_pointer_scaled(TwPointer pointer, float factor);

/* What the user had in hand last. */
typedef enum TwInputKind {
    TW_INPUT_UNKNOWN,
    TW_INPUT_DESK, /* a mouse or a keyboard */
    TW_INPUT_FINGER,
    TW_INPUT_GAMEPAD,
} TwInputKind;

typedef enum TwWidgetKind {
    TW_WIDGET_TARGET, /* is clicked or tapped, and can have the focus */
    TW_WIDGET_MAIN,   /* a target at which the focus begins */
    TW_WIDGET_SLIDER, /* a target that is dragged, or nudged with Left and Right */
    TW_WIDGET_NOTE, /* only explains itself, or follows the pointer; other widgets may overlap it */
    TW_WIDGET_FLOOR,  /* gives way to every widget and card that comes after it */
    TW_WIDGET_SCROLL, /* the view of a scrolling area */
} TwWidgetKind;

typedef struct TwWidget {
    char name[TW_WIDGET_NAME_MAX];
    TwBox box;
    TwWidgetKind kind;
    TwLayer layer;
    size_t scroll; /* the number, from 1, of the widget that it scrolls in, or 0 */
    bool inert;
} TwWidget;

static inline bool tw_widget_is_target(const TwWidget *widget) {
    return widget->kind <= TW_WIDGET_SLIDER && !widget->inert;
}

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
    bool repeats; /* the label of an earlier one */
    /* For a gallery. */
    const char *group; /* the heading that it comes under, or NULL */
    bool current;
    void *data; /* which the menu frees */
} TwMenuItem;

typedef struct TwUi TwUi;

/* A menu that is a grid of tiles. {0} is a list. */
typedef struct TwGallery {
    const char *title;
    TwPoint tile; /* its least width, and its height */
    void (*draw)(TwUi *ui, TwBox box, TwMenuItem *item);
} TwGallery;

typedef struct TwMenu {
    char owner[TW_WIDGET_NAME_MAX]; /* empty if none is open */
    TwBox anchor;
    TwMenuItem *items;
    size_t count, capacity;
    const TwMenuItem *chosen;
    TwGallery gallery;
    bool seen, drawn;
} TwMenu;

/* While it is shown, it stands in for the pointer. */
typedef struct TwFocus {
    bool shown;
    TwLayer layer;
    char names[TW_LAYERS][TW_WIDGET_NAME_MAX];
    TwPoint at;
    bool clicks; /* these two are for the next frame */
    int nudge;
} TwFocus;

typedef struct TwScrollPlace {
    char name[TW_WIDGET_NAME_MAX];
    TwPoint offset, speed, content;
    TwPoint drawn_at; /* the offset of the latest frame */
    double seen_at;
} TwScrollPlace;

/* The controls that lie over a battle, and leave when they are not wanted. */
typedef struct TwBars {
    float shown;      /* from 0 to 1 */
    double wanted_at; /* last */
    bool live;        /* they take the pointer */
    bool drawing;
} TwBars;

typedef struct TwBoxes {
    TwBox *boxes;
    size_t count, capacity;
} TwBoxes;

/* Start from {0}. */
struct TwUi {
    TwCanvas *canvas;
    TwBox area;
    TwUiStyle style;
    double now;
    float seconds; /* since the frame before, as the next three */
    TwPoint moved;
    float pinch; /* doublings of the distance between two fingers */
    int nudge;   /* of the slider that has the focus: -1, 0 or 1 */
    TwPointer pointer;
    TwPointer device; /* the same, but for the focus */
    TwInputKind input;
    bool pressed, released;
    char held[TW_WIDGET_NAME_MAX];
    TwWidgetKind held_kind;
    TwPoint pressed_at;
    double pressed_since;

    TwLayer layer, top_layer; /* being drawn; under the pointer */
    TwBox blocked[TW_LAYERS];
    bool has_floor;
    TwBoxes covers, covers_before; /* what lies over the floor, in this frame and the last */
    TwBoxes kept_clear;

    char hovered[TW_WIDGET_NAME_MAX];
    double hovered_since;
    char tip[1024];
    TwBox tip_avoids; /* what the tip explains, and so should not cover */
    TwBox tank;       /* the one that is being watched, which it should not cover either */

    TwScrollPlace scroll_places[TW_SCROLL_PLACES];
    size_t scrolling; /* as TwWidget.scroll, for the widgets that follow */
    TwFocus focus;
    TwBars bars;
    TwField field;
    TwMenu menu;
    TwPicture picture; /* scratch, for one chart at a time */
    TwChartTheme chart_theme;
    TwWidget *widgets; /* all of this frame's */
    size_t widget_count, widget_capacity;
};

typedef struct TwTouch {
    bool hovered;
    bool pressed;
    bool held; /* from the press to the release, both included, wherever the pointer goes */
    bool released;
    bool clicked; /* released where it was pressed */
    int nudge;    /* for a slider that has the focus: -1, 0 or 1 */
} TwTouch;

/* Whether to speak of taps and thumbs. A small window has the style for them with a mouse too. */
static inline bool tw_ui_by_finger(const TwUi *ui) {
    return ui->style.touch && (ui->input == TW_INPUT_FINGER || ui->input == TW_INPUT_UNKNOWN);
}

void tw_ui_free(TwUi *ui);

/* Empties the menu. */
void tw_menu_free(TwMenu *menu);

/* Widgets that follow are in this layer, which covers `area`. */
void tw_ui_layer(TwUi *ui, TwLayer layer, TwBox area);

/* Of overlapping widgets, the first one gets the press. `tip` may be NULL. It shows when a mouse or
 * the focus rests on the widget, or a finger does; and for a note, after a tap. */
TwTouch tw_ui_widget(TwUi *ui, TwWidgetKind kind, const char *name, TwBox box, const char *tip);

static inline TwTouch tw_ui_touch(TwUi *ui, const char *name, TwBox box, const char *tip) {
    return tw_ui_widget(ui, TW_WIDGET_TARGET, name, box, tip);
}

static inline TwTouch tw_ui_note(TwUi *ui, const char *name, TwBox box, const char *tip) {
    return tw_ui_widget(ui, TW_WIDGET_NOTE, name, box, tip);
}

/* A tooltip that shows at once. Its first line is a heading if more follow. */
void tw_ui_tooltip(TwUi *ui, const char *format, ...) TW_PRINTF(2);

/* Brings the bars back, or keeps them, as if the mouse had moved. */
void tw_ui_want_bars(TwUi *ui);

/* Of this frame so far, or NULL. */
const TwWidget *tw_ui_find(const TwUi *ui, const char *name);

/* Says that the box hides the floor. Widgets and cards do so themselves. */
void tw_ui_cover(TwUi *ui, TwBox box);

/* Whether anything hid that part of the floor in the frame before. */
bool tw_ui_is_covered(const TwUi *ui, TwBox box);

void tw_boxes_add(TwBoxes *boxes, TwBox box);

#endif
