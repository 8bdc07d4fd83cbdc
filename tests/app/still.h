/* The game with a run that is bred beforehand, and no trainer. */
#ifndef TW_TESTS_APP_STILL_H
#define TW_TESTS_APP_STILL_H

#include "app/frames.h"
#include "store/arena_file.h"
#include "support/runs.h"

#define FIGHTER                                                                                    \
    "scoring=battles battle_steps=20 battle_senses=on tracking=on own_motion=on trigger=on "       \
    "hidden=8 exam_every=0 battle_exam_every=1 battle_exam_battles=4"

static inline TwAppShell *still_shell(const char *settings, uint32_t generations) {
    TwEvolution evolution = small_run(1, "exam_fights=2");
    evolution.recipe.exam_arenas = tw_exam_arenas();
    set_stage(&evolution.recipe, 1, settings);
    evolve(&evolution, generations);
    TwError error;
    TwAppShell *shell = tw_app_shell_create_still(&evolution, &error);
    assert_non_null(shell);
    tw_evolution_free(&evolution);
    return shell;
}

#endif
