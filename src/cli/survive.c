#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "platform/clock.h"
#include "run/run.h"
#include "run/survival_run.h"
#include "store/crowd_file.h"

#include "store/run_folder.h"
#include "survival/idlers.h"

enum {
    OUT,
    STEPS,
    RECIPE,
    IDLERS,
    SURVIVOR,
};

static const TwOption OPTIONS[] = {
    [OUT] = {"out", TW_OPTION_TEXT, "DIR", "the crowd's folder: new, empty, or holding a crowd",
             .required = true},
    [STEPS] = {"steps", TW_OPTION_WHOLE, "N", "stop when the crowd has made N steps",
               .fallback = "200000", .min = 1, .max = TW_MAX_SURVIVAL_STEPS},
    [RECIPE] = {"recipe", TW_OPTION_TEXT, "NAME|FILE",
                "an edited copy of 'tankwars recipes survival'", .fallback = TW_SURVIVAL_RECIPE},
    [IDLERS] = {"idlers", TW_OPTION_FLAG,
                .help = "also try parked, spinning and circling tanks in a copy of the crowd"},
    [SURVIVOR] = {"survivor", TW_OPTION_TEXT, "DIR",
                  .help =
                      "save the longest-lived tank there, as a run that 'train' can go on with"},
};

typedef struct Job {
    TwProgress progress; /* first, for tw_progress_tell */
    const TwArguments *arguments;
    const char *folder;
    TwRunRecord record; /* of --recipe */
    TwSurvivalRun *run;
} Job;

static const TwCrowd *crowd_of(const Job *job) {
    return tw_survival_crowd(tw_survival_run_world(job->run));
}

static bool check_same_crowd(const Job *job, const TwRecipe *wanted, TwError *error) {
    const TwWords *changes = &job->arguments->assignments;
    if (job->record.has_seed && job->record.seed != crowd_of(job)->seed) {
        tw_fail(error, "its seed is %" PRIu64 ", not %" PRIu64, crowd_of(job)->seed,
                job->record.seed);
    } else if (!job->arguments->options[RECIPE].given ||
               tw_resume_check(tw_survival_run_recipe(job->run), wanted, changes->items,
                               changes->count, error)) {
        return true;
    }
    return tw_fail_at(error, job->folder, 0,
                      "holds another crowd: %s; leave out --seed and --recipe to go on with it, or "
                      "choose another --out",
                      error->message);
}

static TwExit resume(Job *job, const TwRecipe *wanted, TwError *error) {
    const TwWords *changes = &job->arguments->assignments;
    job->run = tw_survival_run_open(job->folder, error);
    if (!job->run) {
        return TW_EXIT_FAILED;
    }
    return check_same_crowd(job, wanted, error) &&
                   (changes->count == 0 ||
                    tw_survival_run_change(job->run, changes->items, changes->count, error))
               ? TW_EXIT_OK
               : TW_EXIT_USAGE;
}

