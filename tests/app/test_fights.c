/* What the window shows is what was trained: the same bits, however it is played. */
#include <stdlib.h>

#include "app/lab/generation_grid.h"
#include "app/playback/fight_player.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "evolve/scored_fights.h"
#include "support/check.h"
#include "support/fights.h"
#include "support/runs.h"

enum {
    KEY = 11
};

static TwFightPlayer *essay_fight(TwRules rules) {
    TwArena *arena = builtin_arena("maze");
    const TwCrew essay = tw_named_crew(tw_crew_essay(), "essay");
    TwFightPlayer *fight = tw_fight_player_create(arena, &rules, &essay, 1, KEY);
    free(arena);
    return fight;
}

static void go_to(TwFightPlayer *fight, uint32_t step) {
    tw_playback_seek(&fight->playback, step);
    tw_playback_advance(&fight->playback, 0, INFINITY);
    assert_int_equal(fight->scene.step, step);
}

static void assert_scores_as_in_a_batch(const TwFightPlayer *fight) {
    TwCrewRef crews[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        crews[tank] = tw_crew_essay();
    }
    const TwFights fights = {&fight->arena, &fight->rules, TW_WANT_ALL, 1, &(uint64_t){KEY}, crews};
    TwScore *scores = play_fights((TwEngineDef){.threads = 1}, &fights);
    assert_true(tw_playback_is_over(&fight->playback) && scores[0].steering > 10);
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        assert_memory_equal(&tw_fight_player_tank(fight, tank)->score, &scores[tank],
                            sizeof(TwScore));
    }
    free(scores);
}

static void a_shown_fight_scores_as_in_a_batch(void **state) {
    (void)state;
    TwFightPlayer *fight = essay_fight(tw_rules_classic());
    TwRandom random = {1};
    while (!tw_playback_is_over(&fight->playback)) {
        const double steps = tw_random_log_uniform(&random, 0.04f, 60);
        tw_playback_advance(&fight->playback, steps, tw_random_below(&random, 4) ? INFINITY : 0);
        if (tw_random_below(&random, 40) == 0) {
            /* Going back and setting the same crew again plays on from a keyframe. */
            tw_playback_seek(&fight->playback, (int64_t)fight->scene.step - 90);
            tw_fight_player_set_crew(fight, 1, *tw_fight_player_crew(fight, 1));
        }
    }
    assert_scores_as_in_a_batch(fight);
    tw_playback_destroy(&fight->playback);
}

static void a_full_history_forgets_its_start(void **state) {
    (void)state;
    TwRules rules = tw_rules_classic();
    rules.tanks = 20;
    rules.steps = 3100;
    TwFightPlayer *fight = essay_fight(rules);
    go_to(fight, rules.steps);
    tw_playback_seek(&fight->playback, 0);
    assert_in_range(fight->scene.step, 1, rules.steps - 1000);
    tw_fight_player_set_crew(fight, 0, *tw_fight_player_crew(fight, 0));
    go_to(fight, rules.steps);
    assert_scores_as_in_a_batch(fight);
    tw_playback_destroy(&fight->playback);
}

static void the_ghost_is_the_intact_tank(void **state) {
    (void)state;
    TwFightPlayer *intact = essay_fight(tw_rules_classic());
    TwFightPlayer *altered = essay_fight(tw_rules_classic());
    go_to(altered, 600);
    go_to(altered, 320);
    tw_fight_player_set_lesion(altered, 0, (TwLesion){.inputs[TW_DRIVER] = 0x3f});
    go_to(altered, 900);
    go_to(intact, 900);
    const TwTankRecord *now = tw_fight_history_at(&altered->history, 900);
    assert_true(now[0].has_ghost && !now[1].has_ghost);
    assert_memory_equal(&now[0].ghost, &tw_fight_player_tank(intact, 0)->pose, sizeof(TwPose));
    assert_true(tw_apart(tw_centre(now[0].ghost), tw_centre(now[0].tank.pose)) > 1);
    go_to(altered, 319);
    assert_false(tw_fight_player_has_ghost(altered) ||
                 tw_fight_player_lesion(altered, 0)->inputs[TW_DRIVER]);
    tw_playback_destroy(&intact->playback);
    tw_playback_destroy(&altered->playback);
}

static void a_tank_is_carried_only_to_where_it_fits(void **state) {
    (void)state;
    TwFightPlayer *fight = essay_fight(tw_rules_classic());
    assert_false(tw_fight_player_move(fight, 0, (TwPoint){30, 50}));
    assert_false(tw_fight_player_move(fight, 0, (TwPoint){-10, 50}));
    assert_false(tw_fight_player_move(fight, 0, tw_centre(tw_fight_player_tank(fight, 1)->pose)));
    assert_true(tw_fight_player_move(fight, 0, (TwPoint){70, 40}));
    go_to(fight, 5);
    assert_near(tw_fight_player_tank(fight, 0)->pose.x, 70, 2);
    tw_playback_destroy(&fight->playback);
}

static void the_grid_plays_the_fights_that_gave_the_fitness(void **state) {
    (void)state;
    TwEvolution evolution =
        small_run(5, "arena=small scoring=shared population=8 fights=2 steps=150 "
                     "recordings=3 recording_lead_in=70 recording_steps=90");
    evolve(&evolution, 3);
    TwGenerationGrid grid = {0};
    tw_generation_grid_start(&grid, &evolution, 0);
    while (!tw_playback_is_over(&grid.playback)) {
        tw_playback_advance(&grid.playback, 7.5, 0);
    }
    assert_int_equal(grid.tile_count, 2 * 8 + 3);
    assert_int_equal(grid.fight_count, tw_scored_fight_count(&evolution));
    double fitness[TW_ROLES][8] = {0};
    for (const TwGridFight *fight = grid.fights; fight < grid.fights + grid.fight_count; fight++) {
        if (grid.tiles[fight->tile].scored == TW_WANT_AIMING) {
            fitness[TW_GUNNER][fight->places[0]] += fight->score.aiming / 3;
        } else {
            fitness[TW_DRIVER][fight->places[0]] += fight->score.steering / 2;
        }
    }
    assert_true(evolution.history.rows[2].fitness[TW_GUNNER].best > 0);
    for (int i = 0; i < TW_ROLES * 8; i++) {
        assert_near(fitness[i / 8][i % 8], evolution.populations[i / 8].fitness[i % 8], 1e-4);
    }
    tw_generation_grid_free(&grid);
    tw_evolution_free(&evolution);
}

static void pages_hold_every_fight_once(void **state) {
    (void)state;
    TwEvolution evolution = small_run(5, "population=600 fights=2 steps=1");
    evolve(&evolution, 1);
    TwGenerationGrid grid = {0};
    tw_generation_grid_start(&grid, &evolution, 0);
    tw_playback_advance(&grid.playback, 0, INFINITY);
    const uint32_t first_page = grid.fight_count;
    tw_generation_grid_start(&grid, NULL, first_page);
    tw_playback_advance(&grid.playback, 0, INFINITY);
    assert_int_equal(grid.fights[0].index, first_page);
    assert_int_equal(first_page + grid.fight_count, 600);
    tw_generation_grid_free(&grid);
    tw_evolution_free(&evolution);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shown_fight_scores_as_in_a_batch),
        cmocka_unit_test(a_full_history_forgets_its_start),
        cmocka_unit_test(the_ghost_is_the_intact_tank),
        cmocka_unit_test(a_tank_is_carried_only_to_where_it_fits),
        cmocka_unit_test(the_grid_plays_the_fights_that_gave_the_fitness),
        cmocka_unit_test(pages_hold_every_fight_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
