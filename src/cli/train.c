#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "campaign/bout_link.h"
#include "campaign/breeding.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "platform/clock.h"
#include "run/run.h"
#include "store/assignment.h"
#include "store/crew_file.h"
#include "store/history_file.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "tankwars/version.h"

enum {
    OUT,
    RECIPE,
    GENERATIONS,
    BOUT,
    SOLUTION,
};

static const TwOption OPTIONS[] = {
    [OUT] = {"out", TW_OPTION_TEXT, "DIR", "the run's folder: new, empty, or holding a run",
             .required = true},
    [RECIPE] = {"recipe", TW_OPTION_TEXT, "NAME|FILE",
                "one of 'tankwars recipes', or a recipe file", .fallback = "default"},
    [GENERATIONS] = {"generations", TW_OPTION_WHOLE, "N",
                     "stop when the run has N (default: the recipe's length)", .min = 1,
                     .max = TW_MAX_GENERATIONS},
    [BOUT] = {"bout", TW_OPTION_TEXT, "BOUT",
              .help = "breed for a bout of 'tankwars campaign' until its budget is spent"},
    [SOLUTION] = {"solution", TW_OPTION_FLAG, .help = "with the recorded solution of that bout"},
};

typedef struct Training {
    TwProgress progress; /* first, for tw_progress_tell */
    const TwArguments *arguments;
    const char *folder;
    TwRunRecord record; /* of --recipe, if that is a run.ini */
    TwRun *run;
    uint32_t target;
    TwBout *bout; /* or NULL */
} Training;

/* A setting holds to the end of the run, in place of what the recipe's later stages say of it. */
static void tell_what_is_overruled(const TwArguments *arguments, const TwRecipe *recipe,
                                   uint32_t generation) {
    for (size_t i = 0; i < arguments->assignments.count; i++) {
        TwAssignment assignment;
        const bool replaces =
            tw_assignment_parse(&assignment, arguments->assignments.items[i], TW_IGNORE_ERROR) &&
            assignment.kind == TW_ASSIGN &&
            assignment.setting->offset == offsetof(TwSettings, foes);
        for (size_t k = 0; replaces && k < recipe->change_count; k++) {
            const TwChange *change = &recipe->changes[k];
            if (change->setting == assignment.setting && change->generation > generation) {
                fprintf(stderr,
                        "tankwars: foes= also replaces the foes of generation %u and later; foes+= "
                        "would add to them\n",
                        change->generation);
                break;
            }
        }
    }
}

