#include "app/model/session.h"

#include <math.h>
#include <string.h>

#include "app/model/coaching.h"
#include "app/model/progress.h"
#include "base/random.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "store/text.h"

/* Generations a second. */
#define STUDIED_RATE 4.0
#define UNSEEN_RATE 25.0

uint64_t tw_fresh_seed(void) {
    TwRandom random = {(uint64_t)(tw_clock_now() * 1e9) ^ (uint64_t)time(NULL)};
    return 1 + tw_random_below(&random, 999999);
}

bool tw_session_open(TwSession *session, const char *data_folder, TwError *error) {
    if (!tw_data_folder_open(&session->folders, data_folder, error)) {
        return false;
    }
    TwError unread;
    tw_data_folder_move_titles(&session->folders);
    tw_notice_unless(session->notice,
                     tw_bookmarks_open(&session->bookmarks, &session->folders, &unread), &unread);
    return true;
}

const char *tw_session_my_tank(const TwSession *session) {
    return session->bookmarks.latest.folders[TW_BOOKMARK_TANK].text;
}

/* That of the open run, once the trainer has caught up. */
static const char *current_folder(const TwSession *session) {
    return session->coming.text[0] ? session->coming.text : session->view.folder.text;
}

static bool is_current(const TwSession *session, const char *folder) {
    return folder[0] && tw_same_run(current_folder(session), folder);
}

bool tw_session_has_my_tank_open(const TwSession *session) {
    return is_current(session, tw_session_my_tank(session));
}

bool tw_session_can_load(const TwSession *session, const char *folder) {
    return folder[0] &&
           (tw_run_folder_holds_run(folder) || tw_saving_find(&session->folders.saving, folder) ||
            tw_session_has_open(session, folder));
}

static void mark(TwSession *session, TwBookmark bookmark, const char *folder) {
    TwMarkedRuns *marked = &session->bookmarks.latest;
    marked->folders[bookmark] = tw_path_of(folder);
    marked->paused =
        bookmark == TW_BOOKMARK_TANK ? session->paused && !session->resting : marked->paused;
    tw_bookmarks_save(&session->bookmarks, true);
}

TwRun *tw_session_first_run(TwSession *session, const char *folder, uint64_t seed, TwError *error) {
    if (folder) {
        TwRun *run = tw_data_folder_load(&session->folders, folder, true, error);
        if (run || !tw_run_folder_holds_run(folder) ||
            tw_data_folder_can_read(folder, TW_IGNORE_ERROR)) {
            return run;
        }
        tw_fail(error, "%s\nThat run is left as it is, and this is a new one.", error->message);
        tw_notice_alarm(session->notice, error);
    }
    session->disposable = true;
    TwRun *run = tw_data_folder_create(&session->folders, &session->recipe, seed, error);
    if (run && tw_run_kind(tw_run_evolution(run)).battles &&
        !tw_session_can_load(session, tw_session_my_tank(session))) {
        session->bookmarks.latest.folders[TW_BOOKMARK_TANK] = tw_path_of(tw_run_folder(run));
        session->bookmarks.latest.paused = false;
    }
    return run;
}

TwRun *tw_session_first_tank(TwSession *session, uint64_t seed, TwError *error) {
    const char *mine = tw_session_my_tank(session);
    const bool there = tw_session_can_load(session, mine);
    TwRun *run = there ? tw_data_folder_load(&session->folders, mine, true, error) : NULL;
    if (run) { /* in a copy, if it is read-only */
        session->bookmarks.latest.folders[TW_BOOKMARK_TANK] = tw_path_of(tw_run_folder(run));
        session->paused = session->paused || session->bookmarks.latest.paused;
    } else if (there) {
        tw_fail(error, "%s\nThat tank is left as it is, and this is a new one.", error->message);
        tw_notice_alarm(session->notice, error);
    }
    return run ? run : tw_session_first_run(session, NULL, seed, error);
}

bool tw_session_start(TwSession *session, TwRun *run, const TwEngineDef *engine, TwError *error) {
    TwBookmarks *bookmarks = &session->bookmarks;
    tw_bookmarks_save(bookmarks, false);
    if (session->paused) { /* by an option, that holds for this start alone */
        bookmarks->saved.paused = bookmarks->latest.paused = true;
    }
    session->pace = TW_PACE_FLAT_OUT;
    session->next_is_new = tw_run_evolution(run)->history.generations <= 1;
    tw_recipe_copy(&session->recipe, &tw_run_evolution(run)->recipe);
    session->engine = *engine;
    session->trainer = tw_trainer_start(run, engine, true, error);
    if (!session->trainer) {
        return false;
    }
    tw_session_poll(session);
    tw_trainer_pause(session->trainer, session->paused);
    return true;
}

