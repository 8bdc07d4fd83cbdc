#include "gfx/icons.h"

enum {
    MAX_PARTS = 4,
    MAX_POINTS = 10,
};

typedef enum Pen {
    LINE,
    SOLID,
    RING, /* round its one point */
} Pen;

typedef struct Part {
    Pen pen;
    size_t count;
    TwPoint points[MAX_POINTS];
} Part;

static const Part ICONS[TW_ICON_COUNT][MAX_PARTS] = {
    [TW_ICON_PLAY] = {{SOLID, 3, {{-4, -6}, {6, 0}, {-4, 6}}}},
    [TW_ICON_PAUSE] = {{SOLID, 4, {{-5, -6}, {-1, -6}, {-1, 6}, {-5, 6}}},
                       {SOLID, 4, {{1, -6}, {5, -6}, {5, 6}, {1, 6}}}},
    [TW_ICON_STEP] = {{LINE, 3, {{-2, -4.5f}, {2.5f, 0}, {-2, 4.5f}}}},
    [TW_ICON_STEP_BACK] = {{LINE, 3, {{2, -4.5f}, {-2.5f, 0}, {2, 4.5f}}}},
    [TW_ICON_NEXT] = {{SOLID, 3, {{-5, -5}, {3, 0}, {-5, 5}}},
                      {LINE, 2, {{4.5f, -4.5f}, {4.5f, 4.5f}}}},
    [TW_ICON_FAST] = {{SOLID, 3, {{-6, -5}, {0.5f, 0}, {-6, 5}}},
                      {SOLID, 3, {{0.5f, -5}, {7, 0}, {0.5f, 5}}}},
    [TW_ICON_PLUS] = {{LINE, 2, {{-4.5f, 0}, {4.5f, 0}}}, {LINE, 2, {{0, -4.5f}, {0, 4.5f}}}},
    [TW_ICON_MINUS] = {{LINE, 2, {{-4.5f, 0}, {4.5f, 0}}}},
    [TW_ICON_CLOSE] = {{LINE, 2, {{-4, -4}, {4, 4}}}, {LINE, 2, {{-4, 4}, {4, -4}}}},
    [TW_ICON_DOWN] = {{LINE, 3, {{-3.5f, -1.5f}, {0, 2}, {3.5f, -1.5f}}}},
    [TW_ICON_LEFT] = {{LINE, 3, {{2.5f, -5}, {-2.5f, 0}, {2.5f, 5}}}},
    [TW_ICON_RIGHT] = {{LINE, 3, {{-2.5f, -5}, {2.5f, 0}, {-2.5f, 5}}}},
    [TW_ICON_FOLDER] = {{LINE,
                         7,
                         {{-7, -5}, {-2, -5}, {0, -3}, {7, -3}, {7, 5}, {-7, 5}, {-7, -5}}}},
    [TW_ICON_SAVE] = {{LINE, 2, {{0, -6}, {0, 2}}},
                      {LINE, 3, {{-3, -1}, {0, 2}, {3, -1}}},
                      {LINE, 4, {{-6, 2}, {-6, 6}, {6, 6}, {6, 2}}}},
    [TW_ICON_CAMERA] = {{LINE, 5, {{-4, -4}, {-7, -4}, {-7, 6}, {7, 6}, {7, -4}}},
                        {LINE, 5, {{-4, -4}, {-2, -6}, {2, -6}, {4, -4}, {7, -4}}},
                        {RING, 1, {{0, 0.7f}}}},
    [TW_ICON_FILM] = {{LINE, 5, {{-7, -5}, {3, -5}, {3, 5}, {-7, 5}, {-7, -5}}},
                      {SOLID, 3, {{2, 0}, {8, -4}, {8, 4}}}},
    [TW_ICON_EXPAND] = {{LINE, 3, {{-6, -2}, {-6, -6}, {-2, -6}}},
                        {LINE, 3, {{6, -2}, {6, -6}, {2, -6}}},
                        {LINE, 3, {{-6, 2}, {-6, 6}, {-2, 6}}},
                        {LINE, 3, {{6, 2}, {6, 6}, {2, 6}}}},
    [TW_ICON_BIN] = {{LINE, 2, {{-5.5f, -3.5f}, {5.5f, -3.5f}}},
                     {LINE, 2, {{-2, -6}, {2, -6}}},
                     {LINE, 4, {{-4, -3.5f}, {-3.3f, 6}, {3.3f, 6}, {4, -3.5f}}}},
    [TW_ICON_MORE] = {{LINE, 2, {{-6, -5}, {6, -5}}},
                      {LINE, 2, {{-6, 0}, {6, 0}}},
                      {LINE, 2, {{-6, 5}, {6, 5}}}},
    [TW_ICON_TICK] = {{LINE, 3, {{-5, 0}, {-1.5f, 4}, {5.5f, -4.5f}}}},
    [TW_ICON_LOCK] = {{SOLID, 4, {{-5, -1}, {5, -1}, {5, 7}, {-5, 7}}}, {RING, 1, {{0, -3}}}},
    [TW_ICON_CHART] = {{LINE, 3, {{-6, -6}, {-6, 6}, {7, 6}}},
                       {LINE, 4, {{-3, 2}, {0, -2}, {2.5f, 0}, {6.5f, -5}}}},
    [TW_ICON_EYE] = {{LINE,
                      9,
                      {{-8, 0},
                       {-4.5f, -4},
                       {0, -5.3f},
                       {4.5f, -4},
                       {8, 0},
                       {4.5f, 4},
                       {0, 5.3f},
                       {-4.5f, 4},
                       {-8, 0}}},
                     {RING, 1, {{0, 0}}}},
    [TW_ICON_STAR] = {{SOLID,
                       10,
                       {{0, -7},
                        {2, -2.4f},
                        {7, -2},
                        {3.2f, 1.3f},
                        {4.3f, 6.2f},
                        {0, 3.6f},
                        {-4.3f, 6.2f},
                        {-3.2f, 1.3f},
                        {-7, -2},
                        {-2, -2.4f}}}},
};

void tw_draw_icon(TwCanvas *canvas, TwPoint middle, TwIcon icon, TwInk ink) {
    for (const Part *part = ICONS[icon]; part < ICONS[icon] + MAX_PARTS; part++) {
        TwPoint points[MAX_POINTS] = {0};
        for (size_t i = 0; i < part->count; i++) {
            points[i] = tw_along(middle, part->points[i], 1);
        }
        if (part->pen == SOLID) {
            tw_draw_polygon(canvas, points, part->count, ink);
        } else if (part->pen == RING) {
            tw_draw_ring(canvas, points[0], 3.2f, 1.4f, ink);
        } else {
            tw_draw_path(canvas, points, part->count, 1.5f, ink);
        }
    }
}