static TwExit create(Training *training, TwRecipe *recipe, TwError *error) {
    tell_what_is_overruled(training->arguments, recipe, 1);
    const TwExit status = tw_arguments_apply(training->arguments, recipe, 1, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    if (training->record.imported > 0 || training->record.rules_version != TW_RULES_VERSION) {
        fprintf(stderr, "tankwars: this will not repeat the recorded run, which %s\n",
                training->record.imported > 0 ? "began from population files"
                                              : "began under other rules");
    }
    training->run = tw_run_create(training->folder, recipe, training->record.seed, error);
    return tw_exit_of(training->run);
}

static bool check_same_run(const Training *training, const TwRecipe *wanted, TwError *error) {
    const TwArguments *arguments = training->arguments;
    const TwEvolution *evolution = tw_run_evolution(training->run);
    if (training->record.has_seed && training->record.seed != evolution->seed) {
        return tw_fail_at(error, training->folder, 0,
                          "holds a run with seed %" PRIu64 ", not %" PRIu64
                          "; leave the seed out to go on with it, or choose another --out",
                          evolution->seed, training->record.seed);
    }
    return !arguments->options[RECIPE].given ||
           tw_resume_check(&evolution->recipe, wanted, arguments->assignments.items,
                           arguments->assignments.count, error) ||
           tw_fail_at(error, training->folder, 0,
                      "holds a run of another recipe: %s; leave out --recipe to go on with it, or "
                      "choose another --out",
                      error->message);
}

/* Tells changes that do not go together, which are bad usage, from a bad file. */
static TwExit try_changes(const Training *training, TwError *error) {
    const TwEvolution *evolution = tw_run_evolution(training->run);
    TwRecipe trial = {0};
    tw_recipe_copy(&trial, &evolution->recipe);
    tell_what_is_overruled(training->arguments, &trial, evolution->history.generations + 1);
    const TwExit status =
        tw_arguments_apply(training->arguments, &trial, evolution->history.generations + 1, error);
    tw_recipe_free(&trial);
    return status;
}

/* Saving at once shows a folder that cannot be written before any time is spent, and mends text
 * files that a kill left behind the checkpoint. */
static TwExit resume(Training *training, const TwRecipe *wanted, TwError *error) {
    TwRun *run = training->run = tw_run_open(training->folder, error);
    if (!run) {
        return TW_EXIT_FAILED;
    }
    const TwExit status =
        check_same_run(training, wanted, error) ? try_changes(training, error) : TW_EXIT_USAGE;
    if (status != TW_EXIT_OK) {
        return status;
    }
    const TwWords *changes = &training->arguments->assignments;
    return tw_exit_of(tw_run_change(run, changes->items, changes->count, error) &&
                      tw_run_save(run, error));
}

/* The default recipe would breed the fight out of a battle crew. A crew that does not load is
 * reported when --from is applied. */
static bool suit_start(const TwArguments *arguments, TwRecipe *recipe, TwError *error) {
    TwCrew crew;
    if (arguments->options[RECIPE].given || !arguments->from ||
        !tw_crew_load(&crew, arguments->from, TW_IGNORE_ERROR) || !tw_crew_is_for_battles(&crew)) {
        return true;
    }
    tw_recipe_free(recipe);
    return tw_recipe_for_crew(recipe, &crew, error);
}

/* --set has the last word. */
static bool take_bout(Training *training, TwError *error) {
    const TwArguments *arguments = training->arguments;
    const TwWords *own = &arguments->assignments;
    TwBoutChanges changes;
    tw_bout_changes(&changes, training->bout);
    if (arguments->options[SOLUTION].given) {
        tw_bout_add_solution(&changes, training->bout);
    }
    training->target =
        arguments->options[GENERATIONS].given ? training->target : TW_MAX_GENERATIONS;
    return tw_run_amend(training->run, &changes.amendment, error) &&
           tw_run_change(training->run, own->items, own->count, error);
}

static bool budget_is_spent(const Training *training) {
    return training->bout &&
           tw_bout_spent(training->bout, tw_run_evolution(training->run)) >= training->bout->budget;
}

static TwExit begin(Training *training, TwError *error) {
    const TwOptionValue *options = training->arguments->options;
    TwRecipe wanted;
    const char *recipe =
        training->bout && !options[RECIPE].given ? "fighter" : options[RECIPE].text;
    if (!tw_arguments_record(training->arguments, recipe, &wanted, &training->record, error) ||
        !suit_start(training->arguments, &wanted, error)) {
        return TW_EXIT_FAILED;
    }
    const uint32_t written_length = wanted.first.generations;
    const TwExit status = tw_run_folder_holds_run(training->folder)
                              ? resume(training, &wanted, error)
                              : create(training, &wanted, error);
    if (status == TW_EXIT_OK) {
        const uint32_t length = tw_run_evolution(training->run)->recipe.first.generations;
        const bool repeats = training->record.generations > 0 && length == written_length;
        training->target = options[GENERATIONS].given ? (uint32_t)options[GENERATIONS].whole
                           : repeats                  ? training->record.generations
                                                      : length;
    }
    tw_recipe_free(&wanted);
    return status;
}

static bool ends_by_budget(const Training *training) {
    return training->bout && !training->arguments->options[GENERATIONS].given;
}

static bool show_progress(void *context) {
    Training *training = context;
    const TwHistory *history = &tw_run_evolution(training->run)->history;
    const TwHistoryRow *exam = tw_history_battle_exam(history, history->generations);
    if (ends_by_budget(training)) {
        const uint64_t spent = tw_bout_spent(training->bout, tw_run_evolution(training->run));
        tw_progress_show(&training->progress, spent,
                         "generation %u  %.1f of %.1f million tank-steps", history->generations,
                         (double)spent / 1e6, (double)training->bout->budget / 1e6);
    } else if (exam) {
        const float *figures = exam->battle_exam.figures;
        tw_progress_show(&training->progress, history->generations,
                         "generation %u/%u  wins %.0f%%  rating %.0f", history->generations,
                         training->target, 100 * figures[TW_BATTLE_WINS],
                         figures[TW_BATTLE_RATING]);
    } else if (history->generations > 0) {
        const TwFitnessSummary *fitness = history->rows[history->generations - 1].fitness;
        tw_progress_show(&training->progress, history->generations,
                         "generation %u/%u  steering %.0f  aiming %.0f", history->generations,
                         training->target, fitness[TW_DRIVER].mean, fitness[TW_GUNNER].mean);
    }
    return !tw_interrupt_requested() && !budget_is_spent(training);
}

static uint64_t tank_steps(const TwHistory *history) {
    return history->generations > 0 ? history->rows[history->generations - 1].tank_steps : 0;
}

static void print_json(const Training *training, uint64_t new_steps, double seconds) {
    const TwEvolution *evolution = tw_run_evolution(training->run);
    TwJson json = tw_json_begin();
    tw_json_whole(&json, "generations", evolution->history.generations);
    tw_json_whole(&json, "tank_steps", tank_steps(&evolution->history));
    tw_json_whole(&json, "new_tank_steps", new_steps);
    if (training->bout) {
        tw_json_whole(&json, "spent", tw_bout_spent(training->bout, evolution));
        tw_json_whole(&json, "budget", training->bout->budget);
    }
    tw_json_number(&json, "seconds", seconds);
    tw_json_whole(&json, "seed", evolution->seed);
    tw_json_text(&json, "recipe", evolution->recipe.name);
    tw_json_end(&json);
}

static void print_summary(const Training *training, uint64_t new_steps, double seconds) {
    const TwEvolution *evolution = tw_run_evolution(training->run);
    const TwHistory *history = &evolution->history;
    printf("%s: generation %u of recipe '%s', seed %" PRIu64 "\n", training->folder,
           history->generations, evolution->recipe.name, evolution->seed);
    if (tw_history_imported(history) > 0) {
        printf("Up to generation %u it comes from population files, not from that seed.\n",
               tw_history_imported(history));
    }
    if (new_steps > 0) {
        printf("%.1f million tank-steps in %.1f s\n", (double)new_steps / 1e6, seconds);
    } else if (history->generations >= training->target) {
        printf("Nothing to do: a larger --generations goes on.\n");
    }
    if (training->bout) {
        printf("%s: %.1f of %.1f million tank-steps spent\n", training->bout->name,
               (double)tw_bout_spent(training->bout, evolution) / 1e6,
               (double)training->bout->budget / 1e6);
    }
    const TwHistoryRow *row = tw_history_battle_exam(history, history->generations);
    if (row) {
        const float *figures = row->battle_exam.figures;
        const TwSettings then =
            tw_recipe_settings(&evolution->recipe, (uint32_t)(row - history->rows + 1));
        printf("The champion's battle exam in generation %td: wins %.0f%% (%.0f to %.0f), rating "
               "%.0f%s\n",
               row - history->rows + 1, 100 * figures[TW_BATTLE_WINS],
               100 * figures[TW_BATTLE_WINS_LOW], 100 * figures[TW_BATTLE_WINS_HIGH],
               figures[TW_BATTLE_RATING], tw_with_zone(then.battle.zone));
    }
    row = tw_latest_exam(history, history->generations);
    if (row) {
        printf("The champion's exam in generation %td: steering %.0f, aiming %.0f\n",
               row - history->rows + 1, row->exam.steering, row->exam.aiming);
    }
}

static bool train(Training *training, TwError *error) {
    const TwHistory *history = &tw_run_evolution(training->run)->history;
    const uint64_t steps_before = tank_steps(history);
    const double started = tw_clock_now();
    training->progress =
        ends_by_budget(training)
            ? tw_progress_start(tw_bout_spent(training->bout, tw_run_evolution(training->run)),
                                training->bout->budget)
            : tw_progress_start(history->generations, training->target);
    const bool saved = tw_run_train(training->run, training->arguments->started, training->target,
                                    (TwWatcher){show_progress, tw_progress_tell, training}, error);
    tw_progress_clear(&training->progress);
    if (!saved) {
        return false;
    }
    (training->arguments->json ? print_json : print_summary)(
        training, tank_steps(history) - steps_before, tw_clock_now() - started);
    return history->generations >= training->target || budget_is_spent(training) ||
           tw_fail(error, "stopped and saved at generation %u of %u; the same command goes on",
                   history->generations, training->target);
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const char *bout = arguments->options[BOUT].text;
    if (!bout && arguments->options[SOLUTION].given) {
        tw_fail(error, "--solution needs --bout");
        return TW_EXIT_USAGE;
    }
    Training training = {.arguments = arguments, .folder = arguments->options[OUT].text};
    if (bout && !(training.bout = tw_bout_open(bout, error))) {
        return TW_EXIT_FAILED;
    }
    tw_interrupt_watch(arguments->started);
    TwExit status = begin(&training, error);
    if (status == TW_EXIT_OK &&
        ((bout && !take_bout(&training, error)) || !train(&training, error))) {
        status = TW_EXIT_FAILED;
    }
    tw_run_close(training.run);
    free(training.bout);
    tw_interrupt_watch(NULL);
    return status;
}

const TwCommand TW_COMMAND_TRAIN = {
    .name = "train",
    .usage = "--out DIR [--recipe NAME|FILE] [--from CREW] [--generations N]",
    .summary = "Evolve tanks without the window, or go on with a run.",
    .details =
        "Ctrl-C saves. If DIR holds a run, it goes on, and --set and --arena change it from\n"
        "its next generation. The seed of a new run is 1 unless given.",
    .example = "tankwars train --out my-run --recipe classic --seed 7 --set population=50",
    .shared = TW_TAKES_SIMULATION | TW_TAKES_FROM | TW_TAKES_JSON,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
