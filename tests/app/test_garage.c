/* The garage, and what was won in earlier campaigns. */
#include <SDL.h>

#include "app/live.h"
#include "app/model/earlier_campaign.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "view/battle_view.h"

static const char ODD_NAME[] = "../Zoë; \"=1+1\" %s <b>";

static void add(TwAppShell *shell, const char *crew, const char *name) {
    const TwCard card = card_of(crew, name);
    TwError error;
    assert_works(tw_card_save(&card, "sent.tank", &error));
    drop(shell, "sent.tank");
}

static const TwCard *chosen(const TwAppShell *shell) {
    return &shell->garage.tanks[shell->garage.chosen].card;
}

static const TwBattleTab *tab_of(const TwAppShell *shell) {
    return shell->ctx.state;
}

static void play_to_the_end(TwAppShell *shell) {
    shell->ctx.transport.speed = 4;
    play_until(shell, tab_of(shell)->series->counted) {
    }
}

static void tanks_are_kept_renamed_copied_and_brought_back(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    tw_app_shell_key(shell, "K");
    assert_string_equal(shell->ctx.screen->name, "garage");
    click(shell, "card-name");
    for (size_t i = 0; i < TW_CARD_NAME_MAX; i++) {
        tw_app_shell_key(shell, "Backspace");
    }
    tw_field_type(&shell->ui.field, ODD_NAME);
    tw_app_shell_key(shell, "Return");
    click(shell, "Hull.4");
    tw_app_shell_key(shell, "K");
    assert_int_equal(cards_in(shell), 1);
    click(shell, "duplicate");
    assert_string_equal(chosen(shell)->crew.name, tw_format("%s 2", ODD_NAME).text);
    click(shell, "delete-tank");
    click(shell, "delete-tank");
    assert_int_equal(cards_in(shell), 0);
    click(shell, "undo");
    leave(shell);

    shell = launch();
    assert_int_equal(cards_in(shell), 1);
    assert_string_equal(chosen(shell)->crew.name, ODD_NAME);
    assert_int_equal(chosen(shell)->hull, TW_CARD_PALETTE[4]);
    leave(shell);
}

static void note_name(void *path, const char *name) {
    *(TwPath *)path = name[0] == '.' ? *(TwPath *)path : tw_path_join("cards", name);
}

static void a_tank_travels_by_picture_and_by_clipboard(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    TwAppShell *shell = launch();
    add(shell, "ace", ODD_NAME);
    const TwCard sent = *chosen(shell);
    click(shell, "card");
    click(shell, "copy");
    TwPath picture = {""};
    TwError error;
    assert_works(tw_folder_list("cards", note_name, &picture, &error));
    for (int way = 0; way < 2; way++) {
        click(shell, "delete-tank");
        if (way == 0) {
            drop(shell, picture.text);
        } else {
            click(shell, "paste");
        }
        assert_int_equal(cards_in(shell), 1);
        assert_string_equal(chosen(shell)->crew.name, ODD_NAME);
        assert_true(tw_crew_same_genes(tw_crew_ref(&chosen(shell)->crew), tw_crew_ref(&sent.crew)));
    }
    click(shell, "paste");
    assert_mentions(shell->notice.text, "in the garage already");
    SDL_SetClipboardText("see you at eight");
    click(shell, "paste");
    assert_mentions(shell->notice.text, "the clipboard: there is no tank in it");
    copy_file(TW_TEST_DATA "/format-1.crew", "old.crew");
    drop(shell, "old.crew");
    assert_int_equal(cards_in(shell), 2);
    leave(shell);
    SDL_Quit();
}

static void a_damaged_tank_is_reported_and_left(void **state) {
    (void)state;
    write_text("garage/broken.tank", TW_CARD_PREFIX "AAAA=\n");
    copy_file(TW_TEST_DATA "/format-2/sample.tank", "garage/whole.tank");
    TwAppShell *shell = launch();
    assert_mentions(shell->notice.text, "broken.tank");
    assert_int_equal(cards_in(shell), 1);
    leave(shell);
    assert_true(tw_path_exists("garage/broken.tank"));
}

