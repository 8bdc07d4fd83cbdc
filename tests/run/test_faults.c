/* Each job on a run is killed at each of its file operations in turn, and each operation fails in
 * one of three ways; with TW_TEST_ALL_FAULTS set, in all three. What is left must be whole, and the
 * same job must then end in the bytes of one that was left alone. */
#include <math.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/random.h"
#include "faults.h"
#include "run/run.h"
#include "store/population_snapshots.h"
#include "store/recipe_text.h"
#include "store/run_folder.h"
#include "study/study.h"
#include "support/forks.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "trees.h"

#define SETTINGS "population=2 elites=0 steps=5 playoff_steps=5 exam_every=0"

enum {
    FAILURES = FATES - FATE_HICCUP
};

/* The folder "start" is copied to "work" for each try. */
typedef struct Job Job;
struct Job {
    bool (*work)(const Job *job, TwError *error); /* begins the job, or carries it on */
    const char *run;                              /* the folder to inspect */
    const char *waypoint;                         /* one that must be there in the end */
    uint32_t length;
    TwEngine *engine;
    TwEvolution model;
    TwRun *parent;
    TwStudy study;
};

static bool go_on(void *context) {
    (void)context;
    return true;
}

static void ignore(void *context, const char *news) {
    (void)context;
    (void)news;
}

static bool train(const Job *job, TwRun *run, uint32_t length, TwError *error) {
    return run && tw_run_train(run, job->engine, length, (TwWatcher){go_on, ignore, NULL}, error);
}

static bool finish(const Job *job, TwRun *run, TwError *error) {
    const bool ok = train(job, run, job->length - 1, error) && train(job, run, job->length, error);
    tw_run_close(run);
    return ok;
}

static bool begin_or_resume(const Job *job, TwError *error) {
    return finish(job,
                  tw_run_folder_holds_run(job->run)
                      ? tw_run_open(job->run, error)
                      : tw_run_create(job->run, &job->model.recipe, 1, error),
                  error);
}

static bool fork_or_resume(const Job *job, TwError *error) {
    const TwForkDef def = {job->run, 2, (const char *[]){"sigma=3"}, 1};
    return finish(job,
                  tw_run_folder_holds_run(job->run)
                      ? tw_run_open(job->run, error)
                      : fork_run(job->parent, &def, job->engine, error),
                  error);
}

static bool never_stop(void *context, const TwStudyRun *run, double share_done) {
    (void)run;
    (void)share_done;
    return go_on(context);
}

static bool study(const Job *job, TwError *error) {
    return tw_study_train(&job->study, "work", job->engine,
                          (TwStudyWatcher){.notify = never_stop, .tell = ignore}, error);
}

/* Checks */

/* -1 if the file is missing. */
static long generation_of(const Job *job, const char *name) {
    const TwPath path = tw_path_join(job->run, name);
    if (!tw_path_exists(path.text)) {
        return -1;
    }
    TwBuffer text = read_file(path.text);
    const long generation = strtol(text.data, NULL, 10);
    assert_true(text.data[text.size - 1] == '\n');
    tw_buffer_free(&text);
    return generation;
}

/* Returns the generation that the folder opens at, or -1 if it holds no run yet. */
static long assert_whole(const Job *job) {
    if (!tw_run_folder_holds_run(job->run)) {
        return -1;
    }
    TwEvolution run;
    TwError error;
    assert_works(tw_run_folder_load(&run, job->run, &error));
    const long generation = run.history.generations;
    tw_evolution_free(&run);
    const long drivers = generation_of(job, "drivers.txt");
    const long gunners = generation_of(job, "gunners.txt");
    assert_true(drivers <= generation && gunners <= generation);
    for (const char *const *name =
             (const char *[]){"run.ini", "history.csv", "drivers.txt", "gunners.txt", NULL};
         *name; name++) {
        const TwPath path = tw_path_join(job->run, *name);
        const bool was_there = tw_path_exists(tw_path_join("start/run", *name).text);
        assert_true(tw_path_exists(path.text) || !was_there); /* no save deletes one */
    }
    return generation;
}

static void assert_same_as_alone(void) {
    walk("work", assert_also_in, "alone");
    walk("alone", assert_also_in, "work");
}

