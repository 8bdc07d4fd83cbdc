/* Checkpoints and snapshots. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "sim/bytes.h"
#include "store/checkpoint.h"
#include "store/population_snapshots.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "tankwars/version.h"

#define SAMPLE TW_TEST_DATA "/format-1"

enum {
    FORMAT_AT = 12, /* offsets in a checkpoint */
    RULES_AT = 16,
};

static TwEvolution staged_run(void) {
    TwEvolution run = small_run(UINT64_MAX, "islands=2 exam_every=3 population=4");
    set_stage(&run.recipe, 3, "network=single islands=1 hidden=2 arena=open");
    return run;
}

static void save(const TwEvolution *run, uint32_t rules_version) {
    TwError error;
    assert_works(tw_run_folder_save(run, rules_version, ".", &error));
}

static void a_run_survives_at_every_stage(void **state) {
    (void)state;
    TwEvolution run = staged_run();
    TwEvolution resumed = staged_run();
    for (int generation = 0; generation < 4; generation++) {
        save(&resumed, TW_RULES_VERSION);
        tw_evolution_free(&resumed);
        TwError error;
        assert_works(tw_run_folder_load(&resumed, ".", &error));
        assert_true(hash_run(&resumed) == hash_run(&run));
        evolve(&run, 1);
        evolve(&resumed, 1);
    }
    assert_true(hash_run(&resumed) == hash_run(&run));
    tw_evolution_free(&run);
    tw_evolution_free(&resumed);
}

static void a_single_network_opens_from_its_text_files(void **state) {
    (void)state;
    TwEvolution run = staged_run();
    evolve(&run, 3);
    save(&run, TW_RULES_VERSION);
    assert_int_equal(remove(TW_CHECKPOINT_NAME), 0);
    TwEvolution read;
    TwError error;
    assert_works(tw_run_folder_load(&read, ".", &error));
    assert_true(read.seed == run.seed);
    assert_int_equal(read.populations[TW_GUNNER].size, 0);
    assert_int_equal(tw_evolution_champion(&read).shape->layout, TW_LAYOUT_SINGLE);
    assert_near(read.history.rows[2].fitness[TW_GUNNER].best,
                run.history.rows[2].fitness[TW_GUNNER].best, 0);
    tw_evolution_free(&read);
    tw_evolution_free(&run);
}

/* With `sealed`, the checksum is made to fit. Says whether the file opens. */
static bool try_bytes(const char *bytes, size_t size, bool sealed, TwError *error) {
    TwBuffer file = {0};
    tw_buffer_append(&file, bytes, sealed ? size - 4 : size);
    if (sealed) {
        tw_bytes_seal(&file);
    }
    remove("tried"); /* some file systems sync a file that is overwritten */
    FILE *out = fopen("tried", "wb");
    assert_int_equal(fwrite(file.data, 1, file.size, out), file.size);
    fclose(out);
    tw_buffer_free(&file);
    TwEvolution run;
    uint32_t rules_version;
    const bool ok = tw_checkpoint_read("tried", &run, &rules_version, error);
    if (ok) {
        tw_evolution_free(&run);
    }
    return ok;
}

static void damage_is_always_noticed(void **state) {
    (void)state;
    TwBuffer file = read_file(SAMPLE "/" TW_CHECKPOINT_NAME);
    TwError error;
    assert_works(try_bytes(file.data, file.size, true, &error));
    for (size_t at = 0; at < file.size; at += 7) {
        assert_refused(try_bytes(file.data, at, false, &error), "tried: the file is damaged");
        file.data[at] ^= 0x40;
        assert_refused(try_bytes(file.data, file.size, false, &error), "tried: ");
        /* Past the checksum, nonsense may be refused or not, but must not crash. */
        try_bytes(file.data, file.size, true, &error);
        file.data[at] ^= 0x40;
    }
    tw_buffer_free(&file);
}

