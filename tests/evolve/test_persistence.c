#include <stdlib.h>

#include "bots/builtin.h"
#include "evolve/persistence.h"
#include "support/check.h"
#include "support/fights.h"

static TwPersistence measure(const char *arena_name, TwRules rules, TwCrewRef crew,
                             TwOcclusions occlusions) {
    TwArena *arena = builtin_arena(arena_name);
    const TwExamDef exam = {arena, rules, crew, tw_crew_essay(), 8, 1};
    TwPersistence persistence;
    tw_persistence_measure(&exam, &occlusions, &persistence);
    free(arena);
    return persistence;
}

static double mean_of(const TwPersistence *persistence, uint32_t length, TwRecoveryMeasure which) {
    assert_true(persistence->recoveries[length].occlusions > 0);
    return persistence->recoveries[length].measures[which].mean;
}

static void the_essays_gunner_goes_back_to_scanning(void **state) {
    (void)state;
    const TwPersistence blinks = measure("small", tw_rules_classic(), tw_crew_essay(),
                                         (TwOcclusions){TW_OCCLUSION_BLINK, {1, 80}, 2, 1});
    assert_int_equal(blinks.recoveries[0].occlusions, blinks.recoveries[1].occlusions);
    assert_true(mean_of(&blinks, 0, TW_RECOVERY_ERROR) < 0.3);
    assert_true(mean_of(&blinks, 1, TW_RECOVERY_ERROR) > 1);
    assert_true(mean_of(&blinks, 1, TW_RECOVERY_GAIN) < -0.3);
    assert_true(mean_of(&blinks, 1, TW_RECOVERY_SEARCH) >
                10 + mean_of(&blinks, 0, TW_RECOVERY_SEARCH));
}

static void a_turret_that_never_turns_is_a_frozen_one(void **state) {
    (void)state;
    TwCrew idle;
    assert_true(tw_crew_builtin("idle", &idle));
    const TwPersistence blinks =
        measure("small", tw_rules_classic(), tw_crew_ref(&idle), tw_occlusions_default());
    for (uint32_t i = 0; i < tw_occlusions_default().length_count; i++) {
        assert_near(mean_of(&blinks, i, TW_RECOVERY_ERROR), mean_of(&blinks, i, TW_RECOVERY_FROZEN),
                    1e-5);
    }
    assert_true(blinks.lost.mean > 0.6);
}

static void only_walls_make_wall_occlusions(void **state) {
    (void)state;
    const TwOcclusions walls = {TW_OCCLUSION_WALL, {100, TW_MAX_OCCLUSION_STEPS}, 2, 3};
    const TwPersistence open = measure("open", tw_rules_classic(), tw_crew_essay(), walls);
    const TwPersistence maze = measure("maze", tw_rules_classic(), tw_crew_essay(), walls);
    assert_int_equal(open.recoveries[0].occlusions + open.recoveries[1].occlusions, 0);
    assert_true(mean_of(&maze, 0, TW_RECOVERY_FROZEN) < mean_of(&maze, 1, TW_RECOVERY_FROZEN));
    assert_near(open.lost.mean, 0.5, 0.3);
}

static void a_blind_gunner_has_lost_its_target(void **state) {
    (void)state;
    TwRules rules = tw_rules_classic();
    rules.motors = false;
    rules.vision_range = 1;
    rules.steps = 200;
    const TwPersistence blind = measure("open", rules, tw_crew_essay(), tw_occlusions_default());
    assert_near(blind.lost.mean, 1, 0);
    assert_int_equal(blind.recoveries[0].occlusions, 0);
}

static void lengths_rise_within_limits(void **state) {
    (void)state;
    TwError error;
    TwOcclusions occlusions = {0};
    assert_true(tw_occlusions_parse_lengths(&occlusions, "5, 7 2000", &error));
    const char *const bad[] = {"", "0", "5,5", "2001", "-3", "5x", "1.5", "1,2,3,4,5,6,7,8,9"};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        assert_false(tw_occlusions_parse_lengths(&occlusions, bad[i], &error));
    }
    assert_int_equal(occlusions.length_count, 3);
    assert_int_equal(occlusions.lengths[2], 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_essays_gunner_goes_back_to_scanning),
        cmocka_unit_test(a_turret_that_never_turns_is_a_frozen_one),
        cmocka_unit_test(only_walls_make_wall_occlusions),
        cmocka_unit_test(a_blind_gunner_has_lost_its_target),
        cmocka_unit_test(lengths_rise_within_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
