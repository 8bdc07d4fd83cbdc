/* The state of the survival screen, and the parts that share it. */
#ifndef TW_APP_SURVIVAL_SURVIVAL_STATE_H
#define TW_APP_SURVIVAL_SURVIVAL_STATE_H

#include "app/playback/crowd_player.h"
#include "app/screen/screen.h"
#include "app/survival/opening.h"

/* The birth whose parents the wheel shows. */
typedef struct TwWheelSpin {
    TwLife child;
    double at;     /* by the scene's clock */
    float from[2]; /* where on the wheel each ball set out, and is now */
    float now[2];
} TwWheelSpin;

typedef struct TwSurvivalState {
    TwViewport view;
    TwCrowdPlayer player; /* which has no run until the screen is first shown */
    bool shown;
    bool save_asked; /* by the user, who is told when it is done */
    int other_speed; /* the crowd's on any other screen, and the fights' on this one */
    TwOpening opening;
    uint64_t chosen;    /* the id, in the frame before */
    int watching_speed; /* to go back to after driving */
    double drove_until; /* by the interface's clock */
    TwRole shown_network;
    TwWheelSpin spin;
    uint32_t new_neurons; /* a TwNeurons; these two are set in the dialog for a new crowd */
    TwArena new_arena;
} TwSurvivalState;

/* Its arena, with the name tags and the news. */
void tw_survival_field(TwContext *ctx, TwBox card);

/* How the crowd is doing: a row of figures, and the charts of its lifetimes and families. */
void tw_survival_figures(TwContext *ctx, TwBox row);
void tw_lifetimes_panel(TwContext *ctx, TwBox card);
void tw_families_panel(TwContext *ctx, TwBox card);

/* The chosen tank: how it fares or how it ended, its brain, and unless `brief` its ancestry. */
void tw_tank_panel(TwContext *ctx, TwBox card, bool brief);

/* The least that it needs. */
float tw_tank_panel_height(const TwUi *ui, const TwCrowdPlayer *player);

/* The gene pool as a roulette wheel, with a ball on each parent of the latest birth. */
void tw_wheel_panel(TwContext *ctx, TwBox card);
float tw_wheel_panel_height(const TwUi *ui); /* the least */

/* Opens the dialog for a new or a saved crowd, set to what the present crowd has. */
void tw_crowd_dialog(TwContext *ctx);

/* Goes on with the crowd of last time. If there is none, or it cannot be used, it starts one. */
void tw_saved_crowds_resume(TwContext *ctx);

/* Fails only for a recipe that cannot be run. With nowhere to save, it raises an alarm and starts
 * the crowd all the same. */
bool tw_saved_crowds_start(TwContext *ctx, const TwRecipe *recipe, uint64_t seed, TwError *error);

/* Goes on with the crowd in any folder, where it is. A window that trains nothing only reads it. */
bool tw_saved_crowds_open(TwContext *ctx, const char *folder, TwError *error);

/* Saves it if it has changed. Also notes one of the user's own as the one to go on with next time.
 */
bool tw_saved_crowds_save(TwContext *ctx, TwError *error);

/* For each frame in which there is a crowd. Says whether a save that was asked for is done. */
bool tw_saved_crowds_poll(TwContext *ctx);

/* Saves the chosen tank as a run, which serves as a crew. It raises an alarm if it cannot. */
bool tw_saved_crowds_keep_chosen(TwContext *ctx, TwPath *folder);

static inline TwCrowdPlayer *tw_crowd_player_of(const TwContext *ctx) {
    return &((TwSurvivalState *)ctx->state)->player;
}

#endif
