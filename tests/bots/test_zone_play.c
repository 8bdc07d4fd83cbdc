/* Every script plays the ring and the hill. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/check.h"

static const char *const ARENAS[] = {"maze", "rooms", "park", "city"};

/* The guns are too weak to matter, so the ring ends every battle. */
static void hardly_any_dies_of_the_ring_early(void **state) {
    const uint32_t matches = test_size(2, 20);
    uint32_t early = 0, tanks = 0;
    for (uint32_t i = 0; i < 2 * TW_COUNT(ARENAS); i++) {
        Skirmish *skirmish = skirmish_in(ARENAS[i / 2]);
        const uint32_t count = i % 2 ? 6 : 2;
        skirmish->def.poses = NULL;
        skirmish->def.battle.zone = TW_ZONE_RING;
        TwFloor floor = tw_floor_make(&skirmish->arena);
        const TwZone ring = tw_zone_of(&skirmish->def.battle, &floor);
        /* A hill is as much wider as the centre is deep in a wall. */
        const float last_room =
            tw_zone_of(&(TwBattleRules){.zone = TW_ZONE_HILL}, &floor).radius - 5;
        tw_floor_free(&floor);

        for (uint32_t match = 0; match < matches * SCRIPT_COUNT; match++) {
            skirmish->def.tanks = 0;
            for (uint32_t tank = 0; tank < count; tank++) {
                add_tank(skirmish, SCRIPT_NAMES[match % SCRIPT_COUNT], tank % 2, (TwPose){0});
                skirmish->entries[tank].crew.build =
                    (TwBuild){.parts.hull = (TwHullId)((match + tank) % TW_HULL_COUNT),
                              .gun = {.reload = TW_TOP_MULTIPLE, .damage = TW_LEAST_MULTIPLE}};
            }
            skirmish->def.key = match;
            TwOutcome outcome;
            TwRecord records[6];
            assert_true(tw_battles_play(*state, &skirmish->def, 1, &outcome, records));

            for (uint32_t tank = 0; tank < count; tank++, tanks++) {
                early += records[tank].health == 0 &&
                         tw_zone_radius(&ring, records[tank].steps_alive) > last_room;
            }
        }

        free(skirmish);
    }
    print_message("%u of %u died while the ring held 10 units of open floor\n", early, tanks);
    assert_true(early <= tanks / 100);
}

static void each_takes_the_hill_from_idle_in_any_arena(void **state) {
    for (uint32_t i = 0; i < SCRIPT_COUNT * TW_COUNT(ARENAS); i++) {
        Skirmish *skirmish = skirmish_in(ARENAS[i / SCRIPT_COUNT]);
        for (uint32_t tank = 0; tank < (i % 2 ? 6 : 2); tank++) {
            add_tank(skirmish, tank % 2 ? "idle" : SCRIPT_NAMES[i % SCRIPT_COUNT], tank % 2,
                     (TwPose){0});
        }
        skirmish->def.poses = NULL;
        skirmish->def.key = i;
        skirmish->def.battle.zone = TW_ZONE_HILL;
        skirmish->def.battle.hits = 1000;
        TwOutcome outcome;
        assert_true(tw_battles_play(*state, &skirmish->def, 1, &outcome, NULL));
        assert_int_equal(outcome.ending, TW_ENDING_HILL);
        assert_int_equal(outcome.winner, 0);
        assert_true(outcome.steps < skirmish->def.battle.hill_steps + 1000);
        free(skirmish);
    }
}

static Skirmish *square_with(TwZoneKind zone, const char *first, TwPose pose, const char *second,
                             TwPose other) {
    Skirmish *skirmish = skirmish_in("open");
    assert_true(tw_arena_init(&skirmish->arena, "square", 200, 200, &(TwError){0}));
    add_tank(skirmish, first, 0, pose);
    add_tank(skirmish, second, 1, other);
    skirmish->def.battle.zone = zone;
    return skirmish;
}

