/* The crowds in the user's data folder, and what comes out of one as a file. */
#include <assert.h>
#include <string.h>

#include "app/survival/survival_state.h"
#include "platform/system.h"
#include "run/run.h"
#include "store/recipe_file.h"
#include "store/text.h"

static const char LATEST[] = "latest.txt"; /* among them: the name of the one to go on with */

static TwPath in_crowds(const TwContext *ctx, const char *name) {
    return tw_path_join(tw_path_join(ctx->session->folders.data.text, TW_CROWDS_FOLDER).text, name);
}

static bool is_open(const TwContext *ctx, const char *folder) {
    const TwSurvivalRun *run = tw_crowd_player_of(ctx)->run;
    return run && tw_paths_agree(folder, tw_survival_run_folder(run));
}

/* If the note cannot be written, the crowd is still in the list of saved ones. */
static void note_latest(const TwContext *ctx) {
    const TwPath folder = tw_system_true_path(tw_survival_run_folder(tw_crowd_player_of(ctx)->run));
    const char *name = tw_path_name(folder.text);
    if (name[0] && is_open(ctx, in_crowds(ctx, name).text)) {
        tw_file_write(in_crowds(ctx, LATEST).text, name, strlen(name), TW_IGNORE_ERROR);
    }
}

static bool read_latest(const TwContext *ctx, TwPath *folder) {
    TwText text;
    if (!tw_text_open(&text, in_crowds(ctx, LATEST).text, TW_PATH_MAX, TW_IGNORE_ERROR)) {
        return false;
    }
    const char *name = tw_text_next_line(&text);
    *folder = in_crowds(ctx, name ? name : LATEST);
    tw_text_close(&text);
    return tw_path_is_folder(folder->text);
}

bool tw_saved_crowds_save(TwContext *ctx, TwError *error) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    if (!player->unsaved || !tw_survival_run_folder(player->run)[0]) {
        return true;
    }
    player->unsaved = !tw_survival_run_save(player->run, error);
    note_latest(ctx);
    return !player->unsaved;
}

static void replace(TwContext *ctx, TwSurvivalRun *run) {
    tw_alarm_unless(ctx, tw_saved_crowds_save(ctx, ctx->error));
    tw_crowd_player_open(tw_crowd_player_of(ctx), run, ctx->notice);
    if (ctx->session->trainer) {
        note_latest(ctx);
    }
}

bool tw_saved_crowds_start(TwContext *ctx, const TwRecipe *recipe, uint64_t seed, TwError *error) {
    TwPath folder;
    TwError unsaved = {""};
    TwSurvivalRun *run = NULL;
    if (ctx->session->trainer && tw_data_folder_new_path(&ctx->session->folders, TW_CROWDS_FOLDER,
                                                         "crowd", "", &folder, &unsaved)) {
        run = tw_survival_run_create(folder.text, recipe, seed, &unsaved);
    }
    const bool unplaced = !run && ctx->session->trainer;
    run = run ? run : tw_survival_run_create(NULL, recipe, seed, error);
    if (!run) {
        return false;
    }
    replace(ctx, run);
    if (unplaced) {
        tw_fail(&unsaved, "%s\nThis crowd will not be saved.", unsaved.message);
        tw_notice_alarm(ctx->notice, &unsaved);
    }
    return true;
}

bool tw_saved_crowds_open(TwContext *ctx, const char *folder, TwError *error) {
    if (is_open(ctx, folder)) {
        return true;
    }
    /* Saving at once finds a folder that cannot be written, while there is nothing to lose. */
    TwSurvivalRun *run = ctx->session->trainer ? tw_survival_run_open(folder, error)
                                               : tw_survival_run_peek(folder, error);
    if (!run || !tw_survival_run_save(run, error)) {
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
    TwRun *run = NULL;
    if (tw_data_folder_new_path(&ctx->session->folders, TW_RUNS_FOLDER,
                                tw_format("tank-%llu", (unsigned long long)who->life.id).text, "",
                                folder, ctx->error)) {
        run = tw_run_of_crew(folder->text, &who->crew, tw_fresh_seed(), ctx->error);
    }
    tw_run_close(run);
    return tw_alarm_unless(ctx, run != NULL);
}