static bool work_under(const Job *job, Fate fate, unsigned at, TwError *error) {
    disk = (Disk){.fate = fate, .at = at};
    const bool ok = job->work(job, error);
    disk.fate = FATE_NONE;
    return ok;
}

/* Says whether the job got to its end. */
static bool suffer(const Job *job, Fate fate, unsigned at) {
    TwError error = {""};
    if (fate != FATE_KILLED) {
        const bool ok = work_under(job, fate, at, &error);
        assert_true(ok || strncmp(error.message, "work", 4) == 0); /* it names the file */
        return ok;
    }
    const pid_t child = fork();
    if (child == 0) {
        _exit(!work_under(job, fate, at, &error));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : status == 0);
    return status == 0;
}

static void start_again(void) {
    walk("work", remove_path, NULL);
    remove("work");
    walk("start", copy_to, "work");
}

/* The second try suffers too, while it tidies up after the first. */
static void try_fate(const Job *job, Fate fate, unsigned operations) {
    TwRandom random = {fate};
    long reached = -1;
    const unsigned stride = fate == FATE_KILLED || getenv("TW_TEST_ALL_FAULTS") ? 1 : FAILURES;
    for (unsigned at = 1 + fate % stride; at <= operations; at += stride) {
        start_again();
        const bool ended = suffer(job, fate, at);
        const long generation = assert_whole(job);
        assert_true(ended ? generation == job->length && fate != FATE_KILLED
                          : generation >= reached || fate == FATE_HICCUP);
        reached = generation;
        suffer(job, fate, 1 + tw_random_below(&random, 40));
        assert_true(assert_whole(job) >= generation);

        TwError error;
        assert_works(work_under(job, FATE_NONE, 0, &error));
        assert_same_as_alone();
        assert_true(tw_path_exists(tw_path_join(job->run, job->waypoint).text));
    }
}

static void free_job(Job *job) {
    tw_run_close(job->parent);
    tw_evolution_free(&job->model);
    tw_engine_destroy(job->engine);
}

static void try_every_fate(Job *job) {
    TwError error;
    start_again();
    assert_works(work_under(job, FATE_NONE, 0, &error));
    const unsigned operations = disk.operations;
    assert_true(operations > 25);
    walk("work", copy_to, "alone");
    for (Fate fate = FATE_KILLED; fate < FATES; fate++) {
        try_fate(job, fate, operations);
    }
    print_message("%u operations\n", operations);
    free_job(job);
}

/* Jobs */

static Job make_job(uint32_t length, const char *waypoint) {
    TwError error;
    const Job job = {
        .work = begin_or_resume,
        .run = "work/run",
        .waypoint = waypoint,
        .length = length,
        .engine = tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error),
        .model = small_run(1, SETTINGS)};
    assert_works(job.engine);
    return job;
}

/* With a snapshot of every generation. */
static TwRun *make_run(const Job *job, const char *folder, uint32_t length) {
    TwError error;
    TwRun *run = tw_run_create(folder, &job->model.recipe, 1, &error);
    for (uint32_t generation = 1; generation <= length; generation++) {
        assert_works(train(job, run, generation, &error));
    }
    return run;
}

static void make_population_files(const Job *job, const char *folder) {
    tw_run_close(make_run(job, "source", 2));
    copy_file("source/drivers.txt", tw_path_join(folder, "drivers.txt").text);
    copy_file("source/gunners.txt", tw_path_join(folder, "gunners.txt").text);
    write_text(tw_path_join(folder, TW_RECORD_NAME).text,
               "steps = 5\nplayoff_steps = 5\nexam_every = 0\n");
}

static void a_new_run(void **state) {
    (void)state;
    Job job = make_job(2, "waypoints/00000002.tw");
    try_every_fate(&job);
}

static void an_import(void **state) {
    (void)state;
    Job job = make_job(3, "waypoints/00000002.tw");
    make_population_files(&job, "start/run");
    write_text("start/run/" TW_HISTORY_NAME, "the user's own");
    try_every_fate(&job);
    assert_true(same_files("start/run/history.csv", "alone/run/imported/history.csv"));
    assert_true(same_files("start/run/drivers.txt", "alone/run/imported/drivers.txt"));
}

