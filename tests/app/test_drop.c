/* Zips, folders, backups and letters that are dropped on the window. */
#include <stdlib.h>

#include "app/live.h"
#include "app/model/drawing_file.h"
#include "app/model/earlier_campaign.h"
#include "store/arena_file.h"
#include "store/crowd_file.h"
#include "store/run_folder.h"
#include "store/zip.h"

#define BACKUP TW_TEST_DATA "/release-2/data"
#define POPULATIONS TW_TEST_DATA "/reference/populations"

static bool take(TwAppShell *shell, const char *path) {
    const TwPath dropped = tw_path_of(path);
    shell->notice = (TwNotice){0};
    return tw_app_shell_drop(shell, &dropped, 1);
}

static void count_one(void *count, const char *name) {
    (void)name;
    ++*(size_t *)count;
}

static size_t count_in(const char *folder) {
    size_t count = 0;
    TwError error;
    assert_works(tw_folder_list(folder, count_one, &count, &error));
    return count;
}

static void save_card(const char *crew, const char *name, const char *path) {
    const TwCard card = card_of(crew, name);
    TwError error;
    write_text(path, "");
    assert_works(tw_card_save(&card, path, &error));
}

static void await_run(TwAppShell *shell, uint32_t number) {
    play_until(shell, shell->session.view.run_number == number) {
    }
}

static void the_zips_of_the_last_release_open(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwEvolution wanted;
    TwError error;
    assert_works(tw_run_folder_load(&wanted, TW_TEST_DATA "/format-2/run", &error));
    assert_true(take(shell, TW_TEST_DATA "/zips/run.zip"));
    await_run(shell, 2);
    assert_mentions(shell->session.view.folder.text, "runs/Bär-");
    assert_int_equal(shell->ctx.evolution->seed, wanted.seed);
    assert_int_equal(shell->ctx.evolution->history.generations, wanted.history.generations);
    tw_evolution_free(&wanted);

    for (int i = 0; i < 2; i++) {
        assert_true(take(shell, TW_TEST_DATA "/zips/crowd.zip"));
        assert_string_equal(shell->ctx.screen->name, "survival");
        assert_true(tw_crowd_folder_holds_crowd("crowds/crowd-20270102-061730"));
        assert_int_equal(count_in("crowds"), 2); /* with latest.txt */
    }
    assert_string_equal(shell->unpacked.text, "");
    leave(shell);
}

static void a_folder_gives_its_cards_and_the_run_that_it_wraps(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    save_card("essay", "Rex", "post/a.tank");
    save_card("ace", "Rex", "post/more/b.tank");
    write_text("post/notes.txt", "Two tanks: both are called Rex.\n");
    write_text("post/__MACOSX/a.tank", "no tank");
    for (int i = 0; i < 3; i++) {
        assert_true(take(shell, "post"));
        assert_false(shell->notice.alarm);
        assert_int_equal(cards_in(shell), 2);
        assert_string_equal(card_at(shell, 1)->card.crew.name, "Rex 2");
    }
    write_text("post/outer/inner/drivers.txt", "");
    copy_file(POPULATIONS "/gen100-drivers.txt", "post/outer/inner/drivers.txt");
    copy_file(POPULATIONS "/gen100-gunners.txt", "post/outer/inner/gunners.txt");
    assert_true(take(shell, "post"));
    await_run(shell, 2);
    assert_int_equal(shell->ctx.evolution->history.generations, 100);

    write_text("empty/notes.txt", "nothing");
    assert_false(take(shell, "empty"));
    assert_mentions(shell->notice.text, "empty: holds no run");
    leave(shell);
}

static void of_several_populations_the_user_picks_one(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwError error;
    assert_works(tw_zip_folder(POPULATIONS, "saved", "saved.zip", &error));
    assert_true(take(shell, "saved.zip"));
    const TwPath unpacked = shell->unpacked;
    assert_int_equal(shell->ctx.browsed.count, 2);
    click(shell, "entry.gen100-drivers.txt");
    await_run(shell, 2);
    assert_int_equal(shell->ctx.evolution->history.generations, 100);
    assert_null(shell->ctx.dialog.name);
    assert_false(tw_path_exists(unpacked.text));
    leave(shell);
}

