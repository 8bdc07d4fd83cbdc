#include "run/survival_run.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/file.h"
#include "platform/pool.h"
#include "store/crowd_file.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "tankwars/version.h"

/* A copy of what is to be saved, and the outcome. It is the writing thread's until `done`. */
typedef struct Write {
    TwCrowd *crowd;
    TwCrowdMetadata metadata;
    TwBuffer rows; /* stay for the next write if the log could not take them */
    TwError notice, error;
    bool ok;
    atomic_bool done;
} Write;

struct TwSurvivalRun {
    TwSurvival *survival;
    TwCrowdMetadata metadata;
    TwPath folder;
    TwFolderLock lock;
    bool locked;
    bool founded;  /* the folder has a crowd in it */
    TwBuffer rows; /* of the log, since the last save */
    TwAutosave autosave;
    TwError notice;
    Write write;
    pthread_t writer;
    bool writing;       /* the writer has yet to be joined */
    bool in_background; /* the save that is being begun need not be waited for */
    bool requested;     /* by tw_survival_run_save_soon, and not yet begun */
    bool answering;     /* the latest write is for such a request */
    bool unreported;    /* tw_survival_run_poll has not told its outcome */
};

static bool has_folder(const TwSurvivalRun *run) {
    return run->folder.text[0] != '\0';
}

static void *write_folder(void *context) {
    TwSurvivalRun *run = context;
    Write *write = &run->write;
    const char *folder = run->folder.text;
    write->ok = tw_folder_check_lock(folder, &run->lock, &write->error) &&
                tw_life_log_append(folder, &write->metadata.log, &write->rows, &write->notice,
                                   &write->error);
    if (write->ok) {
        tw_buffer_free(&write->rows);
        write->ok = tw_crowd_folder_save(folder, write->crowd, &write->metadata, &write->notice,
                                         &write->error);
    }
    atomic_store(&write->done, true);
    return NULL;
}

/* Waits for the write under way, if there is one, and takes in its outcome. */
static void finish_write(TwSurvivalRun *run) {
    if (run->writing) {
        pthread_join(run->writer, NULL);
        run->writing = false;
    }
    if (run->write.crowd) {
        run->metadata.log = run->write.metadata.log;
        run->metadata.record_hash = run->write.metadata.record_hash;
        run->notice = run->write.notice.message[0] ? run->write.notice : run->notice;
        run->autosave.unsaved = run->autosave.unsaved || !run->write.ok;
        tw_recipe_free(&run->write.metadata.recipe);
        free(run->write.crowd);
        run->write.crowd = NULL;
    }
}

/* The crowd goes first, so that no kill leaves a folder with only a log. */
static bool found(TwSurvivalRun *run, const TwCrowd *crowd, TwError *error) {
    run->locked = run->locked || tw_folder_claim(&run->folder, &run->lock, error);
    run->founded = run->locked && tw_crowd_folder_save(run->folder.text, crowd, &run->metadata,
                                                       &run->notice, error);
    return run->founded;
}

static bool save(void *context, TwError *error) {
    TwSurvivalRun *run = context;
    Write *write = &run->write;
    if (!has_folder(run)) {
        return true;
    }
    finish_write(run);
    if (!run->founded && !found(run, tw_survival_settle(run->survival), &write->error)) {
        write->ok = false;
        run->unreported = run->in_background;
        atomic_store(&write->done, true);
        return tw_fail(error, "%s", write->error.message);
    }
    write->crowd = tw_duplicate(tw_survival_settle(run->survival), 1, sizeof *write->crowd);
    write->metadata = run->metadata;
    write->metadata.recipe = (TwRecipe){0};
    tw_recipe_copy(&write->metadata.recipe, &run->metadata.recipe);
    tw_buffer_append(&write->rows, run->rows.size > 0 ? run->rows.data : "", run->rows.size);
    tw_buffer_free(&run->rows);
    write->notice.message[0] = '\0';
    atomic_store(&write->done, false);
    run->unreported = run->in_background;
    run->writing = run->in_background && tw_thread_start(&run->writer, write_folder, run) == 0;
    if (run->writing) {
        return true;
    }
    write_folder(run);
    finish_write(run);
    return write->ok || tw_fail(error, "%s", write->error.message);
}

