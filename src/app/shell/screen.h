/* A screen fills the middle of the window. To add one, give it a file, a place in TwScreenId and in
 * the table of screen.c, and a key of the same name in actions.c. */
#ifndef TW_APP_SHELL_SCREEN_H
#define TW_APP_SHELL_SCREEN_H

#include "chart/picture.h"

typedef struct TwApp TwApp;
typedef struct TwAction TwAction;

typedef enum TwScreenId {
    TW_SCREEN_ARENA,
    TW_SCREEN_BRAIN,
    TW_SCREEN_CHARTS,
    TW_SCREEN_TIMELINE,
    TW_SCREEN_GENERATION,
    TW_SCREEN_GENOMES,
    TW_SCREEN_STEER,
    TW_SCREEN_BATTLE,
    TW_SCREEN_TEAMS,
    TW_SCREEN_GAUNTLET,
    TW_SCREEN_SURVIVAL,
    TW_SCREEN_EDITOR,
    TW_SCREEN_COUNT,
} TwScreenId;

/* Its state is all zeros at first, and again whenever another run takes over. */
typedef struct TwScreen {
    const char *name;
    size_t state_size;
    bool plays_its_own; /* fights: the transport then drives app->sideshow */
    bool rewinds;       /* those fights can be scrubbed */
    bool untabbed;      /* it is reached by way of the tab before it */
    /* A screen with keys of its own is not about the run: it has no sidebar, and a transport only
     * if it plays. Its keys go before the common ones. */
    const TwAction *keys;
    size_t key_count;
    void (*draw)(TwApp *app, void *state, TwBox box);
    /* The rest may be NULL. What has no end puts this in the transport, in place of its progress.
     */
    void (*readout)(TwApp *app, TwBox row);
    void (*enter)(TwApp *app), (*leave)(TwApp *app);
    bool (*close)(TwApp *app, void *state); /* for Escape; says if there was something to close */
    void (*release)(void *state);
} TwScreen;

extern const TwScreen TW_ARENA_SCREEN, TW_BRAIN_SCREEN, TW_CHARTS_SCREEN, TW_TIMELINE_SCREEN,
    TW_GENERATION_SCREEN, TW_GENOMES_SCREEN, TW_STEER_SCREEN, TW_BATTLE_SCREEN, TW_TEAMS_SCREEN,
    TW_GAUNTLET_SCREEN, TW_SURVIVAL_SCREEN, TW_EDITOR_SCREEN;

const TwScreen *tw_screen(TwScreenId id);

/* NULL past the last. */
const char *tw_screen_name(size_t index);

/* The error lists the names. */
bool tw_screen_find(const char *name, TwScreenId *id, TwError *error);

#endif
