/* The states of all screens, and going from one to another. */
#ifndef TW_APP_SHELL_NAVIGATION_H
#define TW_APP_SHELL_NAVIGATION_H

#include "app/screen/context.h"
#include "app/screens.h"

/* Start from {0}, and call tw_navigation_reset. */
typedef struct TwNavigation {
    void *states[TW_MAX_SCREENS];
    const TwScreen *came_from; /* where Escape leads */
} TwNavigation;

/* Where Escape leads from that tab, unless the user came from somewhere to return to. */
const TwScreen *tw_home_screen(const TwContext *ctx, TwTab from);

/* Gives a new state to each screen that has none, or whose state ends with the run. */
void tw_navigation_reset(TwNavigation *navigation, TwContext *ctx);

/* Follows ctx->destination, and whatever that leads to. */
void tw_navigation_follow(TwNavigation *navigation, TwContext *ctx);

void tw_navigation_poll(TwNavigation *navigation, TwContext *ctx);

/* Offers a file to the shown screen and then the others, and says whether one took it. */
bool tw_navigation_drop(TwNavigation *navigation, TwContext *ctx, const char *path);

/* Every screen saves what it can. The error tells of each failure. */
bool tw_navigation_save(TwNavigation *navigation, TwContext *ctx, TwError *error);
void tw_navigation_free(TwNavigation *navigation);

#endif
