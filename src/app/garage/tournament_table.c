/* A tournament's table, in as large a print as the window allows. */
#include "app/garage/tournament.h"
#include "view/card_view.h"
#include "view/tank_view.h"

/* In sizes of the print. */
#define LINE_EMS 1.75f
#define LEAST_EMS 27.0f
#define WIDEST_EMS 40.0f

enum {
    MOST_COLUMNS = 3,
    FIGURES = 4,
};

typedef struct Grid {
    uint32_t columns, rows;
    float print;
} Grid;

/* It scrolls only if no number of columns makes all fit. */
static Grid grid_for(const TwUi *ui, TwBox box, uint32_t count) {
    Grid best = {0};
    for (uint32_t columns = 1; columns <= MOST_COLUMNS; columns++) {
        const uint32_t rows = (count + columns - 1) / columns;
        const float across = tw_ui_pane(ui, box, columns, 1, 0).width / LEAST_EMS;
        const float down = box.height / (float)(rows + 1) / LINE_EMS;
        const float print = tw_minf(tw_minf(across, down), 1.5f * TW_FONT_HUGE);
        if (columns == 1 || (across >= TW_FONT && print > 1.1f * best.print)) {
            best = (Grid){columns, rows, print};
        }
    }
    best.print = tw_maxf(best.print, TW_FONT_SMALL);
    return best;
}

/* From the right: points, lost, drawn and won. */
static TwBox cut_figure(TwBox *row, uint32_t figure, float print) {
    return tw_cut(row, TW_RIGHT, (figure == 0 ? 4.2f : 2.9f) * print);
}

static void head(const TwUi *ui, TwBox row, float print) {
    static const char *const names[FIGURES] = {"Points", "Lost", "Drawn", "Won"};
    static const char *const initials[FIGURES] = {"Points", "L", "D", "W"};
    row = tw_box_inset(row, print / 2, 0);
    for (uint32_t i = 0; i < FIGURES; i++) {
        tw_draw_sized(ui, cut_figure(&row, i, print), TW_TEXT_NOTE_END, 0.7f * print,
                      (print < TW_FONT_LARGE ? initials : names)[i]);
    }
}

static TwInk medal_of(uint32_t rank) {
    const TwInk medals[] = {TW_INK_MAIN, {200, 208, 220, 255}, {208, 138, 84, 255}};
    return rank < TW_COUNT(medals) ? medals[rank] : TW_INK_MUTED;
}

static void table_row(const TwUi *ui, TwBox row, const TwCup *cup, uint32_t rank, float print) {
    const uint32_t tank = cup->tournament.ranking[rank];
    const TwCard *card = &cup->cards[tank];
    const TwWinTotals totals = tw_win_totals(&cup->tournament.table, tank);
    row = tw_box_inset(row, 0, print / 12);
    tw_draw_box(ui->canvas, row, TW_CONTROL_CORNER, TW_INK_PANEL);
    TwBox bar = row;
    bar.width *= (float)totals.points / (float)(totals.won + totals.drawn + totals.lost);
    tw_draw_box(ui->canvas, bar, TW_CONTROL_CORNER, tw_ink_faded(tw_ink_of(card->hull), 0.16f));
    tw_cut(&row, TW_RIGHT, print / 2);
    const TwTextStyle strong = tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_END);
    const uint32_t counts[FIGURES] = {0, totals.lost, totals.drawn, totals.won};
    tw_draw_sized(ui, cut_figure(&row, 0, print), tw_text_inked(strong, TW_INK_MAIN), print,
                  tw_format("%.1f", totals.points).text);
    for (uint32_t i = 1; i < FIGURES; i++) {
        tw_draw_sized(ui, cut_figure(&row, i, print), tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_END),
                      0.9f * print, tw_format("%u", counts[i]).text);
    }
    tw_draw_sized(ui, tw_cut(&row, TW_LEFT, 2.1f * print),
                  tw_text_inked(tw_text_anchored(strong, TW_ANCHOR_MIDDLE), medal_of(rank)), print,
                  tw_format("%u", rank + 1).text);
    if (row.width > tw_ui_letters(ui, 24)) {
        tw_draw_portrait(ui->canvas, tw_ui_cut(ui, &row, TW_LEFT, 1.7f * print),
                         card->crew.build.parts, tw_ink_of(card->hull), tw_ink_of(card->turret));
    }
    tw_draw_sized(ui, row, TW_TEXT_TITLE, print, card->crew.name);
}

void tw_table_page(TwContext *ctx, TwBox box, const TwCup *cup) {
    TwUi *ui = ctx->ui;
    const uint32_t count = cup->tournament.table.count;
    const Grid grid = grid_for(ui, box, count);
    const float width = tw_minf(box.width, (float)grid.columns * WIDEST_EMS * grid.print);
    box = tw_box_around(tw_box_middle(box), width, box.height);
    const TwBox heads = tw_cut(&box, TW_TOP, 1.5f * grid.print);
    const float height =
        tw_maxf(tw_minf(box.height / (float)grid.rows, 2.6f * grid.print), LINE_EMS * grid.print);
    const bool scrolls = height * (float)grid.rows > box.height + 1;
    TwScroll table = tw_ui_scroll_begin(ui, "table", box);
    for (uint32_t line = 0; line < grid.rows; line++) {
        const TwBox row =
            tw_cut(&table.room, TW_TOP, scrolls ? tw_maxf(height, ui->style.list_row) : height);
        if (scrolls) { /* so that the focus can scroll through it */
            tw_ui_touch(ui, tw_format("rank.%u", line + 1).text, row, NULL);
        }
        for (uint32_t rank = line; rank < count && tw_boxes_overlap(row, table.view);
             rank += grid.rows) {
            table_row(ui, tw_ui_pane(ui, row, grid.columns, 1, rank / grid.rows), cup, rank,
                      grid.print);
        }
    }
    tw_ui_scroll_end(ui, &table);
    for (uint32_t column = 0; column < grid.columns; column++) {
        head(ui,
             tw_ui_pane(ui, (TwBox){heads.x, heads.y, table.room.width, heads.height}, grid.columns,
                        1, column),
             grid.print);
    }
}
