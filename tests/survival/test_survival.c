/* A crowd as it lives: its head count, its energy, its guests, and what its settings do. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "support/crowds.h"
#include "support/scratch.h"
#include "survival/idlers.h"

static void check_spot(const TwSurvival *survival, const TwLifeEvent *birth) {
    const TwBattleFrame *frame = tw_survival_frame(survival);
    const TwPoint place = tw_centre(birth->pose);
    assert_true(tw_arena_is_clear(&tw_survival_crowd(survival)->arena, place, TW_HULL_RADIUS));
    for (uint32_t slot = 0; slot < frame->tank_count; slot++) {
        assert_true(slot == birth->slot || frame->tanks[slot].health == 0 ||
                    tw_apart(place, tw_centre(frame->tanks[slot].pose)) > 2 * TW_HULL_RADIUS);
    }
}

/* Counts heads in the world itself, and follows the events. Returns the births that wait. */
static uint32_t step_and_count(TwSurvival *survival, uint32_t *living) {
    const TwCrowd *crowd = live_on(survival, 1);
    uint32_t count;
    const TwLifeEvent *events = tw_survival_events(survival, &count);
    for (const TwLifeEvent *event = events; event < events + count; event++) {
        *living = event->death ? *living - 1 : *living + 1;
        if (!event->death) {
            const TwAncestor *parents = event->life.ancestors;
            assert_true(parents[0].id == 0 || parents[0].id != parents[1].id);
            check_spot(survival, event);
        }
    }
    uint32_t in_world = 0;
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        in_world += tw_survival_frame(survival)->tanks[slot].health > 0;
    }
    const uint32_t waiting = tw_crowd_waiting(crowd);
    assert_int_equal(in_world, *living);
    assert_int_equal(in_world + waiting, crowd->settings.rules.tanks);
    assert_int_equal(crowd->founded + crowd->births, crowd->census.deaths + in_world);
    return waiting;
}

static void the_head_count_never_changes(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "",
        "pool=0",
        "pool=1",
        "pool=2",
        "heredity=off",
        "living_cost=100", /* all die at once, in their first step */
        "guns=on hit_cost=100",
        "neurons=feedforward selection=rank crossover_cut=anywhere",
        "network=single neurons=reflex hidden=2 guns=on",
    };
    for (size_t i = 0; i < TW_COUNT(CASES); i++) {
        TwSurvival *survival = small_crowd(i, CASES[i]);
        uint32_t living = 12;
        for (uint32_t step = 0; step < 600; step++) {
            assert_int_equal(step_and_count(survival, &living), 0);
        }
        const TwCrowd *crowd = tw_survival_crowd(survival);
        assert_true(crowd->births > 24);
        assert_int_equal(crowd->births, crowd->census.deaths);
        assert_int_equal(crowd->pool.count, crowd->settings.survival.pool);
        tw_survival_destroy(survival);
    }
}

/* The arena has room for one tank. */
static void a_birth_with_no_free_spot_waits_and_is_not_lost(void **state) {
    (void)state;
    TwRecipe recipe = small_crowd_recipe("tanks=3");
    TwArena *cell = tw_alloc(1, sizeof *cell);
    TwError error;
    assert_works(
        tw_arena_init(cell, "cell", 30, 30, &error) &&
        tw_arena_add_wall(cell, (TwPoint[]){{12, 0}, {30, 0}, {30, 30}, {0, 30}, {0, 12}, {12, 12}},
                          6, &error));
    TwSurvival *survival = tw_survival_create(tw_crowd_create(&recipe.first, cell, 1));
    uint32_t living = 3 - tw_crowd_waiting(tw_survival_crowd(survival));
    for (uint32_t step = 0; step < 2000; step++) {
        assert_in_range(step_and_count(survival, &living), 2, 3);
    }
    TwCrowd *crowd = tw_duplicate(tw_survival_settle(survival), 1, sizeof *crowd);
    assert_true(crowd->births > 5);
    tw_survival_destroy(survival);

    assert_works(tw_arena_init(&crowd->arena, "field", 100, 100, &error));
    survival = tw_survival_create(crowd);
    assert_int_equal(step_and_count(survival, &living), 0);
    tw_survival_destroy(survival);
    tw_recipe_free(&recipe);
    free(cell);
}

