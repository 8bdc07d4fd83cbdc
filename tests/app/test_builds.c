/* Choosing hulls, guns and the zone, and what the screens then show. */
#include "app/live.h"
#include "app/model/coaching.h"
#include "app/model/progress.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "app/watch/watch.h"
#include "bots/aim.h"
#include "bots/builtin.h"
#include "sim/arena/plane.h"
#include "store/text.h"

static uint32_t latest(const TwAppShell *shell) {
    return tw_latest_generation(&shell->ctx);
}

static void settle(TwAppShell *shell) {
    tw_session_pause(&shell->session, true);
    tw_trainer_flush(shell->session.trainer);
    play_frame(shell, INFINITY);
    if (shell->ctx.screen->restart == tw_watch_next) { /* it may show ghosts */
        tw_watch_next(&shell->ctx);
        play_frame(shell, INFINITY);
    }
}

/* The assignments end in NULL. */
static void change(TwAppShell *shell, const char *const *assignments) {
    size_t count = 0;
    while (assignments[count]) {
        count++;
    }
    assert_true(tw_session_change(&shell->session, assignments, count));
    settle(shell);
}

static void pick(TwAppShell *shell, const char *menu, const char *item) {
    click(shell, menu);
    click(shell, tw_format("menu.%s", item).text);
    play_frame(shell, INFINITY);
}

/* The workshop's widgets, which end in NULL. */
static void breed_with(TwAppShell *shell, const char *const *widgets) {
    for (; *widgets; widgets++) {
        click(shell, *widgets);
    }
    click(shell, "breed");
    settle(shell);
}

static const TwBattleFrame *shown_frame(const TwAppShell *shell) {
    return &tw_as_battle(shell->ctx.view->playback)->cursor.now;
}

static void assert_build(const TwAppShell *shell, uint32_t tank, const char *name) {
    const TwBody *body = &shown_frame(shell)->tanks[tank].body;
    assert_string_equal(tw_build_name(body->parts, body->custom).text, name);
}

static const TwWidget *widget(const TwAppShell *shell, const char *name) {
    for (size_t i = 0; i < shell->ui.widget_count; i++) {
        if (strcmp(shell->ui.widgets[i].name, name) == 0) {
            return &shell->ui.widgets[i];
        }
    }
    return NULL;
}

static void a_refit_is_shown_examined_and_leaves_ancestors_as_they_were(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwEvolution *evolution = shell->ctx.evolution;
    train_to(shell, 3);
    change(shell, (const char *[]){"battle_exam_every=1000", "battle_exam_battles=4", NULL});
    go(shell, "coach");
    breed_with(shell, (const char *[]){"hull.heavy", "slot.gun", "gun.long", "slot.zone",
                                       "zone.hill", NULL});
    train_to(shell, latest(shell) + 3);
    settle(shell);
    assert_build(shell, 0, "heavy long");
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_HILL);
    assert_true(shows(shell, "on the hill wins"));
    const uint32_t refit = tw_recipe_refitted_at(&evolution->recipe, latest(shell));
    assert_true(refit > 3 && evolution->history.rows[refit - 1].battle_examined);
    assert_true(evolution->history.rows[refit].battle_examined);
    play_until(shell, shows(shell, " with the hill")) {
    }
    check_sizes(shell);

    go(shell, "watch");
    click(shell, "progress");
    check_sizes(shell);
    assert_true(shows(shell, "now heavy long with the hill"));
    ((TwWatch *)shell->ctx.state)->wanted = 2;
    play_frame(shell, INFINITY);
    assert_build(shell, 0, "medium cannon");
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_NONE);

    tw_app_shell_key(shell, "Return");
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_HILL);
    go(shell, "generation");
    click(shell, "entrant.0");
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_HILL);
    go(shell, "charts");
    check_sizes(shell);
    assert_true(shows(shell, " with the hill"));

    go(shell, "coach");
    breed_with(shell, (const char *[]){"zone.none", NULL});
    train_to(shell, latest(shell) + 2);
    settle(shell);
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_NONE);
    leave(shell);
}

