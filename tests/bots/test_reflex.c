#include <stdlib.h>

#include "bots/reflex.h"
#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/check.h"

/* A vehicle that faces east, and one stimulus of a kind 15 units to its left or right. The tank
 * that fires the shell is an enemy, to which the vehicle is indifferent. */
static TwBattle *stimulated(const TwReflexPreset *preset, TwStimulus kind, float left) {
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "reflex", 0, (TwPose){70, 40, 0, 0});
    tw_reflex_crew(&skirmish->crews[0], preset);
    const float x = kind == TW_STIMULUS_SHELL ? 55 : 75;
    add_tank(skirmish, "idle", kind != TW_STIMULUS_MATE, (TwPose){x, 40 + 15 * left, 0, 0});
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 1,
                              (TwOrdersOverride){true, true, {.fire = kind == TW_STIMULUS_SHELL}});
    free(skirmish);
    return battle;
}

/* Above 0 if it turns towards the stimulus. */
static float turn_towards(TwStimulus wired, TwStimulus kind, uint32_t crossed, float weight) {
    float turns[2];
    for (uint32_t side = 0; side < 2; side++) {
        TwReflexPreset preset = {.rest = 0.1f};
        preset.weights[wired][crossed] = weight;
        TwBattle *battle = stimulated(&preset, kind, side == 0 ? 1.0f : -1.0f);
        turns[side] = play_on(battle, 12)->tanks[0].pose.heading;
        tw_battle_destroy(battle);
    }
    assert_near(turns[0], -turns[1], 1e-5);
    return turns[1];
}

static void it_turns_as_the_signs_of_its_weights_say(void **state) {
    (void)state;
    static const float WEIGHTS[TW_STIMULI] = {0.02f, 0.08f, 0.3f};
    for (TwStimulus kind = TW_STIMULUS_ENEMY; kind < TW_STIMULI; kind++) {
        assert_true(turn_towards(kind, kind, 1, WEIGHTS[kind]) > 0.01f);   /* aggression */
        assert_true(turn_towards(kind, kind, 0, WEIGHTS[kind]) < -0.01f);  /* fear */
        assert_true(turn_towards(kind, kind, 0, -WEIGHTS[kind]) > 0.01f);  /* love */
        assert_true(turn_towards(kind, kind, 1, -WEIGHTS[kind]) < -0.01f); /* exploring */
        assert_near(turn_towards((kind + 1) % TW_STIMULI,
                                 kind == TW_STIMULUS_SHELL ? TW_STIMULUS_MATE : kind, 1, 0.1f),
                    0, 1e-6);
    }
}

static void its_overlay_shows_its_sensors_and_turning_centre(void **state) {
    (void)state;
    const TwReflexPreset preset = {.rest = 0.1f, .weights = {{0, 0.02f}}};
    TwBattle *battle = stimulated(&preset, TW_STIMULUS_ENEMY, 1);
    const TwPose before = play_on(battle, 20)->tanks[0].pose;
    const TwReflexDebug reflex = debug_of(battle, 0).reflex;
    for (int side = 0; side < 2; side++) {
        const float distance = tw_apart(reflex.sensors[side], (TwPoint){75, 55});
        assert_near(reflex.activity[TW_STIMULUS_ENEMY][side], 1600 / distance / distance, 0.001);
        assert_near(reflex.weights[side][TW_STIMULUS_ENEMY][1 - side], 0.02, 1e-5);
    }
    const TwPose after = play_on(battle, 1)->tanks[0].pose;
    const float radius =
        tw_apart(tw_centre(before), tw_centre(after)) / (before.heading - after.heading);
    assert_true(reflex.turning && reflex.turning_centre.y > before.y);
    assert_near(tw_apart(reflex.turning_centre, tw_centre(before)) / radius, 1, 0.05);
    tw_battle_destroy(battle);
}

/* From a start at 40 units. */
static float distance_kept(const char *crew, uint32_t other_team) {
    Skirmish *skirmish = skirmish_in("open");
    skirmish->def.battle.hits = 1000;
    add_tank(skirmish, crew, 0, (TwPose){70, 40, -1.2f, 0});
    add_tank(skirmish, "idle", other_team, (TwPose){110, 40, 0, 0});
    TwBattle *battle = tw_battle_create(&skirmish->def);
    float total = 0;
    for (int i = 0; i < 40; i++) {
        total += tw_apart(tw_centre(play_on(battle, 20)->tanks[0].pose), (TwPoint){110, 40});
    }
    tw_battle_destroy(battle);
    free(skirmish);
    return total / 40;
}

static void the_temperaments_hunt_flee_and_flock(void **state) {
    (void)state;
    assert_near(distance_kept("reflex", 1), 15, 15);
    assert_near(distance_kept("reflex-shy", 1), 100, 45);
    assert_near(distance_kept("reflex-flock", 0), 15, 15);
    assert_near(distance_kept("reflex", 0), 100, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_turns_as_the_signs_of_its_weights_say),
        cmocka_unit_test(its_overlay_shows_its_sensors_and_turning_centre),
        cmocka_unit_test(the_temperaments_hunt_flee_and_flock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
