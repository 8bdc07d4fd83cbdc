/* Colours that are set against each other stay apart for colour-blind eyes. */
#include "base/memory.h"
#include "support/check.h"
#include "view/network_view.h"

/* What is seen with no red, no green or no blue cones, in linear RGB; after Machado and others. */
static const float EYES[][3][3] = {
    {{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}},
    {{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}},
    {{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}},
};

#define GAMMA 2.2f

static float seen(const float weights[3], TwInk ink) {
    const float channels[] = {ink.r, ink.g, ink.b};
    float light = 0;
    for (int i = 0; i < 3; i++) {
        light += weights[i] * powf(channels[i] / 255, GAMMA);
    }
    return powf(tw_clampf(light, 0, 1), 1 / GAMMA);
}

static float least_distance(TwInk a, TwInk b) {
    float least = INFINITY;
    for (size_t eye = 0; eye < TW_COUNT(EYES); eye++) {
        float distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            distance = hypotf(distance, seen(EYES[eye][channel], a) - seen(EYES[eye][channel], b));
        }
        least = tw_minf(least, distance);
    }
    return least;
}

static void opposed_colours_stay_apart(void **state) {
    (void)state;
    const float enough = 0.3f;
    assert_true(least_distance((TwInk){200, 80, 60, 255}, (TwInk){90, 150, 60, 255}) < enough);
    assert_true(least_distance(tw_tank_ink(0), tw_tank_ink(1)) > enough);
    assert_true(least_distance(tw_role_ink(TW_DRIVER), tw_role_ink(TW_GUNNER)) > enough);
    assert_true(least_distance(TW_INK_EXCITES, TW_INK_INHIBITS) > enough);
    for (uint32_t tank = 0; tank < TW_TANK_INKS; tank++) {
        assert_true(least_distance(tw_tank_ink(tank), TW_INK_FLOOR) > enough);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(opposed_colours_stay_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
