/* Guns whose shells have a reach or bounce, and the sight that bounces with them. */
#include <stdlib.h>

#include "base/portable_maths.h"
#include "battle/battles_play.h"
#include "support/battles.h"
#include "support/check.h"

#define NORTH_EAST ((float)(-TW_PI / 4))

static const TwOrdersOverride FIRE = {true, true, {.fire = true}};
static const TwOrdersOverride HOLD = {.drives = true, .shoots = true};

/* A wall parts two tanks, and the first one's gun points at the other's image in the north wall. */
static Skirmish *round_a_wall(const char *crew, uint32_t bounces) {
    Skirmish *skirmish = skirmish_in("open");
    const float y = skirmish->arena.height - 20;
    add_box(skirmish, (TwPoint){38, 0}, (TwPoint){42, y + 10});
    add_tank(skirmish, crew, 0, (TwPose){20, y, 0, NORTH_EAST});
    add_tank(skirmish, "idle", 1, (TwPose){.x = 60, .y = y});
    skirmish->entries[0].crew.build.gun.bounces = bounces;
    return skirmish;
}

static TwBattle *after_one_shot(const Skirmish *skirmish) {
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 0, FIRE);
    tw_battle_step(battle);
    tw_battle_override_orders(battle, 0, HOLD);
    return battle;
}

static uint32_t count_events(TwBattle *battle, uint32_t steps, TwEventKind kind, TwEvent *last) {
    uint32_t count = 0;
    for (; steps > 0; steps--) {
        TwEvent events[TW_MAX_EVENTS];
        for (uint32_t i = tw_frame_events(play_on(battle, 1), events); i-- > 0;) {
            count += events[i].kind == kind;
            *last = events[i].kind == kind ? events[i] : *last;
        }
    }
    return count;
}

