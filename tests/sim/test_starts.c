#include <math.h>
#include <stdlib.h>

#include "bots/builtin.h"
#include "sim/arena/start.h"
#include "support/check.h"
#include "support/fights.h"
#include "support/samples.h"

enum {
    DRAWS = 5000
};

static void draw_starts(const TwArena *arena, const TwRules *rules, uint64_t key, TwPose *poses) {
    TwFloor floor = tw_floor_make(arena);
    tw_start_draw(arena, &floor, rules, key, poses);
    tw_floor_free(&floor);
}

static void check_classic_starts(const char *name) {
    static double ys[2][DRAWS];
    static double headings[2][DRAWS];
    TwArena *arena = builtin_arena(name);
    const TwRules rules = tw_rules_classic();
    TwFloor floor = tw_floor_make(arena);
    for (uint32_t key = 0; key < DRAWS; key++) {
        TwPose poses[2];
        tw_start_draw(arena, &floor, &rules, key, poses);
        assert_near(poses[0].x, 10, 0);
        assert_near(poses[1].x, arena->width - 10, 0);
        for (int i = 0; i < 2; i++) {
            assert_near(poses[i].turret, poses[i].heading, 0);
            ys[i][key] = poses[i].y;
            headings[i][key] = poses[i].heading;
        }
    }
    tw_floor_free(&floor);
    for (int i = 0; i < 2; i++) {
        assert_uniform(ys[i], DRAWS, 10, 70);
        assert_uniform(headings[i], DRAWS, -M_PI, M_PI);
        assert_uncorrelated(ys[i], headings[i], DRAWS);
    }
    assert_uncorrelated(ys[0], ys[1], DRAWS);
    free(arena);
}

static void classic_starts_are_those_of_the_essay(void **state) {
    (void)state;
    check_classic_starts("maze");
    check_classic_starts("small");
}

static void halves_start_with_their_turrets_turned_away(void **state) {
    (void)state;
    TwArena *arena = builtin_arena("open");
    TwRules rules = tw_rules_classic();
    rules.starts = TW_STARTS_HALVES;
    for (uint32_t key = 0; key < 200; key++) {
        TwPose poses[2];
        draw_starts(arena, &rules, key, poses);
        assert_true((poses[0].y > 40) != (poses[1].y > 40));
        for (int i = 0; i < 2; i++) {
            assert_near(poses[i].turret, poses[i].y > 40 ? -M_PI / 2 : M_PI / 2, 1e-6);
        }
    }
    free(arena);
}

static void check_room(const TwArena *arena, const TwRules *rules, uint64_t key) {
    TwPose poses[TW_PLAIN_MAX_TANKS];
    draw_starts(arena, rules, key, poses);
    TwWorld *world = world_of(arena, rules, tw_crew_essay(), key);
    for (uint32_t i = 0; i < rules->tanks; i++) {
        assert_true(tw_arena_is_clear(arena, (TwPoint){poses[i].x, poses[i].y}, 3.606f));
        for (uint32_t k = 0; k < i; k++) {
            assert_true(hypotf(poses[i].x - poses[k].x, poses[i].y - poses[k].y) > 7.212f);
        }
        const TwTank tank = tank_of(world, i);
        assert_memory_equal(&tank.pose, &poses[i], sizeof(TwPose));
    }
    tw_world_destroy(world);
}

static void every_start_is_clear_in_an_arena_that_passed_the_check(void **state) {
    (void)state;
    TwRandom random = {1};
    for (uint32_t variety = 0; variety < 24; variety++) {
        TwArena *arena = random_arena(&random, variety);
        TwRules rules = tw_rules_classic();
        for (uint32_t key = 0; key < 48; key++) {
            rules.starts = (TwStarts)(key % 3);
            rules.tanks = 2 + key % 8;
            check_room(arena, &rules, key);
        }
        free(arena);
    }
}

static void nobody_starts_in_a_sealed_corner(void **state) {
    (void)state;
    TwArena *arena = builtin_arena(TW_TEST_DATA "/arenas/sealed-corner.ini");
    TwRules rules = tw_rules_classic();
    for (int fair = 0; fair < 2; fair++) {
        uint32_t shut_in = 0;
        for (uint32_t key = 0; key < 120; key++) {
            TwPose poses[2];
            rules.fair_starts = fair;
            rules.starts = (TwStarts)(key % 3);
            draw_starts(arena, &rules, key, poses);
            shut_in += poses[0].x + poses[0].y < 36 || poses[1].x + poses[1].y < 36;
        }
        assert_int_equal(shut_in == 0, fair);
    }
    free(arena);
}

static void an_arena_without_room_is_refused(void **state) {
    (void)state;
    static TwArena arena;
    TwError error;
    assert_true(tw_arena_init(&arena, "cell", 30, 30, &error));
    assert_true(tw_start_check(&arena, &(TwRules){.tanks = 2}, &error));
    assert_false(tw_start_check(&arena, &(TwRules){.tanks = TW_MAX_TANKS}, &error));
    assert_true(
        tw_arena_add_wall(&arena, (TwPoint[]){{2, 2}, {28, 2}, {28, 28}, {2, 28}}, 4, &error));
    assert_false(tw_start_check(&arena, &(TwRules){.tanks = 2}, &error));
}

static void points_and_lines_of_sight_respect_the_maze(void **state) {
    (void)state;
    TwArena *maze = builtin_arena("maze");
    assert_true(tw_arena_is_clear(maze, (TwPoint){10, 40}, 9));
    assert_false(tw_arena_is_clear(maze, (TwPoint){12, 40}, 9));
    assert_false(tw_arena_is_clear(maze, (TwPoint){30, 50}, 0));
    assert_false(tw_arena_is_clear(maze, (TwPoint){-5, 40}, 0));
    assert_true(tw_arena_hides(maze, (TwPoint){10, 50}, (TwPoint){50, 50}));
    assert_false(tw_arena_hides(maze, (TwPoint){10, 70}, (TwPoint){50, 70}));
    free(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_starts_are_those_of_the_essay),
        cmocka_unit_test(halves_start_with_their_turrets_turned_away),
        cmocka_unit_test(every_start_is_clear_in_an_arena_that_passed_the_check),
        cmocka_unit_test(nobody_starts_in_a_sealed_corner),
        cmocka_unit_test(an_arena_without_room_is_refused),
        cmocka_unit_test(points_and_lines_of_sight_respect_the_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