static void each_finds_an_enemy_behind_a_wall_in_the_hills_centre(void **state) {
    (void)state;
    for (uint32_t i = 0; i < SCRIPT_COUNT; i++) {
        Skirmish *skirmish = square_with(TW_ZONE_HILL, SCRIPT_NAMES[i], (TwPose){100, 20, 0, 0},
                                         "idle", (TwPose){100, 118, 0, 0});
        add_box(skirmish, (TwPoint){80, 92}, (TwPoint){120, 110});
        TwBattle *battle = tw_battle_create(&skirmish->def);
        assert_int_equal(play_out(battle)->tanks[0].kills, 1);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

/* It starts in a pocket that opens away from the centre. */
static void each_leaves_in_time_for_a_way_that_first_leads_outwards(void **state) {
    (void)state;
    for (uint32_t i = 0; i < SCRIPT_COUNT; i++) {
        Skirmish *skirmish = square_with(TW_ZONE_RING, SCRIPT_NAMES[i], (TwPose){65, 100, 0, 0},
                                         "idle", (TwPose){115, 100, 0, 0});
        add_box(skirmish, (TwPoint){20, 85}, (TwPoint){80, 90});
        add_box(skirmish, (TwPoint){20, 110}, (TwPoint){80, 115});
        add_box(skirmish, (TwPoint){75, 90}, (TwPoint){80, 110});
        skirmish->entries[0].crew.build.gun.damage = TW_LEAST_MULTIPLE;
        TwBattle *battle = tw_battle_create(&skirmish->def);
        const TwBattleFrame *frame = tw_battle_frame(battle);
        while (tw_zone_radius(&frame->zone, frame->step) > 15) {
            frame = play_on(battle, 1);
        }
        assert_near(frame->tanks[0].damage_taken, 0, 0);
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static const char *mode_of(const TwBattle *battle) {
    const TwScriptDebug script = debug_of(battle, 0).script;
    assert_true(script.mode < script.mode_count);
    return script.modes[script.mode];
}

static void the_overlay_tells_of_the_zone(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 2 * SCRIPT_COUNT; i++) {
        const bool hill = i % 2;
        Skirmish *skirmish = square_with(hill ? TW_ZONE_HILL : TW_ZONE_RING, SCRIPT_NAMES[i / 2],
                                         (TwPose){4, 4, 0, 0}, "idle", (TwPose){190, 185, 0, 0});
        add_box(skirmish, (TwPoint){160, 160}, (TwPoint){180, 180});
        TwBattle *battle = tw_battle_create(&skirmish->def);
        play_on(battle, 10);
        assert_string_equal(mode_of(battle), hill ? "to the hill" : "flees the ring");
        assert_true(debug_of(battle, 0).script.route.count > 0);
        if (hill) {
            play_on(battle, 400);
            assert_string_equal(mode_of(battle), "holds the hill");
        }
        tw_battle_destroy(battle);
        free(skirmish);
    }
}

static void a_short_gun_leaves_the_hill_to_answer_fire(void **state) {
    (void)state;
    Skirmish *skirmish = square_with(TW_ZONE_HILL, "veteran", (TwPose){100, 100, 0, 0}, "essay",
                                     (TwPose){160, 100, 3.14f, 3.14f});
    skirmish->entries[0].crew.build = (TwBuild){.hull.armour = 5, .gun.reach = 15};
    skirmish->entries[1].crew.build.hull.speed = TW_LEAST_MULTIPLE;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    assert_int_equal(play_out(battle)->tanks[0].kills, 1);
    tw_battle_destroy(battle);
    free(skirmish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hardly_any_dies_of_the_ring_early),
        cmocka_unit_test(each_takes_the_hill_from_idle_in_any_arena),
        cmocka_unit_test(each_finds_an_enemy_behind_a_wall_in_the_hills_centre),
        cmocka_unit_test(each_leaves_in_time_for_a_way_that_first_leads_outwards),
        cmocka_unit_test(the_overlay_tells_of_the_zone),
        cmocka_unit_test(a_short_gun_leaves_the_hill_to_answer_fire),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