/* Begins a save that is due or was asked for, once the outcome of the last has been told. */
static void save_in_background(TwSurvivalRun *run) {
    if (!run->unreported) {
        run->in_background = true;
        run->answering = run->requested;
        /* tw_survival_run_poll tells the outcome. */
        (run->requested ? tw_autosave_now : tw_autosave_if_due)(&run->autosave, TW_IGNORE_ERROR);
        run->in_background = run->requested = false;
    }
}

/* After each call that changes the crowd. */
static void log_events(TwSurvivalRun *run) {
    const TwCrowd *crowd = tw_survival_crowd(run->survival);
    uint32_t count;
    const TwLifeEvent *events = tw_survival_events(run->survival, &count);
    for (uint32_t i = 0; has_folder(run) && i < count; i++) {
        if (events[i].life.id <= crowd->settings.survival.logged_lives) {
            tw_life_log_row(&run->rows, crowd->steps, &events[i]);
        }
    }
    run->autosave.unsaved = true;
}

static TwSurvivalRun *lock_folder(const char *folder, TwError *error) {
    TwFolderLock lock = {0};
    if (folder && !tw_folder_lock(folder, &lock, error)) {
        return NULL;
    }
    TwSurvivalRun *run = tw_alloc(1, sizeof *run);
    run->folder = tw_path_of(folder ? folder : "");
    run->lock = lock;
    run->locked = run->founded = folder != NULL;
    run->autosave = tw_autosave_start(save, run, &run->notice);
    return run;
}

/* Nobody drives a player's tank that was stored. */
static void start_world(TwSurvivalRun *run, TwCrowd *crowd) {
    run->survival = tw_survival_create(crowd);
    log_events(run);
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        if (crowd->slots[slot].alive && crowd->slots[slot].life.origin == TW_ORIGIN_PLAYER) {
            tw_survival_run_dismiss(run, slot);
        }
    }
}

/* It makes `folder` now, or `later` at a save. Either or both are NULL. */
static TwSurvivalRun *create(const char *folder, const char *later, const TwRecipe *recipe,
                             uint64_t seed, TwError *error) {
    if (recipe->change_count > 0) {
        tw_fail(error, "the recipe '%s' has stages, and survival has no generations to begin them",
                recipe->name);
        return NULL;
    }
    TwSurvivalRun *run =
        !folder || tw_folder_make(folder, error) ? lock_folder(folder, error) : NULL;
    if (!run) {
        return NULL;
    }
    tw_recipe_copy(&run->metadata.recipe, recipe);
    run->metadata.rules_version = TW_RULES_VERSION;
    TwCrowd *crowd =
        tw_crowd_create(&recipe->first, tw_recipe_arena(recipe, recipe->first.arena), seed);
    run->folder = later ? tw_path_of(later) : run->folder;
    if (folder && !(tw_run_folder_check_empty(folder, error) && found(run, crowd, error))) {
        free(crowd);
        tw_survival_run_close(run);
        return NULL;
    }
    start_world(run, crowd);
    return run;
}

TwSurvivalRun *tw_survival_run_create(const char *folder, const TwRecipe *recipe, uint64_t seed,
                                      TwError *error) {
    return create(folder, NULL, recipe, seed, error);
}

TwSurvivalRun *tw_survival_run_create_unsaved(const char *folder, const TwRecipe *recipe,
                                              uint64_t seed, TwError *error) {
    return create(NULL, folder, recipe, seed, error);
}

/* Takes NULL for the run too. */
static TwSurvivalRun *load(TwSurvivalRun *run, const char *folder, TwError *error) {
    TwCrowdMetadata metadata;
    TwCrowd *crowd = run ? tw_crowd_folder_load(folder, &metadata, error) : NULL;
    if (!crowd) {
        tw_survival_run_close(run);
        return NULL;
    }
    run->metadata = metadata;
    tw_crowd_folder_find_edits(folder, &run->metadata, crowd->seed);
    tw_run_folder_note_rules(folder, metadata.rules_version, &run->notice);
    start_world(run, crowd);
    return run;
}

