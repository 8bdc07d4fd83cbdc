/* A table of champions as a grid of colours. */
#include "chart/chart.h"

#include <math.h>

#include "chart/frame.h"

#define NAME_ROOM 3.0f /* font sizes, for a generation beside a row or under a column */

static void name_champions(TwPicture *picture, const TwChartStyle *style, TwBox grid,
                           const TwChampionTable *table) {
    const float across = grid.width / (float)table->count, down = grid.height / (float)table->count;
    const uint32_t column_stride = (uint32_t)ceilf(NAME_ROOM * style->font_size / across);
    const uint32_t row_stride = (uint32_t)ceilf(style->font_size / down);
    for (uint32_t i = 0; i < table->count; i++) {
        const TwFormatted name = tw_format("%u", table->generations[i]);
        const float middle = (float)i + 0.5f;
        if ((table->count - 1 - i) % row_stride == 0) {
            tw_picture_label(
                picture,
                (TwPoint){grid.x - style->font_size / 3, grid.y + grid.height - middle * down},
                tw_small_print(style, TW_ANCHOR_END), name.text);
        }
        if ((table->count - 1 - i) % column_stride == 0) {
            tw_picture_label(
                picture,
                (TwPoint){grid.x + middle * across, grid.y + grid.height + 0.8f * style->font_size},
                tw_small_print(style, TW_ANCHOR_MIDDLE), name.text);
        }
    }
}

void tw_chart_champions(TwPicture *picture, const TwChartStyle *style,
                        const TwChampionTable *table) {
    const uint32_t count = table->count;
    const TwLegendKey keys[] = {
        {"the row wins", tw_ink_of_points(style->theme, 1), TW_SWATCH_PATCH},
        {"the column wins", tw_ink_of_points(style->theme, 0), TW_SWATCH_PATCH}};
    const TwFrameDef def = {.title = "Champion against champion",
                            .x_name = "generation",
                            .x = {0, 1, .bare = true},
                            .y = {0, 1, .bare = true},
                            .keys = keys,
                            .key_count = 2,
                            .rows_below = 1};
    TwBox grid = tw_frame_draw(picture, style, &def).plot;
    grid.x += NAME_ROOM * style->font_size;
    grid.width -= NAME_ROOM * style->font_size;
    if (count == 0 || grid.width < 1 || grid.height < 1) {
        return;
    }
    TwInk *cells = tw_picture_cells(picture, grid, count, count);
    for (uint32_t i = 0; i < count * count; i++) {
        cells[i] = tw_ink_of_points(style->theme, table->points[count - 1 - i / count][i % count]);
    }
    name_champions(picture, style, grid, table);
}
