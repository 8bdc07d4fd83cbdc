/* What the window shows is what was trained: the same bits, however it is played. */
#include <stdlib.h>

#include "app/lab/generation_grid.h"
#include "app/model/fight_picker.h"
#include "bots/builtin.h"
#include "support/check.h"
#include "support/fights.h"
#include "support/runs.h"

enum {
    KEY = 11
};

static TwFightPlayer *essay_show(TwRules rules) {
    TwArena *arena = builtin_arena("maze");
    const TwMember essay = tw_member_make(tw_crew_essay(), "essay");
    TwFightPlayer *show = tw_fight_player_create(arena, &rules, &essay, 1, KEY);
    free(arena);
    return show;
}

static void go_to(TwFightPlayer *show, uint32_t step) {
    tw_fight_player_seek(show, step);
    tw_fight_player_play(show, 0, INFINITY);
    assert_int_equal(tw_fight_player_moment(show)->step, step);
}

static void assert_scores_as_in_a_batch(const TwFightPlayer *show) {
    const TwMoment *moment = tw_fight_player_moment(show);
    TwCrewRef seats[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < moment->rules->tanks; tank++) {
        seats[tank] = tw_crew_essay();
    }
    const TwFights fights = {moment->arena, moment->rules, TW_WANT_ALL, 1, &(uint64_t){KEY}, seats};
    TwScore *scores = play_fights((TwEngineDef){.threads = 1}, &fights);
    assert_true(tw_fight_player_is_over(show) && scores[0].steering > 10);
    for (uint32_t tank = 0; tank < moment->rules->tanks; tank++) {
        assert_memory_equal(&tw_fight_player_tank(show, tank)->score, &scores[tank],
                            sizeof(TwScore));
    }
    free(scores);
}

static void a_shown_fight_scores_as_in_a_batch(void **state) {
    (void)state;
    TwFightPlayer *show = essay_show(tw_rules_classic());
    TwRandom random = {1};
    while (!tw_fight_player_is_over(show)) {
        const double steps = tw_random_log_uniform(&random, 0.04f, 60);
        tw_fight_player_play(show, steps, tw_random_below(&random, 4) ? INFINITY : 0);
        if (tw_random_below(&random, 40) == 0) {
            /* Going back and seating the same crew again plays on from a keyframe. */
            tw_fight_player_seek(show, (int64_t)tw_fight_player_moment(show)->step - 90);
            tw_fight_player_recast(show, 1, tw_fight_player_member(show, 1));
        }
    }
    assert_scores_as_in_a_batch(show);
    tw_fight_player_destroy(show);
}

static void a_full_tape_forgets_its_start(void **state) {
    (void)state;
    TwRules rules = tw_rules_classic();
    rules.tanks = 20;
    rules.steps = 3100;
    TwFightPlayer *show = essay_show(rules);
    go_to(show, rules.steps);
    tw_fight_player_seek(show, 0);
    assert_in_range(tw_fight_player_moment(show)->step, 1, rules.steps - 1000);
    tw_fight_player_recast(show, 0, tw_fight_player_member(show, 0));
    go_to(show, rules.steps);
    assert_scores_as_in_a_batch(show);
    tw_fight_player_destroy(show);
}

static void the_ghost_is_the_intact_tank(void **state) {
    (void)state;
    TwFightPlayer *intact = essay_show(tw_rules_classic());
    TwFightPlayer *altered = essay_show(tw_rules_classic());
    go_to(altered, 600);
    go_to(altered, 320);
    TwMember blind = *tw_fight_player_member(altered, 0);
    blind.lesion.inputs[TW_DRIVER] = 0x3f;
    tw_fight_player_recast(altered, 0, &blind);
    go_to(altered, 900);
    go_to(intact, 900);
    const TwTankRecord *now = tw_fight_history_at(tw_fight_player_moment(altered)->tape, 900);
    assert_true(now[0].has_ghost && !now[1].has_ghost);
    assert_memory_equal(&now[0].ghost, &tw_fight_player_tank(intact, 0)->pose, sizeof(TwPose));
    assert_true(tw_apart(tw_centre(now[0].ghost), tw_centre(now[0].tank.pose)) > 1);
    go_to(altered, 319);
    assert_false(tw_fight_player_has_ghost(altered) ||
                 tw_member_is_lesioned(tw_fight_player_member(altered, 0)));
    tw_fight_player_destroy(intact);
    tw_fight_player_destroy(altered);
}

