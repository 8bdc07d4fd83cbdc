#include <stdlib.h>

#include "sim/arena/deploy.h"
#include "sim/arena/generator.h"
#include "sim/arena/plane.h"
#include "store/arena_file.h"
#include "support/battles.h"
#include "support/scratch.h"

static const TwRules FAIR = {.fair_starts = true};

/* The tanks are dealt out to the teams in turn. */
static void deploy(const TwArena *arena, uint32_t tanks, uint32_t team_count, uint32_t match,
                   TwPose *poses) {
    TwError error;
    uint32_t teams[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < tanks; tank++) {
        teams[tank] = tank % team_count;
    }
    assert_works(tw_deploy_check(arena, &FAIR, tanks, &error));
    TwFloor floor = tw_floor_make(arena);
    tw_deploy(&(TwDeployDef){arena, &floor, true, tanks, teams, match, match}, poses);
    tw_floor_free(&floor);
    for (uint32_t tank = 0; tank < tanks; tank++) {
        assert_true(tw_arena_is_clear(arena, tw_centre(poses[tank]), TW_HULL_RADIUS));
        for (uint32_t other = 0; other < tank; other++) {
            assert_true(tw_apart(tw_centre(poses[tank]), tw_centre(poses[other])) >
                        2 * TW_HULL_RADIUS);
        }
    }
}

static bool is_in(TwBounds zone, TwPose pose) {
    return pose.x >= zone.low.x && pose.x <= zone.high.x && pose.y >= zone.low.y &&
           pose.y <= zone.high.y;
}

static void generated_arenas_are_connected_and_follow_their_seed(void **state) {
    (void)state;
    TwError error;
    TwRandom random = {3};
    TwArena arena;
    TwArena again;
    for (uint32_t seed = 0; seed < test_size(40, 2000); seed++) {
        TwGeneratorDef def = tw_generator_default(seed);
        if (seed % 2 == 1) {
            def.width = tw_random_uniform(&random, 30, 300);
            def.height = tw_random_uniform(&random, 30, 200);
            def.density = tw_random_uniform(&random, 0, 1);
        }
        assert_works(tw_arena_generate(&arena, &def, &error));
        assert_works(tw_deploy_check(&arena, &FAIR, 2, &error));
        assert_true(tw_arena_is_connected(&arena));
        assert_true(seed % 2 == 1 || arena.wall_count > 1);
        assert_true(seed == 0 || !tw_arena_same_walls(&arena, &again));
        assert_works(tw_arena_generate(&again, &def, &error));
        assert_true(tw_arena_same_walls(&arena, &again));
    }
}

static void a_gap_connects_only_if_a_tank_fits(void **state) {
    (void)state;
    for (int wide = 0; wide < 2; wide++) {
        Skirmish *skirmish = skirmish_in("open");
        add_box(skirmish, (TwPoint){60, wide ? 8 : 4}, (TwPoint){80, 80});
        assert_int_equal(tw_arena_is_connected(&skirmish->arena), wide);
        free(skirmish);
    }
}

static void teams_start_in_their_zones_and_crowds_spill_over(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("crossroads");
    TwPose poses[TW_MAX_TANKS];
    deploy(&skirmish->arena, 8, 4, 0, poses);
    for (uint32_t tank = 0; tank < 8; tank++) {
        assert_true(is_in(skirmish->arena.zones[tank % 4], poses[tank]));
    }
    deploy(&skirmish->arena, 32, 4, 0, poses);
    deploy(&skirmish->arena, TW_MAX_TANKS, 4, 0, poses);
    free(skirmish);
}

static void nobody_starts_shut_in(void **state) {
    (void)state;
    Skirmish *corner = skirmish_in(TW_TEST_DATA "/arenas/sealed-corner.ini");
    Skirmish *vault = skirmish_in(TW_TEST_DATA "/arenas/spill-into-vault.ini");
    TwPose poses[TW_MAX_TANKS];
    for (uint32_t match = 0; match < 40; match++) {
        const uint32_t tanks = (uint32_t[]){2, 10, 40, 116}[match / 2 % 4];
        deploy(&corner->arena, tanks, 2 + match % 3 / 2, match, poses);
        for (uint32_t tank = 0; tank < tanks; tank++) {
            assert_true(poses[tank].x + poses[tank].y > 39);
        }
        deploy(&vault->arena, tanks, 2, match, poses);
        for (uint32_t tank = 0; tank < tanks; tank++) {
            assert_false(is_in((TwBounds){{20, 24}, {48, 56}}, poses[tank]));
        }
    }
    free(corner);
    free(vault);
}

