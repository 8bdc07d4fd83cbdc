/* The player's rating, and the fair rival. With TW_TEST_RUNS, a list of runs' folders with colons
 * between them, it prints the manual's table for those. */
#include <stdlib.h>

#include "app/battles.h"
#include "app/live.h"
#include "app/model/backup.h"
#include "app/model/rival.h"
#include "app/stand_in.h"
#include "platform/file.h"
#include "store/run_folder.h"

#define FIGHTER_RUN TW_SOURCE_DIR "/populations/fighter"

enum {
    SETTLING_DUELS = 8
};

static TwAppShell *open_run(const char *folder) {
    TwEvolution evolution;
    TwError error;
    assert_works(tw_run_folder_load(&evolution, folder, &error));
    TwAppShell *shell = tw_app_shell_create_still(&evolution, &error);
    assert_works(shell != NULL);
    tw_evolution_free(&evolution);
    return shell;
}

/* Returns the winner. */
static uint32_t fight(TwAppShell *shell, const StandIn *who, Hands *hands) {
    tw_fight_own_tank(&shell->ctx, false);
    tw_app_shell_go(shell, shell->ctx.destination);
    stand_in(who, hands, player_of(shell));
    tw_battle_record_outcome(&shell->ctx);
    return tw_battle_outcome(player_of(shell)->battle).winner;
}

/* Each career begins with a newcomer's rating. Returns the mean of the last ratings, or 0 unless it
 * won 40% to 60%. */
static uint32_t check_careers(TwAppShell *shell, const StandIn *who, uint32_t careers,
                              uint32_t duels) {
    Hands hands = {.random = {1}};
    uint32_t first_wins = 0;
    uint32_t wins = 0;
    uint32_t draws = 0;
    uint32_t rating = 0;
    for (uint32_t career = 0; career < careers; career++) {
        shell->ctx.rating = TW_NEWCOMER;
        for (uint32_t duel = 0; duel < SETTLING_DUELS + duels; duel++) {
            const uint32_t winner = fight(shell, who, &hands);
            first_wins += duel == 0 && winner == 0;
            wins += duel >= SETTLING_DUELS && winner == 0;
            draws += duel >= SETTLING_DUELS && winner == TW_NOBODY;
        }
        rating += shell->ctx.rating.points;
    }
    rating /= careers;
    const uint32_t counted = careers * duels;
    print_message(
        "%s: won %u and drew %u of %u, and %u of %u first duels; rated %u, generation %u\n",
        who->name, wins, draws, counted, first_wins, careers, rating,
        tw_rival_for(shell->ctx.evolution, (float)rating).generation);
    return 100 * wins >= 40 * counted && 100 * wins <= 60 * counted ? rating : 0;
}

static bool is_fair(const char *folder, uint32_t careers, uint32_t duels) {
    TwAppShell *shell = open_run(folder);
    uint32_t novice = 0;
    bool fair = true;
    print_message("%s\n", folder);
    for (size_t i = 0; i < TW_COUNT(STAND_INS); i++) {
        const uint32_t rating = check_careers(shell, &STAND_INS[i], careers, duels);
        fair = fair && rating > novice;
        novice = i == 0 ? rating : novice;
    }
    leave(shell);
    return fair;
}

static void stand_ins_of_any_strength_come_to_win_about_half(void **state) {
    (void)state;
    char *runs = getenv("TW_TEST_RUNS");
    bool fair = runs || is_fair(FIGHTER_RUN, 1, 50);
    for (const char *run = runs ? strtok(runs, ":") : NULL; run; run = strtok(NULL, ":")) {
        fair = is_fair(run, 8, 25) && fair;
    }
    assert_true(fair);
}

static void assert_rival(const TwEvolution *run, float rating, TwRivalFit fit,
                         uint32_t generation) {
    const TwRival rival = tw_rival_for(run, rating);
    assert_int_equal(rival.fit, fit);
    assert_int_equal(rival.generation, generation);
}

static void the_rival_is_the_first_generation_to_reach_the_rating(void **state) {
    (void)state;
    static const float exams[45] = {[1] = 600, [10] = 1000, [20] = 900, [30] = 1300, [40] = 1200};
    TwEvolution run = small_run(1, "scoring=battles");
    assert_rival(&run, 500, TW_RIVAL_UNRATED, 0);
    for (uint32_t generation = 1; generation < TW_COUNT(exams); generation++) {
        TwHistoryRow row = {.battle_examined = exams[generation] > 0};
        row.battle_exam.figures[TW_BATTLE_RATING] = exams[generation];
        tw_history_add_row(&run.history, &row);
    }
    assert_rival(&run, 500, TW_RIVAL_WEAKEST, 1);
    assert_string_equal(tw_rival_for(&run, 250).builtin, "reflex-shy");
    assert_rival(&run, 950, TW_RIVAL_EVEN, 9);
    assert_rival(&run, 1180, TW_RIVAL_EVEN, 27);
    assert_rival(&run, 1400, TW_RIVAL_STRONGEST, 44);
    set_stage(&run.recipe, 25, "gun=long");
    set_stage(&run.recipe, 35, "hull=heavy");
    assert_rival(&run, 1050, TW_RIVAL_EVEN, 20);
    assert_rival(&run, 1180, TW_RIVAL_EVEN, 30);
    assert_rival(&run, 1400, TW_RIVAL_STRONGEST, 30);
    tw_evolution_free(&run);
}