static void a_shell_leaves_a_wall_at_the_angle_at_which_it_came(void **state) {
    (void)state;
    for (uint32_t bounces = 0; bounces < 2; bounces++) {
        Skirmish *skirmish = round_a_wall("idle", bounces);
        TwBattle *battle = after_one_shot(skirmish);
        TwEvent bounce = {0};
        assert_int_equal(count_events(battle, 30, TW_EVENT_BOUNCE, &bounce), bounces);
        assert_int_equal(tw_battle_frame(battle)->tanks[0].hits_dealt, bounces);
        if (bounces > 0) {
            assert_near(bounce.place.x, 40, 0.1);
            assert_near(bounce.direction.x, -bounce.direction.y, 1e-5);
        }
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_shell_that_comes_back_hurts_its_owner_and_earns_nothing(void **state) {
    (void)state;
    Skirmish *skirmish = round_a_wall("idle", 1);
    skirmish->poses[0].turret = 0;
    TwBattle *battle = after_one_shot(skirmish);
    TwEvent hit = {0};
    assert_int_equal(count_events(battle, 30, TW_EVENT_HIT, &hit), 1);
    assert_int_equal(hit.victim, 0);
    const TwBattleTank *owner = &tw_battle_frame(battle)->tanks[0];
    assert_near(owner->health, 9, 0);
    assert_int_equal(owner->hits_dealt, 0);
    assert_near(owner->damage_dealt, 0, 0);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void a_shell_flies_no_further_than_its_reach(void **state) {
    (void)state;
    /* The shell's nose is 2 ahead of its middle, and the hull begins 3 before its own. */
    for (int beyond = 0; beyond < 2; beyond++) {
        Skirmish *skirmish = skirmish_in("open");
        add_tank(skirmish, "idle", 0, (TwPose){.x = 10, .y = 40});
        add_tank(skirmish, "idle", 1, (TwPose){.x = beyond ? 35.1f : 34.9f, .y = 40});
        skirmish->entries[0].crew.build.gun.reach = 20;
        TwBattle *battle = after_one_shot(skirmish);
        TwEvent burst = {0};
        assert_int_equal(count_events(battle, 15, TW_EVENT_BURST, &burst), beyond);
        assert_int_equal(tw_battle_frame(battle)->tanks[0].hits_dealt, !beyond);
        assert_near(burst.place.x, beyond ? 30 : 0, 0.01);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void networks_hold_fire_until_the_enemy_is_within_reach(void **state) {
    (void)state;
    for (int beyond = 0; beyond < 2; beyond++) {
        Skirmish *skirmish = skirmish_in("open");
        add_tank(skirmish, "essay", 0, (TwPose){.x = 10, .y = 40});
        add_tank(skirmish, "idle", 1, (TwPose){.x = beyond ? 36 : 30, .y = 40});
        skirmish->entries[0].crew.build.gun.reach = 20;
        TwBattle *battle = tw_battle_create(&skirmish->def);
        assert_int_equal(play_on(battle, 1)->tanks[0].shots, !beyond);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

/* The longest reading of the first tank's rays, as a distance; 0 if none reads. */
static float sighted_at(const Skirmish *skirmish) {
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 0, HOLD);
    tw_battle_step(battle);
    const TwTank tank = debug_of(battle, 0).tank;
    tw_battle_destroy(battle);
    const float reading = fmaxf(tank.vision[2], tank.vision[3]);
    return reading > 0 ? (1 - reading) * skirmish->def.rules.vision_range : 0;
}

static void sight_bounces_too_and_reads_the_whole_way(void **state) {
    (void)state;
    Skirmish *skirmish = round_a_wall("essay", 0);
    assert_near(sighted_at(skirmish), 0, 0);
    skirmish->entries[0].crew.build.gun.bounces = 1;
    assert_near(sighted_at(skirmish), 40 * sqrt(2) - 3, 2);
    skirmish->def.rules.vision_range = 50;
    assert_near(sighted_at(skirmish), 0, 0);
    free(skirmish);
}

static void walls_and_team_mates_block_it_before_and_after_the_bounce(void **state) {
    (void)state;
    for (uint32_t way = 0; way < 3; way++) {
        Skirmish *skirmish = round_a_wall("essay", 1);
        const float y = skirmish->poses[0].y + 10;
        if (way < 2) {
            add_tank(skirmish, "idle", 0, (TwPose){.x = way == 0 ? 30 : 50, .y = y});
        } else {
            add_box(skirmish, (TwPoint){45, y - 0.5f}, (TwPoint){58, y + 0.5f});
        }
        assert_near(sighted_at(skirmish), 0, 0);
        free(skirmish);
    }
}

static void records_tell_how_far_off_hits_landed_and_which_were_banked(void **state) {
    Skirmish *skirmish = round_a_wall("essay", 1);
    skirmish->def.battle.steps = 20;
    TwOutcome outcome;
    TwRecord records[2];
    assert_true(tw_battles_play(*state, &skirmish->def, 1, &outcome, records));
    assert_near(records[0].hits.hits, 1, 0);
    assert_near(tw_hit_range(records[0].hits), 40, 8); /* it drives meanwhile */
    assert_near(tw_banked_share(records[0].hits), 1, 0);
    assert_true(isnan(tw_hit_range(records[1].hits)) && isnan(tw_banked_share(records[1].hits)));
    free(skirmish);
}

static void the_foe_sense_tells_of_the_enemy_that_is_seen_and_remembers_it(void **state) {
    (void)state;
    for (uint32_t bounces = 0; bounces < 2; bounces++) {
        Skirmish *skirmish = round_a_wall("ace", bounces);
        skirmish->crews[0].shape.senses[TW_SENSE_FOE] = true;
        skirmish->entries[1].crew.build.hull = (TwHull){1.5f, 0.5f};
        add_tank(skirmish, "idle", 1, (TwPose){.x = 20, .y = skirmish->poses[0].y - 10});
        skirmish->entries[2].crew.build.gun.reach = 15;
        skirmish->poses[0].turret = bounces > 0 ? NORTH_EAST : (float)(TW_PI / 2);
        TwBattle *battle = tw_battle_create(&skirmish->def);
        tw_battle_override_orders(battle, 0, HOLD);
        tw_battle_step(battle);
        tw_battle_override_orders(battle, 0,
                                  (TwOrdersOverride){true, true, {.turret_rate = -0.09f}});
        play_on(battle, 8);
        const TwTank tank = debug_of(battle, 0).tank;
        const float *readings = tank.extra_inputs[TW_DRIVER] + tw_sense_start(TW_SENSE_FOE);
        assert_near(tank.vision[0] + tank.vision[2] + tank.vision[3] + tank.vision[5], 0, 0);
        assert_near(readings[0], bounces > 0 ? 0.5 : 0, 0);
        assert_near(readings[1], bounces > 0 ? -0.5 : 0, 0);
        assert_near(readings[3], bounces > 0 ? 0 : 0.75, 0);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shell_leaves_a_wall_at_the_angle_at_which_it_came),
        cmocka_unit_test(a_shell_that_comes_back_hurts_its_owner_and_earns_nothing),
        cmocka_unit_test(a_shell_flies_no_further_than_its_reach),
        cmocka_unit_test(networks_hold_fire_until_the_enemy_is_within_reach),
        cmocka_unit_test(sight_bounces_too_and_reads_the_whole_way),
        cmocka_unit_test(walls_and_team_mates_block_it_before_and_after_the_bounce),
        cmocka_unit_test(records_tell_how_far_off_hits_landed_and_which_were_banked),
        cmocka_unit_test(the_foe_sense_tells_of_the_enemy_that_is_seen_and_remembers_it),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