static void zones_that_walls_keep_apart_are_refused(void **state) {
    (void)state;
    TwError error;
    Skirmish *vault = skirmish_in(TW_TEST_DATA "/arenas/spill-into-vault.ini");
    vault->arena.zones[0] = (TwBounds){{28, 34}, {40, 46}};
    assert_refused(tw_deploy_check(&vault->arena, &FAIR, 2, &error), "could never meet");
    assert_works(tw_deploy_check(&vault->arena, &(TwRules){.fair_starts = false}, 2, &error));
    vault->arena.zones[1] = vault->arena.zones[0];
    assert_works(tw_deploy_check(&vault->arena, &FAIR, 2, &error));
    assert_refused(tw_deploy_check(&vault->arena, &FAIR, 20, &error), "that can reach each other");
    free(vault);
}

static void a_lone_zone_is_used(void **state) {
    (void)state;
    TwError error;
    Skirmish *skirmish = skirmish_in("open");
    TwArena *arena = &skirmish->arena;
    assert_works(tw_arena_add_zone(arena, (TwPoint){90, 60}, (TwPoint){100, 70}, &error));
    for (uint32_t match = 0; match < 10; match++) {
        TwPose poses[2];
        deploy(arena, 2, 2, match, poses);
        assert_true(is_in(arena->zones[0], poses[match % 2]));
        assert_true(poses[1 - match % 2].x <= 16);
    }
    free(skirmish);
}

static void packed_teams_keep_apart_swap_sides_and_vary(void **state) {
    (void)state;
    enum {
        TANKS = 68
    };
    Skirmish *skirmish = skirmish_in("small");
    float before = 0;
    for (uint32_t match = 0; match < 8; match++) {
        TwPose poses[TANKS];
        deploy(&skirmish->arena, TANKS, 2, match, poses);
        float east[2] = {0};
        for (uint32_t tank = 0; tank < TANKS; tank++) {
            east[tank % 2] += poses[tank].x / (TANKS / 2.0f);
        }
        assert_true(east[match % 2] < 30 && east[1 - match % 2] > 50);
        assert_true(east[0] + east[1] != before);
        before = east[0] + east[1];
    }
    free(skirmish);
}

static void an_edited_arena_is_checked_saved_and_read_back(void **state) {
    (void)state;
    TwError error;
    Skirmish *skirmish = skirmish_in("maze");
    TwArena *arena = &skirmish->arena;
    assert_works(tw_arena_add_zone(arena, (TwPoint){30, 55}, (TwPoint){25, 45}, &error));
    assert_works(tw_arena_add_zone(arena, (TwPoint){125.5f, 5}, (TwPoint){135, 75}, &error));
    assert_refused(tw_arena_add_zone(arena, (TwPoint){0, 0}, (TwPoint){141, 5}, &error), "outside");
    assert_refused(tw_arena_save(arena, "a.ini", &error),
                   "start zone 1 of the arena 'maze' has no");
    assert_false(tw_path_exists("a.ini"));

    tw_arena_remove_wall(arena, 1);
    assert_true(tw_arena_is_clear(arena, (TwPoint){30, 50}, 10));
    assert_false(tw_arena_is_clear(arena, (TwPoint){110, 40}, 0));
    assert_works(tw_arena_save(arena, "a.ini", &error));
    TwArena read;
    assert_works(tw_arena_load(&read, "a.ini", &error));
    assert_true(tw_arena_same_walls(arena, &read));
    tw_arena_remove_zone(&read, 0);
    assert_near(read.zones[0].low.x, 125.5, 0);
    assert_false(tw_arena_same_walls(arena, &read));
    free(skirmish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_arenas_are_connected_and_follow_their_seed),
        cmocka_unit_test(a_gap_connects_only_if_a_tank_fits),
        cmocka_unit_test(teams_start_in_their_zones_and_crowds_spill_over),
        cmocka_unit_test(nobody_starts_shut_in),
        cmocka_unit_test(zones_that_walls_keep_apart_are_refused),
        cmocka_unit_test(a_lone_zone_is_used),
        cmocka_unit_test(packed_teams_keep_apart_swap_sides_and_vary),
        scratch_test(an_edited_arena_is_checked_saved_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
