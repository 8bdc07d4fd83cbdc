/* The pace of evolution in Watch, its ghosts, its ladder, and what it says of them. */
#include <stdlib.h>

#include "app/live.h"
#include "app/model/bout_wins.h"
#include "app/model/roster.h"
#include "app/playback/shown_result.h"
#include "app/watch/watch.h"
#include "evolve/battle_task.h"
#include "store/run_folder.h"

static uint32_t latest(const TwAppShell *shell) {
    return tw_latest_generation(&shell->ctx);
}

static void frame(TwAppShell *shell, double seconds) {
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, seconds);
}

/* Time stands still while the trainer and the ladder catch up, so the load decides nothing. */
static void advance(TwAppShell *shell, double seconds) {
    const TwWatch *watch = shell->ctx.state;
    const double deadline = tw_clock_now() + 300;
    frame(shell, seconds);
    while (latest(shell) < watch->bred_to || watch->ladder.job) {
        assert_true(tw_clock_now() < deadline);
        tw_clock_sleep(0.002);
        frame(shell, 0);
    }
}

static void catch_up(TwAppShell *shell) {
    tw_trainer_flush(shell->session.trainer);
    frame(shell, 0);
}

static void check_all_sizes(TwAppShell *shell) {
    check_sizes(shell);
    check_touch_sizes(shell);
}

static void what_is_shown_is_the_generation_being_bred(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwWatch *watch = shell->ctx.state;
    shell->ctx.transport.budget = INFINITY;
    tw_app_shell_key(shell, "E");
    static const uint32_t generations[] = {1, 2, 20, 100, 200};
    const uint32_t duels = watch->battles;
    for (uint32_t shown = 0; shown < TW_COUNT(generations);) {
        advance(shell, 0.5);
        if (watch->broods > shown) {
            assert_int_equal(watch->generation, generations[shown++]);
        }
        if (!watch->bred_to) {
            assert_int_equal(watch->generation, latest(shell));
            assert_true(shows(shell, tw_format("Generation %u", latest(shell)).text));
        }
        shell->ctx.transport.speed = tw_watch_shows_brood(watch) ? 0 : 3;
    }
    assert_int_equal(watch->battles, duels + 1);
    while (watch->battles <
           duels + 4) { /* duels have the screen, and the run goes on between them */
        advance(shell, 0.5);
        shell->ctx.transport.speed = 3;
    }
    assert_int_equal(watch->broods, TW_COUNT(generations) + 1); /* which ends their row */
    assert_int_equal(watch->generation, 300);

    TwEvolution again = {.seed = shell->ctx.evolution->seed};
    tw_recipe_copy(&again.recipe, &shell->ctx.evolution->recipe);
    evolve(&again, latest(shell));
    const TwPopulation *drivers = &shell->ctx.evolution->populations[TW_DRIVER];
    assert_memory_equal(again.populations[TW_DRIVER].genes, drivers->genes,
                        (size_t)drivers->size * drivers->gene_count * sizeof(float));
    tw_evolution_free(&again);
    leave(shell);
}

static void a_finger_sends_it_flat_out_and_an_ancestor_is_called_so(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwWatch *watch = shell->ctx.state;
    shell->ctx.transport.paused = true;
    settle_at(shell, 360, 600);
    assert_true(shows(shell, "Evolution paused") && shows(shell, "Your tank"));
    tap_widget(shell, "flat-out");
    play_until(shell, latest(shell) > 40) {
    }
    assert_true(shows(shell, "Flat out"));
    tap_widget(shell, "evolve");
    assert_true(shell->session.paused);
    catch_up(shell);

    watch->wanted = 2;
    frame(shell, 0);
    assert_true(shows(shell, "An ancestor") && shows(shell, " at 2"));
    assert_false(shows(shell, "Your tank"));
    check_all_sizes(shell);
    tw_app_shell_key(shell, "Home");
    frame(shell, 0);
    assert_true(shows(shell, "Your tank") && !shows(shell, "ancestor"));
    leave(shell);
}

static void a_new_tank_beats_the_veteran_on_screen_within_a_minute(void **state) {
    (void)state;
    TwAppShell *shell = launch_recipe("fighter", (TwAppShellDef){0});
    const TwWatch *watch = shell->ctx.state;
    bool lost = false;
    for (uint32_t tenths = 0; watch->verdict != TW_VERDICT_CLIMBED && tenths < 600; tenths++) {
        advance(shell, 0.1);
        lost = lost || (watch->verdict == TW_VERDICT_HELD && watch->generation == 2);
    }
    assert_true(lost && watch->verdict == TW_VERDICT_CLIMBED && watch->shown_rung == 0);
    leave(shell);
}

