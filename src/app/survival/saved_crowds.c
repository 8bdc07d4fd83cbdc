#include "app/survival/saved_crowds.h"

#include <assert.h>
#include <string.h>

#include "run/survivor.h"
#include "store/crew_file.h"
#include "store/crowd_file.h"
#include "store/recipe_file.h"
#include "store/replay_file.h"
#include "store/run_folder.h"
#include "store/text.h"

static const char CROWDS[] = "crowds";
static const char LATEST[] = "latest.txt"; /* among them: the name of the one to go on with */

static TwPath in_library(const TwApp *app, const char *name) {
    return tw_path_join(tw_path_join(app->session.library.data.text, CROWDS).text, name);
}

static bool is_open(const TwApp *app, const char *folder) {
    return app->colony->run &&
           strcmp(tw_true_path(folder).text,
                  tw_true_path(tw_survival_run_folder(app->colony->run)).text) == 0;
}

/* If the note cannot be written, the crowd is still in the list of saved ones. */
static void note_latest(const TwApp *app) {
    const TwPath folder = tw_true_path(tw_survival_run_folder(app->colony->run));
    const char *name = tw_path_name(folder.text);
    if (name[0] && is_open(app, in_library(app, name).text)) {
        tw_file_write(in_library(app, LATEST).text, name, strlen(name), &(TwError){""});
    }
}

static bool read_latest(const TwApp *app, TwPath *folder) {
    TwText text;
    if (!tw_text_open(&text, in_library(app, LATEST).text, TW_PATH_MAX, &(TwError){""})) {
        return false;
    }
    const char *name = tw_text_next_line(&text);
    *folder = in_library(app, name ? name : LATEST);
    tw_text_close(&text);
    return tw_path_is_folder(folder->text);
}

bool tw_saved_crowds_save(TwApp *app, TwError *error) {
    TwSurvivalSession *colony = app->colony;
    if (!tw_survival_run_folder(colony->run)[0]) {
        return true;
    }
    colony->unsaved = !tw_survival_run_save(colony->run, error);
    note_latest(app);
    return !colony->unsaved;
}

bool tw_saved_crowds_start(TwApp *app, const TwRecipe *recipe, uint64_t seed, TwError *error) {
    TwPath folder;
    TwError unsaved = {""};
    TwSurvivalRun *run = NULL;
    if (app->session.trainer &&
        tw_data_folder_new_path(&app->session.library, CROWDS, "crowd", "", &folder, &unsaved)) {
        run = tw_survival_run_create(folder.text, recipe, seed, &unsaved);
    }
    const bool homeless = !run && app->session.trainer;
    run = run ? run : tw_survival_run_create(NULL, recipe, seed, error);
    if (!run) {
        return false;
    }
    tw_survival_session_adopt(app, run);
    note_latest(app);
    if (homeless) {
        tw_fail(&unsaved, "%s\nThis crowd will not be saved.", unsaved.message);
        tw_notice_alarm(&app->notice, &unsaved);
    }
    return true;
}

bool tw_saved_crowds_open(TwApp *app, const char *folder, TwError *error) {
    if (is_open(app, folder)) {
        tw_app_go(app, TW_SCREEN_SURVIVAL);
        return true;
    }
    /* Saving at once finds a folder that cannot be written, while there is nothing to lose. */
    TwSurvivalRun *run = tw_survival_run_open(folder, error);
    if (!run || !tw_survival_run_save(run, error)) {
        tw_survival_run_close(run);
        return tw_fail(error, "%s\nThat crowd is left as it is.", error->message);
    }
    if (tw_survival_run_notice(run)[0]) {
        tw_notice_say(&app->notice, "%s", tw_survival_run_notice(run));
    }
    tw_survival_session_adopt(app, run);
    note_latest(app);
    return true;
}

void tw_saved_crowds_resume(TwApp *app) {
    TwPath folder;
    TwError error;
    const bool live = app->session.trainer != NULL;
    if (live && read_latest(app, &folder)) {
        if (tw_saved_crowds_open(app, folder.text, &error)) {
            return;
        }
        tw_fail(&error, "%s This is a new one.", error.message);
        tw_notice_alarm(&app->notice, &error);
    }
    TwRecipe recipe;
    const uint64_t seed = live ? tw_fresh_seed() : tw_app_evolution(app)->seed;
    const bool started = tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, &error) &&
                         tw_saved_crowds_start(app, &recipe, seed, &error);
    assert(started);
    (void)started;
    tw_recipe_free(&recipe);
}

void tw_saved_crowds_list(TwApp *app, TwPagedMenu *shelf) {
    TwPagedMenu all = {0};
    tw_paged_menu_add_files(&all, app, CROWDS, "");
    for (size_t i = 0; i < all.count; i++) {
        const TwPagedMenuItem *item = &all.items[i];
        if (tw_crowd_folder_holds_crowd(item->source) && !is_open(app, item->source)) {
            tw_paged_menu_add(shelf, item->label, item->source);
        }
    }
    tw_paged_menu_free(&all);
}

/* Any file of a run's folder that is no crew itself stands for the run. */
static bool release_file(TwApp *app, const char *path, const char *folder, TwError *error) {
    TwCrew crew;
    if (!tw_crew_load_any(&crew, path, error)) {
        path = folder;
        if (!tw_run_folder_holds_run(folder) || !tw_crew_load_any(&crew, folder, error)) {
            return false;
        }
    }
    char name[TW_NAME_MAX];
    tw_text_stem(name, sizeof name, tw_true_path(path).text);
    tw_survival_session_release(app, &crew, name);
    return true;
}

bool tw_saved_crowds_drop(TwApp *app, const char *path) {
    const bool whole = tw_path_is_folder(path);
    const TwPath folder = tw_true_path(whole ? path : tw_path_beside(path, ".").text);
    TwError error;
    if (tw_crowd_folder_holds_crowd(folder.text)) {
        tw_notice_unless(&app->notice, tw_saved_crowds_open(app, folder.text, &error), &error);
        return true;
    }
    if (app->screen != TW_SCREEN_SURVIVAL || tw_path_ends_in(path, TW_REPLAY_SUFFIX)) {
        return false;
    }
    tw_notice_unless(&app->notice, release_file(app, path, folder.text, &error), &error);
    return true;
}

bool tw_saved_crowds_keep_chosen(TwApp *app, TwPath *folder) {
    const TwInhabitant *who = &app->colony->chosen.who;
    TwError error;
    TwRun *run = NULL;
    if (tw_data_folder_new_path(&app->session.library, TW_RUNS_FOLDER,
                                tw_phrase("tank-%llu", (unsigned long long)who->life.id).text, "",
                                folder, &error)) {
        run = tw_survivor_run(folder->text, &who->crew, tw_fresh_seed(), &error);
    }
    if (run) {
        tw_run_close(run);
    }
    return tw_notice_unless(&app->notice, run != NULL, &error);
}