static void add_exams(TwEvolution *evolution, uint32_t count, float rating) {
    TwHistoryRow row = {.battle_examined = rating > 0};
    row.battle_exam.figures[TW_BATTLE_RATING] = rating;
    for (; count > 0; count--) {
        tw_history_add_row(&evolution->history, &row);
    }
}

static void a_tank_that_recovers_below_its_old_rating_does_not_rest(void **state) {
    (void)state;
    TwEvolution evolution = small_run(1, "generations=100");
    TwError error;
    add_exams(&evolution, 500, 1800);
    assert_true(tw_has_stopped_improving(&evolution, 0));
    assert_works(tw_recipe_assign(&evolution.recipe, 501, "gun=scatter", &error));
    add_exams(&evolution, 1, 0);
    assert_non_null(tw_exam_in_force(&evolution, 500));
    assert_null(tw_exam_in_force(&evolution, 501));
    for (int step = 0; step < 4; step++) {
        add_exams(&evolution, 200, 1300 + 50 * (float)step);
        assert_false(tw_has_stopped_improving(&evolution, 0));
    }
    add_exams(&evolution, 200, 1450);
    assert_true(tw_has_stopped_improving(&evolution, 0));
    tw_evolution_free(&evolution);
}

static void the_same_genes_with_other_parts_are_another_tank(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwCard card = card_of("champion", "Rex");
    const TwFormatted plain_key = tw_partner_key(&card.crew);
    for (int round = 0; round < 2; round++) {
        for (TwGunId gun = TW_GUN_CANNON; gun < TW_GUN_COUNT; gun++) {
            card.crew.build.parts.gun = gun;
            assert_non_null(tw_keep_card(&shell->ctx, &card, round == 1 || gun % 2));
        }
        assert_int_equal(cards_in(shell), TW_GUN_COUNT);
    }
    assert_string_not_equal(tw_partner_key(&card.crew).text, plain_key.text);

    card.crew.bred.zone = TW_ZONE_RING;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_from_parent(&recipe, &card.crew, &error));
    assert_true(recipe.first.battle.zone == TW_ZONE_RING &&
                recipe.first.shape.senses[TW_SENSE_ZONE]);
    assert_true(tw_build_equal(recipe.first.build, card.crew.build));
    tw_recipe_free(&recipe);
    leave(shell);
}

static void a_custom_tank_is_marked_and_kept_out_of_rated_play(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    change(shell, (const char *[]){"gun=long", "hull_speed=3.25", "battle_exam_every=5", NULL});
    train_to(shell, latest(shell) + 6);
    settle(shell);
    click(shell, "progress");
    play_until(shell, shows(shell, "Custom, so not rated")) {
    }
    check_sizes(shell);
    assert_true(shows(shell, "A custom tank sits no exam"));

    go(shell, "campaign");
    click(shell, "go-on");
    click(shell, "send");
    assert_string_equal(shell->ctx.screen->name, "campaign");
    assert_mentions(shell->notice.text, "is a custom tank");
    shell->notice = (TwNotice){0};
    click(shell, "challenge");
    assert_build(shell, 0, "medium long");

    /* The garage moves on to a champion only with its figures, which may come late. */
    go(shell, "garage");
    play_until(shell, shell->garage.tanks->generation == latest(shell) &&
                          shell->garage.tanks->card.measured && !shell->garage.refreshing) {
    }
    TwError error;
    for (const char *const *name = (const char *[]){"champion", "essay", NULL}; *name; name++) {
        go(shell, "garage");
        tw_app_shell_key(shell, "T");
        tw_app_shell_key(shell, "Return");
        assert_mentions(shell->notice.text, "two tanks or more");
        const TwCard card = card_of(*name, *name);
        assert_works(tw_garage_add(&shell->garage, &card, &error));
    }
    shell->notice = (TwNotice){0};
    go(shell, "garage");
    click(shell, "kept.0");
    check_sizes(shell);
    assert_true(shows(shell, "Custom medium long"));
    click(shell, "tournament");
    check_sizes(shell);
    assert_true(shows(shell, "2 of 3 enter") && shows(shell, "Custom tanks stay out"));

    go(shell, "coach");
    breed_with(shell, (const char *[]){"hull.medium", NULL});
    assert_false(tw_build_is_custom(tw_next_settings(&shell->ctx).build));
    leave(shell);
}