static void unseen_it_stops_at_its_length(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const uint32_t length = shell->ctx.evolution->recipe.first.generations;
    go(shell, "garage");
    tw_session_pause(&shell->session, false);
    play_until(shell, latest(shell) >= length) {
    }
    frame(shell, 100);
    catch_up(shell);
    assert_int_equal(shell->session.limit.generations, length);
    assert_int_equal(latest(shell), length);
    leave(shell);
}

static TwAppShell *watch_the_fighter(void) {
    TwEvolution evolution = {0};
    TwError error;
    assert_works(tw_run_folder_load(&evolution, TW_SOURCE_DIR "/populations/fighter", &error));
    TwAppShell *shell = tw_app_shell_create_still(&evolution, &error);
    assert_non_null(shell);
    tw_evolution_free(&evolution);
    go(shell, "watch");
    return shell;
}

static void the_lit_ghosts_did_better_in_the_shown_battle_and_beat_their_twins(void **state) {
    (void)state;
    TwAppShell *shell = watch_the_fighter();
    tw_app_shell_key(shell, "A");
    TwBrood *brood = ((const TwWatch *)shell->ctx.state)->brood;
    const TwPopulation *drivers = &shell->ctx.evolution->populations[TW_DRIVER];
    tw_playback_advance(&brood->playback, 1, INFINITY);
    tw_playback_seek(&brood->playback, brood->flown + TW_BROOD_LIT);
    settle_at(shell, 1024, 600);
    assert_int_equal(brood->count, drivers->size);
    assert_int_equal(brood->lit, TW_LIT_GHOSTS);
    bool seen[TW_MAX_GHOSTS] = {false};
    float margins[2] = {0}; /* in health: the means of the rest, and of the lit */
    for (uint32_t i = 0; i < brood->count; i++) {
        const TwGhost *ghost = &brood->ghosts[i];
        const TwGhostTank *end = tw_ghost_tanks(brood, ghost, brood->flown);
        const bool lit = i < brood->lit;
        assert_false(seen[ghost->place]);
        seen[ghost->place] = true;
        assert_memory_equal(&ghost->tanks->pose, &brood->ghosts->tanks->pose, sizeof(TwPose));
        assert_true(!lit || (end->health > 0 &&
                             drivers->fitness[ghost->place] > drivers->fitness[ghost->place ^ 1]));
        margins[lit] +=
            (end[0].health - end[1].health) / (float)(lit ? brood->lit : brood->count - brood->lit);
    }
    assert_true(margins[1] > margins[0]);
    assert_true(shows(shell, tw_format("%u won", tw_brood_tally(brood, TW_GHOST_WON)).text));

    TwLeague *league = tw_alloc(1, sizeof *league);
    bool scored = false;
    tw_league_init(league, &brood->trial);
    for (uint32_t n = 0; n < drivers->size * tw_trial_battles(&brood->trial); n++) {
        TwEntry entries[2];
        const TwBattleDef def = tw_league_battle(league, n % drivers->size, n / drivers->size,
                                                 entries, &(TwOpponent){0});
        scored |= def.key == brood->battle.def.key &&
                  tw_arena_same_walls(def.arena, brood->playback.arena);
    }
    free(league);
    assert_true(scored);
    const TwBox arena = tw_arena_box(&shell->ctx.view->surface);
    assert_false(overlap(arena, tw_ui_find(&shell->ui, "scrubber")->box));
    check_all_sizes(shell);
    tw_app_shell_key(shell, "C");
    check_all_sizes(shell);
    leave(shell);
}

static void the_ghosts_after_a_change_are_in_its_arena(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwWatch *watch = shell->ctx.state;
    shell->ctx.transport.budget = INFINITY;
    frame(shell, 0);
    tw_app_shell_key(shell, "A");
    const uint32_t broods = watch->broods;
    assert_true(tw_session_amend(
        &shell->session,
        &(TwAmendment){.name = "Maze", .assignments = (const char *[]){"arena=maze"}, .count = 1}));
    catch_up(shell);
    play_until(shell, watch->broods > broods) {
    }
    assert_string_equal(watch->view.playback->arena->name, "maze");
    leave(shell);
}

static void the_rung_is_kept_over_a_restart(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    train_to(shell, 5);
    tw_session_flush(&shell->session);
    ((TwWatch *)shell->ctx.state)->ladder.rung = 7; /* far above this tank */
    frame(shell, 0);
    leave(shell);
    shell = launch();
    advance(shell, 0);
    assert_int_equal(((TwWatch *)shell->ctx.state)->ladder.rung, 7);
    leave(shell);
}

static void the_campaign_is_offered_only_until_a_bout_is_won(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwWatch *watch = shell->ctx.state;
    watch->battles = 100;
    tw_watch_consider_offer(&shell->ctx);
    assert_int_equal(watch->offer, TW_OFFER_STANDS);
    tw_bout_wins_save(&(TwBoutWins){&(TwBoutWin){"first", .by_tank = 1}, .count = 1},
                      &shell->session.folders);
    tw_watch_consider_offer(&shell->ctx);
    assert_int_equal(watch->offer, TW_OFFER_OVER);
    leave(shell);
}

