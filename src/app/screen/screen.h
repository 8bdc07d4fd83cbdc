/* A screen fills the middle of the window. To add one, give it a file and a row in app/screens.c.
 */
#ifndef TW_APP_SCREEN_SCREEN_H
#define TW_APP_SCREEN_SCREEN_H

#include "app/screen/action.h"

enum {
    TW_OWN_KEY_GROUPS = 2
};

/* A tab of the window, whose screens are its pages. */
typedef enum TwTab {
    TW_TAB_LAB,
    TW_TAB_WATCH,
    TW_TAB_WORKSHOP,
    TW_TAB_GARAGE,
    TW_TAB_PLAY,
    TW_TAB_EDITOR,
} TwTab;

struct TwScreen {
    const char *name; /* for destinations, --screen and its button */
    TwTab tab;
    const char *key, *label, *help;
    const char *hints;                  /* for the help, or NULL for the usual ones */
    const TwScreen *parent;             /* or NULL. It shares the state of that one. */
    unsigned features;                  /* TwFeatures */
    TwKeyGroup keys[TW_OWN_KEY_GROUPS]; /* which go before the common ones */
    const TwAction *shortcut; /* or NULL. It works on other screens, and only sets a destination. */
    size_t state_size;        /* ctx->state is all zeros at first */
    bool outlasts_run;        /* else its state begins again when another run takes over */
    void (*draw)(TwContext *ctx, TwBox box);
    /* The rest may be NULL. These five are also called while another screen is shown. */
    void (*init)(TwContext *ctx);
    void (*poll)(TwContext *ctx);                   /* in every frame */
    bool (*drop)(TwContext *ctx, const char *path); /* says if the file was for it */
    bool (*save)(TwContext *ctx, TwError *error);   /* before quitting */
    void (*release)(void *state);

    void (*enter)(TwContext *ctx, const TwDestination *destination); /* also from itself */
    void (*leave)(TwContext *ctx);
    void (*restart)(TwContext *ctx);            /* begins again what it plays */
    bool (*close)(TwContext *ctx);              /* for Escape; says if something was open */
    void (*readout)(TwContext *ctx, TwBox row); /* in the transport, in place of progress */
    void (*status)(const TwContext *ctx, TwBuffer *out); /* lines for tw_status_write */
};

/* The others are laid out for a phone too. */
static inline bool tw_needs_full_layout(const TwScreen *screen) {
    return screen->tab == TW_TAB_LAB || screen->tab == TW_TAB_EDITOR;
}

/* Those of the screen that is shown, at this moment. */
static inline unsigned tw_features(const TwContext *ctx) {
    return ctx->screen->features | (tw_is_aboard(ctx) ? TW_WHILE_ABOARD : TW_WHILE_WATCHING);
}

/* The one that rays, tracks and networks are shown of: beside the sidebar the run's fight, else the
 * screen's own. */
static inline TwViewport *tw_inspected_view(const TwContext *ctx) {
    return ctx->screen->features & TW_HAS_SIDEBAR ? &ctx->picker->view : ctx->view;
}

static inline uint32_t tw_chosen_tank(const TwContext *ctx) {
    return tw_inspected_view(ctx)->playback->chosen;
}

#endif