TwSurvivalRun *tw_survival_run_open(const char *folder, TwError *error) {
    return load(lock_folder(folder, error), folder, error);
}

TwSurvivalRun *tw_survival_run_peek(const char *folder, TwError *error) {
    return load(lock_folder(NULL, error), folder, error);
}

void tw_survival_run_close(TwSurvivalRun *run) {
    if (run) {
        finish_write(run);
        tw_buffer_free(&run->write.rows);
        if (run->locked) {
            tw_folder_unlock(&run->lock);
        }
        tw_survival_destroy(run->survival);
        tw_recipe_free(&run->metadata.recipe);
        tw_buffer_free(&run->rows);
        free(run);
    }
}

const TwSurvival *tw_survival_run_world(const TwSurvivalRun *run) {
    return run->survival;
}

const TwRecipe *tw_survival_run_recipe(const TwSurvivalRun *run) {
    return &run->metadata.recipe;
}

const char *tw_survival_run_folder(const TwSurvivalRun *run) {
    return run->folder.text;
}

TwError *tw_survival_run_notice(TwSurvivalRun *run) {
    return &run->notice;
}

static bool advance(TwSurvivalRun *run, uint64_t limit) {
    const bool room = tw_survival_crowd(run->survival)->steps < limit;
    if (room) {
        tw_survival_step(run->survival);
        log_events(run);
    }
    return room;
}

bool tw_survival_run_step(TwSurvivalRun *run, TwError *error) {
    if (!advance(run, TW_MAX_SURVIVAL_STEPS)) {
        return tw_fail(error, "the crowd is at the limit of a million million steps");
    }
    save_in_background(run);
    return true;
}

void tw_survival_run_save_soon(TwSurvivalRun *run) {
    run->requested = true;
    save_in_background(run);
}

bool tw_survival_run_poll(TwSurvivalRun *run, bool *saved, TwError *error) {
    *saved = false;
    if (run->unreported && atomic_load(&run->write.done)) {
        finish_write(run);
        run->unreported = false;
        *saved = run->write.ok && run->answering;
        return run->write.ok || tw_fail(error, "%s", run->write.error.message);
    }
    save_in_background(run);
    return true;
}

bool tw_survival_run_until(TwSurvivalRun *run, uint64_t steps, TwWatcher watcher, TwError *error) {
    while (watcher.go_on(watcher.context) && advance(run, steps)) {
        tw_autosave_carry_on(&run->autosave, watcher);
    }
    return tw_autosave_finish(&run->autosave, watcher, error);
}

bool tw_survival_run_save(TwSurvivalRun *run, TwError *error) {
    return tw_autosave_now(&run->autosave, error);
}

bool tw_survival_run_change(TwSurvivalRun *run, const char *const *assignments, size_t count,
                            TwError *error) {
    TwRecipe changed;
    if (!tw_recipe_with(&changed, &run->metadata.recipe, 1, assignments, count, error)) {
        return false;
    }
    if (!tw_survival_change(run->survival, &changed.first, error)) {
        tw_recipe_free(&changed);
        return false;
    }
    tw_recipe_free(&run->metadata.recipe);
    run->metadata.recipe = changed;
    run->autosave.unsaved = true;
    return true;
}

uint32_t tw_survival_run_release(TwSurvivalRun *run, const TwCrew *crew, const char *name,
                                 TwError *error) {
    const uint32_t slot = tw_survival_release(run->survival, crew, name, error);
    log_events(run);
    return slot;
}

void tw_survival_run_dismiss(TwSurvivalRun *run, uint32_t slot) {
    tw_survival_dismiss(run->survival, slot);
    log_events(run);
}

void tw_survival_run_command(TwSurvivalRun *run, uint32_t slot, TwOrders orders) {
    tw_survival_command(run->survival, slot, orders);
}