static TwExit create(Job *job, TwRecipe *recipe, TwError *error) {
    const TwExit status = tw_arguments_apply(job->arguments, recipe, 1, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    job->run = tw_survival_run_create(job->folder, recipe, job->record.seed, error);
    return tw_exit_of(job->run);
}

static TwExit begin(Job *job, TwError *error) {
    const TwArguments *arguments = job->arguments;
    TwRecipe recipe;
    if (!tw_arguments_record(arguments, arguments->options[RECIPE].text, &recipe, &job->record,
                             error)) {
        return TW_EXIT_FAILED;
    }
    const TwExit status = tw_crowd_folder_holds_crowd(job->folder) ? resume(job, &recipe, error)
                                                                   : create(job, &recipe, error);
    tw_recipe_free(&recipe);
    return status;
}

static bool show_progress(void *context) {
    Job *job = context;
    const TwCrowd *crowd = crowd_of(job);
    tw_progress_show(&job->progress, crowd->steps,
                     "step %" PRIu64 "  births %" PRIu64 "  lifetime %.0f", crowd->steps,
                     crowd->births, tw_census_last_tenth(&crowd->census).lifetime);
    return !tw_interrupt_requested();
}

static void print_row(const char *name, TwLifeMeans means) {
    printf("%-21s %6" PRIu64, name, means.lives);
    if (means.lives > 0) {
        printf(" %9.0f %9.0f %9.0f %11.1f", means.lifetime, means.distance,
               means.distance_per_minute, means.collisions_per_minute);
    }
    printf("\n");
}

static void print_summary(const Job *job, uint64_t new_steps, double seconds) {
    const TwCrowd *crowd = crowd_of(job);
    printf("%s: step %" PRIu64 " of %u tanks in '%s', seed %" PRIu64 "\n", job->folder,
           crowd->steps, crowd->settings.rules.tanks, crowd->arena.name, crowd->seed);
    printf("%" PRIu64 " births", crowd->births);
    if (tw_crowd_waiting(crowd) > 0) {
        printf(", and %u waiting for a free spot", tw_crowd_waiting(crowd));
    }
    if (new_steps > 0) {
        printf("; %" PRIu64 " steps in %.1f s\n", new_steps, seconds);
    } else {
        printf(". Nothing to do: a larger --steps goes on.\n");
    }
    printf("\n%-21s %6s %9s %9s %9s %11s\n", "", "", "lifetime", "", "distance", "collisions");
    printf("%-21s %6s %9s %9s %9s %11s\n", "", "lives", "in steps", "distance", "a minute",
           "a minute");
    print_row("founders", tw_crowd_founders(crowd));
    print_row("last tenth of deaths", tw_census_last_tenth(&crowd->census));
    for (TwIdler idler = 0; job->arguments->options[IDLERS].given && idler < TW_IDLERS; idler++) {
        print_row(tw_idler_name(idler), tw_idlers_try(tw_survival_run_world(job->run), idler));
    }
}

static void put_mean(TwJson *json, const char *key, TwLifeMeans means, double value) {
    tw_json_number(json, key, means.lives > 0 ? value : NAN);
}

static void put_means(TwJson *json, const char *key, TwLifeMeans means) {
    tw_json_object(json, key);
    tw_json_whole(json, "lives", means.lives);
    put_mean(json, "lifetime", means, means.lifetime);
    put_mean(json, "distance", means, means.distance);
    put_mean(json, "distance_per_minute", means, means.distance_per_minute);
    put_mean(json, "collisions_per_minute", means, means.collisions_per_minute);
    tw_json_end(json);
}

static void print_json(const Job *job, double seconds) {
    const TwCrowd *crowd = crowd_of(job);
    const TwLifeMeans founders = tw_crowd_founders(crowd);
    const TwLifeMeans last = tw_census_last_tenth(&crowd->census);
    TwJson json = tw_json_begin();
    tw_json_whole(&json, "births", crowd->births);
    put_mean(&json, "first_lifetime", founders, founders.lifetime);
    put_mean(&json, "last_lifetime", last, last.lifetime);
    tw_json_whole(&json, "deaths", crowd->census.deaths);
    tw_json_whole(&json, "tanks", crowd->settings.rules.tanks);
    tw_json_whole(&json, "waiting", tw_crowd_waiting(crowd));
    tw_json_whole(&json, "steps", crowd->steps);
    tw_json_number(&json, "seconds", seconds);
    tw_json_whole(&json, "seed", crowd->seed);
    put_means(&json, "founders", founders);
    put_means(&json, "last_tenth", last);
    for (TwIdler idler = 0; job->arguments->options[IDLERS].given && idler < TW_IDLERS; idler++) {
        put_means(&json, tw_idler_name(idler),
                  tw_idlers_try(tw_survival_run_world(job->run), idler));
    }
    tw_json_end(&json);
}

static bool save_survivor(const Job *job, const char *folder, TwError *error) {
    const TwCrew *best = tw_crowd_best(crowd_of(job));
    if (!best) {
        return tw_fail(error, "there is no survivor to save");
    }
    TwRun *run = tw_run_of_crew(folder, best, crowd_of(job)->seed, error);
    tw_run_close(run);
    return run != NULL;
}

/* Saving first shows a folder that cannot be written before any time is spent. */
static bool survive(Job *job, TwError *error) {
    const TwOptionValue *options = job->arguments->options;
    if (!tw_survival_run_save(job->run, error)) {
        return false;
    }
    const uint64_t target = options[STEPS].whole;
    const uint64_t first = crowd_of(job)->steps;
    const double started = tw_clock_now();
    job->progress = tw_progress_start(first, target);
    const bool ok = tw_survival_run_until(job->run, target,
                                          (TwWatcher){show_progress, tw_progress_tell, job}, error);
    tw_progress_clear(&job->progress);
    if (!ok) {
        return false;
    }
    if (job->arguments->json) {
        print_json(job, tw_clock_now() - started);
    } else {
        print_summary(job, crowd_of(job)->steps - first, tw_clock_now() - started);
    }
    if (crowd_of(job)->steps < target) {
        return tw_fail(
            error, "stopped and saved at step %" PRIu64 " of %" PRIu64 "; the same command goes on",
            crowd_of(job)->steps, target);
    }
    return !options[SURVIVOR].given || save_survivor(job, options[SURVIVOR].text, error);
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const char *survivor = arguments->options[SURVIVOR].text;
    if (!tw_isa_check(arguments->engine.isa, error) ||
        (survivor && tw_path_exists(survivor) && !tw_run_folder_check_empty(survivor, error))) {
        return TW_EXIT_FAILED;
    }
    tw_interrupt_watch(NULL);
    Job job = {.arguments = arguments, .folder = arguments->options[OUT].text};
    TwExit status = begin(&job, error);
    if (status == TW_EXIT_OK && !survive(&job, error)) {
        status = TW_EXIT_FAILED;
    }
    tw_survival_run_close(job.run);
    return status;
}

const TwCommand TW_COMMAND_SURVIVE = {
    .name = "survive",
    .usage = "--out DIR [--steps N]",
    .summary = "Evolve a crowd with no generations: a birth for every death.",
    .details =
        "Ctrl-C saves. If DIR holds a crowd, it goes on, and --set changes it from the next\n"
        "step. DIR/lives.csv logs every birth and death, and DIR serves as a CREW: its\n"
        "longest-lived tank. A crowd is one world on one core, whatever --threads and --isa.",
    .example = "tankwars survive --out my-crowd --set guns=on --set neurons=feedforward",
    .shared = TW_TAKES_SIMULATION | TW_TAKES_JSON,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
