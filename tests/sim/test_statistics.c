/* With noise and random starts, the essay's crew scores what it scored in the original program. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bots/builtin.h"
#include "evolve/exam.h"
#include "support/check.h"
#include "support/csv.h"
#include "support/fights.h"

static TwExam examine_kernel(const TwArena *arena) {
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){0}, &error);
    const TwExamDef def = {arena, tw_rules_classic(), tw_crew_essay(), tw_crew_essay(), 1024, 1};
    TwExam exam;
    assert_true(tw_exam(engine, &def, &exam));
    tw_engine_destroy(engine);
    return exam;
}

static TwExam examine_baseline(const TwArena *arena) {
    const TwCrewRef essay = tw_crew_essay();
    TwTally steering = {0};
    TwTally aiming = {0};
    for (uint32_t i = 0; i < 50; i++) {
        TwPlainFight fight = tw_plain_fight(arena, tw_random_key(1, TW_FOR_EXAM, 0, i));
        const TwPlainTank *west = tw_plain_add_tank(&fight, essay.genes[0], essay.genes[1]);
        const TwPlainTank *east = tw_plain_add_tank(&fight, essay.genes[0], essay.genes[1]);
        tw_plain_step(&fight, TW_PLAIN_STEPS);
        tw_tally_add(&steering, (west->steering_total + east->steering_total) / 2);
        tw_tally_add(&aiming, (west->aiming_total + east->aiming_total) / 2);
        tw_plain_fight_free(&fight);
    }
    return (TwExam){.steering = tw_tally_estimate(&steering), .aiming = tw_tally_estimate(&aiming)};
}

static void check_arena(TwExam (*examine)(const TwArena *), const char *ours, const char *theirs) {
    TwArena *arena = builtin_arena(ours);
    const TwExam exam = examine(arena);
    free(arena);

    uint32_t checked = 0;
    for (Csv csv = csv_open("statistics.csv"); csv_next(&csv);) {
        if (strcmp(csv_text(&csv, "arena"), theirs) == 0) {
            const char *fitness = csv_text(&csv, "fitness");
            const TwEstimate found = strcmp(fitness, "steering") == 0 ? exam.steering : exam.aiming;
            const double expected = csv_number(&csv, "mean");
            const double error = hypot(found.se, csv_number(&csv, "standard_error"));
            print_message("%s %s: %.1f, original %.1f, combined error %.1f\n", ours, fitness,
                          found.mean, expected, error);
            assert_near(found.mean, expected, 4 * error);
            checked++;
        }
    }
    assert_int_equal(checked, 2);
}

static void the_kernel_scores_like_the_original(void **state) {
    (void)state;
    check_arena(examine_kernel, "maze", "walled");
    check_arena(examine_kernel, "open", "empty");
}

static void the_baseline_scores_like_the_original(void **state) {
    (void)state;
    check_arena(examine_baseline, "maze", "walled");
    check_arena(examine_baseline, "open", "empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernel_scores_like_the_original),
        cmocka_unit_test(the_baseline_scores_like_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
