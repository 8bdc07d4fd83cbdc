/* What the shell lends to the screen that is shown, and where that screen wants to go next. */
#ifndef TW_APP_SCREEN_CONTEXT_H
#define TW_APP_SCREEN_CONTEXT_H

#include "app/model/crew_choice.h"
#include "app/model/folder_contents.h"
#include "app/model/garage.h"
#include "app/model/player_rating.h"
#include "app/model/session.h"
#include "app/playback/fight_picker.h"
#include "ui/menu.h"

typedef struct TwContext TwContext;
typedef struct TwScreen TwScreen;     /* app/screen/screen.h */
typedef struct TwSeries TwSeries;     /* app/parts/series.h */
typedef struct TwKeyGroup TwKeyGroup; /* app/screen/action.h */

/* What a screen has. It decides the bars round it, and which of the common keys work there. */
typedef enum TwFeature {
    TW_HAS_RUN = 1 << 0,      /* the run's keys work, and its fight goes on, seen or not */
    TW_HAS_SIDEBAR = 1 << 1,  /* and the keys that look into that fight */
    TW_HAS_VIEWPORT = 1 << 2, /* of its own, with which its state begins */
    TW_HAS_TRANSPORT = 1 << 3,
    TW_HAS_END = 1 << 4, /* what it plays can be begun again */
    TW_HAS_CAMERA = 1 << 5,
    TW_HAS_DRIVING = 1 << 6, /* the user can get into a tank */
    TW_HAS_FIGURES = 1 << 9, /* it shows the rating or the style of the run's tank */
    /* It draws its battle over all of ctx->ui->area, and its own transport. Its box is the room
     * under the top bar, which lies over the battle and leaves with the other bars (ui/bars.h). */
    TW_FILLS_WINDOW = 1 << 10,
    TW_HAS_MATCH = TW_HAS_RUN | TW_HAS_VIEWPORT | TW_HAS_TRANSPORT | TW_HAS_END | TW_HAS_CAMERA,
    TW_HAS_LAB = TW_HAS_RUN | TW_HAS_SIDEBAR | TW_HAS_TRANSPORT | TW_HAS_END | TW_HAS_CAMERA,
    /* One of these two holds at any moment. */
    TW_WHILE_ABOARD = 1 << 7,
    TW_WHILE_WATCHING = 1 << 8,
} TwFeature;

/* A screen to go to, and what to open there. Its pointers must last until the frame ends. */
typedef struct TwDestination {
    const char *screen; /* NULL stays */
    bool returns;       /* Escape comes back from there */
    bool fresh;       /* set by the shell: it comes from another screen, and not by such a return */
    bool join;        /* puts the user in a tank */
    TwSeries *series; /* which that screen takes over */
    const TwArena *arena;
    const char *path;  /* for the garage, also the line of a card */
    const char *opens; /* in place of all else: a path to open as if it were dropped */
    const TwRecipe *recipe;
    uint64_t seed;
    uint32_t generation;
} TwDestination;

/* {0} is none. */
typedef struct TwDialog {
    const char *name;
    void (*draw)(TwContext *ctx);
    void (*accept)(TwContext *ctx); /* for Return, or NULL */
} TwDialog;

/* A widget that was used on a run which is still being fetched. {0} is none. */
typedef struct TwFetching {
    TwFormatted widget;
    TwCrewChoice run;
    bool shown; /* the widget has been, in this frame; else the wait ends */
} TwFetching;

/* Another program, whose battles are all that the window shows. */
typedef struct TwHost {
    /* Before each frame. It may set a destination. False closes the window. */
    bool (*follow)(struct TwHost *host, TwContext *ctx);
} TwHost;

struct TwContext {
    TwUi *ui;
    TwCanvas *canvas;
    TwNotice *notice;
    TwError *error; /* scratch, for the call that tw_alarm_unless is given */
    TwPreferences *preferences;
    TwSession *session;
    TwGarage *garage;
    const TwEvolution *evolution; /* of the session's run */
    TwFightPicker *picker;        /* and the fight that is shown of it */
    TwTransport transport;
    TwPlayerRating rating;
    TwHost *host; /* NULL in the game */

    const TwScreen *screen;
    void *state;            /* that screen's own */
    TwViewport *view;       /* its own too, or else the picker's */
    const TwKeyGroup *keys; /* its own, the common ones, and then {0} */
    TwDialog dialog;
    TwFetching fetching;
    TwFolderContents browsed; /* last, by tw_browse_dialog */
    const char *browsing_title;
    TwPath opened;             /* scratch, for the path of `destination` */
    TwDestination destination; /* which the shell follows after the frame or the key */
};

/* Plays a frame of the screen's viewport, unless the user is in a tank behind a dialog. */
void tw_context_play(TwContext *ctx);

/* Whether the playback is at its end while the transport plays on, so that another is due. */
bool tw_has_played_out(const TwContext *ctx, const TwPlayback *playback);

bool tw_is_aboard(const TwContext *ctx);

/* The user, if the keys that steer now belong to a tank; else NULL. */
TwPlayer *tw_steering_player(const TwContext *ctx);

/* Whether the open run is one of battles. */
bool tw_trains_for_battle(const TwContext *ctx);

/* The champion of that generation, with the name and the colours of the run. */
TwCard tw_own_tank(const TwContext *ctx, uint32_t generation);

uint32_t tw_latest_generation(const TwContext *ctx);

/* Those that the run's next generation will have. */
TwSettings tw_next_settings(const TwContext *ctx);

/* A generation that the run has reached. 0 stands for the latest, whichever that is. */
uint32_t tw_picked_generation(const TwContext *ctx, uint32_t picked);

/* A file of the data folder in which a screen remembers its state. Empty where nothing is saved. */
TwPath tw_state_path(const TwContext *ctx, const char *name);

/* Raises an alarm unless that file was `loaded`, and empties the path of one that must be left. */
void tw_state_loaded(TwContext *ctx, TwPath *path, bool loaded);

/* Reads the player's rating again, since another window may have changed it. */
void tw_recall_rating(TwContext *ctx);

/* Raises an alarm with ctx->error unless `done`, which it returns. */
bool tw_alarm_unless(TwContext *ctx, bool done);

/* Raises an alarm if that fails. */
bool tw_copy_to_clipboard(TwContext *ctx, const char *text);

/* One formatted line, as tw_draw_text_in draws it. */
void tw_label(const TwContext *ctx, TwBox box, TwTextStyle style, const char *format, ...)
    TW_PRINTF(4);

/* For a widget that opens a run, in each frame. `used` is NULL, or the run that it has just been
 * used on. Returns that run once it can be read, which on the web page may be some frames later. */
const TwCrewChoice *tw_once_fetched(TwContext *ctx, const char *widget, const TwCrewChoice *used);

/* Opens the dialog, or closes it if it is open. */
void tw_dialog_toggle(TwContext *ctx, TwDialog dialog);

/* Keeps the pointer from the screen, and returns the room below the title. That has the given size,
 * or as much of it as the window allows. */
TwBox tw_dialog_begin(TwContext *ctx, float width, float height, const char *title);

/* A dialog that holds a paragraph, and under it room of that height, which it returns. */
TwBox tw_dialog_of_text(TwContext *ctx, const char *title, const char *text, float height);

#endif
