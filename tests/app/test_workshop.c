/* The workshop: its changes, their comparison, and undo. */
#include "app/live.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "store/checkpoint.h"
#include "store/run_folder.h"

static void settle(TwAppShell *shell) {
    tw_session_pause(&shell->session, true);
    tw_trainer_flush(shell->session.trainer);
    play_frame(shell, INFINITY);
    shell->notice = (TwNotice){0};
}

#define click_all(shell, ...) click_each(shell, (const char *[]){__VA_ARGS__, NULL})

static void click_each(TwAppShell *shell, const char *const *widgets) {
    for (; *widgets; widgets++) {
        click(shell, *widgets);
    }
}

static void breed_on(TwAppShell *shell) {
    settle(shell);
    train_to(shell, tw_latest_generation(&shell->ctx) + 2);
    settle(shell);
}

static void check_all_sizes(TwAppShell *shell) {
    check_sizes(shell);
    check_touch_sizes(shell);
    shell->touched = false;
}

/* All of a run, as its checkpoint has it. */
static uint32_t hash_of(const TwEvolution *run) {
    TwError error;
    assert_works(tw_checkpoint_write("whole.tw", run, 1, &error));
    return tw_file_hash("whole.tw");
}

static void assert_repeats_from_its_record(const char *folder) {
    TwEvolution saved = {0};
    TwEvolution again = {0};
    TwRunRecord record;
    TwError error;
    assert_works(tw_run_folder_load(&saved, folder, &error));
    assert_works(tw_recipe_load_record(&again.recipe, &record,
                                       tw_path_join(folder, TW_RECORD_NAME).text, &error));
    again.seed = record.seed;
    evolve(&again, record.generations);
    assert_int_equal(hash_of(&again), hash_of(&saved));
    tw_evolution_free(&again);
    tw_evolution_free(&saved);
}

static void changes_are_undone_after_a_restart_and_the_run_repeats(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwCard partner = card_of("champion", "Rex, \"the\" [king]");
    TwError error;
    assert_works(tw_garage_add(&shell->garage, &partner, &error));
    go(shell, "coach");
    breed_on(shell);
    const uint32_t untouched = hash_of(shell->ctx.evolution);
    click_all(shell, "hull.heavy", "slot.partners", "no-partners", "add-partner",
              "menu.Rex, \"the\" [king]");
    assert_int_equal(hash_of(shell->ctx.evolution), untouched);
    click(shell, "breed");
    breed_on(shell);
    const uint32_t refitted = hash_of(shell->ctx.evolution);
    assert_string_equal(tw_next_settings(&shell->ctx).foes, tw_partner_key(&partner.crew).text);
    assert_true(tw_draft_is_empty(&tw_workshop(&shell->ctx)->draft));
    click_all(shell, "slot.arenas", "arena.new", "arena.park", "arena.rooms", "breed");
    breed_on(shell);
    assert_int_equal(tw_next_settings(&shell->ctx).arenas, 2);
    assert_string_equal(tw_next_settings(&shell->ctx).more_arenas[0], "rooms");
    click_all(shell, "slot.zone", "zone.hill", "breed");
    breed_on(shell);
    const TwPath folder = shell->session.view.folder;
    tw_session_rename(&shell->session, folder.text, "Zoë");
    assert_int_equal(cards_in(shell), 1);
    leave(shell);
    assert_repeats_from_its_record(folder.text);

    shell = launch();
    go(shell, "coach");
    const TwChangeMarks *marks = &shell->session.view.marks;
    assert_int_equal(marks->count, 3);
    assert_string_equal(marks->items[0].name, "Heavy hull, spars with Rex, \"the\" [king] alone");
    assert_string_equal(marks->items[1].name, "2 arenas");
    check_all_sizes(shell);
    click(shell, "undo.2");
    check_all_sizes(shell);
    assert_true(shows(shell, "later"));
    click(shell, "undo.keep");
    settle(shell);
    assert_int_equal(hash_of(shell->ctx.evolution), refitted);
    assert_int_equal(card_at(shell, 1)->card.crew.bred.zone, TW_ZONE_HILL);
    tw_app_shell_key(shell, "Ctrl+Z");
    tw_app_shell_key(shell, "Return");
    settle(shell);
    assert_int_equal(hash_of(shell->ctx.evolution), untouched);
    assert_string_equal(tw_own_tank(&shell->ctx, 0).crew.name, "Zoë");
    assert_string_equal(shell->ctx.screen->name, "coach");
    breed_on(shell);
    leave(shell);
    assert_repeats_from_its_record(folder.text);
    assert_false(tw_path_exists(tw_path_join(folder.text, "imported").text));

    shell = launch();
    assert_int_equal(shell->session.view.marks.count, 0);
    leave(shell);
}

static void amend(TwRun *run, const char *name, const char *assignment) {
    TwError error;
    assert_works(
        tw_run_amend(run, &(TwAmendment){name, .assignments = &assignment, .count = 1}, &error));
}

