/* The crowds in the user's data folder, and what comes out of one as a file. */
#include <assert.h>
#include <string.h>

#include "app/survival/survival_state.h"
#include "platform/system.h"
#include "run/run.h"
#include "store/recipe_file.h"
#include "store/text.h"

static TwPath in_crowds(const TwContext *ctx, const char *name) {
    return tw_path_join(tw_path_join(ctx->session->folders.data.text, TW_CROWDS_FOLDER).text, name);
}

static bool is_open(const TwContext *ctx, const char *folder) {
    const TwSurvivalRun *run = tw_crowd_player_of(ctx)->run;
    return run && tw_paths_agree(folder, tw_survival_run_folder(run));
}

static void note_latest(const TwContext *ctx) {
    const TwPath folder = tw_system_true_path(tw_survival_run_folder(tw_crowd_player_of(ctx)->run));
    const char *name = tw_path_name(folder.text);
    if (name[0] && is_open(ctx, in_crowds(ctx, name).text)) {
        tw_saving_write(&ctx->session->folders.saving, "the crowd",
                        in_crowds(ctx, TW_LATEST_CROWD).text, name, strlen(name));
    }
}

/* With no note to read there is a new crowd, and the others are still listed. */
static bool read_latest(const TwContext *ctx, TwPath *folder) {
    TwText text;
    if (!tw_text_open(&text, in_crowds(ctx, TW_LATEST_CROWD).text, TW_PATH_MAX, TW_IGNORE_ERROR)) {
        return false;
    }
    const char *name = tw_text_next_line(&text);
    *folder = in_crowds(ctx, name ? name : TW_LATEST_CROWD);
    tw_text_close(&text);
    return tw_path_is_folder(folder->text);
}

static bool write_crowd(void *run, const char *path, TwError *error) {
    (void)path;
    return tw_survival_run_save(run, error);
}

static void close_crowd(void *run) {
    tw_survival_run_close(run);
}

static bool save_open_crowd(TwContext *ctx) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    const TwPath folder = tw_path_of(tw_survival_run_folder(player->run));
    player->unsaved = false;
    return !folder.text[0] || tw_saving_add(&ctx->session->folders.saving, "the crowd", folder.text,
                                            (TwSave){write_crowd, .data = player->run});
}

bool tw_saved_crowds_save(TwContext *ctx, TwError *error) {
    (void)error;
    if (tw_crowd_player_of(ctx)->unsaved) {
        save_open_crowd(ctx);
    }
    return true;
}

bool tw_saved_crowds_poll(TwContext *ctx) {
    bool saved = false;
    /* A save that has failed is tried again by way of the data folder, which tells the cause. */
    return tw_survival_run_poll(tw_crowd_player_of(ctx)->run, &saved, TW_IGNORE_ERROR)
               ? saved
               : save_open_crowd(ctx);
}

/* A crowd that cannot be saved stays in memory until it can. */
static void replace(TwContext *ctx, TwSurvivalRun *run) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    TwSaving *saving = &ctx->session->folders.saving;
    const TwPath folder = tw_path_of(player->run ? tw_survival_run_folder(player->run) : "");
    for (size_t i = saving->count; i-- > 0;) {
        if (saving->waiting[i].save.data == player->run) {
            tw_saving_cancel(saving, saving->waiting[i].path.text);
            player->unsaved = true;
        }
    }
    if (folder.text[0] && player->unsaved) {
        tw_saving_add(saving, tw_format("the crowd %s", tw_path_name(folder.text)).text,
                      folder.text, (TwSave){write_crowd, player->run, .release = close_crowd});
        player->run = NULL;
    }
    tw_crowd_player_open(player, run, ctx->notice);
    if (ctx->session->trainer) {
        save_open_crowd(ctx);
        note_latest(ctx);
    }
}

bool tw_saved_crowds_start(TwContext *ctx, const TwRecipe *recipe, uint64_t seed, TwError *error) {
    const TwPath folder =
        tw_data_folder_unused_path(&ctx->session->folders, TW_CROWDS_FOLDER, "crowd", "");
    TwSurvivalRun *run = tw_survival_run_create_unsaved(ctx->session->trainer ? folder.text : NULL,
                                                        recipe, seed, error);
    if (run) {
        replace(ctx, run);
    }
    return run != NULL;
}

bool tw_saved_crowds_open(TwContext *ctx, const char *folder, TwError *error) {
    if (is_open(ctx, folder)) {
        return true;
    }
    TwSaving *saving = &ctx->session->folders.saving;
    const TwPath path = tw_system_true_path(folder);
    const TwSave *waiting = tw_saving_find(saving, path.text);
    if (waiting && waiting->release == close_crowd) {
        TwSurvivalRun *unsaved = waiting->data;
        tw_saving_withdraw(saving, path.text);
        replace(ctx, unsaved);
        return true;
    }
    /* Outside the data folder, saving at once finds one that cannot be written, while there is
     * nothing to lose. */
    const bool own = tw_paths_agree(tw_path_beside(folder, ".").text, in_crowds(ctx, ".").text);
    TwSurvivalRun *run = ctx->session->trainer ? tw_survival_run_open(folder, error)
                                               : tw_survival_run_peek(folder, error);
    if (!run || (!own && !tw_survival_run_save(run, error))) {
        tw_survival_run_close(run);
        return tw_fail(error, "%s\nThat crowd is left as it is.", error->message);
    }
    replace(ctx, run);
    return true;
}

void tw_saved_crowds_resume(TwContext *ctx) {
    TwPath folder;
    TwError error;
    const bool live = ctx->session->trainer != NULL;
    if (live && read_latest(ctx, &folder)) {
        if (tw_saved_crowds_open(ctx, folder.text, &error)) {
            return;
        }
        tw_fail(&error, "%s This is a new one.", error.message);
        tw_notice_alarm(ctx->notice, &error);
    }
    TwRecipe recipe;
    const uint64_t seed = live ? tw_fresh_seed() : ctx->evolution->seed;
    const bool started = tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, &error) &&
                         tw_saved_crowds_start(ctx, &recipe, seed, &error);
    assert(started);
    (void)started;
    tw_recipe_free(&recipe);
}

bool tw_saved_crowds_keep_chosen(TwContext *ctx, TwPath *folder) {
    const TwIndividual *who = &tw_crowd_player_of(ctx)->chosen.who;
    TwRun *run = tw_run_of_crew(NULL, &who->crew, tw_fresh_seed(), ctx->error);
    if (run) {
        tw_data_folder_place(&ctx->session->folders, run,
                             tw_format("tank-%llu", (unsigned long long)who->life.id).text);
        *folder = tw_path_of(tw_run_folder(run));
        tw_data_folder_close_run(&ctx->session->folders, run);
    }
    return tw_alarm_unless(ctx, run != NULL);
}
