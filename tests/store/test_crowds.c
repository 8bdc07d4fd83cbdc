/* A crowd that is stored and read back goes on as one left alone. */
#include <stdlib.h>

#include "base/memory.h"
#include "sim/bytes.h"
#include "store/crowd_file.h"
#include "support/crowds.h"
#include "support/scratch.h"

static TwBuffer encoded(TwSurvival *survival, const char *assignments) {
    TwCrowdMetadata metadata = {.recipe = small_crowd_recipe(assignments), .rules_version = 1};
    TwBuffer file = {0};
    tw_crowd_encode(&file, tw_survival_settle(survival), &metadata);
    tw_recipe_free(&metadata.recipe);
    return file;
}

static TwCrowd *decoded(const TwBuffer *file, TwError *error) {
    TwCrowdMetadata metadata;
    TwCrowd *crowd = tw_crowd_decode(file, &metadata, error);
    if (crowd) {
        tw_recipe_free(&metadata.recipe);
    }
    return crowd;
}

static TwSurvival *reopened(TwSurvival *survival, const char *assignments) {
    TwBuffer file = encoded(survival, assignments);
    tw_survival_destroy(survival);
    TwError error;
    TwCrowd *crowd = decoded(&file, &error);
    assert_works(crowd != NULL);
    tw_buffer_free(&file);
    return tw_survival_create(crowd);
}

static void a_stored_crowd_goes_on_to_the_same_bytes(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "tanks=40",
        "guns=on battle_senses=on stop_to_shoot=on energy=300 reload=5",
        "guns=on network=single neurons=feedforward symmetry=off hidden=3",
        "sigma=1000 hidden=16",
    };
    for (size_t i = 0; i < TW_COUNT(CASES); i++) {
        TwSurvival *both[2];
        for (int k = 0; k < 2; k++) {
            both[k] = small_crowd(i, CASES[i]);
            release_crew(both[k], "champion");
            release_crew(both[k], "reflex");
        }
        for (uint32_t stretch = 0; stretch < 7; stretch++) {
            both[1] = reopened(both[1], CASES[i]);
            live_on(both[0], 3 + 29 * stretch);
            live_on(both[1], 3 + 29 * stretch);
            assert_true(same_crowds(both[0], both[1]));
        }
        assert_true(live_on(both[1], 1)->births > 10);
        assert_false(same_crowds(both[0], both[1]));
        tw_survival_destroy(both[0]);
        tw_survival_destroy(both[1]);
    }
}

/* The kernel's clock goes round at 2^23 steps, and the keys of random streams have two halves. */
static void a_very_old_crowd_does_too(void **state) {
    (void)state;
    TwSurvival *young = small_crowd(1, "guns=on");
    TwCrowd *crowd = tw_duplicate(tw_survival_settle(young), 1, sizeof *crowd);
    tw_survival_destroy(young);
    crowd->steps = (UINT64_C(1) << 32) - 150;
    crowd->arrivals = UINT32_MAX - 5;
    crowd->census.period_merges = 19;
    crowd->census.period_count = (uint32_t)(crowd->steps / tw_census_period_steps(&crowd->census));
    TwSurvival *alone = tw_survival_create(crowd);
    TwSurvival *stored = tw_survival_copy(alone);
    live_on(stored, 150);
    stored = reopened(stored, "guns=on");
    live_on(stored, 150);
    assert_true(live_on(alone, 300)->arrivals > UINT32_MAX);
    assert_true(same_crowds(alone, stored));
    tw_survival_destroy(alone);
    tw_survival_destroy(stored);
}

static void damage_and_newer_versions_are_refused(void **state) {
    (void)state;
    TwSurvival *survival = small_crowd(1, "");
    live_on(survival, 200);
    TwBuffer file = encoded(survival, "");
    tw_survival_destroy(survival);
    TwError error;
    for (size_t size = 0; size < file.size; size += 997) {
        assert_refused(decoded(&(TwBuffer){file.data, size, 0}, &error), "damaged or cut off");
    }
    file.data[file.size / 2] ^= 1;
    assert_refused(decoded(&file, &error), "damaged or cut off");
    file.data[file.size / 2] ^= 1;
    file.data[16]++;
    file.size -= 4;
    tw_bytes_seal(&file);
    assert_refused(decoded(&file, &error), "newer Tank Wars (rules 2");
    file.data[12]++;
    assert_refused(decoded(&file, &error), "newer Tank Wars (file format 4");
    tw_buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_crowd_goes_on_to_the_same_bytes),
        cmocka_unit_test(a_very_old_crowd_does_too),
        cmocka_unit_test(damage_and_newer_versions_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
