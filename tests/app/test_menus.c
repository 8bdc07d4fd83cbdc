/* Choosing foes, parts and arenas by picture, and the screens that do so. */
#include "app/live.h"
#include "app/model/roster.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "bots/builtin.h"
#include "ui/focus.h"
#include "view/card_view.h"

static void check_all_sizes(TwAppShell *shell) {
    shell->notice = (TwNotice){0};
    check_sizes(shell);
    check_touch_sizes(shell);
}

static TwBattleTab *tab_of(const TwAppShell *shell) {
    return shell->ctx.state;
}

static void every_built_in_crew_has_the_rating_that_a_card_of_it_would(void **state) {
    (void)state;
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    assert_works(engine != NULL);
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        TwCard card = {.crew = tw_builtin_crew(tw_builtin_crew_at(i)->name)};
        TwFoe foe = {0};
        assert_true(tw_card_measure(&card, engine));
        if (!tw_builtin_foe(card.crew.name, &foe) || fabsf(foe.rating - card.rating) > 0.51f) {
            fail_msg("%s needs a row in the roster, with the rating %.0f", card.crew.name,
                     card.rating);
        }
        assert_true(tw_build_equal(foe.build, card.crew.build));
    }
    tw_engine_destroy(engine);
    assert_int_equal(tw_half_stars(1), 1);
    assert_int_equal(tw_half_stars(599), 1);
    assert_int_equal(tw_half_stars(1500), 6);
    assert_int_equal(tw_half_stars(9999), 10);
}

static void foes_are_in_order_of_strength_and_show_all_about_themselves(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwCard namesake = card_of("essay", "ballista");
    assert_non_null(tw_keep_card(&shell->ctx, &namesake, true));
    go(shell, "play");
    click(shell, "foe");
    check_all_sizes(shell);
    const TwMenu *menu = &shell->ui.menu;
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        const TwFoe *foe = menu->items[i].data;
        assert_true(i == 0 || foe->rating >= ((const TwFoe *)menu->items[i - 1].data)->rating);
        reach(shell, tw_menu_widget(&menu->items[i]).text, 360, 600);
        assert_true(shows(shell, foe->name) && shows(shell, foe->habit) &&
                    shows(shell, tw_format("%.0f", foe->rating).text));
        assert_layout_is_sound(shell);
    }
    click(shell, tw_menu_widget(&menu->items[tw_builtin_crew_count() + 2]).text);
    play_frame(shell, INFINITY);
    assert_string_equal(tab_of(shell)->setups.quick.squads[TW_QUICK_FOE].crew.source.text,
                        card_at(shell, 0)->file.text);

    click(shell, "foe");
    click(shell, "menu.ballista");
    play_frame(shell, INFINITY);
    assert_true(shows(shell, "Ballista") && shows(shell, "2326"));
    click(shell, "foe.gun");
    click(shell, "menu.scatter");
    settle_at(shell, 1024, 600);
    assert_true(shows(shell, "Not rated") && !shows(shell, "2326"));
    leave(shell);
}

static void the_screens_of_play_and_their_galleries_fit_every_window(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "play");
    for (int mode = 0; mode < TW_QUICK_MODES; mode++) {
        click(shell, tw_format("mode.%d", mode).text);
        check_all_sizes(shell);
    }
    click(shell, "foe");
    click(shell, "menu.veteran");
    check_all_sizes(shell);
    for (const char *const *name =
             (const char *[]){"player.2.hull", "foe.gun", "game.zone", "game-arena", NULL};
         *name; name++) {
        click(shell, *name);
        check_all_sizes(shell);
        click(shell, "close-menu");
        assert_string_equal(shell->ui.menu.owner, "");
    }
    go(shell, "teams");
    check_all_sizes(shell);
    TwSetup *setup = &tab_of(shell)->setups.teams;
    while (setup->squad_count < TW_MAX_SQUADS) {
        click(shell, "add-squad");
        setup->squads[setup->squad_count - 1].team = setup->squad_count % TW_MAX_TEAMS;
        setup->squads[setup->squad_count - 1].tanks = TW_MAX_TANKS;
    }
    check_all_sizes(shell);
    click(shell, "free-for-all");
    check_all_sizes(shell);
    click(shell, "more.0");
    click(shell, "fewer.1");
    assert_true(setup->squads[0].tanks == 3 && setup->squads[1].tanks == 1);
    click(shell, "team.0");
    check_all_sizes(shell);
    leave(shell);
}

static void press(TwAppShell *shell, const char *key) {
    tw_app_shell_key(shell, key);
    settle_at(shell, 1024, 600);
    settle_at(shell, 1024, 600);
}

/* Presses the key until the focus is on that widget. */
static void move_to(TwAppShell *shell, const char *key, const char *name) {
    for (int moves = 0; !tw_focused(&shell->ui) || strcmp(tw_focused(&shell->ui)->name, name) != 0;
         moves++) {
        if (moves == 12) {
            fail_msg("%s led to %s, and not to %s", key,
                     shell->ui.focus.names[shell->ui.focus.layer], name);
        }
        press(shell, key);
    }
}

static void a_gamepad_alone_chooses_a_foe_and_fights_it(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "play");
    tab_of(shell)->setups.quick.squads[TW_QUICK_FOE].crew = tw_crew_choice("veteran", "veteran");
    settle_at(shell, 1024, 600);
    move_to(shell, "Pad Up", "foe");
    press(shell, "Pad A");
    assert_string_equal(tw_focused(&shell->ui)->name, "menu.veteran");
    press(shell, "Pad Right");
    press(shell, "Pad A");
    assert_string_equal(tab_of(shell)->setups.quick.squads[TW_QUICK_FOE].crew.source.text,
                        "sniper");
    move_to(shell, "Pad Down", "foe.hull");
    press(shell, "Pad Down");
    move_to(shell, "Pad Right", "alone");
    press(shell, "Pad A");
    assert_string_equal(shell->ctx.screen->name, "battle");
    assert_string_equal(tab_of(shell)->player->header->names[1], "sniper");
    leave(shell);
}

