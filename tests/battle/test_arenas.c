#include <stdlib.h>

#include "bots/navmap.h"
#include "sim/arena/deploy.h"
#include "sim/arena/generator.h"
#include "sim/arena/plane.h"
#include "store/arena_file.h"
#include "support/battles.h"
#include "support/scratch.h"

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
        assert_works(tw_deploy_check(&arena, 2, &error));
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
    const TwArena *arena = &skirmish->arena;
    uint32_t places[TW_MAX_TANKS];
    TwPose poses[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < TW_MAX_TANKS; tank++) {
        places[tank] = tank % 4;
    }
    for (uint32_t tanks = 8; tanks <= TW_MAX_TANKS; tanks *= 4) {
        tw_deploy(arena, places, tanks, 0, tanks, poses);
        for (uint32_t tank = 0; tank < tanks; tank++) {
            const TwPoint place = tw_centre(poses[tank]);
            const TwZone zone = arena->zones[places[tank]];
            assert_true(tanks > 8 || (place.x >= zone.low.x && place.x <= zone.high.x &&
                                      place.y >= zone.low.y && place.y <= zone.high.y));
            assert_true(tw_arena_is_clear(arena, place, TW_HULL_RADIUS));
            for (uint32_t other = 0; other < tank; other++) {
                assert_true(tw_apart(place, tw_centre(poses[other])) > 2 * TW_HULL_RADIUS);
            }
        }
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
        scratch_test(an_edited_arena_is_checked_saved_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
