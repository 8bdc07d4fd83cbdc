#include "app/shell/navigation.h"

#include <assert.h>
#include <stdlib.h>

/* Lends the context to that screen. */
static void focus(const TwNavigation *navigation, TwContext *ctx, const TwScreen *screen) {
    size_t owner = 0;
    while (TW_SCREENS[owner] != (screen->parent ? screen->parent : screen)) {
        owner++;
    }
    ctx->state = navigation->states[owner];
    ctx->view = screen->features & TW_HAS_VIEWPORT ? ctx->state : &ctx->picker->view;
}

static void release(TwNavigation *navigation, size_t index) {
    if (navigation->states[index] && TW_SCREENS[index]->release) {
        TW_SCREENS[index]->release(navigation->states[index]);
    }
    free(navigation->states[index]);
}

const TwScreen *tw_home_screen(const TwContext *ctx, TwTab from) {
    return tw_screen_find(tw_trains_for_battle(ctx) && from != TW_TAB_LAB ? "watch" : "arena",
                          TW_IGNORE_ERROR);
}

void tw_navigation_reset(TwNavigation *navigation, TwContext *ctx) {
    for (size_t i = 0; TW_SCREENS[i]; i++) {
        const TwScreen *screen = TW_SCREENS[i];
        if (screen->parent || (navigation->states[i] && screen->outlasts_run)) {
            continue;
        }
        release(navigation, i);
        navigation->states[i] = tw_alloc(1, screen->state_size + 1);
        if (screen->init) {
            focus(navigation, ctx, screen);
            screen->init(ctx);
        }
    }
    focus(navigation, ctx, ctx->screen);
}

void tw_navigation_follow(TwNavigation *navigation, TwContext *ctx) {
    while (ctx->destination.screen) {
        TwDestination destination = ctx->destination;
        const TwScreen *from = ctx->screen;
        const TwScreen *to = tw_screen_find(destination.screen, TW_IGNORE_ERROR);
        assert(to);
        ctx->destination = (TwDestination){0};
        ctx->dialog = (TwDialog){0};
        destination.fresh = to != from && to != navigation->came_from;
        if (to != from || !destination.returns) {
            navigation->came_from = destination.returns ? from : tw_home_screen(ctx, to->tab);
        }
        if (to != from && from->leave) {
            from->leave(ctx);
        }
        ctx->screen = to;
        focus(navigation, ctx, to);
        if (to->enter) {
            to->enter(ctx, &destination);
        }
    }
}

void tw_navigation_poll(TwNavigation *navigation, TwContext *ctx) {
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if ((*screen)->poll) {
            focus(navigation, ctx, *screen);
            (*screen)->poll(ctx);
        }
    }
    focus(navigation, ctx, ctx->screen);
}

bool tw_navigation_drop(TwNavigation *navigation, TwContext *ctx, const char *path) {
    bool taken = ctx->screen->drop && ctx->screen->drop(ctx, path);
    for (const TwScreen *const *screen = TW_SCREENS; *screen && !taken; screen++) {
        focus(navigation, ctx, *screen);
        taken = *screen != ctx->screen && (*screen)->drop && (*screen)->drop(ctx, path);
    }
    focus(navigation, ctx, ctx->screen);
    return taken;
}

bool tw_navigation_save(TwNavigation *navigation, TwContext *ctx, TwError *error) {
    bool saved = true;
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        TwError failure;
        focus(navigation, ctx, *screen);
        if ((*screen)->save && !(*screen)->save(ctx, &failure)) {
            saved = tw_fail(error, "%s%s%s", saved ? "" : error->message, saved ? "" : "\n",
                            failure.message);
        }
    }
    focus(navigation, ctx, ctx->screen);
    return saved;
}

void tw_navigation_free(TwNavigation *navigation) {
    for (size_t i = 0; TW_SCREENS[i]; i++) {
        release(navigation, i);
    }
}
