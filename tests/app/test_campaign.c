/* The campaign's loop in the window, and what it keeps. */
#include <stdlib.h>

#include "app/live.h"
#include "app/play/battle_tab.h"
#include "app/play/campaign.h"
#include "campaign/bout_link.h"

#define HARD                                                                                       \
    "name = The wall\nhint = Go round.\nfoes = veteran+heavy\narena = small\nhits = 2\n"           \
    "battle_steps = 300\nrounds = 5\nbudget = 0.05\nstars = 0.05, 0.05\n"

static TwCampaign *campaign_of(TwAppShell *shell) {
    assert_string_equal(shell->ctx.screen->name, "campaign");
    return shell->ctx.state;
}

static void check_all_sizes(TwAppShell *shell) {
    shell->notice = (TwNotice){0};
    check_sizes(shell);
    check_touch_sizes(shell);
}

static const TwSeries *send_and_skip(TwAppShell *shell) {
    click(shell, "send");
    tw_app_shell_key(shell, "End");
    settle_at(shell, 1024, 600);
    const TwSeries *series = ((TwBattleTab *)shell->ctx.state)->series;
    assert_true(tw_series_is_over(series));
    return series;
}

/* An ally wins it for any tank. */
static void make_easy(TwBout *bout) {
    TwError error;
    static const char TEXT[] =
        "name = Easy\nfoes = idle\nallies = veteran\narena = small\nhits = 1\nrounds = 3\n";
    TwBout *easy = tw_bout_decode("easy", TEXT, sizeof TEXT - 1, &error);
    assert_works(easy != NULL);
    if (easy) {
        memcpy(easy->id, bout->id, sizeof bout->id);
        *bout = *easy;
    }
    free(easy);
}

static const TwBoutCopy *await_stop(TwAppShell *shell) {
    const TwBoutCopy *copy = campaign_of(shell)->briefing.copy;
    assert_non_null(copy);
    play_until(shell, copy && !copy->running && tw_bout_copy_practice(copy)) {
    }
    settle_at(shell, 1024, 600);
    return copy;
}

static void a_loss_is_explained_and_a_copy_is_bred_for_it(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    write_text("wall.txt", HARD "[solution]\nhull = medium\ngun = long\n");
    drop(shell, "wall.txt");
    TwCampaign *campaign = campaign_of(shell);
    const TwBout *bout = campaign->briefing.bout;
    check_all_sizes(shell);
    assert_null(tw_ui_find(&shell->ui, "hint"));

    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    const TwCard own = tw_own_tank(&shell->ctx, 0);
    const uint32_t generation = tw_latest_generation(&shell->ctx);
    TwEntry entries[TW_BOUT_MAX_TANKS];
    for (int try = 0; try < 2; try++) {
        const TwSeries *series = send_and_skip(shell);
        for (uint32_t round = 0; round < series->played; round++) {
            const TwBattleDef def = tw_bout_round(bout, tw_crew_ref(&own.crew),
                                                  (TwBoutMatch){TW_BOUT_SEED, 0}, round, entries);
            TwOutcome outcome;
            assert_true(tw_battles_play(engine, &def, 1, &outcome, NULL));
            assert_memory_equal(&outcome, &series->rounds[round].outcome, sizeof outcome);
        }
        assert_true(series->played >= 3 && shows(shell, "Bout lost"));
        if (try == 0) {
            check_all_sizes(shell);
        }
        click(shell, try == 0 ? "briefing" : "breed");
        settle_at(shell, 1024, 600);
        assert_int_equal(shows(shell, "Lost: "), try == 0);
    }
    tw_engine_destroy(engine);

    assert_int_equal(await_stop(shell)->spent, bout->budget);
    assert_true(shows(shell, "% of rounds") && !shows(shell, "Go round"));
    assert_true(shows(shell, "The budget is spent"));
    click(shell, "hint");
    check_all_sizes(shell);
    settle_at(shell, 1024, 600);
    assert_true(shows(shell, "Go round"));
    click(shell, "breed");
    assert_mentions(shell->notice.text, "The budget is spent");
    shell->notice = (TwNotice){0};

    campaign->briefing.fitting.gun = (TwPick){true, TW_GUN_LONG};
    assert_null(tw_campaign_copy(&shell->ctx, campaign));
    settle_at(shell, 1024, 600);
    assert_true(shows(shell, "These parts can win") && !shows(shell, "Go round"));
    click(shell, "breed");
    assert_int_equal(await_stop(shell)->spent, bout->budget);
    click(shell, "keep-copy");
    assert_mentions(card_at(shell, 0)->card.crew.name, "at The wall");
    assert_int_equal(card_at(shell, 0)->card.crew.build.parts.gun, TW_GUN_LONG);
    click(shell, "start-over");
    assert_null(campaign->briefing.copy);

    const TwCard after = tw_own_tank(&shell->ctx, 0);
    assert_true(tw_cards_fight_alike(&own, &after) && shell->session.view.marks.count == 0);
    assert_int_equal(tw_latest_generation(&shell->ctx), generation);
    leave(shell);
}

static void a_copy_that_wins_is_kept_in_the_garage(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    write_text("easy.txt", "name = Easy\nhint = Wait.\nfoes = idle\nallies = veteran\n"
                           "arena = small\nhits = 1\nrounds = 3\nbudget = 0.02\n");
    drop(shell, "easy.txt");
    click(shell, "breed");
    await_stop(shell);
    assert_true(shows(shell, "It looks ready") && !tw_ui_find(&shell->ui, "hint"));
    const TwCard bred = tw_campaign_tank(&shell->ctx, campaign_of(shell));
    assert_int_equal(tw_series_winner(send_and_skip(shell)), 0);
    assert_true(cards_in(shell) == 1 && tw_cards_fight_alike(&card_at(shell, 0)->card, &bred));
    leave(shell);
}

