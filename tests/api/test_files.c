/* The files that the library writes and reads, also in a locale with a decimal comma. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "bots/builtin.h"
#include "sim/crew.h"
#include "store/run_folder.h"
#include "support/library.h"

static void assert_same_crew(const TwCrew *a, const TwCrew *b) {
    assert_true(tw_shape_equal(&a->shape, &b->shape));
    assert_memory_equal(a->genes, b->genes, sizeof a->genes);
}

static void a_saved_crew_opens_as_it_was(void **state) {
    (void)state;
    TwScorerDef def = tw_default_scorer_def();
    SETTINGS(def, "network=single", "hidden=16", "symmetry=off", "stop_to_shoot=on");
    TwError error;
    TwScorer *scorer = tw_scorer_open(&def, &error);
    enum {
        GENES = 16 * (3 + 12 + 16) + 4 * (1 + 16)
    };
    float genes[GENES] = {3.4028235e38f, -1e-45f, -0.0f};
    assert_int_equal(tw_scorer_gene_count(scorer), GENES);
    for (int gene = 3; gene < GENES; gene++) {
        genes[gene] = 7.0f / (float)gene;
    }
    TwCrew *crews[] = {tw_scorer_crew(scorer, genes, GENES, &error), open_crew("champion"),
                       open_crew("reflex")};
    tw_scorer_close(scorer);
    for (int i = 0; i < 3; i++) {
        assert_works(tw_crew_save(crews[i], "my crew.crew", i > 0, &error));
        assert_refused(tw_crew_save(crews[i], "my crew.crew", false, &error), "exists already");
        assert_refused(tw_crew_save(crews[i], "crew.txt", true, &error), "must end in .crew");
        TwCrew *opened = open_crew("my crew.crew");
        assert_same_crew(opened, crews[i]);
        tw_crew_close(opened);
        tw_crew_close(crews[i]);
    }
}

/* Closes it. */
static void assert_comes_back_from_text(TwCrew *crew) {
    TwError error;
    const size_t size = tw_crew_to_text(crew, NULL, 0, &error);
    char *text = calloc(size, 1);
    assert_int_equal(tw_crew_to_text(crew, text, size - 1, &error), size);
    assert_string_equal(text, "");
    tw_crew_to_text(crew, text, size, &error);
    assert_int_equal(strlen(text), size - 1);
    TwCrew *back = tw_crew_from_text(text, &error);
    free(text);
    assert_works(back);
    assert_same_crew(back, crew);
    assert_string_equal(back->name, crew->name);
    assert_ptr_equal(back->bot, crew->bot);
    assert_true(tw_build_equal(back->build, crew->build));
    assert_memory_equal(&back->ranges, &crew->ranges, sizeof crew->ranges);
    assert_memory_equal(&back->bred, &crew->bred, offsetof(TwBredRules, in_battles));
    assert_int_equal(back->bred.in_battles, crew->bred.in_battles);
    assert_int_equal(back->bred.zone, crew->bred.zone);
    tw_crew_close(back);
    tw_crew_close(crew);
}

static void all_of_a_crew_comes_back_from_its_text(void **state) {
    (void)state;
    TwError error;
    const TwBuildDef custom = {"heavy", "bouncer", .hull_speed = 0.7f, .shell_bounces = 2};
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        TwCrew *crew = open_crew(tw_builtin_crew_at(i)->name);
        assert_comes_back_from_text(tw_crew_refit(crew, &custom, &error));
        assert_comes_back_from_text(crew);
    }
    TwScorerDef def = tw_default_scorer_def();
    def.recipe = "fighter";
    SETTINGS(def, "zone=hill", "hits=3", "motor_noise=0.013", "vision_range=99.9");
    TwScorer *scorer = tw_scorer_open(&def, &error);
    assert_works(scorer);
    static const float GENES[TW_ROLES * TW_MAX_GENES] = {3.4028235e38f, -1e-45f, -0.0f};
    TwCrew *crew = tw_scorer_crew(scorer, GENES, tw_scorer_gene_count(scorer), &error);
    tw_scorer_close(scorer);
    crew->ranges.proximity = tw_rules_classic().proximity_range;
    tw_text_copy(crew->name, sizeof crew->name, " \"50%\" #1;\n\xc2\xa0\xe2\x80\x9c ");
    assert_comes_back_from_text(crew);
}

