/* Tracking, the trigger, the measures of style, and the scripted duellists. */
#include <stdlib.h>
#include <string.h>

#include "battle/battles_play.h"
#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/check.h"

/* Networks with every sense and no weights, which stand still. */
static void add_sentry(Skirmish *skirmish, uint32_t team, TwPose pose) {
    const uint32_t tank = skirmish->def.tanks;
    add_tank(skirmish, "essay", team, pose);
    TwCrew *crew = &skirmish->crews[tank];
    crew->shape.motor_time = TW_MOTOR_TIME_ONCE;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        crew->shape.senses[sense] = true;
    }
    for (uint32_t i = 0; i < TW_MAX_GENES; i++) {
        crew->genes[TW_DRIVER][i] = crew->genes[TW_GUNNER][i] = TW_NEUTRAL_GENE;
    }
    skirmish->def.rules.motor_noise = 0;
}

static TwTank tank_after(const Skirmish *skirmish, uint32_t steps) {
    TwBattle *battle = tw_battle_create(&skirmish->def);
    play_on(battle, steps);
    const TwTank tank = debug_of(battle, 0).tank;
    tw_battle_destroy(battle);
    return tank;
}

static void no_sense_tells_where_a_hidden_enemy_is(void **state) {
    (void)state;
    TwTank sensed[2];
    for (uint32_t i = 0; i < 2; i++) {
        Skirmish *skirmish = skirmish_in("open");
        add_box(skirmish, (TwPoint){60, 5}, (TwPoint){64, 75});
        add_sentry(skirmish, 0, (TwPose){30, 40, 0, 0});
        add_tank(skirmish, "idle", 1, (TwPose){i == 0 ? 75 : 120, i == 0 ? 41 : 15, 0, 0});
        sensed[i] = tank_after(skirmish, 30);
        free(skirmish);
    }
    assert_memory_equal(sensed[0].extra_inputs, sensed[1].extra_inputs,
                        sizeof sensed->extra_inputs);
}

static void the_track_finds_an_enemy_in_sight_and_the_mate_is_felt(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_sentry(skirmish, 0, (TwPose){30, 40, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){90, 47.5f, 0, 0});
    add_tank(skirmish, "idle", 0, (TwPose){30, 10, 0, 0});
    const TwTank tank = tank_after(skirmish, 30);
    const float *track = tank.extra_inputs[TW_GUNNER] + tw_sense_start(TW_SENSE_TRACKING);
    assert_near(track[0], 1, 0);
    assert_near(track[1], 60.0 / 60 - 0.7, 0.03);
    assert_near(track[3], 4 * 7.5 / 60, 0.08);
    assert_near(track[4], 0, 1e-3);
    const float *mate = tank.extra_inputs[TW_DRIVER] + tw_sense_start(TW_SENSE_MATES);
    assert_near(mate[0], 0.5, 1e-5);
    assert_near(mate[2], -0.5, 1e-5);
    free(skirmish);
}

static uint32_t shots_with(float trigger_gene, float enemy_y) {
    Skirmish *skirmish = skirmish_in("open");
    add_sentry(skirmish, 0, (TwPose){30, 40, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){60, enemy_y, 0, 0});
    TwCrew *crew = skirmish->crews;
    for (uint32_t i = 0; i < tw_shape_genes(&crew->shape); i++) {
        const TwGene gene = tw_gene_at(&crew->shape, i);
        if (gene.kind == TW_GENE_MOTOR_WEIGHT && gene.neuron == 2) {
            crew->genes[TW_GUNNER][i] = trigger_gene;
        }
    }
    TwBattle *battle = tw_battle_create(&skirmish->def);
    const uint32_t early = play_on(battle, 15)->tanks[0].shots;
    const uint32_t shots = play_on(battle, 100)->tanks[0].shots - early;
    tw_battle_destroy(battle);
    free(skirmish);
    return shots;
}

static void the_trigger_overrules_the_classic_rule_both_ways(void **state) {
    (void)state;
    assert_int_equal(shots_with(TW_NEUTRAL_GENE, 40), 5);
    assert_int_equal(shots_with(TW_NEUTRAL_GENE, 70), 0);
    assert_int_equal(shots_with(0, 40), 0);
    assert_int_equal(shots_with(1, 70), 5);
}

static TwRecord against_idle(TwEngine *engine, const char *crew, float distance) {
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, crew, 0, (TwPose){110 - distance, 40, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){110, 40, 0, 0});
    skirmish->def.battle.hits = 1000;
    skirmish->def.battle.steps = 450;
    skirmish->def.measures_style = true;
    TwOutcome outcome;
    TwRecord records[2];
    assert_true(tw_battles_play(engine, &skirmish->def, 1, &outcome, records));
    free(skirmish);
    return records[0];
}

static void each_duellist_has_its_style(void **state) {
    const TwRecord idle = against_idle(*state, "idle", 50);
    assert_near(idle.style.enemy_distance, 50, 1e-3);
    assert_near(idle.style.moving, 0, 0);
    assert_int_equal(idle.steps_alive, 450);
    assert_in_range(against_idle(*state, "charger", 50).style.enemy_distance, 8, 24);
    assert_in_range(against_idle(*state, "circler", 50).style.enemy_distance, 24, 36);
    assert_in_range(against_idle(*state, "dodger", 50).style.enemy_distance, 38, 52);
    assert_in_range(against_idle(*state, "sniper", 50).style.enemy_distance, 53, 80);
    const TwRecord waiting = against_idle(*state, "ambusher", 80);
    assert_true(waiting.shots == 0 && waiting.style.moving == 0);
    assert_true(against_idle(*state, "ambusher", 50).hits_dealt > 15);
}

static void the_dodger_is_harder_to_hit_than_the_veteran(void **state) {
    const TwContest contest = {.team_size = 1, .matches = 12, .seed = 3};
    const TwContestResult result = contest_of(*state, "open", "dodger", "veteran", contest);
    assert_true(result.standings[0].wins >= 11);
    assert_true(2 * result.standings[1].hits < result.standings[1].shots);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sense_tells_where_a_hidden_enemy_is),
        cmocka_unit_test(the_track_finds_an_enemy_in_sight_and_the_mate_is_felt),
        cmocka_unit_test(the_trigger_overrules_the_classic_rule_both_ways),
        cmocka_unit_test(each_duellist_has_its_style),
        cmocka_unit_test(the_dodger_is_harder_to_hit_than_the_veteran),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
