/* What holds for every script, whatever body it is given. */
#include <stdlib.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "bots/builtin.h"
#include "bots/lead.h"
#include "support/battles.h"
#include "support/check.h"

static void each_describes_itself_and_its_target(void **state) {
    (void)state;
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        const TwBuiltinCrew *row = tw_builtin_crew_at(i);
        if (!row->bot || !row->bot->decide) {
            continue;
        }
        Skirmish *skirmish = skirmish_in("open");
        add_tank(skirmish, row->name, 0, (TwPose){30, 40, 0, 0});
        add_tank(skirmish, "idle", 1, (TwPose){60, 40, 0, 0});
        TwBattle *battle = tw_battle_create(&skirmish->def);
        play_on(battle, 1);
        const TwScriptDebug script = debug_of(battle, 0).script;
        assert_true(script.mode < script.mode_count && script.modes[script.mode][0]);
        assert_true(script.note || script.remark);
        assert_true(script.view > 0 && script.range > 30);
        assert_int_equal(script.target, 1);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_way_out_of_a_jam_is_equally_long_for_every_hull(void **state) {
    (void)state;
    for (uint64_t key = 0; key < 20; key++) {
        TwJam usual, slow;
        tw_jam_escape(&usual, &(TwBody){.speed = 1}, &(TwRandom){key});
        tw_jam_escape(&slow, &(TwBody){.speed = 0.5f}, &(TwRandom){key});
        assert_true(usual.steps_left >= 8);
        assert_int_equal(slow.steps_left, 2 * usual.steps_left);
    }
}

static void a_faster_shell_needs_less_lead(void **state) {
    (void)state;
    const TwPoint place = {0, 90};
    assert_near(tw_lead(place, 0, 0.8f, 90, &(TwBody){.shell_speed = 3}).x, 24, 1e-4);
    assert_near(tw_lead(place, 0, 0.8f, 90, &(TwBody){.shell_speed = 9}).x, 8, 1e-4);
}

static void the_veteran_finds_and_destroys_idle_in_a_slow_or_a_fast_hull(void **state) {
    (void)state;
    static const float SPEEDS[] = {0.5f, 2, TW_TOP_SPEED};
    for (size_t i = 0; i < TW_COUNT(SPEEDS); i++) {
        Skirmish *skirmish = skirmish_in("maze");
        add_tank(skirmish, "veteran", 0, (TwPose){0});
        add_tank(skirmish, "idle", 1, (TwPose){0});
        skirmish->entries[0].crew.build.hull.speed = SPEEDS[i];
        skirmish->def.poses = NULL;
        for (uint32_t match = 0; match < 10; match++) {
            skirmish->def.key = tw_random_key(1, TW_FOR_BATTLE, 0, match);
            TwBattle *battle = tw_battle_create(&skirmish->def);
            play_out(battle);
            assert_int_equal(tw_battle_frame(battle)->tanks[0].kills, 1);
            tw_battle_destroy(battle);
        }
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_describes_itself_and_its_target),
        cmocka_unit_test(a_way_out_of_a_jam_is_equally_long_for_every_hull),
        cmocka_unit_test(a_faster_shell_needs_less_lead),
        cmocka_unit_test(the_veteran_finds_and_destroys_idle_in_a_slow_or_a_fast_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