/* Asks the folder, since the view may lag behind the last save. */
static bool holds_only_founders(const TwSession *session) {
    TwEvolution saved = {0};
    if (session->view.evolution.history.generations > 1 ||
        !tw_run_folder_load(&saved, session->view.folder.text, TW_IGNORE_ERROR)) {
        return false;
    }
    const bool untouched = saved.history.generations <= 1;
    tw_evolution_free(&saved);
    return untouched;
}

/* The trainer does the trying. */
static bool ask_trainer(void *context, const char *path, TwError *error) {
    const TwSession *session = context;
    return !session->unsaved.message[0] || strcmp(path, session->unsaved_folder.text) != 0 ||
           tw_fail(error, "%s", session->unsaved.message);
}

/* Puts the runs that the trainer cannot save among all else that waits. */
static void note_unsaved(TwSession *session, const TwPath *folder, const TwError *cause) {
    TwDataFolder *folders = &session->folders;
    session->unsaved_folder = *folder;
    session->unsaved = *cause;
    for (TwRun *run = tw_trainer_take_unsaved(session->trainer); run;
         run = tw_trainer_take_unsaved(session->trainer)) {
        tw_data_folder_close_run(folders, run);
    }
    const TwSave *waiting = tw_saving_find(&folders->saving, folder->text);
    if (waiting ? waiting->write == ask_trainer : cause->message[0] != '\0') {
        tw_saving_add(&folders->saving, tw_data_folder_describe_run(folders, folder->text).text,
                      folder->text, (TwSave){ask_trainer, .data = session});
    }
}

static bool is_untouched(const TwSession *session, uint32_t generations) {
    return session->disposable && session->view.saves == 0 && generations <= 1;
}

void tw_session_flush(TwSession *session) {
    TwFlushed flushed = tw_trainer_flush(session->trainer);
    const bool untouched = is_untouched(session, flushed.generations);
    if (untouched) {
        flushed.unsaved.message[0] = '\0';
    }
    note_unsaved(session, &flushed.folder, &flushed.unsaved);
    tw_bookmarks_save(&session->bookmarks, !untouched);
}

bool tw_session_stop(TwSession *session, TwError *error) {
    const bool untouched = is_untouched(session, session->view.evolution.history.generations);
    const bool saved = !session->trainer || tw_trainer_stop(session->trainer, error) || untouched;
    if (untouched &&
        holds_only_founders(session)) { /* if it stays, it is one more run in the list */
        tw_data_folder_delete(&session->folders, session->view.folder.text, TW_IGNORE_ERROR);
    }
    tw_session_forget_other(session);
    tw_job_end(&session->reference.job);
    tw_trainer_view_free(&session->view);
    tw_recipe_free(&session->recipe);
    tw_data_folder_free(&session->folders);
    return saved;
}

static void call_other_parent(TwSession *session) {
    tw_text_copy(session->other_name, sizeof session->other_name, "parent");
    session->other_is_parent = true;
}

static bool read_tank(TwSession *session, TwError *error) {
    session->tank_read = time(NULL);
    return tw_data_folder_tank(&session->folders, session->view.folder.text, &session->kind,
                               &session->tank, error);
}

void tw_session_read_tank(TwSession *session) {
    read_tank(session, TW_IGNORE_ERROR); /* the user was told when the run took over */
}

void tw_session_note_rung(TwSession *session, uint32_t rung) {
    const char *folder = session->view.folder.text;
    TwRunTank stored;
    if (!session->trainer || rung <= session->tank.rung) {
        return;
    }
    session->tank.rung = rung;
    if (tw_data_folder_tank(&session->folders, folder, &session->kind, &stored, TW_IGNORE_ERROR)) {
        stored.rung = rung;
        tw_data_folder_save_tank(&session->folders, folder, &stored, false);
    }
}

static void set_paused(TwSession *session, bool paused) {
    session->paused = paused;
    session->resting = false;
    session->woken_at = session->view.evolution.history.generations;
    tw_trainer_pause(session->trainer, paused);
}

static bool is_changing_run(const TwSession *session) {
    return session->coming.text[0] || session->view.rebuilding;
}

bool tw_session_is_live(const TwSession *session) {
    return session->kind.battles && session->pace == TW_PACE_WATCHABLE;
}

