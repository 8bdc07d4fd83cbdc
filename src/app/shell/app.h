/* The game, apart from the window that shows it: it takes keys and a pointer, and paints an image.
 * So it runs just as well with no display. */
#ifndef TW_APP_SHELL_APP_H
#define TW_APP_SHELL_APP_H

#include "app/model/fight_picker.h"
#include "app/model/player_control.h"
#include "app/model/preferences.h"
#include "app/model/reference_exam.h"
#include "app/model/session.h"
#include "app/shell/capture.h"
#include "app/shell/screen.h"
#include "gfx/painter.h"
#include "ui/widgets.h"

enum {
    TW_SLOWEST = -3, /* doublings of the normal speed */
    TW_FASTEST = 9,  /* which stands for as fast as it goes */
};

typedef enum TwDialog {
    TW_DIALOG_NONE,
    TW_DIALOG_HELP,
    TW_DIALOG_LOAD,
    TW_DIALOG_CROWD,
} TwDialog;

/* Between the transport and a screen that plays fights of its own. */
typedef struct TwSideshow {
    double steps;   /* to play in this frame */
    double seconds; /* that they stand for */
    int skip;       /* steps that the user asked to jump */
    bool restart;
    bool entered; /* the user has just come to the screen, and not back from one of its fights */
    uint32_t step, length; /* which the screen fills in */
    bool busy;             /* it has work left for the next frame, even if paused */
} TwSideshow;

typedef struct TwGame TwGame;
typedef struct TwSurvivalSession TwSurvivalSession;

struct TwApp {
    TwSession session;
    TwNotice notice;
    TwPreferences preferences;
    bool may_save_preferences;
    TwReferenceExam *yardstick;
    TwCapture capture;

    TwGame *game;
    TwSurvivalSession *colony;
    TwFightPicker match;
    TwSideshow sideshow;
    bool paused;
    bool held; /* by the pointer, on the timeline or on a tank, in the frame before */
    int speed;
    uint32_t tank; /* read it with tw_app_tank */
    TwCamera camera;
    bool following;
    bool overlays;             /* of the crews in a battle */
    bool tracks[TW_MAX_TANKS]; /* besides preferences.tracks, which shows them all */

    TwScreenId screen, came_from;
    void *states[TW_SCREEN_COUNT];
    uint32_t fork_at; /* a generation that the steering screen should offer to fork at, or 0 */
    TwDialog dialog;
    float scroll; /* rows of the dialog's list */
    bool quitting;

    TwUi ui;
    TwCanvas canvas;
    TwPainter painter;
    TwPicture picture; /* scratch, for one chart at a time */
    TwChartTheme chart_theme;
    double now;
    double budget; /* seconds that one fight, or one screen's fights, may take in a frame */
};

typedef struct TwAppDef {
    const char *data_folder; /* NULL: the user's */
    const char *folder;      /* of a run or a crowd to go on with; NULL for a new run */
    const TwRecipe *recipe;  /* of new runs */
    uint64_t seed;
    TwEngineDef engine;
    bool paused; /* evolution, as it is also behind a crowd that the window opens on */
    TwScreenId screen;
    const TwRecipe *crowd; /* of a new crowd to open on, with the seed; or NULL */
} TwAppDef;

TwApp *tw_app_create(const TwAppDef *def, TwError *error);

/* Shows a run and no more: it takes no input, trains nothing and touches no file. */
TwApp *tw_app_create_still(const TwEvolution *evolution, TwError *error);

/* Saves the run and the preferences, and frees the app even if that fails. */
bool tw_app_destroy(TwApp *app, TwError *error);

/* Moves on by that many seconds and lists a frame. Its size and the pointer are in pixels. */
void tw_app_frame(TwApp *app, int width, int height, TwPointer pointer, double seconds);

/* Brings app->painter's image up to date, and returns what changed. */
TwRect tw_app_paint(TwApp *app);

const TwEvolution *tw_app_evolution(const TwApp *app);

/* The chosen tank, or the first if this fight has too few. */
uint32_t tw_app_tank(const TwApp *app);

/* The person whose tank the keys that steer now belong to, or NULL. */
TwPlayer *tw_app_player(const TwApp *app);

/* Opens what was dropped on the window, or raises an alarm. */
void tw_app_drop(TwApp *app, const TwPath *paths, size_t count);

void tw_app_go(TwApp *app, TwScreenId screen);
void tw_app_next_fight(TwApp *app);

/* Shows two crews in the arena of that generation. */
void tw_app_pit(TwApp *app, uint32_t generation, const TwMember *first, const TwMember *second);

/* The largest scale at which the screens fit in that many pixels. */
float tw_largest_scale(int width, int height);

#endif