static void a_bad_text_names_its_fault(void **state) {
    (void)state;
    static const char *const BAD[][2] = {
        {"", "has 31 genes, not 0"},
        {"format = 99", "text:1: "},
        {"[rest]\nscript = ace", "text:2: there is no script 'ace'"},
        {"[rest]\nname = 100%", "two hexadecimal digits"},
        {"[rest]\nown = hits", "no range 'hits'"},
        {"[rest]\nhidden = 4", "no key 'hidden'"},
        {"gunner = 1 2\n[rest]\nscript = veteran", "has 0 genes, not 2"},
        {NULL, "text is NULL"},
    };
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        TwError error;
        assert_refused(tw_crew_from_text(BAD[i][0], &error), BAD[i][1]);
    }
}

static void a_crew_becomes_a_run(void **state) {
    (void)state;
    TwCrew *champion = open_crew("champion");
    TwCrew *veteran = open_crew("veteran");
    TwError error;
    assert_refused(tw_crew_save_run(veteran, "run", &error), "cannot be saved");
    assert_works(tw_crew_save_run(champion, "run", &error));
    assert_refused(tw_crew_save_run(champion, "run", &error), "holds a run already");
    TwCrew *opened = open_crew("run");
    assert_same_crew(opened, champion);
    tw_crew_close(opened);
    tw_crew_close(champion);
    tw_crew_close(veteran);
}

static void the_first_format_still_opens(void **state) {
    (void)state;
    TwCrew *stored = open_crew(TW_TEST_DATA "/format-1.crew");
    float genes[87] = {0};
    assert_int_equal(tw_crew_genes(stored, genes, 85), 86);
    assert_true(genes[0] == 0);
    tw_crew_genes(stored, genes, 87);
    assert_true(genes[0] == -1.2978183f && genes[85] == 0.56385523f &&
                stored->shape.senses[TW_SENSE_BATTLE]);
    tw_crew_close(stored);
}

#define TINY "network = single\nneurons = feedforward\nhidden = 1\nsymmetry = off\n"
#define TINY_GENES "0.5 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"

static void a_crew_file_reads_as_people_save_it(void **state) {
    (void)state;
    write_text("clean.crew", TINY "driver = " TINY_GENES " 21\n");
    write_text("rough.CREW",
               "\xef\xbb\xbf# mine\r\nDriver=\t0,5 2, 3 4 5 6 7 8 9 10 11 12 13 14 15 "
               "16 17 18 19  20 2.1e1 # the last\r\n\r\n" TINY);
    TwCrew *crews[] = {open_crew("clean.crew"), open_crew("rough.CREW")};
    assert_same_crew(crews[0], crews[1]);
    tw_crew_close(crews[0]);
    tw_crew_close(crews[1]);
}

static void a_bad_crew_file_names_its_fault(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "the driver of this brain has 31 genes, not 0"},
        {"format = 4\nwings = 2\n", "bad.crew:1: written by a newer Tank Wars"},
        {TINY "driver = " TINY_GENES "\n",
         "bad.crew:5: the driver of this brain has 21 genes, not 20"},
        {TINY "driver = " TINY_GENES " nan\n", "bad.crew:5: 'nan' is not a number"},
        {TINY "driver = " TINY_GENES " 21\ngunner = 1\n", "has 0 genes, not 1"},
        {"driver = 1\ndriver = 1\n", "bad.crew:2: driver is set on line 1 already"},
        {"hiden = 2\n", "did you mean 'hidden'"},
        {"guner = 2\n", "did you mean 'gunner'"},
        {"hidden = 3\n", "hidden must be even"},
        {"sigma = 2\n", "sigma"},
        {"[crew]\n", "no sections"}};
    TwError error;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_text("bad.crew", CASES[i][0]);
        assert_refused(tw_crew_open("bad.crew", &error), CASES[i][1]);
    }
}

/* Reads a recipe and an arena, resumes a run, and writes every kind of file that the library has.
 */
