/* The battle rules, one at a time, with a person at the override of idle tanks. */
#include <math.h>
#include <stdlib.h>

#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/check.h"

#define WEST 3.1415927f

static const TwOrdersOverride FIRING = {.shoots = true, .orders.fire = true};

/* Tank 0 faces tank 1 along y = 40. */
static Skirmish *duel(const char *crew, float distance) {
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, crew, 0, (TwPose){10, 40, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){10 + distance, 40, WEST, WEST});
    return skirmish;
}

static TwBattle *begin(Skirmish *skirmish, TwOrdersOverride override) {
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 0, override);
    free(skirmish);
    return battle;
}

static void ten_hits_destroy_a_tank(void **state) {
    (void)state;
    TwBattle *battle = begin(duel("idle", 30), FIRING);
    uint32_t counts[TW_EVENT_DESTROYED + 1] = {0};
    const TwBattleFrame *frame = tw_battle_frame(battle);
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        TwEvent events[TW_MAX_EVENTS];
        const uint32_t count = tw_frame_events(play_on(battle, 1), events);
        for (const TwEvent *event = events; event < events + count; event++) {
            counts[event->kind]++;
            assert_true(event->kind != TW_EVENT_FIRED || frame->step % 20 == 1);
            assert_true(event->kind != TW_EVENT_HIT || fabsf(event->place.x - 37) < 0.01f);
        }
    }
    assert_memory_equal(counts, ((uint32_t[]){10, 0, 0, 10, 1}), sizeof counts);
    assert_int_equal(tw_battle_outcome(battle).winner, 0);
    assert_int_equal(tw_battle_outcome(battle).ending, TW_ENDING_DESTRUCTION);
    assert_int_equal(frame->tanks[0].kills, 1);
    assert_int_equal(frame->tanks[1].destroyed_at, 1 + 9 * 20 + 9);

    /* The scorch mark stays, and stops neither shells nor hulls. */
    tw_battle_override_orders(battle, 0, (TwOrdersOverride){true, true, {0.4f, 0.4f, 0, true}});
    play_on(battle, 150);
    assert_near(frame->tanks[1].pose.x, 40, 0);
    assert_near(frame->tanks[0].pose.x, 69.6, 0.01);
    assert_int_equal(frame->tanks[0].hits_dealt, 10);
    tw_battle_destroy(battle);
}

static void only_three_shells_fly_at_once(void **state) {
    (void)state;
    Skirmish *skirmish = duel("idle", 120);
    skirmish->def.battle.reload = 2;
    TwBattle *battle = begin(skirmish, FIRING);
    assert_int_equal(play_on(battle, 40)->tanks[0].shots, 3);
    assert_int_equal(play_on(battle, 10)->tanks[0].shots, 6);
    tw_battle_destroy(battle);
}

static void a_team_mate_blocks_shells_and_vision_unharmed(void **state) {
    (void)state;
    for (uint32_t team = 0; team < 2; team++) {
        Skirmish *skirmish = duel("idle", 40);
        add_tank(skirmish, "idle", team, (TwPose){30, 40, 0, 0});
        TwBattle *battle = begin(skirmish, FIRING);
        const TwBattleFrame *frame = play_on(battle, 100);
        assert_int_equal(frame->tanks[1].health, 10);
        assert_int_equal(frame->tanks[2].health, team == 0 ? 10 : 5);
        assert_near(debug_of(battle, 0).tank.vision[2], team == 0 ? 0 : 1 - 17.0 / 140, 0.001);
        assert_near(debug_of(battle, 0).tank.proximity[1], 0, 0);
        tw_battle_destroy(battle);
    }
}

static void a_thin_wall_shields_a_tank_right_behind_it(void **state) {
    (void)state;
    for (int i = 0; i < 12; i++) {
        const float distance = 30 + 0.25f * (float)i;
        Skirmish *skirmish = duel("idle", distance);
        add_box(skirmish, (TwPoint){distance + 6.8f, 30}, (TwPoint){distance + 6.9f, 50});
        TwBattle *battle = begin(skirmish, FIRING);
        assert_int_equal(play_on(battle, 40)->tanks[1].health, 10);
        tw_battle_destroy(battle);
    }
}

static void tanks_that_destroy_each_other_draw(void **state) {
    (void)state;
    TwBattle *battle = begin(duel("idle", 30), FIRING);
    tw_battle_override_orders(battle, 1, FIRING);
    play_on(battle, 200);
    assert_int_equal(tw_battle_outcome(battle).ending, TW_ENDING_DESTRUCTION);
    assert_int_equal(tw_battle_outcome(battle).winner, TW_NOBODY);
    tw_battle_destroy(battle);
}

