#include <math.h>
#include <stdlib.h>

#include "bots/scorpion.h"
#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/check.h"

static const TwPoint HOME = {70, 40};

/* A scorpion that is held still, with its enemy out of sight. */
static Skirmish *lone_scorpion(void) {
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "scorpion", 0, (TwPose){HOME.x, HOME.y, 0.3f, 0.3f});
    add_tank(skirmish, "idle", 1, (TwPose){5, 5, 0, 0});
    return skirmish;
}

/* Steps until it is in that state; `limit` if it never is. */
static uint32_t steps_until(TwBattle *battle, TwScorpionState state, uint32_t limit) {
    uint32_t steps = 0;
    for (; steps < limit && debug_of(battle, 0).script.mode != state; steps++) {
        tw_battle_step(battle);
    }
    return steps;
}

/* In degrees, over all bearings and a spread of distances. */
static double mean_error(float wave_speed) {
    Skirmish *skirmish = lone_scorpion();
    skirmish->def.battle.tuning[TW_WAVE_SPEED].number = wave_speed;
    skirmish->def.battle.tuning[TW_SCORPION_CONFIDENCE].number = 0.001f;
    const uint32_t bearings = test_size(72, 720);
    double total = 0;
    for (uint32_t i = 0; i < bearings; i++) {
        const double bearing = 2 * TW_PI * i / bearings;
        const TwPoint way = {(float)cos(bearing), (float)sin(bearing)};
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, (TwOrdersOverride){.drives = true});
        tw_battle_add_wave(battle, tw_along(HOME, way, 15 + (float)(i * 37 % 230) / 10));
        assert_true(steps_until(battle, TW_SCORPION_MOVING, 60) < 60);
        const TwPoint estimate = debug_of(battle, 0).script.needle.way;
        total += fabs(remainder(atan2f(estimate.y, estimate.x) - bearing, 2 * TW_PI));
        tw_battle_destroy(battle);
    }
    free(skirmish);
    return total / bearings / TW_DEGREE;
}

static void its_estimate_is_within_15_degrees(void **state) {
    (void)state;
    const double error = mean_error(tw_battle_rules_default().tuning[TW_WAVE_SPEED].number);
    print_message("mean error %.1f degrees\n", error);
    assert_true(error < 15);
    assert_true(mean_error(2.4f) > error);
}

static void a_wall_leaves_it_deaf(void **state) {
    (void)state;
    /* The last is so near that sensors reach through it. */
    const float walls[] = {0, 55, 43.1f};
    for (int i = 0; i < 3; i++) {
        Skirmish *skirmish = lone_scorpion();
        if (i > 0) {
            add_box(skirmish, (TwPoint){55, walls[i]}, (TwPoint){85, walls[i] + 0.1f});
        }
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, (TwOrdersOverride){.drives = true});
        tw_battle_add_wave(battle, (TwPoint){70, 70});
        assert_int_equal(steps_until(battle, TW_SCORPION_IDLE, 200) == 200, i > 0);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void it_turns_to_a_click_and_goes_through_its_states(void **state) {
    (void)state;
    Skirmish *skirmish = lone_scorpion();
    TwBattle *battle = tw_battle_create(&skirmish->def);
    const TwPoint click = {80, 70};
    tw_battle_add_wave(battle, click);
    assert_true(steps_until(battle, TW_SCORPION_IDLE, 40) < 40);
    assert_int_equal(steps_until(battle, TW_SCORPION_MOVING, 40), 7);
    const TwPoint way = tw_way(tw_centre(tw_battle_frame(battle)->tanks[0].pose), click);
    assert_int_equal(steps_until(battle, TW_SCORPION_IDLE, 99), 60);
    const TwPose pose = tw_battle_frame(battle)->tanks[0].pose;
    assert_near(tw_turn_to(pose.heading, way), 0, 0.6);
    assert_near(tw_length(debug_of(battle, 0).script.needle.way), 0, 0);
    /* Its own tracks have made waves all this while. */
    assert_int_equal(steps_until(battle, TW_SCORPION_WANDERING, 200), 100);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void it_hears_a_moving_tank_and_attacks_it(void **state) {
    (void)state;
    for (int moves = 0; moves < 2; moves++) {
        Skirmish *skirmish = lone_scorpion();
        skirmish->poses[1] = (TwPose){35, 40, 0, 0};
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, (TwOrdersOverride){.drives = true});
        tw_battle_override_orders(battle, 1,
                                  (TwOrdersOverride){moves, false, {0.2f, -0.2f, 0, false}});
        assert_int_equal(steps_until(battle, TW_SCORPION_ATTACKING, 150) < 150, moves);
        assert_int_equal(play_on(battle, 60)->tanks[0].hits_dealt > 0, moves);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_wave_fades_by_its_formula(void **state) {
    (void)state;
    Skirmish *skirmish = lone_scorpion();
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_add_wave(battle, (TwPoint){5, 75});
    play_on(battle, 50);
    uint32_t count;
    const TwWave *wave = tw_battle_waves(battle, &count);
    assert_true(count > 0);
    assert_near(wave->radius, 56, 0.001);
    assert_near(wave->intensity, 3000 * exp(-56.0 / 60) / (2 * TW_PI * 56), 0.001);
    tw_battle_destroy(battle);
    free(skirmish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_estimate_is_within_15_degrees),
        cmocka_unit_test(a_wall_leaves_it_deaf),
        cmocka_unit_test(it_turns_to_a_click_and_goes_through_its_states),
        cmocka_unit_test(it_hears_a_moving_tank_and_attacks_it),
        cmocka_unit_test(a_wave_fades_by_its_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
