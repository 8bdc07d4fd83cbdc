/* The table of settings, and recipes as they are in memory. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fights.h"
#include "support/runs.h"

static const TwSetting *setting_of(const char *key) {
    TwError error;
    const TwSetting *setting = tw_setting_find(key, &error);
    assert_non_null(setting);
    return setting;
}

static void the_classic_settings_are_those_of_the_rules(void **state) {
    (void)state;
    const char *const expected[][2] = {
        {"arena", "maze"},         {"tanks", "2"},          {"steps", "4000"},
        {"proximity_range", "20"}, {"vision_range", "140"}, {"motor_noise", "0.02"},
        {"vision_noise", "0.02"},  {"hidden", "4"},         {"scoring", "pairs"},
        {"fights", "5"},           {"population", "100"},   {"selection", "rank"},
        {"elites", "5"},           {"crossover", "0.05"},   {"mutation", "diagonal"},
        {"sigma", "0.2"},          {"locus_rate", "0.04"},
    };
    const TwSettings classic = tw_settings_classic();
    for (size_t i = 0; i < TW_COUNT(expected); i++) {
        assert_string_equal(tw_setting_text(setting_of(expected[i][0]), &classic).text,
                            expected[i][1]);
    }
}

static void check_round_trip(const TwSetting *setting, const char *text, double value) {
    const TwSettings classic = tw_settings_classic();
    TwSettings first = classic;
    TwSettings second = classic;
    TwError error;
    assert_true(tw_setting_parse(setting, &first, text, &error));
    assert_near(tw_setting_value(setting, &first), value, 0);
    assert_true(tw_setting_parse(setting, &second, tw_setting_text(setting, &first).text, &error));
    assert_near(tw_setting_value(setting, &second), value, 0);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *other = tw_setting_at(i);
        if (other != setting) {
            assert_string_equal(tw_setting_text(other, &first).text,
                                tw_setting_text(other, &classic).text);
        }
    }
}

static void every_value_survives_being_written_and_touches_no_other(void **state) {
    (void)state;
    TwRandom random = {1};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        assert_ptr_equal(setting_of(setting->key), setting);
        assert_true(strlen(setting->help) > 10);
        for (uint32_t k = 0; setting->choices && setting->choices[k]; k++) {
            check_round_trip(setting, setting->choices[k], k);
        }
        for (int k = 0; setting->type <= TW_SETTING_NUMBER && k < 30; k++) {
            /* A build's numbers skip from 0 to their least. */
            const double least = tw_setting_is_of_build(setting) ? setting->max / 20 : setting->min;
            const double inside = tw_random_uniform(&random, (float)least, (float)setting->max);
            double value = k == 0 ? setting->min : k == 1 ? setting->max : inside;
            value = setting->type == TW_SETTING_COUNT ? floor(value) : value;
            char text[32];
            snprintf(text, sizeof text, "%.17g", value);
            check_round_trip(setting, text,
                             setting->type == TW_SETTING_COUNT ? value : (float)value);
        }
    }
}

static void check_refused(const TwSetting *setting, const char *text) {
    TwSettings settings = tw_settings_classic();
    const TwSettingText before = tw_setting_text(setting, &settings);
    TwError error;
    if (tw_setting_parse(setting, &settings, text, &error)) {
        fail_msg("%s took '%s'", setting->key, text);
    }
    assert_mentions(error.message, setting->key);
    assert_string_equal(tw_setting_text(setting, &settings).text, before.text);
}

static void bad_values_are_refused_by_name_and_change_nothing(void **state) {
    (void)state;
    const char *const nonsense[] = {"nan", "inf", "1e999", "-1",        "2x",
                                    "-",   ".",   "1,000", "4294967298"};
    char too_long[TW_SETTING_TEXT_MAX + 1] = "";
    memset(too_long, '1', sizeof too_long - 1);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        check_refused(setting, "");
        check_refused(setting, too_long);
        if (tw_setting_is_name(setting)) {
            continue;
        }
        for (size_t k = 0; k < TW_COUNT(nonsense); k++) {
            check_refused(setting, nonsense[k]);
        }
        char text[32];
        snprintf(text, sizeof text, "%.0f", setting->max + 1);
        check_refused(setting, text);
        if (setting->type == TW_SETTING_COUNT) {
            check_refused(setting, "2.5");
        }
    }
}

static void case_and_decimal_commas_are_forgiven_and_typos_corrected(void **state) {
    (void)state;
    check_round_trip(setting_of("SIGMA"), "0,25", 0.25);
    check_round_trip(setting_of("Mutation"), "LOCUS", TW_MUTATION_LOCUS);
    TwError error;
    assert_null(tw_setting_find("popluation", &error));
    assert_mentions(error.message, "'population'");
}