static void beating_a_young_tank_again_and_again_proves_little(void **state) {
    (void)state;
    TwPlayerRating rating = TW_NEWCOMER;
    for (int duel = 0; duel < 20; duel++) {
        rating = tw_rating_after(rating, 450, TW_DUEL_WON);
    }
    assert_in_range(rating.points, 900, 1200);
}

static TwPlayerRating stored(const char *path) {
    TwPlayerRating rating = TW_NEWCOMER;
    TwError error;
    assert_works(tw_rating_load(&rating, &(TwSaving){0}, path, &error));
    return rating;
}

static void two_windows_add_up_and_a_damaged_file_is_put_aside(void **state) {
    (void)state;
    TwSaving saving = {0};
    const TwPlayerRating won = tw_rating_after(TW_NEWCOMER, TW_FIRST_RATING, TW_DUEL_WON);
    for (int window = 0; window < 2; window++) {
        tw_rating_save(TW_NEWCOMER, won, &saving, "./rating.ini");
    }
    TwPlayerRating known = stored("rating.ini");
    assert_true(known.points == 1400 && known.duels == 2);

    TwError error;
    write_text("rating.ini", "format = 1\nrating = high\n");
    assert_refused(tw_rating_load(&known, &saving, "./rating.ini", &error), "rating.ini:2");
    assert_true(tw_path_exists("rating-damaged.ini"));
    tw_rating_save(known, tw_rating_after(known, 1400, TW_DUEL_WON), &saving, "./rating.ini");
    assert_int_equal(stored("rating.ini").points, 1650);
    tw_saving_free(&saving);
}

static void a_backup_gives_its_rating_only_to_a_newcomer(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwError error;
    assert_works(tw_folder_make("backup", &error));
    for (int points = 1500; points <= 1600; points += 100) {
        write_text("backup/rating.ini",
                   tw_format("format = 1\nrating = %d\nduels = 9\n", points).text);
        tw_backup_merge(&shell->session.folders, &shell->garage, "backup", &shell->notice);
        assert_int_equal(stored("rating.ini").points, 1500);
    }
    leave(shell);
}

static void a_duel_says_who_the_rival_is_and_moves_the_rating(void **state) {
    (void)state;
    TwAppShell *shell = open_run(FIGHTER_RUN);
    const TwPlayerRating *rating = &shell->ctx.rating;
    shell->ctx.transport.budget = INFINITY;
    shell->ctx.rating.points = 1500;
    const TwFormatted why = tw_format("Generation %u of your tank",
                                      tw_rival_for(shell->ctx.evolution, 1500).generation);
    go(shell, "play");
    check_touch_sizes(shell);
    check_sizes(shell);
    assert_true(shows(shell, "Matches your rating of 1500"));
    go(shell, "watch");
    tw_app_shell_key(shell, "Return");
    settle_at(shell, 1024, 600);
    assert_true(shows(shell, why.text));
    tw_playback_advance(&player_of(shell)->playback, TW_MAX_STEPS, INFINITY);
    run_for(shell, 60);
    check_touch_sizes(shell);
    check_sizes(shell);
    assert_true(shows(shell, "Your rating falls from 1500 to 1312."));

    click(shell, "latest");
    const TwCard latest = tw_own_tank(&shell->ctx, 0);
    assert_near(player_of(shell)->crews[1].genes[TW_DRIVER][0], latest.crew.genes[TW_DRIVER][0], 0);
    tw_fight_own_tank(&shell->ctx, false);
    tw_app_shell_go(shell, shell->ctx.destination);
    tw_app_shell_key(shell, "C"); /* the crew shoots, so the duel is not the player's own */
    tw_playback_advance(&player_of(shell)->playback, TW_MAX_STEPS, INFINITY);
    run_for(shell, 2);
    assert_true(rating->points == 1312 && rating->duels == 1);
    tw_app_shell_key(shell, "R");
    assert_true(player_of(shell)->playback.step == 0 &&
                player_of(shell)->playback.player.post == TW_POST_BOTH);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stand_ins_of_any_strength_come_to_win_about_half),
        cmocka_unit_test(the_rival_is_the_first_generation_to_reach_the_rating),
        cmocka_unit_test(beating_a_young_tank_again_and_again_proves_little),
        scratch_test(two_windows_add_up_and_a_damaged_file_is_put_aside),
        scratch_test(a_backup_gives_its_rating_only_to_a_newcomer),
        cmocka_unit_test(a_duel_says_who_the_rival_is_and_moves_the_rating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
