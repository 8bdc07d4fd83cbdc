/* The game, apart from the window that shows it: it takes keys and a pointer, and paints an image.
 * So it runs just as well with no display. It knows the screens only by their table. */
#ifndef TW_APP_SHELL_APP_SHELL_H
#define TW_APP_SHELL_APP_SHELL_H

#include "app/model/garage.h"
#include "app/screen/action.h"
#include "app/shell/capture.h"
#include "app/shell/navigation.h"
#include "gfx/painter.h"
#include "ui/frame.h"

enum {
    TW_MAX_KEY_GROUPS = TW_OWN_KEY_GROUPS + 7
};

typedef struct TwAppShell {
    TwContext ctx; /* first, so that the shell's own actions can find the rest */
    TwSession session;
    TwGarage garage;
    TwNotice notice;
    TwError error;
    TwPreferences preferences;
    TwPreferencesFile preferences_file;
    TwFightPicker picker;
    TwUi ui;
    TwCanvas canvas;
    TwPainter painter;
    TwCapture capture;
    TwNavigation navigation;
    TwAction screen_keys[2 * TW_MAX_SCREENS];
    TwKeyGroup keys[TW_MAX_KEY_GROUPS + 1];
    TwPath unpacked; /* the temporary folder of the zips that were dropped, or "" */
    float density;   /* pixels to the system's own point; 1 unless the window says otherwise */
    bool touched;    /* the latest pointer was a finger */
    double now;
    bool was_unsaved; /* something waited to be saved in the frame before */
    TwError warning;  /* what quitting would lose, as the user was last told */
    double warned_until;
    bool quitting;
} TwAppShell;

typedef struct TwAppShellDef {
    const char *data_folder; /* NULL: the user's */
    const char *folder;      /* of a run to go on with; NULL for a new run */
    bool resumes;           /* with no folder, it goes on with the player's tank, if there is one */
    const TwRecipe *recipe; /* of a new run */
    uint64_t seed;
    TwEngineDef engine;
    bool paused;         /* evolution */
    const TwPath *paths; /* to open as if dropped; it is a failure if none opens */
    size_t path_count;
    TwDestination first[2]; /* to go to at the start, in turn, from where the run is at home */
    /* Or NULL. With one, the window shows only its battles: it trains nothing, and opens neither
     * runs nor the garage. Of the fields above it reads the data folder and the recipe. */
    TwHost *host;
} TwAppShellDef;

TwAppShell *tw_app_shell_create(const TwAppShellDef *def, TwError *error);

/* Shows a run and no more: it trains nothing and writes no file. */
TwAppShell *tw_app_shell_create_still(const TwEvolution *evolution, TwError *error);

/* Saves everything, and frees the shell even if that fails. */
bool tw_app_shell_destroy(TwAppShell *shell, TwError *error);

/* Moves on by that many seconds and lists a frame. Its size and the pointer are in pixels. */
void tw_app_shell_frame(TwAppShell *shell, int width, int height, TwPointer pointer,
                        double seconds);

/* Brings the painter's image up to date, and says whether it changed. A window has no need of it.
 */
bool tw_app_shell_paint(TwAppShell *shell);

/* Saves the frame, if a picture or a GIF is wanted. */
void tw_app_shell_capture(TwAppShell *shell);

/* A key by the name that an action would give it. A field that has the keyboard goes first. */
void tw_app_shell_key(TwAppShell *shell, const char *key);

/* Opens what was dropped on the window, or raises an alarm. Says if any of it opened. */
bool tw_app_shell_drop(TwAppShell *shell, const TwPath *paths, size_t count);
void tw_app_shell_forget_unpacked(TwAppShell *shell);

void tw_app_shell_go(TwAppShell *shell, TwDestination destination);

/* Sets `quitting`. But if that would lose work of which the user has not been warned, it raises an
 * alarm instead. */
void tw_app_shell_quit(TwAppShell *shell);

/* The state of the game as lines of `key = value`, for tests that drive the real window. A widget's
 * line is `@NAME = x y width height`, in pixels. */
void tw_status_write(const TwAppShell *shell, TwBuffer *out);

#endif
