/* The game with a real trainer, and the scratch folder for its data. */
#ifndef TW_TESTS_APP_LIVE_H
#define TW_TESTS_APP_LIVE_H

#include "app/frames.h"
#include "platform/clock.h"
#include "store/crew_file.h"
#include "store/recipe_file.h"
#include "support/runs.h"
#include "support/scratch.h"

/* Makes frames of a step each until the condition holds. */
#define play_until(shell, condition)                                                               \
    for (const double deadline = tw_clock_now() + 300; !(condition); play_frame(shell, deadline))

/* Trainers and jobs have a low priority, so frames that never sleep would starve them. */
static inline void play_frame(TwAppShell *shell, double deadline) {
    assert_true(tw_clock_now() < deadline);
    tw_clock_sleep(0.002);
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 1.0 / TW_STEPS_PER_SECOND);
}

/* Returns once the run of that recipe has a generation. */
static inline TwAppShell *launch_recipe(const char *name, TwAppShellDef def) {
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, name, &error));
    def.data_folder = ".";
    def.recipe = &recipe;
    def.seed = 1;
    TwAppShell *shell = tw_app_shell_create(&def, &error);
    assert_works(shell != NULL);
    tw_recipe_free(&recipe);
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a failed assertion does not return */
    play_until(shell, shell->ctx.evolution->history.generations > 0) {
    }
    return shell;
}

/* As a launch with no arguments, but a new run is a tiny one of battles, which is paused once it
 * has a generation. */
static inline TwAppShell *launch(void) {
    return launch_recipe(TW_TEST_DATA "/quick-fighter.ini",
                         (TwAppShellDef){.resumes = true,
                                         .engine = {.threads = 1, .test_every_edge = true},
                                         .paused = true});
}

static inline void leave(TwAppShell *shell) {
    TwError error;
    assert_works(tw_app_shell_destroy(shell, &error));
}

static inline void train_to(TwAppShell *shell, uint32_t generation) {
    const TwPace pace = shell->session.pace;
    tw_session_set_pace(&shell->session, TW_PACE_FLAT_OUT);
    tw_session_pause(&shell->session, false);
    play_until(shell, shell->ctx.evolution->history.generations >= generation) {
    }
    tw_session_pause(&shell->session, true);
    tw_session_set_pace(&shell->session, pace);
}

static inline TwCard card_of(const char *crew, const char *name) {
    TwCard card;
    TwError error;
    assert_works(tw_crew_load_card(&card, crew, &error) && tw_card_rename(&card, name, &error));
    return card;
}

/* Of the garage's tanks that are only a card. */
static inline size_t cards_in(const TwAppShell *shell) {
    return shell->garage.count - shell->garage.bred;
}

static inline TwGarageTank *card_at(const TwAppShell *shell, size_t index) {
    return &shell->garage.tanks[shell->garage.bred + index];
}

static inline void drop(TwAppShell *shell, const char *path) {
    const TwPath dropped = tw_path_join(".", path);
    tw_app_shell_drop(shell, &dropped, 1);
}

#endif