static void a_fork(void **state) {
    (void)state;
    Job job = make_job(3, "waypoints/00000003.tw");
    job.work = fork_or_resume;
    job.parent = make_run(&job, "parent", 3);
    try_every_fate(&job);
}

static void thinning_the_snapshots(void **state) {
    (void)state;
    Job job = make_job(TW_MAX_SNAPSHOTS + 1, "waypoints/00000001.tw");
    tw_run_close(make_run(&job, "start/run", TW_MAX_SNAPSHOTS));
    try_every_fate(&job);
    assert_false(tw_path_exists("alone/run/waypoints/00000002.tw"));
}

static void a_study(void **state) {
    (void)state;
    write_text("study.ini", "seeds = 1, 2\nrecipe = classic\ngenerations = 1\npopulation = 2\n"
                            "elites = 0\nsteps = 5\nplayoff_steps = 5\nexam_every = 0\n"
                            "[variant only]\n");
    Job job = make_job(1, "waypoints/00000001.tw");
    job.work = study;
    job.run = "work/runs/only/seed-1";
    TwError error;
    assert_works(tw_study_load(&job.study, "study.ini", &error));
    try_every_fate(&job);
    tw_study_free(&job.study);
}

/* A disk that is full from generation 2 to 5, where a generation takes an hour */

typedef struct Outage {
    const TwRun *run;
    TwBuffer news;
} Outage;

static bool pass_an_hour(void *context) {
    const uint32_t generation = tw_run_evolution(((Outage *)context)->run)->history.generations;
    disk.seconds_ahead += 3600;
    disk.fate = generation >= 2 && generation <= 5 ? FATE_FULL : FATE_NONE;
    return true;
}

static void note_news(void *context, const char *news) {
    Outage *outage = context;
    tw_buffer_printf(&outage->news, "%u: %s\n", tw_run_evolution(outage->run)->history.generations,
                     news);
}

static void training_outlasts_a_full_disk(void **state) {
    (void)state;
    Job job = make_job(0, NULL);
    disk = (Disk){0};
    tw_run_close(make_run(&job, "alone", 8));
    TwRun *run = make_run(&job, "work", 0);
    Outage outage = {.run = run};
    TwError error;
    assert_works(
        tw_run_train(run, job.engine, 8, (TwWatcher){pass_an_hour, note_news, &outage}, &error));
    assert_string_equal(outage.news.data,
                        "2: work/checkpoint.tw: cannot write: No space left on device; going on "
                        "unsaved, and trying again\n6: saving works again, and nothing was lost\n");
    walk("alone", assert_also_in, "work");
    tw_buffer_free(&outage.news);
    tw_run_close(run);
    free_job(&job);
}

/* Text files that lag */

static void a_file_that_is_held_open_fails_no_save_and_is_mended(void **state) {
    (void)state;
    Job job = make_job(3, NULL);
    disk = (Disk){0};
    tw_run_close(make_run(&job, "alone/run", 3));
    static const char *const FILES[] = {"work/run/history.csv", "work/run/drivers.txt",
                                        "work/run/gunners.txt", "work/run/run.ini"};
    for (size_t way = 0; way < 8; way++) {
        TwError error;
        assert_true(tw_path_remove_tree("work"));
        TwRun *run = make_run(&job, job.run, 1);
        const char *held = disk.held_open = FILES[way / 2];
        copy_file(held, "before");
        assert_works(tw_run_step(run, job.engine, &error) && tw_run_save(run, &error));
        assert_mentions(tw_run_notice(run)->message, held);
        assert_works(train(&job, run, 3, &error));
        assert_true(same_files(held, "before"));
        assert_int_equal(assert_whole(&job), 3);
        assert_int_equal(generation_of(&job, way / 2 == 1 ? "gunners.txt" : "drivers.txt"), 3);
        disk.held_open = NULL;
        if (way % 2) {
            assert_true(isfinite(tw_run_save_due(run)));
            assert_works(tw_run_save(run, &error));
            assert_true(isinf(tw_run_save_due(run)));
        }
        tw_run_close(run);
        assert_works(way % 2 || begin_or_resume(&job, &error));
        assert_same_as_alone();
    }
    free_job(&job);
}