static void send_limit(TwSession *session) {
    const TwTrainerLimit limit = {
        session->view.run_number,
        tw_session_is_live(session) ? (uint32_t)session->allowed : UINT32_MAX, UINT64_MAX};
    if (session->trainer && memcmp(&limit, &session->limit, sizeof limit) != 0) {
        session->limit = limit;
        tw_trainer_limit(session->trainer, limit);
    }
}

static void take_over(TwSession *session) {
    const char *folder = session->view.folder.text;
    TwError error;
    session->began_here = session->next_is_new;
    session->next_is_new = false;
    /* A run may have got another folder than it asked for, if it could not be saved at first. */
    if (strncmp(folder, session->coming.text, strlen(session->coming.text)) == 0) {
        session->coming = (TwPath){""};
    }
    if (strcmp(folder, session->fork.text) == 0) {
        tw_data_folder_save_tank(&session->folders, folder, &session->forked, true);
        session->fork = session->coming = (TwPath){""};
    }
    tw_notice_unless(session->notice, read_tank(session, &error), &error);
    if (session->view.run_number > 1) {
        set_paused(session, session->paused && !session->resting);
    }
}

bool tw_session_poll(TwSession *session) {
    const TwTrainerView *view = &session->view;
    /* Another window may change it. */
    if (view->folder.text[0] && session->tank_read != time(NULL)) {
        tw_session_read_tank(session);
    }
    if (!session->trainer || !tw_trainer_poll(session->trainer, &session->view)) {
        return false;
    }
    note_unsaved(session, &view->folder, &view->unsaved);
    if (view->saves != session->saves_seen) {
        tw_notice_say(session->notice, "Saved in %s", tw_system_hand_out(view->folder.text).text);
    }
    const bool replaced = view->run_number != session->runs_seen;
    if (view->notices != session->notices_seen) {
        tw_notice_alarm(session->notice, &view->notice);
    }
    if (replaced && !session->other_name[0] &&
        tw_data_folder_load_parent(&session->folders, view->folder.text, &session->other)) {
        call_other_parent(session);
    }
    if (view->failures != session->failures_seen) {
        tw_notice_alarm(session->notice, &view->failure);
    }
    if (view->undos != session->undos_seen) {
        tw_recipe_copy(&session->recipe, &view->evolution.recipe);
    }
    session->undos_seen = view->undos;
    session->saves_seen = view->saves;
    session->notices_seen = view->notices;
    session->failures_seen = view->failures;
    session->runs_seen = view->run_number;
    const bool had_battles = session->kind.battles;
    session->kind = tw_run_kind(&view->evolution);
    if (replaced) {
        take_over(session);
        session->allowed = 0;
    }
    if (replaced || session->kind.battles != had_battles) {
        tw_session_set_pace(session, session->kind.battles == had_battles ? session->pace
                                     : session->kind.battles              ? TW_PACE_WATCHABLE
                                                                          : TW_PACE_FLAT_OUT);
    }
    if (!session->paused && tw_has_stopped_improving(&view->evolution, session->woken_at)) {
        set_paused(session, true);
        session->resting = true;
    }
    return replaced;
}

void tw_session_pause(TwSession *session, bool paused) {
    set_paused(session, paused);
    if (tw_session_has_my_tank_open(session)) {
        session->bookmarks.latest.paused = paused;
        tw_bookmarks_save(&session->bookmarks, true);
    }
}

void tw_session_set_pace(TwSession *session, TwPace pace) {
    session->pace = pace;
    if (tw_session_is_live(session)) { /* the limit comes before the speed */
        send_limit(session);
    }
    tw_trainer_set_pace(session->trainer, tw_session_is_live(session) ? TW_PACE_FLAT_OUT : pace);
    send_limit(session);
}

void tw_session_lead(TwSession *session, uint32_t generation) {
    if (tw_session_is_live(session) && !session->hidden) {
        session->led = true;
        session->allowed = generation;
        send_limit(session);
    }
}

