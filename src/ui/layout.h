/* Rows and columns. A layout is made by cutting strips off a box, and their sizes are counted in
 * lines, letters and controls, or are shares of the room. */
#ifndef TW_UI_LAYOUT_H
#define TW_UI_LAYOUT_H

#include "ui/ui.h"

typedef enum TwBoxEdge {
    TW_TOP,
    TW_BOTTOM,
    TW_LEFT,
    TW_RIGHT,
} TwBoxEdge;

float tw_ui_lines(const TwUi *ui, float count);
float tw_ui_letters(const TwUi *ui, float count);

/* Of that many controls in a row or a column, with the spacing between them. */
float tw_ui_controls(const TwUi *ui, float count);

/* Of a card with that much room inside it, below its title if it has one. */
float tw_ui_card_height(const TwUi *ui, float inside, bool titled);

/* Each returns a strip, and takes it off the box. After it comes the spacing between controls, the
 * gap between cards, or nothing. */
TwBox tw_ui_cut(const TwUi *ui, TwBox *box, TwBoxEdge edge, float size);
TwBox tw_ui_split(const TwUi *ui, TwBox *box, TwBoxEdge edge, float size);
TwBox tw_cut(TwBox *box, TwBoxEdge edge, float size);

/* From the top: a row of controls, and a line of text. */
TwBox tw_ui_row(const TwUi *ui, TwBox *box);
TwBox tw_ui_line(const TwUi *ui, TwBox *box);

/* From a row: the room for an icon, and for a button with that label. */
TwBox tw_ui_cut_icon(const TwUi *ui, TwBox *row, TwBoxEdge edge);
TwBox tw_ui_cut_button(const TwUi *ui, TwBox *row, TwBoxEdge edge, const char *label);
float tw_ui_button_width(const TwUi *ui, const char *label);

/* These draw the text too: cut from a row as wide as it is, or from the top as a paragraph. */
void tw_ui_cut_label(const TwUi *ui, TwBox *row, TwBoxEdge edge, TwTextStyle style,
                     const char *text);
void tw_ui_paragraph(const TwUi *ui, TwBox *box, TwTextStyle style, const char *text);

/* A paragraph midway down the box. */
void tw_ui_paragraph_in(const TwUi *ui, TwBox box, TwTextStyle style, const char *text);

/* Cell `index`, counted along the rows, of an even grid of controls, or of cards. */
TwBox tw_ui_cell(const TwUi *ui, TwBox box, uint32_t columns, uint32_t rows, uint32_t index);
TwBox tw_ui_pane(const TwUi *ui, TwBox box, uint32_t columns, uint32_t rows, uint32_t index);

/* Less the padding of a card on all sides. */
TwBox tw_ui_padded(const TwUi *ui, TwBox box);

/* How many controls of at least that size fit in the room; one at least. */
uint32_t tw_ui_fitting(const TwUi *ui, float room, float least);

/* Items from left to right, in as many rows as they need, each cut from the top of `box`. */
typedef struct TwFlow {
    TwBox *box;
    float height; /* of a row; 0 for that of a control */
    TwBox row;    /* what is left of the latest */
} TwFlow;

TwBox tw_ui_flow(const TwUi *ui, TwFlow *flow, float width);

/* The next cell of a grid of that many columns. */
TwBox tw_ui_flow_cell(const TwUi *ui, TwFlow *flow, uint32_t columns);

#endif