static void an_edit_to_a_file_that_lags_is_kept(void **state) {
    (void)state;
    Job job = make_job(3, NULL);
    TwError error;
    disk = (Disk){0};
    TwRun *run = make_run(&job, job.run, 1);
    disk.held_open = "work/run/drivers.txt";
    assert_works(finish(&job, run, &error));
    disk.held_open = NULL;
    TwBuffer text = read_file("work/run/drivers.txt");
    text.data[text.size - 2] = text.data[text.size - 2] == '1' ? '2' : '1';
    write_text("work/run/drivers.txt", text.data);
    write_text("edited", text.data);
    assert_works(begin_or_resume(&job, &error));
    assert_true(same_files("edited", "work/run/imported/drivers.txt"));
    tw_buffer_free(&text);
    free_job(&job);
}

/* An older release made each text file a link, through set.tw-part/now, to the old or the new one.
 */
static void a_folder_left_with_links_is_mended(void **state) {
    (void)state;
    Job job = make_job(2, NULL);
    disk = (Disk){0};
    tw_run_close(make_run(&job, "old", 1));
    tw_run_close(make_run(&job, "new", 2));
    tw_run_close(make_run(&job, "alone/run", 2));
    for (int way = 0; way < 3; way++) {
        assert_true(tw_path_remove_tree("work"));
        walk("alone", copy_to, "work");
        walk("old", copy_to, "work/run/set.tw-part/old");
        walk("new", copy_to, "work/run/set.tw-part/new");
        assert_int_equal(symlink(way == 0 ? "old" : "new", "work/run/set.tw-part/now"), 0);
        for (const char *const *name =
                 (const char *[]){"run.ini", "history.csv", "drivers.txt", "gunners.txt", NULL};
             *name; name++) {
            const TwPath path = tw_path_join(job.run, *name);
            assert_int_equal(remove(path.text), 0);
            assert_int_equal(symlink(tw_path_join("set.tw-part/now", *name).text, path.text), 0);
        }
        if (way == 2) {
            write_text("work/run/set.tw-part/new/gunners.txt", "mine");
            write_text("mine", "mine");
        }
        TwError error;
        assert_works(begin_or_resume(&job, &error));
        assert_false(tw_path_exists("work/run/set.tw-part"));
        assert_true(way < 2 || (same_files("mine", "work/run/imported/gunners.txt") &&
                                tw_path_remove_tree("work/run/imported")));
        assert_same_as_alone();
    }
    free_job(&job);
}

/* A reader */

static void save_between_the_two(const char *path) {
    if (tw_path_ends_in(path, "gunners.txt")) {
        disk.before_reading = NULL;
        TwEvolution later;
        TwError error;
        assert_works(tw_run_folder_load(&later, "source", &error));
        evolve(&later, 1);
        assert_works(tw_run_folder_save(&later, 1, "run", &error));
        tw_evolution_free(&later);
    }
}

static void a_reader_that_a_save_overtakes(void **state) {
    (void)state;
    Job job = make_job(0, NULL);
    make_population_files(&job, "run");
    disk = (Disk){.before_reading = save_between_the_two};
    TwEvolution read;
    TwEvolution saved;
    TwError error;
    assert_works(tw_run_folder_load(&read, "run", &error));
    assert_works(tw_run_folder_load(&saved, "run", &error));
    assert_int_equal(saved.history.generations, 3);
    assert_true(hash_run(&read) == hash_run(&saved));
    tw_evolution_free(&read);
    tw_evolution_free(&saved);
    free_job(&job);
}

int main(void) {
    /* Thousands of saves would wait long for a real disk. */
    if (access("/dev/shm", W_OK) == 0) {
        setenv("TMPDIR", "/dev/shm", false);
    }
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_run),
        scratch_test(an_import),
        scratch_test(a_fork),
        scratch_test(thinning_the_snapshots),
        scratch_test(a_study),
        scratch_test(training_outlasts_a_full_disk),
        scratch_test(a_file_that_is_held_open_fails_no_save_and_is_mended),
        scratch_test(an_edit_to_a_file_that_lags_is_kept),
        scratch_test(a_folder_left_with_links_is_mended),
        scratch_test(a_reader_that_a_save_overtakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
