#include "app/model/session.h"

#include <string.h>
#include <strings.h>

#include "base/random.h"
#include "platform/clock.h"
#include "store/population_file.h"
#include "store/run_folder.h"
#include "store/text.h"

uint64_t tw_fresh_seed(void) {
    TwRandom random = {(uint64_t)(tw_clock_now() * 1e9) ^ (uint64_t)time(NULL)};
    return 1 + tw_random_below(&random, 999999);
}

static void tell_of_trouble(TwSession *session) {
    if (session->library.trouble.message[0]) {
        tw_notice_alarm(session->notice, &session->library.trouble);
    }
}

TwRun *tw_session_first_run(TwSession *session, const char *folder, uint64_t seed, TwError *error) {
    if (folder) {
        TwRun *run = tw_data_folder_load(&session->library, folder, true, error);
        if (run || !tw_run_folder_holds_run(folder) ||
            tw_data_folder_can_read(folder, &(TwError){""})) {
            return run;
        }
        tw_fail(error, "%s\nThat run is left as it is, and this is a new one.", error->message);
        tw_notice_alarm(session->notice, error);
    }
    session->disposable = true;
    return tw_data_folder_create(&session->library, &session->recipe, seed, error);
}

bool tw_session_start(TwSession *session, TwRun *run, const TwEngineDef *engine, TwError *error) {
    session->pace = TW_PACE_FLAT_OUT;
    session->trainer = tw_trainer_start(run, engine, session->paused, error);
    if (!session->trainer) {
        return false;
    }
    tell_of_trouble(session);
    tw_session_poll(session);
    return true;
}

/* Asks the folder, since the view may lag behind the last save. */
static bool holds_only_founders(const TwSession *session) {
    TwEvolution saved = {0};
    TwError error;
    if (session->view.evolution.history.generations > 1 ||
        !tw_run_folder_load(&saved, session->view.folder.text, &error)) {
        return false;
    }
    const bool untouched =
        saved.history.generations <= 1 && saved.recipe.change_count == session->recipe.change_count;
    tw_evolution_free(&saved);
    return untouched;
}

bool tw_session_stop(TwSession *session, TwError *error) {
    const bool saved = !session->trainer || tw_trainer_stop(session->trainer, error);
    if (saved && session->disposable && session->view.saves == 0 && holds_only_founders(session)) {
        TwError harmless;
        tw_data_folder_delete(&session->library, session->view.folder.text, &harmless);
    }
    tw_session_forget_other(session);
    tw_trainer_view_free(&session->view);
    tw_recipe_free(&session->recipe);
    tw_data_folder_free(&session->library);
    return saved;
}

static void call_other_parent(TwSession *session) {
    tw_text_copy(session->other_name, sizeof session->other_name, "parent");
    session->other_is_parent = true;
}

bool tw_session_poll(TwSession *session) {
    const TwTrainerView *view = &session->view;
    if (!session->trainer || !tw_trainer_poll(session->trainer, &session->view)) {
        return false;
    }
    if (view->saves != session->saves_seen) {
        tw_notice_say(session->notice, "Saved in %s", view->folder.text);
    }
    const bool replaced = view->run_number != session->runs_seen;
    if (replaced && view->notice.message[0]) {
        tw_notice_alarm(session->notice, &view->notice);
    }
    if (replaced && !session->other_name[0] &&
        tw_data_folder_load_parent(&session->library, view->folder.text, &session->other)) {
        call_other_parent(session);
    }
    if (view->failures != session->failures_seen) {
        tw_notice_alarm(session->notice, &view->failure);
    }
    session->saves_seen = view->saves;
    session->failures_seen = view->failures;
    session->runs_seen = view->run_number;
    return replaced;
}

void tw_session_pause(TwSession *session, bool paused) {
    session->paused = paused;
    tw_trainer_pause(session->trainer, paused);
}

void tw_session_set_pace(TwSession *session, TwPace pace) {
    session->pace = pace;
    tw_trainer_set_pace(session->trainer, pace);
}

void tw_session_fight_begins(TwSession *session) {
    if (session->trainer && session->pace == TW_PACE_ON_REQUEST && !session->paused) {
        tw_trainer_request_generation(session->trainer);
    }
}

void tw_session_forget_other(TwSession *session) {
    tw_evolution_free(&session->other);
    session->other = (TwEvolution){0};
    session->other_name[0] = '\0';
    session->other_is_parent = false;
}

