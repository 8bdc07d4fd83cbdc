/* Past a limit a file is refused, and the refusal takes little memory. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/system.h"
#include "store/arena_file.h"
#include "store/checkpoint.h"
#include "store/crew_file.h"
#include "store/population_file.h"
#include "store/recipe_file.h"
#include "store/replay_file.h"
#include "study/study_plan.h"
#include "support/scratch.h"

enum {
    MOST_MIB = 512 /* of the whole test, with ASan's overhead; the files below are larger */
};

/* None of these is meant to succeed, so they free nothing. */
static bool load_arena(const char *path, TwError *error) {
    TwArena arena;
    return tw_arena_load(&arena, path, error);
}

static bool load_recipe(const char *path, TwError *error) {
    TwRecipe recipe;
    return tw_recipe_load(&recipe, path, error);
}

static bool load_study(const char *path, TwError *error) {
    TwStudy study;
    return tw_study_load(&study, path, error);
}

static bool load_genes(const char *path, TwError *error) {
    TwCrew crew;
    return tw_crew_load(&crew, path, error);
}

static bool load_population(const char *path, TwError *error) {
    TwPopulationFile file;
    const bool ok = tw_population_file_read(&file, path, error);
    tw_population_file_free(&file);
    return ok;
}

static bool load_checkpoint(const char *path, TwError *error) {
    TwEvolution run;
    uint32_t rules;
    return tw_checkpoint_read(path, &run, &rules, error);
}

static bool load_replay(const char *path, TwError *error) {
    return tw_replay_load(path, error) != NULL;
}

typedef bool Loader(const char *path, TwError *error);

static void huge_and_endless_files_are_refused(void **state) {
    (void)state;
    static const struct {
        Loader *load;
        const char *limit;
    } KINDS[] = {{load_arena, "16 MiB"},        {load_recipe, "16 MiB"},
                 {load_study, "1 MiB"},         {load_genes, "1 MiB"},
                 {load_population, "1024 MiB"}, {load_checkpoint, "4095 MiB"},
                 {load_replay, "320 MiB"}};
    write_text("huge", "");
    assert_int_equal(truncate("huge", (off_t)5 << 30), 0);
    assert_int_equal(mkdir("folder", 0777), 0);
    TwError error;
    for (size_t i = 0; i < TW_COUNT(KINDS); i++) {
        assert_refused(KINDS[i].load("huge", &error), "huge: the file is over the limit of");
        assert_mentions(error.message, KINDS[i].limit);
        assert_refused(KINDS[i].load("/dev/zero", &error), "over the limit of 1");
        assert_refused(KINDS[i].load("folder", &error), "folder: ");
    }
    assert_true(tw_system_peak_mib() < MOST_MIB);
}

static void counts_past_a_limit_are_refused(void **state) {
    (void)state;
    static const struct {
        Loader *load;
        const char *start, *repeated; /* the second has the number of the repeat */
        int repeats;
        const char *message;
    } CASES[] = {
        {load_population, "10000001\n", "", 0, "generations, a whole number up to 10000000"},
        {load_population, "10000000\n1 2\n", "", 0, "ends too soon"},
        {load_population, "0\n100001\n", "", 0, "size, a whole number up to 100000"},
        {load_population, "0\n100000\n885 ", "", 0, "gene count, a whole number up to 884"},
        {load_population, "0\n100000\n884 ", "", 0, "ends too soon"},
        {load_recipe, "population = 100001", "", 0, "from 2 to 100000"},
        {load_recipe, "population = 1000\nislands = 101", "", 0, "over the limit of 100000"},
        {load_recipe, "generations = 10000001", "", 0, "from 1 to 10000000"},
        {load_recipe, "[from 10000001]", "", 0, "from 1 to 10000000"},
        {load_recipe, "hidden = 18", "", 0, "from 1 to 16"},
        {load_recipe, "tanks = 129", "", 0, "from 2 to 128"},
        {load_recipe, "", "[arena a%d]\nwidth = 30\nheight = 30\n", TW_RECIPE_MAX_ARENAS + 1,
         "can hold at most"},
        {load_recipe, "", "a%d =\n", 200001, "over the limit of 200000 lines"},
        {load_arena, "width = 2001", "", 0, "from 30 to 2000"},
        {load_arena, "width = 2000\nheight = 30\n", "wall = %d 1, 1 2, 2 2\n", 1000, "1000 walls"},
        {load_arena, "width = 2000\nheight = 30\n", "start = %d 1, 1 2\n", 9, "the limit is 8"},
        {load_study, "seeds = 1-1001", "", 0, "at most 1000 seeds"},
        {load_study, "", "[exam %d]\n", 17, "at most 16 exams"},
        {load_study, "", "[variant %d]\n", 300, "at most 256 variants"},
    };
    for (size_t i = 0; i < TW_COUNT(CASES); i++) {
        TwBuffer text = {0};
        tw_buffer_printf(&text, "%s", CASES[i].start);
        for (int repeat = 0; repeat < CASES[i].repeats; repeat++) {
            tw_buffer_printf(&text, CASES[i].repeated, repeat);
        }
        write_text("file", text.data);
        tw_buffer_free(&text);
        TwError error;
        assert_refused(CASES[i].load("file", &error), CASES[i].message);
    }
    assert_true(tw_system_peak_mib() < MOST_MIB);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(huge_and_endless_files_are_refused),
        scratch_test(counts_past_a_limit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
