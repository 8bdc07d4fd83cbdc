#include "chart/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void tw_picture_clear(TwPicture *picture) {
    picture->mark_count = picture->point_count = picture->cell_count = 0;
    picture->text.size = 0;
}

void tw_picture_free(TwPicture *picture) {
    free(picture->marks);
    free(picture->points);
    free(picture->cells);
    tw_buffer_free(&picture->text);
    *picture = (TwPicture){0};
}

static void add(TwPicture *picture, TwChartMark mark) {
    picture->marks =
        tw_grow(picture->marks, &picture->mark_capacity, picture->mark_count + 1, sizeof mark);
    picture->marks[picture->mark_count++] = mark;
}

static TwPoint *add_with_points(TwPicture *picture, TwChartMark mark) {
    mark.first = picture->point_count;
    add(picture, mark);
    picture->point_count += mark.count;
    picture->points =
        tw_grow(picture->points, &picture->point_capacity, picture->point_count, sizeof(TwPoint));
    return picture->points + mark.first;
}

void tw_picture_box(TwPicture *picture, TwBox box, TwInk ink) {
    add(picture, (TwChartMark){.kind = TW_MARK_BOX, .ink = ink, .box = box});
}

void tw_picture_dashes(TwPicture *picture, TwPoint from, TwPoint to, float size, TwInk ink) {
    TwPoint *points = tw_picture_line(picture, 2, size, ink);
    points[0] = from;
    points[1] = to;
    picture->marks[picture->mark_count - 1].dashed = true;
}

TwPoint *tw_picture_line(TwPicture *picture, size_t count, float size, TwInk ink) {
    return add_with_points(
        picture, (TwChartMark){.kind = TW_MARK_LINE, .ink = ink, .size = size, .count = count});
}

TwPoint *tw_picture_band(TwPicture *picture, size_t pairs, TwInk ink) {
    return add_with_points(picture,
                           (TwChartMark){.kind = TW_MARK_BAND, .ink = ink, .count = 2 * pairs});
}

TwInk *tw_picture_cells(TwPicture *picture, TwBox box, uint32_t columns, uint32_t rows) {
    const size_t first = picture->cell_count;
    const size_t count = (size_t)columns * rows;
    add(picture,
        (TwChartMark){
            .kind = TW_MARK_CELLS, .box = box, .first = first, .count = count, .columns = columns});
    picture->cell_count += count;
    picture->cells =
        tw_grow(picture->cells, &picture->cell_capacity, picture->cell_count, sizeof(TwInk));
    return picture->cells + first;
}

void tw_picture_label(TwPicture *picture, TwPoint at, TwLabelStyle style, const char *text) {
    if (text == NULL || text[0] == '\0') {
        return;
    }
    const size_t length = strlen(text);
    add(picture, (TwChartMark){.kind = TW_MARK_LABEL,
                               .ink = style.ink,
                               .box = {at.x, at.y, 0, 0},
                               .size = style.size,
                               .first = picture->text.size,
                               .count = length,
                               .anchor = style.anchor,
                               .strong = style.strong});
    tw_buffer_append(&picture->text, text, length + 1);
}

float tw_label_width(const char *text, float size) {
    float ems = 0;
    for (const unsigned char *c = (const unsigned char *)text; *c != '\0'; c++) {
        if (strchr(" .,:'fijlrt", *c) != NULL) {
            ems += 0.36f;
        } else if (strchr("mwMW%", *c) != NULL) {
            ems += 0.97f;
        } else if ((*c & 0xC0) != 0x80) { /* a later byte of a character adds nothing */
            ems += *c >= 'A' && *c <= 'Z' ? 0.72f : 0.63f;
        }
    }
    return ems * size;
}

TwInk tw_ink_faded(TwInk ink, float opacity) {
    ink.a = (uint8_t)((float)ink.a * opacity);
    return ink;
}

static uint8_t channel_between(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * share + 0.5f);
}

TwInk tw_ink_between(TwInk from, TwInk to, float share) {
    share = share > 1 ? 1 : share > 0 ? share : 0;
    return (TwInk){channel_between(from.r, to.r, share), channel_between(from.g, to.g, share),
                   channel_between(from.b, to.b, share), channel_between(from.a, to.a, share)};
}