static void a_backup_is_merged_once_and_overwrites_nothing(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwError error;
    const char *arena = "arenas/arena-20270102-061730.ini";
    write_text(arena, "width = 50\n");
    assert_works(tw_zip_folder(BACKUP, "tankwars", "backup.zip", &error));
    assert_true(take(shell, "backup.zip"));
    assert_false(shell->notice.alarm);
    assert_mentions(shell->notice.text,
                    "3 tanks, 2 runs, 1 crowd, 1 arena, 1 replay, 1 card picture, 1 won bout.");
    TwBuffer own = read_file(arena);
    assert_string_equal(own.data, "width = 50\n");
    tw_buffer_free(&own);
    assert_true(same_files("arenas/arena-20270102-061730-2.ini",
                           BACKUP "/arenas/arena-20270102-061730.ini"));
    TwRunTank tank = tw_unnamed_tank((TwRunKind){0}, NULL);
    assert_true(tw_tank_file_read(&tank, "runs/fighter-20270102-061718", &error));
    assert_string_equal(tank.card.crew.name, "Swift Tortoise");
    TwCard ours;
    TwCard theirs;
    assert_works(tw_card_load(&ours, "garage/tank-20270102-061719-0000.tank", &error));
    assert_works(tw_card_load(&theirs, BACKUP "/garage/tank-20270102-061719-0000.tank", &error));
    assert_true(tw_cards_fight_alike(&ours, &theirs));
    assert_string_equal(ours.crew.name, theirs.crew.name);
    assert_int_equal(ours.wins + ours.losses, theirs.wins + theirs.losses);
    assert_true(same_files("crowds/latest.txt", BACKUP "/crowds/latest.txt"));
    TwEarlierWins campaign;
    assert_works(tw_earlier_load(&campaign, &shell->session.folders, &error));
    assert_int_equal(tw_earlier_beaten(campaign), 1);

    /* What has gone on since, or got another name, is still the same. */
    assert_true(take(shell, "runs/classic-20270102-061734"));
    await_run(shell, 2);
    train_to(shell, shell->ctx.evolution->history.generations + 1);
    leave(shell);
    assert_false(same_files("runs/classic-20270102-061734/" TW_CHECKPOINT_NAME,
                            BACKUP "/runs/classic-20270102-061734/" TW_CHECKPOINT_NAME));
    shell = launch();
    assert_works(tw_card_rename(&card_at(shell, 0)->card, "Another", &error));
    const size_t runs = count_in("runs");
    assert_true(take(shell, BACKUP));
    assert_string_equal(shell->notice.text, "The backup adds nothing to what you have.");
    assert_int_equal(count_in("runs"), runs);
    assert_int_equal(count_in("arenas"), 2);
    assert_int_equal(cards_in(shell), 3);
    leave(shell);
}

static void the_unsaved_drawing_of_a_backup_becomes_an_arena(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwDrawing drawing = {.changed = true};
    TwBuffer text = {0};
    TwError error;
    assert_works(tw_arena_load(&drawing.arena, "pillars", &error));
    tw_drawing_write(&text, &drawing);
    assert_works(tw_folder_make("old/runs", &error));
    assert_works(tw_file_write_and_free("old/drawing.ini", &text, &error));
    assert_true(take(shell, "old"));
    assert_mentions(shell->notice.text, "1 unsaved drawing.");
    assert_true(take(shell, "old"));
    assert_mentions(shell->notice.text, "adds nothing");
    TwDataFolder *folders = &shell->session.folders;
    tw_data_folder_list(folders, true);
    assert_int_equal(folders->run_count, 1);
    TwArena kept;
    assert_works(tw_arena_load(&kept, tw_data_folder_path(folders, folders->runs).text, &error));
    assert_true(tw_arena_same_walls(&kept, &drawing.arena));
    leave(shell);
}

static void replace_in_file(const char *path, const char *old, const char *with, size_t size) {
    TwBuffer file = read_file(path);
    for (size_t i = 0; i + size <= file.size; i++) {
        if (memcmp(file.data + i, old, size) == 0) {
            memcpy(file.data + i, with, size);
        }
    }
    TwError error;
    assert_works(tw_file_write_and_free(path, &file, &error));
}

