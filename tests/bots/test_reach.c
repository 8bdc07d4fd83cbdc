/* Scripts with guns that fall short or that bounce, and against them. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/reach.h"
#include "support/battles.h"
#include "support/check.h"

/* In an empty square, with the guns at each other. */
static Skirmish *duel(const char *first, const char *second, float side, float apart) {
    Skirmish *skirmish = skirmish_in("open");
    assert_true(tw_arena_init(&skirmish->arena, "square", side, side, &(TwError){0}));
    add_tank(skirmish, first, 0, (TwPose){(side - apart) / 2, side / 2, 0, 0});
    add_tank(skirmish, second, 1, (TwPose){(side + apart) / 2, side / 2, 3.14f, 3.14f});
    return skirmish;
}

static float distance_in(const TwBattleFrame *frame) {
    return tw_apart(tw_centre(frame->tanks[0].pose), tw_centre(frame->tanks[1].pose));
}

static void each_closes_in_and_wastes_no_shot(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 3 * SCRIPT_COUNT; i++) {
        Skirmish *skirmish = duel(SCRIPT_NAMES[i / 3], "idle", 120, 42);
        skirmish->entries[0].crew.build.gun.reach = (const float[]){8, 15, 30}[i % 3];
        TwBattle *battle = tw_battle_create(&skirmish->def);
        const TwBattleTank *tank = &play_on(battle, 1200)->tanks[0];
        assert_int_equal(tank->kills, 1);
        assert_in_range(tank->shots, tank->hits_dealt, tank->hits_dealt + 1);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void it_closes_in_round_a_wall_that_it_can_see_through(void **state) {
    (void)state;
    for (uint32_t i = 0; i < SCRIPT_COUNT; i++) {
        if (strcmp(SCRIPT_NAMES[i], "scorpion") == 0) {
            continue; /* which plans no way to its prey */
        }
        Skirmish *skirmish = duel(SCRIPT_NAMES[i], "idle", 120, 50);
        add_box(skirmish, (TwPoint){45, 40}, (TwPoint){50, 58.5f});
        add_box(skirmish, (TwPoint){45, 61.5f}, (TwPoint){50, 80});
        skirmish->entries[0].crew.build.gun.reach = 15;
        TwBattle *battle = tw_battle_create(&skirmish->def);
        assert_int_equal(play_on(battle, 1200)->tanks[0].kills, 1);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void those_that_keep_a_distance_stay_out_of_a_shorter_reach(void **state) {
    (void)state;
    static const char *const KEEPERS[] = {"dodger", "sniper", "circler"};
    for (uint32_t i = 0; i < 3; i++) {
        Skirmish *skirmish = duel(KEEPERS[i], "veteran", 400, 70);
        skirmish->entries[1].crew.build.gun.reach = 40;
        TwBattle *battle = tw_battle_create(&skirmish->def);
        const TwBattleTank *tank = &play_on(battle, 600)->tanks[0];
        assert_int_equal(tank->kills, 1);
        assert_near(tank->damage_taken, 0, 0);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_sniper_keeps_within_its_own_reach(void **state) {
    (void)state;
    Skirmish *skirmish = duel("sniper", "idle", 200, 30);
    skirmish->entries[0].crew.build.gun.reach = 40;
    skirmish->def.battle.hits = 1000;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    for (uint32_t step = 0; step < 600; step++) {
        assert_true(distance_in(play_on(battle, 1)) < 40);
    }
    tw_battle_destroy(battle);
    free(skirmish);
}

/* Its target drives across the line of fire, with a wall square behind it. */
static bool fires_at_a_passing_tank(uint32_t bounces, float from_the_square) {
    Skirmish *skirmish = duel("veteran", "idle", 120, 40);
    skirmish->poses[1].heading = 1.57f;
    skirmish->poses[1].y += from_the_square;
    skirmish->entries[0].crew.build.gun.bounces = bounces;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    const TwBattleFrame *frame = tw_battle_frame(battle);
    TwBattleFrame *moving = tw_alloc(1, sizeof *moving);
    *moving = *frame;
    moving->tanks[1].left_motor = moving->tanks[1].right_motor = TW_MOTOR_MAX;
    TwNavmap *navmap = tw_navmap_create(&skirmish->arena);
    const TwSituation situation = {.navmap = navmap, .frame = moving, .self = moving->tanks};
    const bool fires = tw_is_worth_a_shot(&situation, 1, tw_centre(frame->tanks[1].pose));
    tw_navmap_destroy(navmap);
    free(moving);
    tw_battle_destroy(battle);
    free(skirmish);
    return fires;
}

static void a_shot_that_would_come_back_is_held(void **state) {
    (void)state;
    assert_false(fires_at_a_passing_tank(1, 0));
    assert_true(fires_at_a_passing_tank(1, 10));
    assert_true(fires_at_a_passing_tank(0, 0));
}

static void a_bouncer_fires_at_a_standing_tank_before_a_wall(void **state) {
    (void)state;
    Skirmish *skirmish = duel("veteran+bouncer", "idle", 120, 40);
    TwBattle *battle = tw_battle_create(&skirmish->def);
    assert_true(play_on(battle, 100)->tanks[0].hits_dealt > 0);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void a_bouncer_hardly_ever_hits_itself(void **state) {
    (void)state;
    for (uint32_t i = 0; i < SCRIPT_COUNT; i++) {
        Skirmish *skirmish = skirmish_in("small");
        add_tank(skirmish, SCRIPT_NAMES[i], 0, (TwPose){0});
        add_tank(skirmish, "dodger+scout", 1, (TwPose){0});
        skirmish->entries[0].crew.build.gun = (TwGun){.bounces = 1};
        skirmish->def.poses = NULL;
        float own = 0, shots = 0;
        for (; skirmish->def.key < test_size(40, 400); skirmish->def.key++) {
            TwBattle *battle = tw_battle_create(&skirmish->def);
            const TwBattleTank *tanks = play_out(battle)->tanks;
            own += tanks[0].damage_taken - tanks[1].damage_dealt;
            shots += (float)tanks[0].shots;
            tw_battle_destroy(battle);
        }
        print_message("%s: %.0f of %.0f shots hit their owner\n", SCRIPT_NAMES[i], own, shots);
        assert_true(shots > 100 && own <= 0.015f * shots);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_closes_in_and_wastes_no_shot),
        cmocka_unit_test(it_closes_in_round_a_wall_that_it_can_see_through),
        cmocka_unit_test(those_that_keep_a_distance_stay_out_of_a_shorter_reach),
        cmocka_unit_test(a_sniper_keeps_within_its_own_reach),
        cmocka_unit_test(a_shot_that_would_come_back_is_held),
        cmocka_unit_test(a_bouncer_fires_at_a_standing_tank_before_a_wall),
        cmocka_unit_test(a_bouncer_hardly_ever_hits_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