static void newer_files_are_refused_by_name(void **state) {
    (void)state;
    TwBuffer file = read_file(SAMPLE "/" TW_CHECKPOINT_NAME);
    TwError error;
    file.data[RULES_AT] = 99;
    assert_refused(try_bytes(file.data, file.size, true, &error), "newer Tank Wars (rules 99");
    file.data[FORMAT_AT] = 98;
    assert_refused(try_bytes(file.data, file.size, false, &error), "(file format 98");
    tw_buffer_free(&file);
}

static void older_rules_open_and_say_so(void **state) {
    (void)state;
    TwEvolution run = staged_run();
    save(&run, TW_RULES_VERSION - 1);
    tw_evolution_free(&run);
    TwRunOrigin origin;
    TwError error;
    assert_works(tw_run_folder_load_origin(&run, &origin, ".", &error));
    assert_mentions(origin.notice.message, "now runs under the newer rules");
    tw_evolution_free(&run);
}

static void the_sample_of_format_1_opens_and_goes_on(void **state) {
    (void)state;
    TwEvolution run;
    TwError error;
    assert_works(tw_run_folder_load(&run, SAMPLE, &error));
    assert_true(run.seed == 12345678901234567890u);
    assert_int_equal(run.history.generations, 4);
    assert_int_equal(tw_recipe_settings(&run.recipe, 3).mutation, TW_MUTATION_LOCUS);
    assert_near(tw_recipe_arena(&run.recipe, run.recipe.first.arena)->width, 90.5, 0);

    /* The text files beside it say, in another way, what the checkpoint must hold. */
    save(&run, TW_RULES_VERSION);
    assert_true(same_files("drivers.txt", SAMPLE "/drivers.txt"));
    assert_true(same_files("gunners.txt", SAMPLE "/gunners.txt"));
    assert_true(same_files("history.csv", SAMPLE "/history.csv"));

    TwEvolution earlier;
    tw_snapshots_nearest(SAMPLE, &run, 3, &earlier);
    assert_int_equal(earlier.history.generations, 2);
    tw_evolution_free(&earlier);

    TwRecipe recipe;
    TwRunRecord record;
    assert_works(tw_recipe_load_record(&recipe, &record, SAMPLE "/run.ini", &error));
    assert_true(record.seed == run.seed && record.generations == 4);
    tw_recipe_free(&recipe);

    evolve(&run, 1);
    tw_evolution_free(&run);
}

static void count_entry(void *context, const char *name) {
    (void)name;
    ++*(int *)context;
}

static void snapshots_are_thinned_evenly(void **state) {
    (void)state;
    TwEvolution run = small_run(1, "population=2 elites=0 steps=5 playoff_steps=5");
    TwError error;
    for (int i = 0; i < 3 * TW_MAX_SNAPSHOTS; i++) {
        evolve(&run, 1);
        assert_works(tw_snapshots_add(".", &run, &error));
    }
    int count = 0;
    assert_works(tw_folder_list("waypoints", count_entry, &count, &error));
    assert_int_equal(count, TW_MAX_SNAPSHOTS);
    for (uint32_t generation = 1; generation <= run.history.generations; generation++) {
        TwEvolution earlier;
        tw_snapshots_nearest(".", &run, generation, &earlier);
        assert_in_range(earlier.history.generations, generation > 6 ? generation - 6 : 1,
                        generation);
        tw_evolution_free(&earlier);
    }
    TwEvolution stranger;
    run.seed++;
    tw_snapshots_nearest(".", &run, 50, &stranger);
    assert_int_equal(stranger.history.generations, 0);
    tw_evolution_free(&stranger);
    tw_evolution_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_survives_at_every_stage),
        scratch_test(a_single_network_opens_from_its_text_files),
        scratch_test(damage_is_always_noticed),
        scratch_test(newer_files_are_refused_by_name),
        scratch_test(older_rules_open_and_say_so),
        scratch_test(the_sample_of_format_1_opens_and_goes_on),
        scratch_test(snapshots_are_thinned_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
