/* The crowd of the survival screen, and the user's part in it. It outlasts a change of run, and
 * lives only while its screen is shown. Whatever fails leaves the present crowd going on, and
 * raises an alarm. */
#ifndef TW_APP_SURVIVAL_SURVIVAL_SESSION_H
#define TW_APP_SURVIVAL_SURVIVAL_SESSION_H

#include "app/parts/parts.h"
#include "run/survival_run.h"
#include "view/crowd_view.h"

/* The tank whose portrait is shown. */
typedef struct TwChosen {
    TwInhabitant who; /* a copy; its id is 0 if nobody is chosen */
    bool watched;     /* it was alive when it was chosen */
    bool pooled;      /* its death, if watched, brought it into the pool */
} TwChosen;

/* The user's time in a tank. */
typedef struct TwRide {
    TwPlayer pilot;
    uint32_t seat;               /* while the pilot is aboard */
    double boarded_at, ended_at; /* by app->now */
    TwLife life;                 /* of the latest ride, while its verdict is shown; else id 0 */
    bool gave_up;
    int speed; /* to go back to afterwards */
} TwRide;

/* The birth whose parents the wheel shows. */
typedef struct TwSpin {
    TwLife child;
    double at;     /* by the scene's clock */
    float from[2]; /* where on the wheel each ball set out, and is now */
    float now[2];
} TwSpin;

/* What the dialog for a new crowd has been set to. */
typedef struct TwCrowdPlan {
    uint32_t neurons; /* a TwNeurons */
    TwArena arena;
} TwCrowdPlan;

struct TwSurvivalSession {
    TwSurvivalRun *run; /* NULL until its screen is first shown */
    bool unsaved;
    TwCrowdScene scene;
    int other_speed; /* the crowd's on any other screen, and the fights' on this one */
    double pace;     /* steps a second that were really made, of late */
    bool behind;     /* not all of the last frame's steps fitted in it */
    bool opening;    /* a new crowd sets its own speed, until the user does */
    int opening_speed;
    uint64_t opening_ends; /* the step; 0 until that is known */

    TwCamera camera;
    bool panned; /* and so the camera has let go of the chosen tank */
    TwLens lens; /* of the latest frame */
    TwChosen chosen;
    TwRole shown_network;
    TwRide ride;
    TwSpin spin;
    TwCrowdPlan plan;
};

TwSurvivalSession *tw_survival_session_create(void);

/* Saves, and frees the colony even if that fails. */
bool tw_survival_session_destroy(TwApp *app, TwError *error);

/* Takes over the run, and shows it. The one before it is saved and closed. */
void tw_survival_session_adopt(TwApp *app, TwSurvivalRun *run);

/* These need a run. */
const TwSurvival *tw_survival_session_world(const TwSurvivalSession *colony);
const TwCrowd *tw_survival_session_crowd(const TwSurvivalSession *colony);

/* Plays as much as app->sideshow asks for, and as fits in a frame. */
void tw_survival_session_play(TwApp *app);

/* The last tenth of the dead; all 0 until a crowd's worth has died, since the first to die are no
 * fair sample. */
TwLifeMeans tw_survival_session_lately(const TwSurvivalSession *colony);

/* The place in the pool of the tank with that id, or TW_NOBODY. */
uint32_t tw_pool_member(const TwCrowd *crowd, uint64_t id);

/* A living tank or a member of the pool, by its id. Says whether there is one. */
bool tw_survival_session_choose(TwApp *app, uint64_t id);

/* Its seat, or TW_NOBODY if it is dead or nobody is chosen. */
uint32_t tw_survival_session_chosen_seat(const TwSurvivalSession *colony);

/* Puts a guest among them, and chooses it. */
void tw_survival_session_release(TwApp *app, const TwCrew *crew, const char *name);

/* Puts the user in a new tank, or ends that tank's life. */
void tw_survival_session_board(TwApp *app);
void tw_survival_session_alight(TwApp *app);

/* Puts the verdict on a ride away, and goes back to watching. */
void tw_survival_session_end_verdict(TwApp *app);

/* Lines for app/shell/status.h. */
void tw_survival_session_status(const TwApp *app, TwBuffer *out);

#endif
