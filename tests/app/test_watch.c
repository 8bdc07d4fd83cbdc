/* Watch, and what it teaches. */
#include "app/live.h"
#include "app/model/progress.h"
#include "app/model/reasons.h"
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/playback/group.h"
#include "app/watch/watch.h"
#include "store/run_folder.h"

static TwWatch *watch_of(const TwAppShell *shell) {
    return shell->ctx.state;
}

static void a_later_launch_goes_on_with_the_last_tank(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwPath untouched = shell->session.view.folder;
    leave(shell);
    assert_false(tw_path_exists(untouched.text));

    shell = launch();
    train_to(shell, 5);
    tw_session_rename(&shell->session, shell->session.view.folder.text, "Zoë's \"best\" = #1");
    const TwPath tank = shell->session.view.folder;
    tw_app_shell_key(shell, "X");
    play_until(shell, strcmp(shell->ctx.evolution->recipe.name, "classic") == 0) {
    }
    assert_string_equal(shell->ctx.screen->name, "arena");
    leave(shell);

    shell = launch();
    assert_string_equal(shell->session.view.folder.text, tank.text);
    assert_string_equal(tw_own_tank(&shell->ctx, 0).crew.name, "Zoë's \"best\" = #1");
    leave(shell);
}

static void add_exams(TwEvolution *evolution, uint32_t count, float rating) {
    TwHistoryRow row = {.battle_examined = true};
    row.battle_exam.figures[TW_BATTLE_RATING] = rating;
    for (; count > 0; count--) {
        tw_history_add_row(&evolution->history, &row);
    }
}

static void rest_follows_the_exams(void **state) {
    (void)state;
    TwEvolution evolution = small_run(1, "generations=100");
    add_exams(&evolution, 10, 900);
    add_exams(&evolution, 10, 1000);
    add_exams(&evolution, 10, 1200);
    add_exams(&evolution, 200, 1600);
    add_exams(&evolution, 100, 1605);
    assert_false(tw_has_stopped_improving(&evolution, 0));
    add_exams(&evolution, 1, 1605);
    assert_true(tw_has_stopped_improving(&evolution, 0));
    assert_false(tw_has_stopped_improving(&evolution, 300));
    add_exams(&evolution, 1, 1620);
    assert_false(tw_has_stopped_improving(&evolution, 0));
    tw_evolution_free(&evolution);
}

static void the_reasons_name_the_sense_that_acts(void **state) {
    (void)state;
    const TwCard essay = card_of("essay", "essay");
    TwFormatted before = {""};
    for (uint32_t ray = 0; ray < 2; ray++) {
        TwTank tank = {0};
        const uint32_t lit = ray ? TW_COUNT(tank.proximity) - 2 : 1;
        tank.proximity[lit] = 1;
        const TwReasons reasons = tw_reasons(&essay.crew, &tank, 1);
        assert_mentions(reasons.turn.text, "mostly because of");
        assert_mentions(reasons.turn.text, tw_input_at(&essay.crew.shape, TW_DRIVER, lit).meaning);
        assert_mentions(reasons.gun.text, "no one sense");
        assert_string_not_equal(reasons.turn.text, before.text);
        before = reasons.turn;
    }
}

static void a_paused_tank_says_why_and_no_tip_covers_it(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    play_until(shell, watch_of(shell)->player && watch_of(shell)->player->playback.step > 5) {
    }
    assert_false(shows(shell, "Its gun"));
    tw_app_shell_key(shell, "Space");
    check_sizes(shell);
    assert_true(shows(shell, "Its gun"));
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
    const TwBox tank = shell->ui.tank;
    for (int frame = 0; frame < 3; frame++) {
        const TwPoint beside = {tank.x - 4, tank.y - 4};
        tw_canvas_begin(&shell->canvas, 1024, 600, 1, TW_INK_BACKDROP);
        tw_ui_begin(&shell->ui, &shell->canvas, (TwBox){0, 0, 1024, 600}, shell->ui.style,
                    (TwPointer){.at = beside}, shell->now + frame);
        shell->ui.tank = tank;
        tw_ui_touch(&shell->ui, "near", tw_box_around(beside, 20, 20),
                    "A tip, wide enough to hide a tank");
        tw_ui_end(&shell->ui);
    }
    assert_true(shows(shell, "A tip"));
    for (size_t i = 1; i < shell->canvas.draw_count; i++) {
        assert_false(shell->canvas.draws[i].kind == TW_DRAW_TEXT &&
                     overlap(shell->canvas.draws[i].box, tank));
    }
    leave(shell);
}

static void a_child_differs_from_its_parent_and_shares_its_start(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "mutation");
    TwCrew elder = {0};
    for (int child = 0; child < 2; child++) {
        tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
        TwPlayback *const *kin = ((TwGroup *)shell->ctx.view->playback)->members;
        const TwPose starts[] = {tw_playback_tank(kin[0], 0).pose,
                                 tw_playback_tank(kin[1], 0).pose};
        assert_memory_equal(&starts[0], &starts[1], sizeof(TwPose));
        const TwCrew *young = tw_playback_networks(kin[1], 0);
        assert_false(
            tw_crew_same_genes(tw_crew_ref(tw_playback_networks(kin[0], 0)), tw_crew_ref(young)));
        assert_true(child == 0 || !tw_crew_same_genes(tw_crew_ref(&elder), tw_crew_ref(young)));
        assert_true(shows(shell, "links changed") && !shows(shell, " 0 links"));
        elder = *young;
        click(shell, "mutate");
    }
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_later_launch_goes_on_with_the_last_tank),
        cmocka_unit_test(rest_follows_the_exams),
        cmocka_unit_test(the_reasons_name_the_sense_that_acts),
        scratch_test(a_paused_tank_says_why_and_no_tip_covers_it),
        scratch_test(a_child_differs_from_its_parent_and_shares_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
