/* The scans of every kernel give the answers of plain loops. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/navmap.h"
#include "sim/arena/generator.h"
#include "sim/arena/plane.h"
#include "sim/isa.h"
#include "sim/kernel/kernel.h"
#include "store/arena_file.h"
#include "support/check.h"

static TwPoint point_near(TwRandom *random, const TwArena *arena, TwPoint centre, float spread) {
    const float x = centre.x + tw_random_uniform(random, -spread, spread);
    const float y = centre.y + tw_random_uniform(random, -spread, spread);
    return (TwPoint){tw_bounded(x, 1, arena->width - 1), tw_bounded(y, 1, arena->height - 1)};
}

static bool has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room) {
    const uint32_t count = (uint32_t)(tw_apart(from, to) / navmap->floor.side);
    bool has = true;
    for (uint32_t i = 1; i <= count; i++) {
        const TwPoint place = tw_along(from, tw_way(from, to), (float)i / (float)(count + 1));
        has = has && navmap->floor.room[tw_floor_cell(&navmap->floor, place)] >= room;
    }
    return has;
}

static void check_lines(const TwArena *arena, TwIsa isa) {
    TwNavmap *navmap = tw_navmap_create(arena);
    navmap->scans = &tw_kernel_for(isa)->scans;
    TwRandom random = {isa};
    uint32_t hidden = 0, roomy = 0;
    for (int line = 0; line < 1000; line++) {
        const TwPoint middle = {arena->width / 2, arena->height / 2};
        const TwPoint from = point_near(&random, arena, middle, middle.x);
        const TwPoint to = point_near(&random, arena, from, 50);
        assert_int_equal(tw_navmap_hides(navmap, from, to), tw_arena_hides(arena, from, to));
        assert_int_equal(tw_navmap_has_room(navmap, from, to, 1), has_room(navmap, from, to, 1));
        hidden += tw_navmap_hides(navmap, from, to);
        roomy += tw_navmap_has_room(navmap, from, to, 1);
    }
    assert_in_range(hidden, 50, 950);
    assert_in_range(roomy, 50, 950);
    tw_navmap_destroy(navmap);
}

/* With one block of edges, and with more blocks than one block of boxes holds. */
static void lines_among_few_and_many_walls(void **state) {
    (void)state;
    TwError error;
    TwArena *arenas = tw_alloc(2, sizeof *arenas);
    assert_true(tw_arena_load(&arenas[0], "maze", &error));
    assert_true(tw_arena_tile(&arenas[1], &arenas[0], 3, 6, 1.0f, &error));
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            check_lines(&arenas[0], isa);
            check_lines(&arenas[1], isa);
        }
    }
    free(arenas);
}

/* Wave i starts 1 from the origin, reaches to i + 1.5, and comes from tank i modulo 2. */
static void check_waves(const TwScans *scans) {
    TwWaveBlock blocks[2] = {0};
    for (uint32_t i = 0; i < 2 * TW_BLOCK; i++) {
        TwWaveBlock *block = &blocks[i / TW_BLOCK];
        block->radius[i % TW_BLOCK] = block->intensity[i % TW_BLOCK] = 1;
        block->reach[i % TW_BLOCK] = (float)i + 1.5f;
        block->source[i % TW_BLOCK] = i % 2;
    }
    assert_int_equal(scans->spread_waves(blocks, 2 * TW_BLOCK, 7, 0.5f), 2 * TW_BLOCK - 7);
    assert_true(blocks[1].radius[3] == 8 && blocks[1].intensity[3] == 0.5f / 8);
    uint16_t found[TW_MAX_PASSING];
    assert_int_equal(scans->fronts_at(blocks, 2 * TW_BLOCK, (TwPoint){0, 10}, 1, 0, found), 0);
    assert_int_equal(scans->fronts_at(blocks, 2 * TW_BLOCK, (TwPoint){0, 10}, 3, 0, found), 13);
    for (uint32_t i = 0; i < 13; i++) {
        assert_int_equal(found[i], 7 + 2 * i);
    }
}

static void waves_that_spread_end_and_pass(void **state) {
    (void)state;
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            check_waves(&tw_kernel_for(isa)->scans);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_among_few_and_many_walls),
        cmocka_unit_test(waves_that_spread_end_and_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