static void a_stage_lasts_until_the_next_one(void **state) {
    (void)state;
    TwRecipe recipe;
    tw_recipe_init(&recipe);
    set_stage(&recipe, 20, "fights=3");
    set_stage(&recipe, 10, "fights=9 elites=1");
    set_stage(&recipe, 10, "fights=2");
    TwRecipe copy = {0};
    tw_recipe_copy(&copy, &recipe);
    TwError error;
    assert_true(tw_recipe_override(&copy, 15, setting_of("fights"), "7", &error));
    assert_false(tw_recipe_override(&copy, 2, setting_of("elites"), "many", &error));
    for (uint32_t generation = 1; generation < 30; generation++) {
        const uint32_t fights = generation < 10 ? 5 : generation < 20 ? 2 : 3;
        assert_int_equal(tw_recipe_settings(&recipe, generation).fights, fights);
        assert_int_equal(tw_recipe_settings(&copy, generation).fights,
                         generation < 15 ? fights : 7);
        assert_int_equal(tw_recipe_settings(&copy, generation).elites, generation < 10 ? 5 : 1);
    }
    tw_recipe_free(&recipe);
    tw_recipe_free(&copy);
}

static void a_new_task_raises_the_learning_rate_for_a_while(void **state) {
    (void)state;
    TwRecipe recipe;
    tw_recipe_init(&recipe);
    set_stage(&recipe, 1, "learning_rate=0.125 adapt_rate=0.25 adapt_generations=3 reward_win=7");
    set_stage(&recipe, 5, "reward_win=7 sigma=0.5");
    set_stage(&recipe, 10, "reward_win=8");
    set_stage(&recipe, 20, "foes=dodger");
    set_stage(&recipe, 22, "learning_rate=0.5");
    for (uint32_t generation = 1; generation < 30; generation++) {
        const TwSettings settings = tw_recipe_settings(&recipe, generation);
        const bool raised = generation >= 20 || (generation >= 10 && generation < 13);
        const float usual = generation >= 22 ? 0.5f : raised ? 0.25f : 0.125f;
        assert_true(tw_recipe_learning_rate(&recipe, generation, &settings) == usual);
    }
    tw_recipe_free(&recipe);
}

static uint64_t hash_after_a_new_reward(const char *settings) {
    TwEvolution run = small_run(1, "optimiser=mirrored elites=0");
    set_stage(&run.recipe, 2, "reward_win=8");
    set_stage(&run.recipe, 2, settings);
    evolve(&run, 4);
    const uint64_t hash = hash_run(&run);
    tw_evolution_free(&run);
    return hash;
}

static void the_parent_moves_at_the_raised_rate(void **state) {
    (void)state;
    const uint64_t raised = hash_after_a_new_reward("adapt_rate=0.25");
    assert_int_equal(raised, hash_after_a_new_reward("learning_rate=0.25"));
    assert_int_not_equal(raised, hash_after_a_new_reward("adapt_rate=0"));
}

static void a_stage_that_cannot_run_is_found_beforehand(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"hidden=3", "even"},
        {"elites=12", "elites"},
        {"population=100000 islands=2", "limit"},
        {"sigma=0 sigma_max=1", "sigma"},
        {"blink_every=5 blink_steps=5", "blink_steps"},
        {"arena=moon", "moon"},
        {"exam_arena=moon", "moon"},
        {"tanks=128", "room"},
    };
    for (size_t i = 0; i < TW_COUNT(cases); i++) {
        TwEvolution run = small_run(1, "");
        set_stage(&run.recipe, 4, "sigma=2");
        set_stage(&run.recipe, 9, cases[i][0]);
        uint32_t stage = 0;
        TwError error;
        assert_false(tw_recipe_check(&run.recipe, &stage, &error));
        assert_int_equal(stage, 9);
        assert_mentions(error.message, cases[i][1]);
        tw_evolution_free(&run);
    }
}

static void an_arena_name_means_one_set_of_walls(void **state) {
    (void)state;
    TwEvolution run = small_run(1, "");
    TwArena *arena = builtin_arena("maze");
    TwError error;
    assert_true(tw_recipe_add_arena(&run.recipe, arena, &error));
    arena->corners[5].x += 1;
    assert_false(tw_recipe_add_arena(&run.recipe, arena, &error));
    assert_int_equal(run.recipe.arena_count, 3);
    free(arena);
    tw_evolution_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_settings_are_those_of_the_rules),
        cmocka_unit_test(every_value_survives_being_written_and_touches_no_other),
        cmocka_unit_test(bad_values_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(case_and_decimal_commas_are_forgiven_and_typos_corrected),
        cmocka_unit_test(a_stage_lasts_until_the_next_one),
        cmocka_unit_test(a_new_task_raises_the_learning_rate_for_a_while),
        cmocka_unit_test(the_parent_moves_at_the_raised_rate),
        cmocka_unit_test(a_stage_that_cannot_run_is_found_beforehand),
        cmocka_unit_test(an_arena_name_means_one_set_of_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