static bool switch_to(TwSession *session, TwRun *run, const TwError *error, const char *news) {
    if (!run) {
        tw_notice_alarm(session->notice, error);
        return false;
    }
    session->disposable = false;
    if (session->other_is_parent) {
        tw_session_forget_other(session);
    }
    tw_notice_say(session->notice, "%s %s. The run before it stays saved.", news,
                  tw_path_name(tw_run_folder(run)));
    tell_of_trouble(session);
    tw_trainer_switch(session->trainer, run);
    return true;
}

bool tw_session_new(TwSession *session, const TwRecipe *recipe, uint64_t seed) {
    TwError error;
    if (recipe != &session->recipe) {
        tw_recipe_copy(&session->recipe, recipe);
    }
    return switch_to(session, tw_data_folder_create(&session->library, recipe, seed, &error),
                     &error, "Started");
}

bool tw_session_has_open(const TwSession *session, const char *folder) {
    return strcmp(tw_path_join(folder, "").text, session->view.folder.text) == 0;
}

bool tw_session_load(TwSession *session, const char *folder) {
    TwError error;
    if (tw_session_has_open(session, folder)) {
        tw_notice_say(session->notice, "That run is open already.");
        return false;
    }
    return switch_to(session, tw_data_folder_load(&session->library, folder, false, &error), &error,
                     "Going on with");
}

bool tw_session_fork(TwSession *session, uint32_t generation, const char *const *assignments,
                     size_t count) {
    TwPath folder;
    TwError error;
    if (!tw_data_folder_new_path(&session->library, TW_RUNS_FOLDER,
                                 tw_phrase("fork-at-%u", generation).text, "", &folder, &error) ||
        !tw_data_folder_note_parent(&session->library, folder.text, session->view.folder.text,
                                    &error)) {
        tw_notice_alarm(session->notice, &error);
        return false;
    }
    tw_session_forget_other(session);
    tw_evolution_catch_up(&session->other, &session->view.evolution);
    call_other_parent(session);
    session->disposable = false;
    tw_notice_say(session->notice, "Forking at generation %u. The parent run is drawn in grey.",
                  generation);
    tw_trainer_fork(session->trainer, folder.text, generation, assignments, count);
    return true;
}

/* Such as gen100-drivers.txt. Gives the file of that name for each role. */
static bool is_population_file(const char *path, TwRole *role, TwPath files[TW_ROLES]) {
    const char *const *endings = TW_POPULATION_FILE_NAMES;
    const size_t ending = strlen(endings[0]);
    const size_t length = strlen(path);
    for (int named = 0; named < TW_ROLES && length >= ending; named++) {
        if (strcasecmp(path + length - ending, endings[named]) != 0) {
            continue;
        }
        *role = (TwRole)named;
        for (int each = 0; each < TW_ROLES; each++) {
            memcpy(files[each].text, path, length + 1);
            if (each != named) {
                memcpy(files[each].text + length - ending, endings[each], ending);
            }
        }
        return true;
    }
    return false;
}

bool tw_session_drop(TwSession *session, const TwPath *paths, size_t count) {
    if (tw_path_is_folder(paths[0].text)) {
        return tw_session_load(session, paths[0].text);
    }
    TwError error;
    TwPath files[TW_ROLES];
    TwPath others[TW_ROLES];
    TwRole role = TW_DRIVER;
    const TwPath folder = tw_path_beside(paths[0].text, ".");
    const bool whole_run = tw_path_exists(tw_path_beside(paths[0].text, TW_RECORD_NAME).text);
    if (!is_population_file(paths[0].text, &role, files)) {
        if (whole_run) {
            return tw_session_load(session, folder.text);
        }
        tw_fail_at(&error, paths[0].text, 0, "drop a run's folder, or drivers.txt and gunners.txt");
        return switch_to(session, NULL, &error, "");
    }
    if (count > 1 && is_population_file(paths[1].text, &role, others)) {
        files[role] = others[role];
    }
    const bool together =
        strcmp(tw_path_beside(files[TW_DRIVER].text, TW_POPULATION_FILE_NAMES[TW_GUNNER]).text,
               files[TW_GUNNER].text) == 0;
    if (together) {
        return tw_session_load(session, folder.text);
    }
    return switch_to(session, tw_data_folder_import(&session->library, files, &error), &error,
                     "Going on with");
}

bool tw_session_compare(TwSession *session, const char *folder) {
    TwEvolution evolution = {0};
    TwError error;
    if (!tw_run_folder_load(&evolution, folder, &error)) {
        tw_notice_alarm(session->notice, &error);
        return false;
    }
    tw_session_forget_other(session);
    session->other = evolution;
    tw_text_copy(session->other_name, sizeof session->other_name, tw_path_name(folder));
    return true;
}