static void bad_zips_are_refused(void **state) {
    (void)state;
    TwError error;
    write_text("from/a.txt", "1234567");
    assert_works(tw_folder_make("to", &error));
    for (const char *const *name =
             (const char *[]){"..", "/tmp", "a/../..", "..\\b", "C:", ".. ", NULL};
         *name; name++) {
        assert_works(tw_zip_folder("from", *name, "bad.zip", &error));
        assert_refused(tw_zip_unpack("bad.zip", "to", &error), "leads out of the zip");
        assert_int_equal(count_in("to"), 0);
    }
    /* The size of the file, and then the length of its name. */
    assert_works(tw_zip_folder("from", "x", "bad.zip", &error));
    replace_in_file("bad.zip", "\7\0\0\0\7\0", "\7\0\0\x20\7\0", 6);
    assert_refused(tw_zip_unpack("bad.zip", "to", &error), "over the limit of 256 MiB");
    replace_in_file("bad.zip", "\7\0\0\x20\7\0", "\3\0\0\0\7\0", 6);
    assert_refused(tw_zip_unpack("bad.zip", "to", &error), "x/a.txt is damaged");

    copy_file(TW_TEST_DATA "/zips/run.zip", "bad.zip");
    replace_in_file("bad.zip", "seed", "sead", 4);
    assert_refused(tw_zip_unpack("bad.zip", "to", &error), "run.ini is damaged");
    TwBuffer half = tw_file_head(TW_TEST_DATA "/zips/run.zip", 9000);
    assert_works(tw_file_write_and_free("bad.zip", &half, &error));
    assert_refused(tw_zip_unpack("bad.zip", "to", &error), "cut short");
}

static void names_in_a_zip_are_right_for_unzip(void **state) {
    (void)state;
    TwError error;
    write_text("from/戦車/Bär.txt", "text");
    assert_works(tw_zip_folder("from", "Ω", "a.zip", &error));
    /* NOLINTNEXTLINE(cert-env33-c) */
    assert_int_equal(system("LC_ALL=C.UTF-8 unzip -q a.zip"), 0);
    assert_true(same_files("Ω/戦車/Bär.txt", "from/戦車/Bär.txt"));
}

static void a_card_is_found_in_any_letter(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    static const char *const LETTERS[][2] = {{"card-after-subject.txt", "essay"},
                                             {"card-after-long-letter.txt", "essay"},
                                             {"card-capital-t.txt", "Ace Two"}};
    for (size_t i = 0; i < TW_COUNT(LETTERS); i++) {
        const TwPath path = tw_path_join(TW_TEST_DATA "/letters", LETTERS[i][0]);
        assert_true(take(shell, path.text));
        assert_string_equal(shell->garage.tanks[shell->garage.chosen].card.crew.name,
                            LETTERS[i][1]);
        TwBuffer text = read_file(path.text);
        shell->notice = (TwNotice){0};
        assert_true(tw_card_text_is(text.data));
        tw_app_shell_go(shell, (TwDestination){"garage", .path = text.data});
        assert_mentions(shell->notice.text, "is in the garage already");
        tw_buffer_free(&text);
    }
    leave(shell);

    const TwCard sent = card_of("essay", "Rex");
    TwBuffer line = {0};
    tw_card_write_text(&line, &sent);
    static const char *const FORMS[][2] = {{"TANKWARS: ", "\r\n> "},
                                           {"tankwars:", "=\r\n"},
                                           {"no prefix: ", "\u00AD"},
                                           {"tankwars:VEFOS1dBUlNDQV... or tankwars:", "\u00A0\n"}};
    for (size_t i = 0; i < TW_COUNT(FORMS); i++) {
        TwBuffer text = {0};
        tw_buffer_printf(&text, "%s", FORMS[i][0]);
        for (size_t at = strlen(TW_CARD_PREFIX); at < line.size; at += 60) {
            tw_buffer_printf(&text, "%.60s%s", line.data + at, FORMS[i][1]);
        }
        tw_buffer_printf(&text, "Yours ever");
        TwCard card;
        TwError error;
        assert_works(tw_card_parse_text(&card, text.data, &error));
        assert_true(tw_crew_same_genes(tw_crew_ref(&card.crew), tw_crew_ref(&sent.crew)));
        tw_buffer_free(&text);
    }
    tw_buffer_free(&line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_zips_of_the_last_release_open),
        scratch_test(a_folder_gives_its_cards_and_the_run_that_it_wraps),
        scratch_test(of_several_populations_the_user_picks_one),
        scratch_test(a_backup_is_merged_once_and_overwrites_nothing),
        scratch_test(the_unsaved_drawing_of_a_backup_becomes_an_arena),
        scratch_test(bad_zips_are_refused),
        scratch_test(names_in_a_zip_are_right_for_unzip),
        scratch_test(a_card_is_found_in_any_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