static void energy_is_spent_as_the_settings_say(void **state) {
    (void)state;
    TwSurvival *survival =
        small_crowd(1, "guns=on living_cost=0.25 collision_cost=2 hit_cost=8 idle_cost=0.5");
    float drained[TW_DRAINS] = {0};
    for (uint32_t step = 0; step < 1500; step++) {
        const TwCrowd *crowd = live_on(survival, 1);
        for (const TwIndividual *each = crowd->slots; each < crowd->slots + 12; each++) {
            const float *own = each->life.drained;
            assert_near(own[TW_DRAIN_LIVING], (double)each->life.totals.steps / 4, 0);
            assert_near(own[TW_DRAIN_COLLISIONS], 2 * each->life.totals.collisions, 0);
            assert_int_equal((int)own[TW_DRAIN_SHELLS] % 8, 0);
            assert_near(each->energy, 100 - own[0] - own[1] - own[2] - own[3], 0.01);
            assert_true(each->energy > 0);
            for (int drain = 0; drain < TW_DRAINS; drain++) {
                drained[drain] += own[drain];
            }
        }
    }
    for (int drain = 0; drain < TW_DRAINS; drain++) {
        assert_true(drained[drain] > 0);
    }
    tw_survival_destroy(survival);
}

static void distance_is_what_a_tank_covers(void **state) {
    (void)state;
    TwSurvival *survival = small_crowd(2, "energy=10000");
    double covered[12] = {0};
    TwBattleFrame *before = tw_alloc(1, sizeof *before);
    for (uint32_t step = 0; step < 300; step++) {
        *before = *tw_survival_frame(survival);
        live_on(survival, 1);
        for (uint32_t slot = 0; slot < 12; slot++) {
            covered[slot] += tw_apart(tw_centre(before->tanks[slot].pose),
                                      tw_centre(tw_survival_frame(survival)->tanks[slot].pose));
        }
    }
    for (uint32_t slot = 0; slot < 12; slot++) {
        assert_near(tw_survival_crowd(survival)->slots[slot].life.totals.distance, covered[slot],
                    0.01);
    }
    free(before);
    tw_survival_destroy(survival);
}

static void parking_and_spinning_cost_in_full_and_trying_them_changes_nothing(void **state) {
    (void)state;
    const char *const settings = "living_cost=0.25 idle_cost=1 collision_cost=0";
    TwSurvival *survival = small_crowd(1, settings);
    TwSurvival *untouched = small_crowd(1, settings);
    for (TwIdler idler = TW_IDLER_PARKED; idler <= TW_IDLER_SPINNING; idler++) {
        const TwLifeMeans means = tw_idlers_try(survival, idler);
        assert_int_equal(means.lives, TW_MAX_GUESTS);
        assert_near(means.lifetime, 80, 0);
        assert_near(means.distance, 0, 0);
    }
    assert_true(tw_idlers_try(survival, TW_IDLER_CIRCLING).distance > 1);
    assert_true(same_crowds(survival, untouched));
    tw_survival_destroy(survival);
    tw_survival_destroy(untouched);
}