static void use_files(const char *folder) {
    write_text("room.ini", "WIDTH = 80.5\nHEIGHT = 60\nwall = 30.25 20, 40 20.5, 35 30\n");
    write_text("recipe.ini",
               "arena = room.ini\nSIGMA = 0.35\nMUTATION = ISOTROPIC\npopulation = 8\n"
               "steps = 40\nplayoff_steps = 40\nexam_arena = room.ini\nexam_fights = 2\n");
    TwTrainingDef def = tw_default_training_def();
    def.folder = folder;
    def.recipe = "recipe.ini";
    SETTINGS(def, "motor_noise=0.125");
    TwError error;
    for (int session = 0; session < 2; session++) {
        TwTraining *training = tw_training_open(&def, &error);
        assert_works(training && tw_training_step(training, &error) &&
                     tw_training_save(training, &error));
        tw_training_close(training);
    }
    TwCrew *champion = open_crew(folder);
    assert_works(tw_crew_save(champion, "best.crew", true, &error));
    tw_crew_close(champion);
    champion = open_crew("best.crew");
    assert_works(
        tw_crew_save(champion, tw_path_join(folder, "best.crew").text, false, &error) &&
        tw_crew_export(champion, tw_path_join(folder, "best.h").text, NULL, false, &error));
    tw_crew_close(champion);
}

/* Turkish has a decimal comma, and an I whose small letter is not i. */
static void the_locale_changes_no_file(void **state) {
    (void)state;
    use_files("plain");
    setenv("LOCPATH", ".", 1);
    if (system("localedef -i tr_TR -f ISO-8859-9 ./tr_TR") != 0) {
        print_error("This test needs localedef and the sources of the locales.\n");
        skip();
    }
    assert_non_null(setlocale(LC_ALL, "tr_TR"));
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    assert_string_equal(half, "0,5");
    use_files("comma");
    setlocale(LC_ALL, "C");
    static const char *const NAMES[] = {"checkpoint.tw", "run.ini",   "history.csv", "drivers.txt",
                                        "gunners.txt",   "best.crew", "best.h"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        assert_true(
            same_files(tw_path_join("plain", NAMES[i]).text, tw_path_join("comma", NAMES[i]).text));
    }
}

/* Closes the crew. */
static void assert_breeds_on_by(TwCrew *crew, const char *folder, const char *recipe,
                                uint32_t hits) {
    TwError error;
    assert_works(tw_crew_save_run(crew, folder, &error));
    TwEvolution run;
    assert_works(tw_run_folder_load(&run, folder, &error));
    const TwSettings next = tw_recipe_settings(&run.recipe, 2);
    assert_string_equal(run.recipe.name, recipe);
    assert_int_equal(next.scoring == TW_SCORING_BATTLES, strcmp(recipe, "default") != 0);
    assert_int_equal(next.battle.hits, hits);
    assert_true(tw_shape_equal(&next.shape, &crew->shape));
    tw_evolution_free(&run);
    tw_crew_close(crew);
}

static void a_battle_crew_breeds_on_in_battles(void **state) {
    (void)state;
    const uint32_t usual = tw_settings_classic().battle.hits;
    assert_breeds_on_by(open_crew("essay"), "a", "default", usual);
    assert_breeds_on_by(open_crew("ace"), "b", "fighter", usual);
    assert_breeds_on_by(open_crew("champion"), "c", "fighter", usual);
    assert_breeds_on_by(open_crew("reflex"), "d", "reflex", usual);
    assert_breeds_on_by(open_crew(TW_SOURCE_DIR "/populations/squad"), "e", "squad", usual);

    /* Nothing in its shape tells of battles. */
    TwScorerDef def = tw_default_scorer_def();
    SETTINGS(def, "scoring=battles", "hits=3", "network=single");
    TwError error;
    TwScorer *scorer = tw_scorer_open(&def, &error);
    static const float GENES[TW_MAX_GENES];
    assert_breeds_on_by(tw_scorer_crew(scorer, GENES, tw_scorer_gene_count(scorer), &error), "f",
                        "fighter", 3);
    tw_scorer_close(scorer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_saved_crew_opens_as_it_was),
        scratch_test(all_of_a_crew_comes_back_from_its_text),
        cmocka_unit_test(a_bad_text_names_its_fault),
        scratch_test(a_crew_becomes_a_run),
        scratch_test(a_battle_crew_breeds_on_in_battles),
        cmocka_unit_test(the_first_format_still_opens),
        scratch_test(a_crew_file_reads_as_people_save_it),
        scratch_test(a_bad_crew_file_names_its_fault),
        scratch_test(the_locale_changes_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