void tw_session_pass(TwSession *session, double seconds, bool studied) {
    const TwEvolution *evolution = &session->view.evolution;
    const double latest = evolution->history.generations;
    const bool led = session->led;
    session->led = false;
    if (led || !session->trainer || is_changing_run(session)) {
        return;
    }
    const double rate = studied ? STUDIED_RATE : UNSEEN_RATE;
    /* No screen can lead before the first generation is there, and that one must be seen. */
    const double end = latest == 0 ? 1 : studied ? UINT32_MAX : evolution->recipe.first.generations;
    /* Time that the trainer could not use is not saved up. */
    session->allowed =
        session->paused
            ? latest
            : fmin(fmax(session->allowed, latest) + rate * (session->hidden ? 1 : seconds),
                   fmin(latest + rate, end));
    send_limit(session);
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
        return tw_notice_alarm(session->notice, error);
    }
    session->disposable = false;
    if (session->other_is_parent) {
        tw_session_forget_other(session);
    }
    const TwTitle title = tw_data_folder_title(&session->folders, tw_run_folder(run));
    tw_notice_say(session->notice, "%s %s. The run before it %s.", news,
                  tw_title_or(&title, tw_path_name(tw_run_folder(run))),
                  session->unsaved.message[0] ? "waits to be saved" : "stays saved");
    tw_recipe_copy(&session->recipe, &tw_run_evolution(run)->recipe);
    session->next_is_new = tw_run_evolution(run)->history.generations <= 1;
    session->coming = tw_path_of(tw_run_folder(run));
    tw_trainer_switch(session->trainer, run);
    if (tw_session_has_my_tank_open(session)) {
        set_paused(session, session->bookmarks.latest.paused);
    }
    return true;
}

bool tw_session_new(TwSession *session, const TwRecipe *recipe, uint64_t seed) {
    TwError error;
    return switch_to(session, tw_data_folder_create(&session->folders, recipe, seed, &error),
                     &error, "Started");
}

bool tw_session_new_of(TwSession *session, const char *recipe) {
    TwRecipe loaded;
    TwError error;
    if (!tw_recipe_load(&loaded, recipe, &error)) {
        return tw_notice_alarm(session->notice, &error);
    }
    const bool started = tw_session_new(session, &loaded, tw_fresh_seed());
    tw_recipe_free(&loaded);
    return started;
}

bool tw_session_breed_from(TwSession *session, const TwCard *parent) {
    TwRecipe recipe = {0};
    TwError error;
    TwRun *run = tw_recipe_from_parent(&recipe, &parent->crew, &error)
                     ? tw_data_folder_create(&session->folders, &recipe, tw_fresh_seed(), &error)
                     : NULL;
    tw_recipe_free(&recipe);
    if (run) { /* a name that is too long for it leaves the run with one of its own */
        tw_data_folder_set_title(&session->folders, tw_run_folder(run),
                                 tw_format("%s Jr", parent->crew.name).text, TW_IGNORE_ERROR);
    }
    const bool started = switch_to(session, run, &error, "Started");
    if (started) {
        mark(session, TW_BOOKMARK_TANK, session->coming.text);
    }
    return started;
}

bool tw_session_start_afresh(TwSession *session) {
    TwBookmark bookmark = TW_BOOKMARK_TANK;
    while (bookmark < TW_BOOKMARKS &&
           !is_current(session, session->bookmarks.latest.folders[bookmark].text)) {
        bookmark++;
    }
    const bool started = tw_session_new(session, &session->recipe, tw_fresh_seed());
    if (started && bookmark < TW_BOOKMARKS) {
        mark(session, bookmark, session->coming.text);
    }
    return started;
}

/* In place, wherever it lies. */
static bool go_on_with(TwSession *session, const char *folder) {
    TwError error;
    return is_current(session, folder) ||
           switch_to(session, tw_data_folder_load(&session->folders, folder, true, &error), &error,
                     "Going on with");
}

bool tw_session_go_to(TwSession *session, TwBookmark bookmark) {
    static const char *const recipes[TW_BOOKMARKS] = {TW_GAME_RECIPE, "classic"};
    const TwPath folder = session->bookmarks.latest.folders[bookmark];
    const bool gone = is_current(session, folder.text) || tw_session_can_load(session, folder.text)
                          ? go_on_with(session, folder.text)
                          : tw_session_new_of(session, recipes[bookmark]);
    if (gone) {
        mark(session, bookmark, current_folder(session));
    }
    return gone;
}

bool tw_session_adopt(TwSession *session, const char *folder) {
    const bool gone = go_on_with(session, folder);
    if (gone) {
        session->disposable = false;
        mark(session, TW_BOOKMARK_TANK, current_folder(session));
    }
    return gone;
}

void tw_session_rename(TwSession *session, const char *path, const char *title) {
    TwError error;
    if (!tw_data_folder_set_title(&session->folders, path, title, &error)) {
        tw_notice_alarm(session->notice, &error);
    } else if (tw_session_has_open(session, path)) {
        tw_session_read_tank(session);
        session->disposable = false;
    }
}

