/* The ring and the hill. */
#include <stdlib.h>

#include "base/portable_maths.h"
#include "support/battles.h"
#include "support/check.h"

static Skirmish *with_zone(TwZoneKind zone) {
    Skirmish *skirmish = skirmish_in("open");
    skirmish->def.battle.zone = zone;
    return skirmish;
}

/* East of the arena's middle, facing north. */
static void add_idler(Skirmish *skirmish, uint32_t team, float east) {
    const TwArena *arena = &skirmish->arena;
    const float north = (float)(-TW_PI / 2);
    add_tank(skirmish, "idle", team,
             (TwPose){arena->width / 2 + east, arena->height / 2, north, north});
}

static TwBattle *played_out(const Skirmish *skirmish) {
    TwBattle *battle = tw_battle_create(&skirmish->def);
    play_out(battle);
    return battle;
}

static void a_ring_hurts_only_outside_and_at_last_destroys(void **state) {
    (void)state;
    Skirmish *skirmish = with_zone(TW_ZONE_RING);
    add_idler(skirmish, 0, 1);
    add_idler(skirmish, 1, 40);
    TwBattle *battle = tw_battle_create(&skirmish->def);
    const TwBattleFrame *frame = tw_battle_frame(battle);
    assert_true(tw_zone_holds(&frame->zone, 0, (TwPoint){1, 1}));
    while (frame->things[0].radius > 40) {
        assert_near(frame->tanks[1].health, 10, 0);
        tw_battle_step(battle);
    }
    assert_near(play_on(battle, 160)->tanks[1].health, 5, 0.13);
    play_on(battle, 164);
    assert_int_equal(tw_battle_outcome(battle).ending, TW_ENDING_DESTRUCTION);
    assert_int_equal(tw_battle_outcome(battle).winner, 0);
    assert_near(frame->tanks[0].health, 10, 0);
    assert_int_equal(frame->tanks[0].kills, 0);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void a_ring_closes_within_three_quarters_of_a_short_battle(void **state) {
    (void)state;
    Skirmish *skirmish = with_zone(TW_ZONE_RING);
    add_idler(skirmish, 0, -5);
    add_idler(skirmish, 1, 5);
    skirmish->def.battle.steps = 200;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    assert_true(play_on(battle, 149)->things[0].radius > 0);
    assert_near(play_on(battle, 2)->things[0].radius, 0, 0);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void a_hill_scores_for_the_team_that_alone_holds_it(void **state) {
    (void)state;
    Skirmish *skirmish = with_zone(TW_ZONE_HILL);
    add_idler(skirmish, 0, -40);
    add_idler(skirmish, 1, 5);
    add_idler(skirmish, 1, -5);
    add_idler(skirmish, 1, 40);
    skirmish->def.battle.hill_steps = 70;
    TwBattle *battle = played_out(skirmish);
    const TwOutcome outcome = tw_battle_outcome(battle);
    assert_true(outcome.ending == TW_ENDING_HILL && outcome.winner == 1 && outcome.steps == 70);
    const TwBattleFrame *frame = tw_battle_frame(battle);
    assert_true(frame->scores[0] == 0 && frame->scores[1] == 70 && frame->tanks[3].held == 70);
    assert_int_equal(frame->tanks[frame->things[0].tank].team, 1);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void when_time_is_up_the_hill_counts_first_and_health_breaks_a_tie(void **state) {
    (void)state;
    for (int contested = 0; contested < 2; contested++) {
        Skirmish *skirmish = with_zone(TW_ZONE_HILL);
        add_idler(skirmish, 0, contested ? -10 : -20);
        add_idler(skirmish, 1, 0);
        skirmish->poses[0].turret = 0;
        skirmish->def.battle.steps = 50;
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, (TwOrdersOverride){true, true, {.fire = true}});
        const TwBattleFrame *frame = play_on(battle, 50);
        assert_true(frame->tanks[1].health < 10);
        assert_near(frame->scores[1], contested ? 0 : 50, 0);
        assert_int_equal(tw_battle_outcome(battle).ending, TW_ENDING_TIME);
        assert_int_equal(tw_battle_outcome(battle).winner, !contested);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_hill_grows_round_a_wall_in_the_middle(void **state) {
    (void)state;
    Skirmish *skirmish = with_zone(TW_ZONE_HILL);
    const TwPoint middle = {skirmish->arena.width / 2, skirmish->arena.height / 2};
    add_box(skirmish, (TwPoint){middle.x - 20, middle.y - 20},
            (TwPoint){middle.x + 20, middle.y + 20});
    add_idler(skirmish, 0, -30);
    add_idler(skirmish, 1, 45);
    TwBattle *battle = played_out(skirmish);
    assert_int_equal(tw_battle_outcome(battle).winner, 0);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void networks_sense_its_bearing_and_how_far_outside_they_are(void **state) {
    (void)state;
    for (TwZoneKind zone = TW_ZONE_NONE; zone < TW_ZONE_KINDS; zone++) {
        Skirmish *skirmish = with_zone(zone);
        add_idler(skirmish, 0, 25);
        add_idler(skirmish, 1, -40);
        skirmish->crews[0].bot = skirmish->entries[0].crew.bot = NULL;
        skirmish->crews[0].shape.senses[TW_SENSE_ZONE] = true;
        skirmish->poses[0].turret = 0;
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, (TwOrdersOverride){.drives = true, .shoots = true});
        tw_battle_step(battle);
        const TwTank tank = debug_of(battle, 0).tank;
        const float *driver = tank.extra_inputs[TW_DRIVER] + tw_sense_start(TW_SENSE_ZONE);
        const float *gunner = tank.extra_inputs[TW_GUNNER] + tw_sense_start(TW_SENSE_ZONE);
        assert_near(driver[0], 0, 1e-4);
        assert_near(driver[1], zone == TW_ZONE_HILL ? 0.4 : zone == TW_ZONE_RING ? -1 : 0, 0.05);
        assert_near(driver[2], zone != TW_ZONE_NONE, 1e-4); /* it is to the left of the hull */
        assert_near(gunner[0], -(zone != TW_ZONE_NONE), 1e-4);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_ring_ends_the_duels_of_two_aces_in_the_largest_arenas(void **state) {
    for (int city = 0; city < 2; city++) {
        Skirmish *skirmish = skirmish_in(city ? "city" : "park");
        add_tank(skirmish, "ace", 0, (TwPose){0});
        const TwCrewRef crews[] = {skirmish->entries[0].crew, skirmish->entries[0].crew};
        TwContest contest = {
            &skirmish->arena, tw_rules_classic(), tw_battle_rules_default(), 2, crews, 1,
            .matches = 40};
        contest.battle.zone = TW_ZONE_RING;
        TwContestResult result;
        assert_true(tw_contest_play(&contest, *state, &result));
        assert_in_range(result.by_destruction, 38, 40);
        assert_in_range(result.draws, 0, 4);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_hurts_only_outside_and_at_last_destroys),
        cmocka_unit_test(a_ring_closes_within_three_quarters_of_a_short_battle),
        cmocka_unit_test(a_hill_scores_for_the_team_that_alone_holds_it),
        cmocka_unit_test(when_time_is_up_the_hill_counts_first_and_health_breaks_a_tie),
        cmocka_unit_test(a_hill_grows_round_a_wall_in_the_middle),
        cmocka_unit_test(networks_sense_its_bearing_and_how_far_outside_they_are),
        cmocka_unit_test(a_ring_ends_the_duels_of_two_aces_in_the_largest_arenas),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
