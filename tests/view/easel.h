/* A canvas and a scene, whose pictures are kept to be measured. */
#ifndef TW_TESTS_VIEW_EASEL_H
#define TW_TESTS_VIEW_EASEL_H

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/painter.h"
#include "support/check.h"
#include "view/scene_view.h"
#include "view/tank_view.h"

enum {
    SIDE = 400, /* pixels */
    SLOTS = TW_HULL_COUNT * TW_GUN_COUNT,
};

typedef struct Picture {
    uint32_t pixels[SIDE][SIDE];
} Picture;

typedef struct Easel {
    TwCanvas canvas;
    TwPainter painter;
    TwArena arena;
    TwScene scene;
    TwBattleFrame frame;
    Picture pictures[SLOTS];
} Easel;

/* Its arena is empty, and 100 units each way. */
static inline Easel *easel_create(void) {
    Easel *easel = tw_alloc(1, sizeof *easel);
    TwError error;
    assert_works(tw_canvas_open(&easel->canvas, &error) &&
                 tw_arena_init(&easel->arena, "field", 100, 100, &error));
    easel->frame.step = 20;
    return easel;
}

/* A sound one with a team of its own, that far along the arena's diagonal. */
static inline void easel_add_tank(Easel *easel, float place) {
    const uint32_t tank = easel->frame.tank_count++;
    easel->frame.tanks[tank] =
        (TwBattleTank){{place, place, 0, 0},
                       tank,
                       tw_body_of((TwBuild){.parts.hull = TW_HULL_MEDIUM}, 5, 20),
                       .health = 5};
    easel->scene.paints[tank] = (TwPaint){tw_tank_ink(tank), tw_tank_ink(tank)};
}

static inline int tear_down(void **state) {
    Easel *easel = *state;
    tw_painter_free(&easel->painter);
    tw_canvas_free(&easel->canvas);
    free(easel);
    return 0;
}

/* Each program has its own `set_up`. */
#define easel_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static inline const Picture *finish(Easel *easel, uint32_t slot) {
    tw_painter_paint(&easel->painter, &easel->canvas);
    return memcpy(&easel->pictures[slot], easel->painter.image.pixels, sizeof(Picture));
}

#endif