bool tw_session_has_open(const TwSession *session, const char *folder) {
    return tw_same_run(folder, session->view.folder.text);
}

bool tw_session_load(TwSession *session, const char *folder) {
    TwError error;
    if (tw_session_has_open(session, folder)) {
        tw_notice_say(session->notice, "That run is open already.");
        return false;
    }
    return switch_to(session, tw_data_folder_load(&session->folders, folder, false, &error), &error,
                     "Going on with");
}

/* A new population has them from its start, or from the same generation if they cannot go there. */
static bool note_changes(TwSession *session, uint32_t generation, const TwAmendment *amendment) {
    TwRecipe changed;
    TwRecipe from_start;
    TwError error;
    if (!tw_recipe_amended(&changed, &session->view.evolution.recipe, generation + 1, amendment,
                           &error)) {
        return tw_notice_alarm(session->notice, &error);
    }
    if (tw_recipe_amended(&from_start, &session->recipe, 1, amendment, &error)) {
        tw_recipe_free(&changed);
        changed = from_start;
    }
    tw_recipe_free(&session->recipe);
    session->recipe = changed;
    session->disposable = false;
    return true;
}

static bool amend(TwSession *session, const TwAmendment *amendment, bool paused) {
    const bool valid =
        note_changes(session, session->view.evolution.history.generations, amendment);
    if (valid) {
        tw_trainer_amend(session->trainer, amendment);
        tw_session_pause(session, paused);
    }
    return valid;
}

bool tw_session_change(TwSession *session, const char *const *assignments, size_t count) {
    return amend(session, &(TwAmendment){.assignments = assignments, .count = count},
                 session->paused && !session->resting);
}

bool tw_session_amend(TwSession *session, const TwAmendment *amendment) {
    return amend(session, amendment, false);
}

void tw_session_undo(TwSession *session, uint32_t mark) {
    tw_trainer_undo(session->trainer, session->view.marks.items[mark].generation);
}

bool tw_session_fork(TwSession *session, uint32_t generation, const char *const *assignments,
                     size_t count) {
    if (!note_changes(session, generation,
                      &(TwAmendment){.assignments = assignments, .count = count})) {
        return false;
    }
    const TwPath folder = tw_data_folder_unused_path(&session->folders, TW_RUNS_FOLDER,
                                                     tw_format("fork-at-%u", generation).text, "");
    tw_data_folder_note_parent(&session->folders, folder.text, session->view.folder.text);
    if (session->kind.battles) {
        session->fork = folder;
        session->forked = tw_unnamed_tank(session->kind,
                                          tw_format("%s, fork", session->tank.card.crew.name).text);
    }
    tw_session_forget_other(session);
    tw_evolution_catch_up(&session->other, &session->view.evolution);
    call_other_parent(session);
    tw_notice_say(session->notice, "Forking at generation %u. The parent run is drawn in grey.",
                  generation);
    tw_trainer_fork(session->trainer, folder.text, generation, assignments, count);
    return true;
}

bool tw_session_import(TwSession *session, const TwPath files[TW_ROLES]) {
    TwError error;
    return switch_to(session, tw_data_folder_import(&session->folders, files, &error), &error,
                     "Going on with");
}

bool tw_session_compare(TwSession *session, const char *folder) {
    TwEvolution evolution = {0};
    TwError error;
    if (!tw_run_folder_load(&evolution, folder, &error)) {
        return tw_notice_alarm(session->notice, &error);
    }
    tw_session_forget_other(session);
    session->other = evolution;
    const TwTitle title = tw_data_folder_title(&session->folders, folder);
    tw_text_copy(session->other_name, sizeof session->other_name,
                 tw_title_or(&title, tw_path_name(folder)));
    return true;
}

const TwExam *tw_session_essay_level(TwSession *session) {
    return tw_reference_exam_read(&session->reference, &session->view.evolution, !session->trainer);
}

TwRuleSet tw_session_rules(const TwSession *session, TwRuleUse use) {
    const TwEvolution *evolution = &session->view.evolution;
    const uint32_t latest = evolution->history.generations;
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, latest ? latest : 1);
    return tw_rule_set_for(tw_settings_rule_set(&settings), use);
}

TwBattleDef tw_session_battle(TwSession *session, TwRuleSet rules, const TwArena *arena) {
    return tw_battle_under(
        rules, arena,
        tw_random_key(session->view.evolution.seed, TW_FOR_SHOW, 1, session->battles++));
}