static void changes_in_one_generation_are_one_and_a_bad_undo_loses_nothing(void **state) {
    (void)state;
    TwEvolution first = small_run(1, "generations=100");
    TwError error;
    evolve(&first, 1);
    TwRun *run = tw_run_adopt("run", &first, 1, &error);
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    const TwChangeMarks *marks = tw_run_marks(run);
    amend(run, "One", "sigma=0.5");
    amend(run, "Two", "sigma=0.25");
    amend(run, "Nothing", "sigma=0.25");
    assert_int_equal(marks->count, 1);
    assert_string_equal(marks->items[0].name, "One; Two");
    assert_works(tw_run_undo(run, 1, &error)); /* which no save has seen */
    assert_int_equal(hash_of(tw_run_evolution(run)), hash_of(&first));

    for (uint32_t i = 1; i <= TW_MAX_CHANGE_MARKS + 1; i++) {
        amend(run, "Again", tw_format("sigma=0.%u1", i).text);
        assert_works(tw_run_step_by(run, tw_stepper_on(engine), &error));
    }
    assert_works(tw_run_save(run, &error));
    assert_int_equal(marks->items[0].generation, 2);
    assert_false(tw_path_exists("run/changes/00000001.tw"));
    const uint32_t latest = hash_of(tw_run_evolution(run));
    assert_works(
        tw_file_copy("run/changes/00000003.tw", "run/changes/00000002.tw", UINT32_MAX, &error));
    assert_false(tw_run_undo(run, 2, &error));
    assert_mentions(error.message, "00000002.tw");
    assert_int_equal(hash_of(tw_run_evolution(run)), latest);
    assert_int_equal(marks->count, TW_MAX_CHANGE_MARKS);
    assert_works(tw_run_undo(run, 3, &error));
    assert_false(tw_path_exists(tw_format("run/waypoints/%08d.tw", TW_MAX_CHANGE_MARKS + 2).text));
    tw_run_close(run);
    tw_engine_destroy(engine);
    tw_evolution_free(&first);
}

static void a_stronger_tank_is_found_to_be_so(void **state) {
    (void)state;
    TwEvolution run = {0};
    TwError error;
    assert_works(tw_recipe_load(&run.recipe, TW_TEST_DATA "/quick-fighter.ini", &error));
    for (const char *const *set = (const char *[]){"foes=reflex", "hits=1", "arena=small", NULL};
         *set; set++) {
        assert_works(tw_recipe_assign_all(&run.recipe, 1, set, 1, &error));
    }
    for (uint32_t generation = 1; generation <= 2; generation++) {
        const TwCrew crew = tw_builtin_crew(generation == 1 ? "essay" : "marshal");
        tw_history_add_row(&run.history, &(TwHistoryRow){0});
        tw_history_add_champion(&run.history, generation, tw_crew_ref(&crew));
    }
    TwComparer comparer = {0};
    assert_null(tw_compare(&comparer, &run, 1, 1, true));
    const TwComparison *result = tw_compare(&comparer, &run, 1, 2, true);
    assert_true(result->duels >= TW_COMPARED_BATTLES && result->battles >= TW_COMPARED_BATTLES);
    assert_true(result->won > result->lost && result->wins_after > result->wins_before);
    assert_int_equal(tw_comparison_finding(result), TW_FINDING_BETTER);
    tw_comparer_free(&comparer);
    tw_evolution_free(&run);
}

static void a_foe_team_is_shown_compared_with_and_left(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "coach");
    breed_on(shell);
    const TwSettings before = tw_next_settings(&shell->ctx);
    const char *const bout[] = {"foe_team=idle, reflex", "allies=veteran", "arena=open", "hits=1",
                                "battle_steps=777",      "zone=ring",      "hull=scout"};
    assert_true(
        tw_session_amend(&shell->session, &(TwAmendment){"Bred for a bout", .assignments = bout,
                                                         .count = TW_COUNT(bout)}));
    breed_on(shell);
    click(shell, "slot.partners");
    const TwComparison *result = &tw_workshop(&shell->ctx)->comparer.latest;
    play_until(shell, result->after > 0) {
    }
    /* Its ally wins most of them. */
    assert_true(result->battles >= TW_COMPARED_BATTLES && result->wins_after > result->battles / 2);
    assert_true(shows(shell, "battles only these"));
    check_all_sizes(shell);
    click_all(shell, "leave-team", "breed");
    settle(shell);
    const TwSettings after = tw_next_settings(&shell->ctx);
    assert_false(tw_settings_have_foe_team(&after));
    assert_memory_equal(&after.battle, &before.battle, sizeof before.battle);
    assert_int_equal(after.generated.count, before.generated.count);
    assert_int_equal(after.build.parts.hull, TW_HULL_SCOUT);
    assert_true(tw_draft_is_empty(&tw_workshop(&shell->ctx)->draft));
    leave(shell);
}

static TwFinding finding(uint32_t won, uint32_t lost, uint32_t before, uint32_t after) {
    return tw_comparison_finding(&(TwComparison){1, 2, 400, won, lost, 400, before, after});
}

