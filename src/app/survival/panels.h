/* The parts of the survival screen. */
#ifndef TW_APP_SURVIVAL_PANELS_H
#define TW_APP_SURVIVAL_PANELS_H

#include "app/playback/crowd_player.h"
#include "app/screen/context.h"
#include "view/family_colours.h"

/* The arena of the survival screen, with its name tags and news. */
void tw_survival_field(TwContext *ctx, const TwCrowdPlayer *player, bool opening, TwBox card);

/* How a crowd is doing: a row of figures, and the charts of its lifetimes and families. */
void tw_survival_figures(TwContext *ctx, const TwCrowd *crowd, TwBox row);
void tw_lifetimes_panel(TwContext *ctx, const TwCrowd *crowd, TwBox card);
void tw_families_panel(TwContext *ctx, const TwCrowd *crowd, const TwFamilyColours *colours,
                       TwBox card);

/* The chosen tank of a crowd: how it fares or how it ended, its brain and its ancestry. `role` is
 * the network that it shows. */
void tw_portrait_panel(TwContext *ctx, TwCrowdPlayer *player, TwRole *role, TwBox card);

/* The least that it needs. */
float tw_portrait_height(const TwCrowdPlayer *player);

/* The birth whose parents the wheel shows. */
typedef struct TwSpin {
    TwLife child;
    double at;     /* by the scene's clock */
    float from[2]; /* where on the wheel each ball set out, and is now */
    float now[2];
} TwSpin;

/* The gene pool as a roulette wheel, with a ball on each parent of the latest birth. */
void tw_wheel_panel(TwContext *ctx, TwCrowdPlayer *player, TwSpin *spin, TwBox card);

/* What the dialog for a new or a saved crowd has been set to. */
typedef struct TwCrowdPlan {
    TwCrowdPlayer *player;
    uint32_t neurons; /* a TwNeurons */
    TwArena arena;
} TwCrowdPlan;

/* Sets the plan to what the present crowd has, and opens the dialog. */
void tw_crowd_dialog(TwContext *ctx, TwCrowdPlan *plan, TwCrowdPlayer *player);

#endif
