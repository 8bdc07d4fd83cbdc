/* The pace of evolution in Watch, its ghosts, its ladder, and what it says of them. */
#include "app/live.h"
#include "app/model/roster.h"
#include "app/playback/shown_result.h"
#include "app/watch/watch.h"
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

static void the_ghosts_are_the_children_and_the_lit_ones_beat_their_twins(void **state) {
    (void)state;
    TwAppShell *shell = watch_the_fighter();
    tw_app_shell_key(shell, "A");
    frame(shell, 3);
    const TwBrood *brood = ((const TwWatch *)shell->ctx.state)->brood;
    const TwPopulation *drivers = &shell->ctx.evolution->populations[TW_DRIVER];
    assert_int_equal(brood->count, drivers->size);
    assert_int_equal(tw_brood_lit(brood), TW_LIT_GHOSTS);
    bool seen[TW_MAX_GHOSTS] = {false};
    for (uint32_t i = 0; i < brood->count; i++) {
        const TwGhost *ghost = &brood->ghosts[i];
        const TwGhost *above = &brood->ghosts[i ? i - 1 : 0];
        assert_false(seen[ghost->place]);
        seen[ghost->place] = true;
        assert_near(ghost->lead,
                    drivers->fitness[ghost->place] - drivers->fitness[ghost->place ^ 1], 0);
        assert_int_equal(ghost->favour > 0, ghost->lead > 0);
        assert_true(ghost->favour == 0 || ghost->lead <= above->lead);
        assert_near(ghost->moments[0].pose.x, brood->starts[0].x, 0);
        assert_true(i == 0 || tw_apart(tw_centre(ghost->moments[TW_BROOD_FLOWN].pose),
                                       tw_centre(above->moments[TW_BROOD_FLOWN].pose)) > 0);
    }
    assert_true(shows(shell, tw_format("%+.0f points", brood->ghosts[0].lead).text));
    check_all_sizes(shell);
    tw_app_shell_key(shell, "C");
    check_all_sizes(shell);
    leave(shell);
}

static void the_ladder_rises_by_rating(void **state) {
    (void)state;
    TwFoe below = {0};
    for (uint32_t rung = 0; rung < TW_RUNGS; rung++) {
        TwFoe foe;
        assert_true(tw_builtin_foe(TW_LADDER[rung], &foe));
        assert_true(foe.rating > below.rating);
        below = foe;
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
    click(shell, "to-campaign");
    assert_string_equal(shell->ctx.screen->name, "campaign");
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_shown_is_the_generation_being_bred),
        scratch_test(a_finger_sends_it_flat_out_and_an_ancestor_is_called_so),
        scratch_test(unseen_it_stops_at_its_length),
        cmocka_unit_test(the_ghosts_are_the_children_and_the_lit_ones_beat_their_twins),
        cmocka_unit_test(the_ladder_rises_by_rating),
        cmocka_unit_test(a_rung_is_won_by_the_duel_that_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