static void a_card_that_meets_its_own_run_gets_one_result(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    tw_app_shell_key(shell, "K");
    click(shell, "Hull.4");
    click(shell, "send");
    play_to_the_end(shell);
    const TwBattlePlayer *player = tab_of(shell)->player;
    const uint32_t winner = tw_battle_outcome(player->battle).winner;
    assert_string_equal(tw_side_name(&player->cursor, 0).text, "Plucky Beetle");
    assert_string_equal(tw_side_name(&player->cursor, 1).text, chosen(shell)->crew.name);
    assert_int_equal(chosen(shell)->wins, winner == 1);
    assert_int_equal(chosen(shell)->losses, winner == 0);
    assert_int_equal(chosen(shell)->draws, winner == TW_NOBODY);
    const TwCard *own = &shell->session.tank.card;
    assert_int_equal(own->wins + own->losses + own->draws, 1);
    assert_int_equal(own->wins, winner == 0);

    /* Against itself it has no result, and each side wears the colour that it is called by. */
    TwTeams teams = {0};
    tw_teams_add_card(&teams, 0, chosen(shell), 1);
    tw_teams_add_card(&teams, 1, chosen(shell), 1);
    assert_true(tw_show_battle(&shell->ctx, player->def, &teams, false));
    tw_app_shell_go(shell, shell->ctx.destination);
    play_to_the_end(shell);
    player = tab_of(shell)->player;
    for (uint32_t team = 0; team < 2; team++) {
        const TwInk ink = tw_tank_ink(team);
        assert_string_equal(tw_side_name(&player->cursor, team).text, tw_team_name(team).text);
        assert_memory_equal(&player->cursor.scene.paints[team].hull, &ink, sizeof ink);
    }
    assert_int_equal(chosen(shell)->wins + chosen(shell)->losses + chosen(shell)->draws, 1);
    leave(shell);
}

static void breeding_on_starts_from_the_tank(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    add(shell, "champion", "Rex");
    const TwCrew parent = chosen(shell)->crew;
    click(shell, "breed");
    play_until(shell, shell->session.view.run_number == 2) {
    }
    assert_string_equal(shell->ctx.screen->name, "watch");
    assert_string_equal(shell->session.tank.card.crew.name, "Rex Jr");
    const TwRecipe *recipe = &shell->ctx.evolution->recipe;
    const TwCrew *founders[TW_MAX_FOES];
    assert_int_equal(tw_recipe_crews(recipe, recipe->first.start_from, founders), 1);
    assert_true(tw_crew_same_genes(tw_crew_ref(founders[0]), tw_crew_ref(&parent)));
    leave(shell);
}

static void progress_is_the_players_and_only_grows(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    train_to(shell, 2);
    const TwPath record = tw_path_join(shell->session.view.folder.text, "gauntlet.ini");
    leave(shell);
    copy_file(TW_TEST_DATA "/gauntlet-1.ini", record.text);

    TwDataFolder folders = {0};
    TwEarlierWins campaign = {0};
    TwEarlierWins in_other_window = {0};
    TwError error;
    assert_works(tw_data_folder_open(&folders, ".", &error) &&
                 tw_earlier_load(&campaign, &folders, &error));
    assert_int_equal(tw_earlier_beaten(campaign), 4); /* generations 1, 4, 10 and 22 */
    write_text(record.text, "beaten = 5000\n");
    assert_works(tw_earlier_load(&in_other_window, &folders, &error));
    assert_int_equal(tw_earlier_beaten(in_other_window), 4);

    tw_earlier_add(&in_other_window, (TwEarlierWins){.by_tank = 1 << 4}, &folders);
    tw_earlier_add(&campaign, (TwEarlierWins){.by_hand = 1 << 5}, &folders);
    assert_int_equal(tw_earlier_beaten(campaign), 6);
    assert_true(same_files("campaign.ini", TW_TEST_DATA "/campaign-1.ini"));

    write_text("campaign.ini", "format = 2\n");
    tw_earlier_add(&campaign, campaign, &folders);
    assert_int_equal(folders.saving.count, 1);
    assert_mentions(folders.saving.waiting[0].cause.message, "newer");
    write_text("campaign.ini", "\nby_hand = many\n");
    assert_refused(tw_earlier_load(&campaign, &folders, &error), "campaign.ini:2");
    assert_true(tw_path_exists("campaign-damaged.ini"));
    tw_data_folder_free(&folders);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(tanks_are_kept_renamed_copied_and_brought_back),
        scratch_test(a_tank_travels_by_picture_and_by_clipboard),
        scratch_test(a_damaged_tank_is_reported_and_left),
        scratch_test(a_card_that_meets_its_own_run_gets_one_result),
        scratch_test(breeding_on_starts_from_the_tank),
        scratch_test(progress_is_the_players_and_only_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