static void every_setting_of_survival_has_an_effect(void **state) {
    (void)state;
    static const char *const CHANGES[] = {"energy=90",
                                          "living_cost=1",
                                          "idle_cost=3",
                                          "idle_radius=3",
                                          "collision_cost=1",
                                          "guns=off",
                                          "hit_cost=1",
                                          "pool=3",
                                          "heredity=off",
                                          "crossover=0",
                                          "selection=rank",
                                          "sigma=0.01",
                                          "mutation=locus",
                                          "reload=3",
                                          "crossover_cut=anywhere",
                                          "gunner_sigma_scale=0",
                                          "guns=on" /* which changes nothing */};
    TwSurvival *unchanged = small_crowd(1, "guns=on");
    live_on(unchanged, 600);
    for (size_t i = 0; i < TW_COUNT(CHANGES); i++) {
        TwSurvival *survival = small_crowd(1, "guns=on");
        TwSettings settings = live_on(survival, 205)->settings;
        char key[32] = "";
        const char *equals = strchr(CHANGES[i], '=');
        memcpy(key, CHANGES[i], (size_t)(equals - CHANGES[i]));
        TwError error;
        assert_works(tw_setting_parse(tw_setting_find(key, &error), &settings, equals + 1, &error));
        assert_works(tw_survival_change(survival, &settings, &error));
        live_on(survival, 395);
        if (same_crowds(survival, unchanged) != (i == TW_COUNT(CHANGES) - 1)) {
            fail_msg("%s", CHANGES[i]);
        }
        tw_survival_destroy(survival);
    }
    tw_survival_destroy(unchanged);
}

static void a_guest_of_the_same_shape_breeds_and_none_is_replaced_or_counted(void **state) {
    (void)state;
    TwSurvival *survival = small_crowd(1, "pool=200 motor_time=twice");
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const uint64_t essay = crowd->slots[release_crew(survival, "essay")].life.id;
    release_crew(survival, "champion");
    release_crew(survival, "veteran");
    release_crew(survival, "scorpion");
    tw_survival_dismiss(survival, release_crew(survival, "essay"));
    live_on(survival, 1100);
    uint32_t guests = 0;
    for (uint32_t i = 0; i < crowd->pool.count; i++) {
        const TwLife *life = &crowd->pool.members[i].life;
        assert_true(tw_life_is_native(life) || life->id == essay);
        guests += life->id == essay;
    }
    assert_int_equal(guests, 1);
    assert_int_equal(crowd->births, crowd->census.deaths);
    assert_int_equal(crowd->arrivals, 12 + 5 + crowd->births);
    for (uint32_t guest = 0; guest < TW_MAX_GUESTS; guest++) {
        assert_int_equal(release_crew(survival, "idle"), 12 + guest);
    }
    TwError error;
    assert_refused(tw_survival_release(survival, NULL, "", &error) != TW_NOBODY, "no room");
    tw_survival_destroy(survival);
}

static void nobody_fires_while_guns_are_off(void **state) {
    (void)state;
    TwSurvival *survival = small_crowd(1, "energy=10000 network=single");
    TwError error;
    const uint32_t player = tw_survival_release(survival, NULL, "you", &error);
    tw_survival_command(survival, player, (TwOrders){0.3f, 0.3f, 0, true});
    release_crew(survival, "veteran");
    const TwCrowd *crowd = live_on(survival, 200);
    assert_true(crowd->slots[player].life.totals.distance > 1);
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        assert_int_equal(tw_survival_frame(survival)->tanks[slot].shots, 0);
    }
    TwSettings settings = crowd->settings;
    settings.survival.guns = true;
    assert_works(tw_survival_change(survival, &settings, &error));
    live_on(survival, 1);
    assert_int_equal(tw_survival_frame(survival)->tanks[player].shots, 1);
    settings.rules.tanks++;
    assert_refused(tw_survival_change(survival, &settings, &error), "keeps its number of tanks");
    tw_survival_destroy(survival);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_head_count_never_changes),
        cmocka_unit_test(a_birth_with_no_free_spot_waits_and_is_not_lost),
        cmocka_unit_test(energy_is_spent_as_the_settings_say),
        cmocka_unit_test(distance_is_what_a_tank_covers),
        cmocka_unit_test(parking_and_spinning_cost_in_full_and_trying_them_changes_nothing),
        cmocka_unit_test(every_setting_of_survival_has_an_effect),
        cmocka_unit_test(a_guest_of_the_same_shape_breeds_and_none_is_replaced_or_counted),
        cmocka_unit_test(nobody_fires_while_guns_are_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