static void no_place_on_a_slider_of_the_body_is_refused(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "steer");
    click(shell, "group.body");
    check_sizes(shell);
    for (const char *const *key = (const char *[]){"hull_speed", "shell_reach", NULL}; *key;
         key++) {
        const TwSetting *setting = tw_setting_find(*key, TW_IGNORE_ERROR);
        double before = INFINITY;
        for (int percent = 20; percent >= 0; percent--) {
            shell->notice = (TwNotice){0};
            play_frame(shell, INFINITY);
            const TwWidget *slider = widget(shell, tw_format("set.%s", *key).text);
            const TwPoint at = {slider->box.x + 1 + slider->box.width * (float)percent / 100,
                                tw_box_middle(slider->box).y};
            click_at(shell, tw_along((TwPoint){0, 0}, at, shell->canvas.scale));
            assert_null(strstr(shell->notice.text, "must be"));
            settle(shell);
            const TwSettings settings = tw_next_settings(&shell->ctx);
            const double value = tw_setting_value(setting, &settings);
            assert_true(value <= before && (percent < 20 || value > 0));
            before = value;
        }
        assert_true(before == 0);
    }
    leave(shell);
}

static void self_play_comes_back_as_each_stage_had_it(void **state) {
    (void)state;
    TwRecipe own;
    TwRecipe recipe = {0};
    TwError error;
    assert_works(tw_recipe_load(&own, TW_GAME_RECIPE, &error));
    tw_recipe_copy(&recipe, &own);
    for (uint32_t on = 0; on <= 1; on++) {
        TwAssignments assignments = {0};
        tw_self_play_assign(&recipe, 10 + on, on, &assignments);
        assert_works(
            tw_recipe_assign_all(&recipe, 10 + on, assignments.items, assignments.count, &error));
        assert_int_equal(tw_self_play_from(&recipe, 11), on ? tw_self_play_from(&own, 11) : 0);
        uint32_t battles = 0;
        for (size_t i = 0; i < own.change_count; i++) {
            const TwSettings wanted = tw_recipe_settings(&own, own.changes[i].generation);
            const TwSettings got = tw_recipe_settings(&recipe, own.changes[i].generation);
            for (int twin = 0; twin <= 1; twin++) {
                const TwPartner partner = twin ? TW_PARTNER_TWIN : TW_PARTNER_CHAMPIONS;
                assert_int_equal(tw_settings_battles_against(&got, partner),
                                 on * wanted.sparring[partner]);
                battles += wanted.sparring[partner];
            }
        }
        assert_true(battles > 0);
    }
    tw_recipe_free(&recipe);
    tw_recipe_free(&own);

    TwAppShell *shell = launch(); /* whose recipe has none */
    go(shell, "coach");
    for (int clicks = 1; clicks <= 3; clicks++) {
        shell->notice = (TwNotice){0};
        breed_with(shell, (const char *[]){"slot.partners", "partner.itself", NULL});
        const TwSettings settings = tw_next_settings(&shell->ctx);
        assert_int_equal(tw_settings_battles_against(&settings, TW_PARTNER_TWIN) > 0, clicks % 2);
    }
    leave(shell);
}

