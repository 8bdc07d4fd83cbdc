/* Tanks of different bodies in one battle. */
#include <stdlib.h>

#include "support/battles.h"
#include "support/check.h"

static const TwOrdersOverride FIRE = {true, true, {.fire = true}};
static const TwOrdersOverride AHEAD = {
    true, true, {.left_motor = TW_MOTOR_MAX, .right_motor = TW_MOTOR_MAX}};

static void a_hull_goes_as_fast_as_its_body_says(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "idle", 0, (TwPose){.x = 10, .y = 20});
    add_tank(skirmish, "idle", 1, (TwPose){.x = 10, .y = 60});
    skirmish->entries[1].crew.build.hull.speed = 2;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 0, AHEAD);
    tw_battle_override_orders(battle, 1, AHEAD);
    const TwBattleTank *tanks = play_on(battle, 101)->tanks;
    assert_near(tanks[0].pose.x, 50, 0.01);
    assert_near(tanks[1].pose.x, 90, 0.01);
    assert_near(tw_tank_speed(&tanks[1]), 0.8, 1e-5);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void damage_and_reload_follow_the_gun_and_health_the_hull(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "idle", 0, (TwPose){.x = 10, .y = 40});
    add_tank(skirmish, "idle", 1, (TwPose){.x = 100, .y = 40});
    skirmish->entries[0].crew.build.gun = (TwGun){.reload = 2, .shell_speed = 3, .damage = 2.5f};
    skirmish->entries[1].crew.build.hull.armour = 0.7f;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 0, FIRE);
    assert_near(play_on(battle, 10)->tanks[1].health, 7, 0);
    assert_near(play_on(battle, 1)->tanks[1].health, 4.5, 0);
    const TwBattleFrame *frame = play_on(battle, 80);
    assert_int_equal(frame->tanks[1].destroyed_at, 91);
    assert_int_equal(frame->tanks[0].hits_dealt, 3);
    assert_near(frame->tanks[0].damage_dealt, 7, 0);
    assert_int_equal(frame->thing_count, 1);
    assert_int_equal(frame->things[0].tank, 1);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void at_the_time_limit_the_larger_share_of_health_wins(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "idle", 0, (TwPose){.x = 10, .y = 40});
    add_tank(skirmish, "idle", 1, (TwPose){.x = 40, .y = 40});
    skirmish->entries[1].crew.build.hull.armour = 2;
    skirmish->def.battle.steps = 15;
    for (int shot = 0; shot < 2; shot++) {
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, shot ? FIRE : (TwOrdersOverride){0});
        play_on(battle, 15);
        assert_int_equal(tw_battle_outcome(battle).winner, shot ? 0 : TW_NOBODY);
        tw_battle_destroy(battle);
    }
    free(skirmish);
}

/* The target crosses the line of fire at top speed, so a shot that leads it wrongly misses. */
static void scripts_lead_by_the_true_speeds(void **state) {
    (void)state;
    static const float SPEEDS[][2] = {{1, 1}, {2, 1}, {1, 3}, {2, 3}, {1, 0.6f}};
    for (size_t i = 0; i < sizeof SPEEDS / sizeof *SPEEDS; i++) {
        Skirmish *skirmish = skirmish_in("open");
        add_tank(skirmish, "veteran", 0, (TwPose){50, 5, -1.9f, -1.9f});
        add_tank(skirmish, "idle", 1, (TwPose){.x = 20, .y = 70});
        skirmish->entries[1].crew.build.hull.speed = SPEEDS[i][0];
        skirmish->entries[0].crew.build.gun.shell_speed = SPEEDS[i][1];
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 1, AHEAD);
        const uint32_t shots = play_on(battle, 90)->tanks[0].shots;
        assert_true(shots >= 4);
        /* All but the first, which is fired before the target has been followed. */
        assert_true(play_on(battle, 40)->tanks[0].hits_dealt >= shots - 1);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hull_goes_as_fast_as_its_body_says),
        cmocka_unit_test(damage_and_reload_follow_the_gun_and_health_the_hull),
        cmocka_unit_test(at_the_time_limit_the_larger_share_of_health_wins),
        cmocka_unit_test(scripts_lead_by_the_true_speeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
