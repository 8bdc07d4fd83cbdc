#include "tankwars/training.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/arguments.h"
#include "api/interrupt.h"
#include "base/format.h"
#include "base/memory.h"
#include "base/number.h"
#include "run/run.h"
#include "sim/crew.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"

#define FITNESS_LIMIT 1e30 /* so that sums of them stay finite */

struct TwTraining {
    TwRun *run;
    TwEngine *engine;
    TwFitnessFunction *fitness;
    void *fitness_context;
    bool stepping;
};

static bool ask_program(void *context, const TwFitnessCandidate *entrant, float *fitness) {
    TwTraining *training = context;
    TwCrew crew;
    tw_crew_copy(&crew, entrant->crew);
    const TwCandidate candidate = {.crew = &crew,
                                   .is_gunner = entrant->role == TW_GUNNER,
                                   .in_playoff = entrant->playoff,
                                   .generation = entrant->generation,
                                   .steering = entrant->steering,
                                   .aiming = entrant->aiming,
                                   .fitness = entrant->fitness};
    const double value = training->fitness(training->fitness_context, &candidate);
    if (!(fabs(value) <= FITNESS_LIMIT)) {
        return tw_fail(tw_engine_fault(training->engine),
                       "in generation %u your fitness is %s; it must be a number within +-1e30",
                       entrant->generation, tw_number_text(value, 6).text);
    }
    *fitness = (float)value;
    return true;
}

TwTrainingDef tw_default_training_def(void) {
    return (TwTrainingDef){.recipe = "default", .seed = 1};
}

static bool check_fitness_name(const TwTrainingDef *def, TwError *error) {
    const char *name = def->fitness_name;
    if (!def->fitness) {
        return !name || tw_fail(error, "there is a fitness_name, but no fitness");
    }
    const size_t length = name ? strspn(name, TW_NAME_LETTERS) : 0;
    return (length > 0 && length < TW_NAME_MAX && name[length] == '\0') ||
           tw_fail(error, "fitness_name must be 1 to %d ASCII letters, digits, '-', '_' and '.'",
                   TW_NAME_MAX - 1);
}

/* `source` is the folder or the file that the recipe is from. */
static bool check_same_fitness(const TwTrainingDef *def, const TwRecipe *recipe, const char *source,
                               TwError *error) {
    const char *kept = recipe->own_fitness;
    if (strcmp(kept, def->fitness ? def->fitness_name : "") == 0) {
        return true;
    }
    if (kept[0] == '\0') {
        return tw_fail_at(error, source, 0, "is bred for its recipe's fitness, not for '%s'",
                          def->fitness_name);
    }
    return tw_fail_at(error, source, 0, "is bred for the fitness '%s', and goes on under no other",
                      kept);
}

static TwRun *create_run(const TwTrainingDef *def, TwError *error) {
    TwRecipe recipe;
    if (!TW_GIVEN(def->recipe, error) || !tw_recipe_load(&recipe, def->recipe, error)) {
        return NULL;
    }
    if (def->fitness) {
        memcpy(recipe.own_fitness, def->fitness_name, strlen(def->fitness_name) + 1);
    }
    TwRecipe changed;
    TwRun *run = NULL;
    if (check_same_fitness(def, &recipe, def->recipe, error) &&
        tw_recipe_with(&changed, &recipe, 1, def->settings, def->setting_count, error)) {
        run = tw_run_create(def->folder, &changed, def->seed, error);
        tw_recipe_free(&changed);
    }
    tw_recipe_free(&recipe);
    return run;
}

static TwRun *resume_run(const TwTrainingDef *def, TwError *error) {
    TwRun *run = tw_run_open(def->folder, error);
    if (run && !(check_same_fitness(def, &tw_run_evolution(run)->recipe, def->folder, error) &&
                 tw_run_change(run, def->settings, def->setting_count, error))) {
        tw_run_close(run);
        return NULL;
    }
    return run;
}

TwTraining *tw_training_open(const TwTrainingDef *def, TwError *error) {
    error = TW_OR_SPARE(error);
    const bool ok = TW_GIVEN(def, error) &&
                    (def->folder || tw_fail(error, "a training needs a folder")) &&
                    tw_check_settings(def->settings, def->setting_count, error) &&
                    check_fitness_name(def, error);
    TwEngine *engine = ok ? tw_engine_of_threads(def->threads, error) : NULL;
    if (!engine) {
        return NULL;
    }
    TwRun *run =
        tw_run_folder_holds_run(def->folder) ? resume_run(def, error) : create_run(def, error);
    if (!run) {
        tw_engine_destroy(engine);
        return NULL;
    }
    TwTraining *training = tw_alloc(1, sizeof *training);
    *training = (TwTraining){.run = run,
                             .engine = engine,
                             .fitness = def->fitness,
                             .fitness_context = def->fitness_context};
    tw_run_set_fitness_hook(run, (TwFitnessHook){def->fitness ? ask_program : NULL, training});
    return training;
}

void tw_training_close(TwTraining *training) {
    if (training) {
        tw_run_close(training->run);
        tw_engine_destroy(training->engine);
        free(training);
    }
}

static bool check_idle(const TwTraining *training, TwError *error) {
    return TW_GIVEN(training, error) &&
           (!training->stepping || tw_fail(error, "a fitness cannot step or save its training"));
}

bool tw_training_add_foe(TwTraining *training, const char *name, const TwCrew *crew,
                         TwError *error) {
    error = TW_OR_SPARE(error);
    TwCrew foe;
    return check_idle(training, error) && tw_foe_named(&foe, name, crew, error) &&
           tw_run_add_foe(training->run, &foe, error);
}

bool tw_training_step(TwTraining *training, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_idle(training, error)) {
        return false;
    }
    tw_engine_fault(training->engine)->message[0] = '\0';
    tw_engine_heed_interrupt(training->engine);
    training->stepping = true;
    const uint32_t before = tw_training_generations(training);
    const bool ok = tw_run_step(training->run, training->engine, error);
    training->stepping = false;
    return ok && (tw_training_generations(training) > before ||
                  tw_fail_unfinished(tw_engine_fault(training->engine), error));
}

bool tw_training_save(TwTraining *training, TwError *error) {
    error = TW_OR_SPARE(error);
    return check_idle(training, error) && tw_run_save(training->run, error);
}

uint32_t tw_training_generations(const TwTraining *training) {
    return training ? tw_run_evolution(training->run)->history.generations : 0;
}

uint32_t tw_training_length(const TwTraining *training) {
    return training ? tw_run_evolution(training->run)->recipe.first.generations : 0;
}

TwCrew *tw_training_champion(const TwTraining *training, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(training, error)) {
        return NULL;
    }
    if (tw_training_generations(training) == 0) {
        tw_fail(error, "the run has no generation yet");
        return NULL;
    }
    return tw_crew_for_caller(tw_evolution_champion(tw_run_evolution(training->run)));
}