static void every_partner_and_every_crew_can_be_reached(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwBuffer foes = {0};
    tw_buffer_printf(&foes, "foes=");
    for (uint32_t i = 0; i < TW_HULL_COUNT * TW_GUN_COUNT; i++) {
        tw_buffer_printf(&foes, "%sidle+%s+%s", i ? "," : "", TW_HULL_NAMES[i % TW_HULL_COUNT],
                         TW_GUN_NAMES[i / TW_HULL_COUNT]);
    }
    change(shell, (const char *[]){foes.data, NULL});
    tw_buffer_free(&foes);
    go(shell, "coach");
    check_sizes(shell);
    assert_string_equal(((TwWatch *)shell->ctx.state)->player->header->names[1], "idle");
    assert_non_null(strstr(tw_next_settings(&shell->ctx).foes, "idle+heavy+bouncer"));
    breed_with(shell, (const char *[]){"slot.partners", "partner.idle+heavy+bouncer", NULL});
    assert_null(strstr(tw_next_settings(&shell->ctx).foes, "idle+heavy+bouncer"));

    shell->notice = (TwNotice){0};
    go(shell, "teams");
    click(shell, "crew.4");
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        const TwFormatted name = tw_format("menu.%s", tw_builtin_crew_at(i)->name);
        reach(shell, name.text, 800, 600);
        assert_true(is_within(widget(shell, name.text)->box, widget(shell, "menu-list")->box));
    }
    assert_true(shows(shell, "Medium cannon"));
    leave(shell);
}

static void a_menu_of_crews_shows_the_generation_of_a_kept_card(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwCard card = card_of("champion", "Mighty Otter at 1247");
    go(shell, "teams");
    for (uint32_t cards = 1; cards <= 3; cards++) {
        card.crew.genes[0][0] = (float)cards;
        assert_non_null(tw_keep_card(&shell->ctx, &card, false));
        tw_text_copy(card.crew.name, sizeof card.crew.name, tw_format("Rex %u", cards).text);
        shell->notice = (TwNotice){0};
        click(shell, "crew.4");
        reach(shell, "menu.Mighty Otter at 1247", 800, 600);
        assert_true(shows(shell, "Mighty Otter at 1247"));
        click(shell, "menu.idle");
        play_frame(shell, INFINITY);
    }
    leave(shell);
}

static void the_sample_of_format_2_gives_its_parts_and_zones(void **state) {
    (void)state;
    copy_file(TW_TEST_DATA "/teams-2.ini", "teams.ini");
    TwAppShell *shell = launch();
    go(shell, "battle");
    assert_build(shell, 1, "scout cannon");
    assert_build(shell, 2, "heavy long");
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_HILL);
    go(shell, "play");
    click(shell, "mode.2");
    click(shell, "together");
    assert_build(shell, 0, "medium bouncer");
    assert_build(shell, 1, "heavy cannon");
    assert_build(shell, 2, "medium cannon");
    assert_build(shell, 3, "medium scatter");
    play_frame(shell, INFINITY);
    assert_true(shows(shell, "The ring closes in") || shows(shell, "outside the ring"));
    go(shell, "teams");
    pick(shell, "squad.1.gun", "own");
    pick(shell, "teams.zone", "own");
    click(shell, "start-battle");
    assert_build(shell, 2, "heavy cannon");
    assert_int_equal(shown_frame(shell)->zone.kind, TW_ZONE_NONE);
    const TwSetups kept = ((TwBattleTab *)shell->ctx.state)->setups;
    leave(shell);

    TwSetups setup = {0};
    TwError error;
    assert_works(tw_setups_load(&setup, "teams.ini", &error));
    assert_true(tw_setups_same(&setup, &kept));
    write_text("teams.ini", "format = 2\n[squad x]\ngun = lung\n");
    assert_refused(tw_setups_load(&setup, "teams.ini", &error), "teams.ini:3");
    assert_mentions(error.message, "did you mean 'long'");
}

