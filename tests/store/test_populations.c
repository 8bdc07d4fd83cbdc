/* The original's population files, and gene files. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "store/crew_file.h"
#include "store/population_file.h"
#include "store/run_folder.h"
#include "support/runs.h"
#include "support/scratch.h"

#define REFERENCE TW_TEST_DATA "/reference/"
#define TEN(gene) gene gene gene gene gene gene gene gene gene gene
#define THIRTY(gene) TEN(gene) TEN(gene) TEN(gene)
#define GENES THIRTY("0.5 ") "0.25\n"
#define HISTORY "1\n9.5\n4.5\n"

static void copy_reference(const char *drivers, const char *gunners) {
    copy_file(tw_path_join(REFERENCE "populations", drivers).text, "run/drivers.txt");
    copy_file(tw_path_join(REFERENCE "populations", gunners).text, "run/gunners.txt");
}

static void the_originals_files_open_and_go_on(void **state) {
    (void)state;
    copy_reference("gen1-drivers.txt", "gen1-gunners.txt");
    TwEvolution run;
    TwError error;
    assert_works(tw_run_folder_load(&run, "run", &error));
    const TwPopulation *drivers = &run.populations[TW_DRIVER];
    assert_int_equal(run.history.generations, 1);
    assert_near(run.history.rows[0].fitness[TW_DRIVER].mean, -1.317f, 0);
    assert_int_equal(drivers->size, 100);
    assert_near(drivers->fitness[1], 29.439f, 0);
    assert_near(tw_population_genome(drivers, 2)[1], 0.967f, 0);

    TwCrew crew;
    assert_works(tw_crew_load(&crew, "run", &error));
    assert_memory_equal(crew.genes[TW_GUNNER], run.populations[TW_GUNNER].genes,
                        31 * sizeof(float));

    set_stage(&run.recipe, 2, "steps=20 fights=1 playoff_steps=20 exam_every=0");
    evolve(&run, 1);
    assert_memory_equal(drivers->genes, crew.genes[TW_DRIVER], 31 * sizeof(float)); /* an elite */
    tw_evolution_free(&run);
}

static void files_of_different_generations_say_so(void **state) {
    (void)state;
    copy_reference("gen100-drivers.txt", "gen1-gunners.txt");
    TwEvolution run;
    TwRunOrigin origin;
    TwError error;
    assert_works(tw_run_folder_load_origin(&run, &origin, "run", &error));
    assert_int_equal(run.history.generations, 100);
    assert_mentions(origin.notice.message, "drivers are of generation 100 and the gunners of 1");
    tw_evolution_free(&run);
    TwCrew crew;
    assert_works(tw_crew_load(&crew, "run@100", &error));
    assert_refused(tw_crew_load(&crew, "run@50", &error), "no champion was kept");
    assert_refused(tw_crew_load(&crew, "run@101", &error), "has generations 1 to 100");
    TwCrew by_file;
    assert_works(tw_crew_load(&by_file, "run/drivers.txt", &error));
    assert_true(tw_crew_same_genes(tw_crew_ref(&by_file), tw_crew_ref(&crew)));
}

static void files_are_best_first_and_exact(void **state) {
    (void)state;
    TwEvolution run = small_run(3, "islands=2");
    evolve(&run, 3);
    const TwPopulation *drivers = &run.populations[TW_DRIVER];
    drivers->genes[0] = -3.4e38f;
    drivers->genes[1] = 1e-42f;
    TwBuffer out = {0};
    tw_population_file_write(&out, &run.history, TW_DRIVER, drivers);
    write_text("drivers.txt", out.data);
    TwPopulationFile file;
    TwError error;
    assert_works(tw_population_file_read(&file, "drivers.txt", &error));
    assert_int_equal(file.generations, 3);
    assert_near(file.mean[1], run.history.rows[1].fitness[TW_DRIVER].mean, 0);
    assert_near(file.best[2], file.population.fitness[0], 0);
    uint32_t order[24];
    assert_int_equal(file.population.size, TW_COUNT(order));
    tw_population_rank(drivers, 0, TW_COUNT(order), order);
    for (uint32_t i = 0; i < TW_COUNT(order); i++) {
        assert_memory_equal(tw_population_genome(&file.population, i),
                            tw_population_genome(drivers, order[i]), 31 * sizeof(float));
    }
    tw_population_file_free(&file);
    tw_buffer_free(&out);
    tw_evolution_free(&run);
}

static void sizes_may_be_odd_or_differ(void **state) {
    (void)state;
    write_text("run/drivers.txt", HISTORY "3\n31 3 " GENES "31 2 " GENES "31 1 " GENES);
    write_text("run/gunners.txt", HISTORY "1\n31 7 " THIRTY("1 ") "2");
    TwEvolution run;
    TwRunOrigin origin;
    TwError error;
    assert_works(tw_run_folder_load_origin(&run, &origin, "run", &error));
    assert_mentions(origin.notice.message, "the 1 of gunners.txt are made up to 3");
    assert_near(tw_population_genome(&run.populations[TW_GUNNER], 2)[30], 2, 0);
    set_stage(&run.recipe, 2, "steps=20 playoff_steps=20 exam_every=0");
    evolve(&run, 1);
    assert_int_equal(run.populations[TW_GUNNER].size, 3);
    tw_evolution_free(&run);
}