static void luck_is_no_verdict(void **state) {
    (void)state;
    assert_int_equal(finding(215, 185, 200, 225), TW_FINDING_LEVEL);
    assert_int_equal(finding(0, 0, 400, 400), TW_FINDING_LEVEL);
    assert_int_equal(finding(221, 179, 200, 200), TW_FINDING_BETTER);
    assert_int_equal(finding(200, 200, 230, 200), TW_FINDING_WORSE);
    assert_int_equal(finding(150, 250, 100, 200), TW_FINDING_SPECIALIST);
    assert_int_equal(finding(250, 150, 200, 100), TW_FINDING_DUELLIST);
}

static void every_shelf_and_a_result_fit_every_window(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "coach");
    click_all(shell, "hull.scout", "slot.gun", "gun.scatter", "slot.arenas", "arena.new",
              "arena.bunkers", "arena.city", "arena.crossroads", "arena.maze", "arena.open");
    assert_mentions(shell->notice.text, "4 arenas at most");
    shell->notice = (TwNotice){0};
    for (TwSlot slot = TW_SLOT_HULL; slot < TW_SLOT_RESULTS; slot++) {
        tw_workshop(&shell->ctx)->slot = slot;
        check_all_sizes(shell);
    }
    click_all(shell, "slot.arenas", "arena.new", "breed");
    breed_on(shell);
    play_until(shell, shows(shell, "Against its old self")) {
    }
    check_all_sizes(shell);
    for (size_t i = 0; i < TW_COUNT(PHONE_SIZES); i++) {
        settle_at(shell, PHONE_SIZES[i][0], PHONE_SIZES[i][1]);
        tap_widget(shell, "slot.results");
        settle_at(shell, PHONE_SIZES[i][0], PHONE_SIZES[i][1]);
        assert_layout_is_sound(shell);
        assert_true(shows(shell, "Against its old self"));
    }
    leave(shell);
}

static void undo_stays_in_its_place_when_the_verdict_comes(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "coach");
    settle(shell);
    click_all(shell, "hull.scout", "breed");
    settle(shell);
    const TwPoint before = reach(shell, "undo.1", 1024, 600);
    assert_false(shows(shell, "Against its old self"));
    breed_on(shell);
    play_until(shell, shows(shell, "Against its old self")) {
    }
    assert_near(reach(shell, "undo.1", 1024, 600).y, before.y, 0.5);
    leave(shell);
}

static void it_says_why_self_play_is_off_and_shows_no_idle_partner(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "coach");
    settle(shell);
    const char *const set[] = {"self_play_any_gun=off", "foes=idle, charger, idle", "gun=long",
                               "zone=hill"};
    for (size_t count = 2; count <= TW_COUNT(set); count++) {
        assert_true(
            tw_session_amend(&shell->session, &(TwAmendment){.assignments = set, .count = count}));
        breed_on(shell);
        click(shell, "slot.partners");
        settle_at(shell, 1024, 600);
        assert_int_equal(shows(shell, "bad habits"), count == 3);
        tw_app_shell_key(shell, "N");
        const TwWatch *watch = shell->ctx.state;
        assert_string_equal(watch->player->header->names[1], "charger");
    }
    check_all_sizes(shell);
    leave(shell);
}

static void the_curve_marks_only_the_latest_changes(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "coach");
    for (int change = 0; change < 5; change++) {
        click_all(shell, change % 2 ? "hull.heavy" : "hull.scout", "breed");
        breed_on(shell);
    }
    settle_at(shell, 1280, 720);
    const TwBox curve = tw_ui_find(&shell->ui, "curve")->box;
    uint32_t badges = 0;
    for (size_t i = 0; i < shell->canvas.draw_count; i++) {
        const TwDraw *draw = &shell->canvas.draws[i];
        badges += draw->kind == TW_DRAW_TEXT && tw_box_contains(curve, tw_box_middle(draw->box)) &&
                  strlen(tw_canvas_data(&shell->canvas, draw)) == 1;
    }
    assert_int_equal(badges, 3);
    leave(shell);
}

static void a_drafted_tank_keeps_its_rating_in_sight(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "coach");
    play_until(shell, tw_shown_tank(&shell->ctx)->card.measured) {
    }
    click(shell, "hull.scout");
    settle_at(shell, 1280, 720);
    assert_true(shows(
        shell, tw_format("Rated %.0f as it was", tw_shown_tank(&shell->ctx)->card.rating).text));
    check_all_sizes(shell);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(changes_are_undone_after_a_restart_and_the_run_repeats),
        scratch_test(changes_in_one_generation_are_one_and_a_bad_undo_loses_nothing),
        cmocka_unit_test(a_stronger_tank_is_found_to_be_so),
        scratch_test(a_foe_team_is_shown_compared_with_and_left),
        cmocka_unit_test(luck_is_no_verdict),
        scratch_test(every_shelf_and_a_result_fit_every_window),
        scratch_test(undo_stays_in_its_place_when_the_verdict_comes),
        scratch_test(it_says_why_self_play_is_off_and_shows_no_idle_partner),
        scratch_test(the_curve_marks_only_the_latest_changes),
        scratch_test(a_drafted_tank_keeps_its_rating_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