/* A person in a tank of that build, and an idle tank behind a wall. */
static TwBattlePlayer *hide_and_seek(TwArena *arena, TwBuild build, float turret) {
    TwError error;
    assert_works(
        tw_arena_init(arena, "yard", 160, 100, &error) &&
        tw_arena_add_wall(arena, (TwPoint[]){{78, 0}, {82, 0}, {82, 70}, {78, 70}}, 4, &error));
    TwCrew crew = tw_builtin_crew("idle");
    TwTeams teams = {0};
    crew.build = build;
    tw_teams_add(&teams, 0, &crew, 1);
    tw_teams_add(&teams, 1, &crew, 1);
    TwBattleDef def = tw_battle_under(tw_rule_set_game(), arena, 1);
    def.poses = (TwPose[]){{50, 50, 0, turret}, {110, 50, 0, 0}};
    TwBattlePlayer *player = tw_battle_player_create(def, &teams, &error);
    player->playback.player.aboard = true;
    return player;
}

static void the_aim_line_ends_where_the_shell_does(void **state) {
    (void)state;
    TwArena arena;
    for (uint32_t trial = 0; trial < 2 * (TW_MAX_BOUNCES + 1); trial++) {
        const TwBuild build = {.gun = {.reach = trial % 2 ? 70 : 0, .bounces = trial / 2}};
        TwBattlePlayer *player = hide_and_seek(&arena, build, 2.6f);
        const TwBattleTank *tank = &player->cursor.now.tanks[0];
        const TwPoint aim = tw_direction(tank->pose.turret);
        const TwShellPath path = tw_shell_path(&arena, &tank->body, tw_centre(tank->pose), aim);
        player->playback.player.controls.aim_stick = aim;
        tw_player_pull_trigger(&player->playback.player);
        while (tank->shells[0].shell.state != TW_SHELL_EXPLODED) {
            assert_true(player->playback.step < 500);
            tw_playback_advance(&player->playback, 1, INFINITY);
        }
        const TwShell *shell = &tank->shells[0].shell;
        assert_int_equal(path.count, tank->shells[0].bounces + 2);
        assert_true(tw_apart(path.points[path.count - 1], shell->position) <
                    2 * TW_SHELL_HALF_LENGTH);
        tw_battle_player_destroy(player);
    }
}

static void the_gun_aims_itself_off_a_wall_if_its_shells_bounce_and_reach(void **state) {
    (void)state;
    static const struct {
        TwGun gun;
        bool hits;
    } trials[] = {
        {{.bounces = 1}, true}, {{.bounces = 1, .reach = 80}, false}, {{.bounces = 0}, false}};
    TwArena arena;
    for (size_t i = 0; i < TW_COUNT(trials); i++) {
        TwBattlePlayer *player = hide_and_seek(&arena, (TwBuild){.gun = trials[i].gun}, 0);
        tw_playback_advance(&player->playback, 30, INFINITY);
        tw_player_pull_trigger(&player->playback.player);
        tw_playback_advance(&player->playback, 150, INFINITY);
        const TwBattleTank *tank = &player->cursor.now.tanks[0];
        assert_int_equal(tank->hits_dealt, trials[i].hits);
        assert_int_equal(fabsf(tank->pose.turret) > 0.1f, trials[i].hits);
        tw_battle_player_destroy(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_refit_is_shown_examined_and_leaves_ancestors_as_they_were),
        cmocka_unit_test(a_tank_that_recovers_below_its_old_rating_does_not_rest),
        scratch_test(the_same_genes_with_other_parts_are_another_tank),
        scratch_test(a_custom_tank_is_marked_and_kept_out_of_rated_play),
        scratch_test(no_place_on_a_slider_of_the_body_is_refused),
        scratch_test(self_play_comes_back_as_each_stage_had_it),
        scratch_test(every_partner_and_every_crew_can_be_reached),
        scratch_test(a_menu_of_crews_shows_the_generation_of_a_kept_card),
        scratch_test(the_sample_of_format_2_gives_its_parts_and_zones),
        cmocka_unit_test(the_aim_line_ends_where_the_shell_does),
        cmocka_unit_test(the_gun_aims_itself_off_a_wall_if_its_shells_bounce_and_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