static void breeding_pauses_before_each_star_is_lost(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    write_text("wall.txt", "name = Easy\nfoes = idle\nallies = veteran\narena = small\nhits = 1\n"
                           "budget = 0.6\nstars = 0.4, 0.2\n");
    drop(shell, "wall.txt");
    const TwBout *bout = campaign_of(shell)->briefing.bout;
    const uint64_t stops[] = {bout->stars[1], bout->stars[0], bout->budget};
    play_until(shell, tw_latest_generation(&shell->ctx) > 0) {
    }
    for (size_t i = 0; i < TW_COUNT(stops); i++) {
        click(shell, "breed");
        assert_int_equal(await_stop(shell)->spent, stops[i]);
        assert_int_equal(shows(shell, "three stars"), i == 0);
        assert_int_equal(shows(shell, "two stars"), i == 1);
    }
    leave(shell);
}

static void wins_lead_to_the_ending_and_are_kept(void **state) {
    (void)state;
    copy_file(TW_TEST_DATA "/campaign-1.ini", "campaign.ini");
    TwAppShell *shell = launch();
    go(shell, "campaign");
    TwCampaign *campaign = campaign_of(shell);
    check_all_sizes(shell);
    settle_at(shell, 1024, 600);
    assert_true(shows(shell, "You won 6 of the 12") && tw_campaign_won(campaign) == 0);
    assert_true(tw_ui_find(&shell->ui, "bout.1") && !tw_ui_find(&shell->ui, "bout.2"));
    click(shell, "go-on");
    for (size_t i = 0; i < TW_BUILTIN_BOUTS.count; i++) {
        assert_string_equal(campaign->briefing.bout->id, campaign->listed[i].id);
        settle_at(shell, 360, 600);
        assert_layout_is_sound(shell);
        make_easy(campaign->briefing.bout);
        send_and_skip(shell);
        assert_true(shows(shell, "Three stars"));
        click(shell, "next-bout");
    }
    assert_int_equal(campaign->page, TW_PAGE_ENDING);
    check_all_sizes(shell);
    assert_true(shows(shell, "is the champion"));
    click(shell, "daily");
    assert_mentions(campaign->briefing.bout->id, "challenge-2");
    leave(shell);
    assert_true(same_files("campaign.ini", TW_TEST_DATA "/campaign-1.ini"));
    shell = launch();
    go(shell, "campaign");
    assert_int_equal(tw_campaign_stars(campaign_of(shell)), 3 * TW_BUILTIN_BOUTS.count);
    leave(shell);
}

static void two_windows_and_a_backup_add_up(void **state) {
    (void)state;
    TwDataFolder folders = {0};
    TwBoutWins first = {0}, second = {0};
    TwError error;
    assert_works(tw_data_folder_open(&folders, ".", &error));
    tw_bout_wins_add(&first, &(TwBoutWin){"one", .by_tank = 3});
    tw_bout_wins_add(&second, &(TwBoutWin){"one", 1, true});
    tw_bout_wins_add(&second, &(TwBoutWin){"challenge-2", .by_tank = 2});
    tw_bout_wins_save(&first, &folders);
    tw_bout_wins_save(&second, &folders);
    assert_true(same_files("bouts.ini", TW_TEST_DATA "/bouts-1.ini"));
    tw_bout_wins_free(&first);
    tw_bout_wins_free(&second);
    tw_data_folder_free(&folders);

    write_text("backup/bouts.ini", "format = 1\nby_tank = one 2\nby_hand = two\n");
    write_text("backup/bouts/wall.ini", HARD);
    write_text("backup/garage/.keep", "");
    TwAppShell *shell = launch();
    drop(shell, "backup");
    assert_mentions(shell->notice.text, "1 bout, 1 won bout");
    go(shell, "campaign");
    const TwCampaign *campaign = campaign_of(shell);
    assert_int_equal(tw_bout_wins_find(&campaign->wins, "one").by_tank, 3);
    assert_true(tw_bout_wins_find(&campaign->wins, "two").by_hand);
    assert_string_equal(campaign->listed[campaign->count - 1].name, "The wall");
    leave(shell);
}

static void a_link_is_kept_once_and_a_bad_bout_is_refused(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwBuffer link = {0};
    tw_bout_link_to_file(&link, HARD);
    write_text("link.tank", link.data); /* as the page hands it over */
    tw_buffer_free(&link);
    write_text("wall.ini", HARD);
    drop(shell, "link.tank");
    drop(shell, "wall.ini");
    const TwCampaign *campaign = campaign_of(shell);
    assert_string_equal(campaign->briefing.bout->name, "The wall");
    assert_int_equal(campaign->count, TW_BUILTIN_BOUTS.count + 3);
    write_text("bad.ini", HARD "zone = hil\n");
    drop(shell, "bad.ini");
    assert_mentions(shell->notice.text, "bad.ini:10");
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_loss_is_explained_and_a_copy_is_bred_for_it),
        scratch_test(a_copy_that_wins_is_kept_in_the_garage),
        scratch_test(breeding_pauses_before_each_star_is_lost),
        scratch_test(wins_lead_to_the_ending_and_are_kept),
        scratch_test(two_windows_and_a_backup_add_up),
        scratch_test(a_link_is_kept_once_and_a_bad_bout_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