static void the_brain_says_whose_it_is(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    shell->ctx.transport.paused = true;
    go(shell, "brain");
    frame(shell, 0);
    train_to(shell, latest(shell) + 2);
    frame(shell, 0);
    assert_true(shows(shell, "Champion "));
    check_all_sizes(shell);
    leave(shell);
}

static void the_ladder_rises_by_rating_and_no_new_tank_is_named_after_it(void **state) {
    (void)state;
    TwFoe below = {0};
    for (uint32_t rung = 0; rung < TW_RUNGS; rung++) {
        TwFoe foe;
        assert_true(tw_builtin_foe(TW_LADDER[rung], &foe));
        assert_true(foe.rating > below.rating);
        below = foe;
        for (uint64_t seed = 0; seed < 100; seed++) {
            const TwRunTank tank = tw_unnamed_tank((TwRunKind){.seed = seed}, NULL);
            assert_null(strstr(tank.card.crew.name, foe.name));
        }
    }
}

static void a_rung_is_won_by_the_duel_that_is_shown(void **state) {
    (void)state;
    TwAppShell *shell = watch_the_fighter();
    TwWatch *watch = shell->ctx.state;
    watch->ladder.placed = true; /* from the lowest rung */
    while (watch->ladder.failures < 2) {
        const uint32_t rung = watch->ladder.rung;
        const char *foe = tw_shown_name(TW_LADDER[rung]);
        tw_app_shell_key(shell, "N");
        frame(shell, 0);
        assert_true(shows(shell, tw_format("duels with %s", foe).text));
        assert_int_equal(watch->ladder.rung, rung);
        tw_playback_advance(watch->view.playback, TW_MAX_STEPS, INFINITY);
        frame(shell, 0);
        const bool won = tw_shown_result(watch->player).kind == TW_RESULT_WIN;
        assert_int_equal(won, watch->ladder.wins[rung] >= TW_WINS_NEEDED);
        assert_int_equal(watch->ladder.rung, rung + won);
        assert_true(shows(shell, tw_format(won ? "%s is beaten!" : "%s holds on", foe).text));
        assert_in_range(watch->ladder.rung, 1, TW_RUNGS - 1);
        assert_true(rung > 0 || !shows(shell, "campaign"));
    }
    check_all_sizes(shell);
    tw_app_shell_key(shell, "C");
    check_all_sizes(shell);
    assert_true(shows(shell, tw_format("%u of %d beaten", watch->ladder.rung, TW_RUNGS).text));
    tw_app_shell_key(shell, "C");
    tw_app_shell_key(shell, "N"); /* the offer outlasts the result */
    click(shell, "to-campaign");
    assert_string_equal(shell->ctx.screen->name, "campaign");
    leave(shell);
}

static void a_duel_slides_out_from_under_the_bar(void **state) {
    (void)state;
    TwAppShell *shell = watch_the_fighter();
    TwWatch *watch = shell->ctx.state;
    shell->ctx.transport.paused = true;
    settle_at(shell, 1024, 600);
    const float bar = tw_ui_find(&shell->ui, "scrubber")->box.y;
    TwSceneTank *tanks = watch->player->cursor.scene.tanks;
    for (int tank = 0; tank < 2; tank++) { /* by the south wall */
        tanks[tank].now.pose.y = tanks[tank].before.pose.y = TW_HULL_RADIUS;
    }
    settle_at(shell, 1024, 600);
    assert_true(tw_viewport_tank(&watch->view, 0).y > bar);
    frame(shell, 1);
    assert_true(tw_viewport_tank(&watch->view, 0).y < bar);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_shown_is_the_generation_being_bred),
        scratch_test(a_finger_sends_it_flat_out_and_an_ancestor_is_called_so),
        scratch_test(a_new_tank_beats_the_veteran_on_screen_within_a_minute),
        scratch_test(unseen_it_stops_at_its_length),
        cmocka_unit_test(the_lit_ghosts_did_better_in_the_shown_battle_and_beat_their_twins),
        scratch_test(the_ghosts_after_a_change_are_in_its_arena),
        scratch_test(the_rung_is_kept_over_a_restart),
        scratch_test(the_campaign_is_offered_only_until_a_bout_is_won),
        scratch_test(the_brain_says_whose_it_is),
        cmocka_unit_test(the_ladder_rises_by_rating_and_no_new_tank_is_named_after_it),
        cmocka_unit_test(a_rung_is_won_by_the_duel_that_is_shown),
        cmocka_unit_test(a_duel_slides_out_from_under_the_bar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