static void keep_many(TwAppShell *shell, uint32_t count) {
    TwCard card = card_of("ballista", "Rex");
    card.crew.bred.zone = TW_ZONE_RING;
    card.wins = card.losses = card.draws = 1234;
    for (uint32_t i = 0; i < count; i++) {
        TwError error;
        assert_works(
            tw_card_rename(&card, tw_format("Mighty Otter at %u", 1200 + i).text, &error) &&
            tw_garage_add(&shell->garage, &card, &error));
    }
}

static void the_garage_and_its_dialogs_fit_every_window(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    shell->session.folders.bundled = tw_path_join(TW_SOURCE_DIR, "populations");
    go(shell, "garage");
    check_all_sizes(shell);
    keep_many(shell, 3);
    click(shell, "delete-tank");
    check_all_sizes(shell);

    keep_many(shell, 100);
    check_all_sizes(shell);
    go(shell, "garage");
    settle_at(shell, 800, 600);
    const TwWidget *last =
        tw_ui_find(&shell->ui, tw_format("kept.%zu", shell->garage.count - 1).text);
    assert_true(last && is_within(last->box, tw_ui_find(&shell->ui, "shelf")->box));
    assert_null(tw_ui_find(&shell->ui, "kept.0"));

    click(shell, "runs");
    check_all_sizes(shell);
    click(shell, "listed.1");
    check_all_sizes(shell);
    assert_true(tw_browse_dialog(&shell->ctx, TW_SOURCE_DIR "/populations", "Open"));
    shell->ctx.browsed.folder = tw_path_of("populations"); /* a long path is cut short */
    check_all_sizes(shell);
    leave(shell);
}

static void the_keyboard_alone_goes_along_a_long_shelf_and_into_a_dialog(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    keep_many(shell, 40);
    go(shell, "garage");
    settle_at(shell, 1024, 600);
    press(shell, "Down");
    assert_string_equal(tw_focused(&shell->ui)->name, "duel");
    for (int moves = 0; moves < 4; moves++) {
        press(shell, "Down");
    }
    move_to(shell, "Left", "kept.36");
    move_to(shell, "Up", "kept.0");
    press(shell, "Return");
    assert_int_equal(shell->garage.chosen, 0);
    press(shell, "Up");
    move_to(shell, "Right", "runs");
    press(shell, "Return");
    move_to(shell, "Tab", "listed.1");
    press(shell, "Return");
    assert_string_equal(shell->ctx.dialog.name, "arenas");
    leave(shell);
}

static void on_a_phone_a_tank_that_arrives_is_one_tap_from_a_fight(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwCard card = card_of("ferret", "Friend");
    TwBuffer line = {0};
    tw_card_write_text(&line, &card);
    for (size_t i = 0; i < TW_COUNT(PHONE_SIZES); i++) { /* from the second on, with a notice */
        tw_app_shell_go(shell, (TwDestination){"garage", .path = line.data});
        settle_at(shell, PHONE_SIZES[i][0], PHONE_SIZES[i][1]);
        const TwWidget *button = tw_ui_find(&shell->ui, "duel");
        assert_true(button->scroll == 0 && button->kind == TW_WIDGET_MAIN &&
                    shows(shell, "Friend"));
        tap_at(shell, middle_of(shell, button));
        assert_true(tw_is_aboard(&shell->ctx));
        assert_string_equal(tab_of(shell)->player->header->names[1], "Friend");
    }
    tw_buffer_free(&line);
    leave(shell);
}

static void on_a_phone_a_tank_is_chosen_named_and_painted_by_touch(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    keep_many(shell, 2);
    go(shell, "garage");
    settle_at(shell, 360, 600);
    tap_widget(shell, "next-tank");
    assert_int_equal(shell->garage.chosen, 0);
    tap_widget(shell, "all-tanks");
    assert_layout_is_sound(shell);
    tap_widget(shell, "menu.Mighty Otter at 1200");
    tap_widget(shell, "card-name");
    tw_field_type(&shell->ui.field, "Pip");
    tw_app_shell_key(shell, "Return");
    tap_widget(shell, "paint.Turret");
    settle_at(shell, 360, 600);
    assert_layout_is_sound(shell);
    tap_widget(shell, "menu.9");
    settle_at(shell, 360, 600);
    assert_string_equal(card_at(shell, 0)->card.crew.name, "Pip");
    assert_int_equal(card_at(shell, 0)->card.turret, TW_CARD_PALETTE[9]);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_crew_has_the_rating_that_a_card_of_it_would),
        scratch_test(foes_are_in_order_of_strength_and_show_all_about_themselves),
        scratch_test(the_screens_of_play_and_their_galleries_fit_every_window),
        scratch_test(a_gamepad_alone_chooses_a_foe_and_fights_it),
        scratch_test(the_garage_and_its_dialogs_fit_every_window),
        scratch_test(the_keyboard_alone_goes_along_a_long_shelf_and_into_a_dialog),
        scratch_test(on_a_phone_a_tank_that_arrives_is_one_tap_from_a_fight),
        scratch_test(on_a_phone_a_tank_is_chosen_named_and_painted_by_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