static void at_the_limit_most_hits_left_win(void **state) {
    (void)state;
    for (int fires = 0; fires < 2; fires++) {
        Skirmish *skirmish = duel("idle", 30);
        skirmish->def.battle.steps = 50;
        TwBattle *battle = begin(skirmish, fires ? FIRING : (TwOrdersOverride){0});
        play_on(battle, 300);
        const TwOutcome expected = {TW_ENDING_TIME, fires ? 0 : TW_NOBODY, 50};
        const TwOutcome outcome = tw_battle_outcome(battle);
        assert_memory_equal(&outcome, &expected, sizeof outcome);
        tw_battle_destroy(battle);
    }
}

static void a_person_obeys_the_limits(void **state) {
    (void)state;
    TwBattle *battle =
        begin(duel("idle", 100), (TwOrdersOverride){true, true, {9, INFINITY, -9, false}});
    const TwBattleTank *tank = play_on(battle, 20)->tanks;
    assert_near(tank->pose.x, 10 + 19 * TW_MOTOR_MAX, 0.001);
    assert_near(tank->pose.turret, -20 * TW_TURRET_TOP_RATE, 0.001);
    tw_battle_override_orders(battle, 0, (TwOrdersOverride){true, true, {NAN, NAN, NAN, false}});
    play_on(battle, 5);
    assert_true(isfinite(tank->pose.x + tank->pose.turret));
    tw_battle_destroy(battle);
}

static void a_person_can_take_either_half_of_a_crew(void **state) {
    (void)state;
    TwBattle *driven = begin(duel("essay", 30), (TwOrdersOverride){.drives = true});
    const TwBattleTank *tank = play_on(driven, 100)->tanks;
    assert_near(tank->pose.x, 10, 0);
    assert_true(tank->hits_dealt > 0);
    tw_battle_destroy(driven);

    TwBattle *aimed = begin(duel("essay", 30), (TwOrdersOverride){.shoots = true});
    tank = play_on(aimed, 100)->tanks;
    assert_true(tw_apart(tw_centre(tank->pose), (TwPoint){10, 40}) > 5);
    assert_near(tank->pose.turret, 0, 0);
    assert_int_equal(tank->shots, 0);
    tw_battle_destroy(aimed);
}

/* The first shell comes from the left, and will pass one unit behind the centre. */
static void battle_senses_tell_of_shells_and_hits(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "champion", 0, (TwPose){50, 20, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){49, 60, WEST / 2, WEST / 2});
    TwBattle *battle = begin(skirmish, (TwOrdersOverride){.drives = true, .shoots = true});
    tw_battle_override_orders(battle, 1, FIRING);
    play_on(battle, 5);
    TwCrewDebug debug = debug_of(battle, 0);
    assert_near(debug.tank.extra_inputs[TW_DRIVER][0] + debug.tank.extra_inputs[TW_DRIVER][5], -1,
                0.001);
    assert_near(debug.tank.extra_inputs[TW_GUNNER][1] - debug.tank.extra_inputs[TW_GUNNER][4], 1,
                0.001);
    assert_near(debug.tank.extra_inputs[TW_GUNNER][2], 0, 0);
    play_on(battle, 10);
    debug = debug_of(battle, 0);
    assert_true(debug.tank.extra_inputs[TW_GUNNER][2] > 0.9f &&
                debug.tank.extra_inputs[TW_GUNNER][3] == 0);
    assert_near(debug.tank.extra_inputs[TW_GUNNER][0] + debug.tank.extra_inputs[TW_GUNNER][5], 0.9,
                0.001);
    tw_battle_destroy(battle);
}

static void turns_are_measured_as_libm_would(void **state) {
    (void)state;
    for (int i = -314; i <= 314; i++) {
        const double angle = i / 100.0;
        const TwPoint way = {(float)(7 * cos(angle)), (float)(-7 * sin(angle))};
        assert_near(remainder(tw_turn_to(1, way) - (angle - 1), 2 * TW_PI), 0, 2e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_hits_destroy_a_tank),
        cmocka_unit_test(only_three_shells_fly_at_once),
        cmocka_unit_test(a_team_mate_blocks_shells_and_vision_unharmed),
        cmocka_unit_test(a_thin_wall_shields_a_tank_right_behind_it),
        cmocka_unit_test(tanks_that_destroy_each_other_draw),
        cmocka_unit_test(at_the_limit_most_hits_left_win),
        cmocka_unit_test(a_person_obeys_the_limits),
        cmocka_unit_test(a_person_can_take_either_half_of_a_crew),
        cmocka_unit_test(battle_senses_tell_of_shells_and_hits),
        cmocka_unit_test(turns_are_measured_as_libm_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