static void a_tank_is_carried_only_to_where_it_fits(void **state) {
    (void)state;
    TwFightPlayer *show = essay_show(tw_rules_classic());
    assert_false(tw_fight_player_carry(show, 0, (TwPoint){30, 50}));
    assert_false(tw_fight_player_carry(show, 0, (TwPoint){-10, 50}));
    assert_false(tw_fight_player_carry(show, 0, tw_centre(tw_fight_player_tank(show, 1)->pose)));
    assert_true(tw_fight_player_carry(show, 0, (TwPoint){70, 40}));
    go_to(show, 5);
    assert_near(tw_fight_player_tank(show, 0)->pose.x, 70, 2);
    tw_fight_player_destroy(show);
}

static void the_grid_plays_the_fights_that_gave_the_fitness(void **state) {
    (void)state;
    TwEvolution evolution =
        small_run(5, "arena=small scoring=shared population=8 fights=2 steps=150 "
                     "recordings=3 recording_lead_in=70 recording_steps=90");
    evolve(&evolution, 3);
    TwGenerationGrid mosaic = {0};
    tw_generation_grid_start(&mosaic, &evolution, 0);
    while (!mosaic.ready || mosaic.step < mosaic.length) {
        tw_generation_grid_play(&mosaic, 7.5, 0);
    }
    assert_int_equal(mosaic.tile_count, 2 * 8 + 3);
    assert_int_equal(mosaic.ride_count, tw_scored_fight_count(&evolution));
    double fitness[TW_ROLES][8] = {0};
    for (const TwRide *ride = mosaic.rides; ride < mosaic.rides + mosaic.ride_count; ride++) {
        if (mosaic.tiles[ride->tile].scored == TW_WANT_AIMING) {
            fitness[TW_GUNNER][ride->places[0]] += ride->score.aiming / 3;
        } else {
            fitness[TW_DRIVER][ride->places[0]] += ride->score.steering / 2;
        }
    }
    assert_true(evolution.history.rows[2].fitness[TW_GUNNER].best > 0);
    for (int i = 0; i < TW_ROLES * 8; i++) {
        assert_near(fitness[i / 8][i % 8], evolution.populations[i / 8].fitness[i % 8], 1e-4);
    }
    tw_generation_grid_free(&mosaic);
    tw_evolution_free(&evolution);
}

static void pages_hold_every_fight_once(void **state) {
    (void)state;
    TwEvolution evolution = small_run(5, "population=600 fights=2 steps=1");
    evolve(&evolution, 1);
    TwGenerationGrid mosaic = {0};
    tw_generation_grid_start(&mosaic, &evolution, 0);
    tw_generation_grid_play(&mosaic, 0, INFINITY);
    const uint32_t first_page = mosaic.ride_count;
    tw_generation_grid_start(&mosaic, NULL, first_page);
    tw_generation_grid_play(&mosaic, 0, INFINITY);
    assert_int_equal(mosaic.rides[0].fight, first_page);
    assert_int_equal(first_page + mosaic.ride_count, 600);
    tw_generation_grid_free(&mosaic);
    tw_evolution_free(&evolution);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shown_fight_scores_as_in_a_batch),
        cmocka_unit_test(a_full_tape_forgets_its_start),
        cmocka_unit_test(the_ghost_is_the_intact_tank),
        cmocka_unit_test(a_tank_is_carried_only_to_where_it_fits),
        cmocka_unit_test(the_grid_plays_the_fights_that_gave_the_fitness),
        cmocka_unit_test(pages_hold_every_fight_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