static void population_errors_name_the_cause(void **state) {
    (void)state;
    static const char *const MISTAKES[][2] = {
        {"", "run/gunners.txt: the file ends too soon"},
        {"hello\n", "gunners.txt:1: expected the number of generations"},
        {"9000000\n1 2 3\n", "gunners.txt:1: the file ends too soon"},
        {HISTORY "100001\n", "gunners.txt:4: expected the population size"},
        {HISTORY "100000\n500 1 2 3\n", "gunners.txt:5: the file ends too soon"},
        {HISTORY "1,000\n", "gunners.txt:4: '1,000' can be read in two ways"},
        {HISTORY "1\n31 1,234.5 " GENES, "gunners.txt:5: individual 1 of 1: '1,234.5' is not a"},
        {HISTORY "1\n31 1 " THIRTY("1 ") "-1.#IND00\n", "gunners.txt:5: '#IND' is not a number"},
        {HISTORY "2\n31 1 " THIRTY("1 ") "\n31 0.5 " GENES, "the one before have all its genes"},
        {HISTORY "0\n", "gunners.txt: the population is empty"},
        {HISTORY "2\n31 1 " GENES "31 1 0.5 0.", "gunners.txt:6: individual 2 of 2: the file ends"},
        {HISTORY "1\n31 1 " THIRTY("1 ") "-nan\n", "gunners.txt:5: individual 1 of 1: '-nan' is"},
        {HISTORY "2\n31 1 " GENES "30 1 " GENES, "gunners.txt:6: individual 2 has 30 genes"},
        {HISTORY "1\n31 1 " GENES "31 1 " GENES, "gunners.txt:6: more follows"},
        {HISTORY "1\n2 1 0.5 0.5\n", "individuals have 2 genes, but a network of recipe 'classic'"},
    };
    TwEvolution run;
    TwError error;
    assert_refused(tw_run_folder_load(&run, ".", &error), "holds no run");
    write_text("run/drivers.txt", HISTORY "1\n31 1 " GENES);
    assert_refused(tw_run_folder_load(&run, "run", &error), "has drivers.txt but no gunners.txt");
    for (size_t i = 0; i < TW_COUNT(MISTAKES); i++) {
        write_text("run/gunners.txt", MISTAKES[i][0]);
        assert_refused(tw_run_folder_load(&run, "run", &error), MISTAKES[i][1]);
    }
}

static void gene_files_give_one_crew_or_two(void **state) {
    (void)state;
    TwCrew crews[2];
    TwError error;
    assert_works(tw_crew_load_pair(crews, REFERENCE "crews/essay-mean.txt", &error));
    for (int role = 0; role < TW_ROLES; role++) {
        assert_memory_equal(crews[1].genes[role], tw_crew_essay().genes[role], 31 * sizeof(float));
    }
    write_text("four", GENES GENES GENES THIRTY("0.5 ") "4\n");
    assert_works(tw_crew_load_pair(crews, "four", &error));
    assert_near(crews[0].genes[TW_GUNNER][30], 0.25, 0);
    assert_near(crews[1].genes[TW_GUNNER][30], 4, 0);
}

static void genes_may_be_written_in_several_ways(void **state) {
    (void)state;
    const char *const lines[] = {THIRTY("0.5,") "0.25",        THIRTY("0,5\t") "0,25 # v1.0",
                                 THIRTY("0,5;") "0,25;",       THIRTY("0.5 ") "0,25",
                                 THIRTY("0,5 ; ") "0,25",      "[" THIRTY("5e-1, ") ".25]",
                                 THIRTY("\"0,5\",") "\"0,25\""};
    for (size_t i = 0; i < TW_COUNT(lines); i++) {
        char text[1000];
        snprintf(text, sizeof text, "# driver\r\n%s\r\n\r\n%s", lines[i], lines[i]);
        write_text("genes", text);
        TwCrew crew;
        TwError error;
        assert_works(tw_crew_load(&crew, "genes", &error));
        assert_near(crew.genes[TW_DRIVER][0], 0.5, 0);
        assert_near(crew.genes[TW_GUNNER][30], 0.25, 0);
    }
}

static void gene_errors_name_the_line(void **state) {
    (void)state;
    static const char *const MISTAKES[][2] = {
        {GENES, "genes:1: a gene file has 2 lines"},
        {GENES GENES GENES GENES GENES, "genes:5: too many lines"},
        {GENES "\n" THIRTY("1 "), "genes:3: expected 31 genes, not 30"},
        {"2 " GENES GENES, "genes:1: expected 31 genes, not 32"},
        {"1 " GENES GENES, "genes:2: the first row has a row number or a gene too many"},
        {GENES "#N/A," GENES, "genes:2: '#N/A' is not a number"},
        {GENES THIRTY("1 ") "inf", "genes:2: 'inf' is not a number"},
    };
    TwCrew crew;
    TwError error;
    for (size_t i = 0; i < TW_COUNT(MISTAKES); i++) {
        write_text("genes", MISTAKES[i][0]);
        assert_refused(tw_crew_load(&crew, "genes", &error), MISTAKES[i][1]);
    }
    assert_refused(tw_crew_load(&crew, "nobody@3", &error), "'nobody@3' is not a built-in crew");
    assert_refused(tw_crew_load(&crew, "champoin", &error), "did you mean 'champion'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_originals_files_open_and_go_on),
        scratch_test(files_of_different_generations_say_so),
        scratch_test(files_are_best_first_and_exact),
        scratch_test(sizes_may_be_odd_or_differ),
        scratch_test(population_errors_name_the_cause),
        scratch_test(gene_files_give_one_crew_or_two),
        scratch_test(genes_may_be_written_in_several_ways),
        scratch_test(gene_errors_name_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
