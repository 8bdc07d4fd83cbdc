#include "battle/rule_set.h"
#include "support/check.h"

static TwRuleSet of_an_odd_run(void) {
    TwRuleSet set = tw_rule_set_usual();
    set.battle.hits = 3;
    set.battle.reload = 60;
    set.battle.steps = 300;
    set.rules.vision_range = 40;
    set.rules.fair_starts = false;
    return set;
}

static void a_run_is_shown_by_its_own_rules(void **state) {
    (void)state;
    for (TwRuleUse use = TW_RULES_IN_FULL; use <= TW_RULES_TO_SHOW; use++) {
        const TwRuleSet set = tw_rule_set_for(of_an_odd_run(), use);
        assert_int_equal(set.battle.hits, 3);
        assert_int_equal(set.battle.reload, 60);
        assert_int_equal(set.battle.steps, ((uint32_t[]){6000, 2400, 1200})[use]);
        assert_near(set.rules.vision_range, use == TW_RULES_IN_FULL ? 40 : 140, 0);
        assert_true(set.rules.fair_starts);
    }
    assert_int_equal(tw_rule_set_game().battle.hits, 5);
}

static void all_ratings_are_on_one_scale(void **state) {
    (void)state;
    const TwRuleSet set = tw_rule_set_for(of_an_odd_run(), TW_RULES_TO_RATE);
    assert_int_equal(set.battle.hits, 10);
    assert_int_equal(set.battle.reload, 20);
    assert_int_equal(set.battle.steps, 6000);
    assert_near(set.rules.vision_range, 140, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_shown_by_its_own_rules),
        cmocka_unit_test(all_ratings_are_on_one_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
