/* The parts of the garage's screen. All but the shelf need a tank to be there. */
#ifndef TW_APP_GARAGE_GARAGE_PANELS_H
#define TW_APP_GARAGE_GARAGE_PANELS_H

#include "app/screen/context.h"

static inline TwGarageTank *tw_chosen_in_garage(const TwContext *ctx) {
    return &ctx->garage->tanks[ctx->garage->chosen];
}

static inline bool tw_is_my_tank(const TwContext *ctx, const TwGarageTank *tank) {
    return tank->generation > 0 && tw_same_run(tank->file.text, tw_session_my_tank(ctx->session));
}

/* Of the chosen tank. The last two are cut from the top of the box. */
void tw_hero_portrait(TwContext *ctx, TwBox box);
void tw_hero_figures(TwContext *ctx, TwBox *box);
void tw_hero_paints(TwContext *ctx, TwBox *box);

/* The height that suits the shelf, in that room for the whole screen. */
float tw_shelf_height(const TwContext *ctx, TwBox room);

/* A tile for each tank. `reveal` scrolls to the chosen one. */
void tw_shelf(TwContext *ctx, TwBox box, bool reveal);

/* In place of the shelf: arrows, and a gallery of all the tanks. */
void tw_tank_switcher(TwContext *ctx, TwBox row);

#endif
