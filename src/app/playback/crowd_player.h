/* The playback of a crowd, which has no way back. Whatever fails leaves the crowd going on, and
 * raises an alarm. */
#ifndef TW_APP_PLAYBACK_CROWD_PLAYER_H
#define TW_APP_PLAYBACK_CROWD_PLAYER_H

#include "app/playback/playback.h"
#include "run/survival_run.h"
#include "ui/notice.h"
#include "view/crowd_scene.h"

/* The tank whose portrait is shown, which may have died. */
typedef struct TwChosenLife {
    TwIndividual who; /* a copy; its id is 0 if nobody is chosen */
    bool watched;     /* it was alive when it was chosen */
    bool pooled;      /* its death, if watched, brought it into the pool */
} TwChosenLife;

/* Start from {0}, and open a run. */
typedef struct TwCrowdPlayer {
    TwPlayback playback;
    TwSurvivalRun *run;
    const TwSurvival *world; /* of that run */
    const TwCrowd *crowd;
    TwNotice *notice;
    bool unsaved;
    bool is_new; /* until the screen has taken it up */
    TwCrowdScene scene;
    TwChosenLife chosen;
    TwLife driven; /* the user's latest life, until its id is set to 0 */
    bool gave_up;
    double pace;           /* steps a second that are really made */
    int64_t frame_began;   /* the step at which the frame before did */
    TwTransport requested; /* of that frame */
} TwCrowdPlayer;

/* Takes over the run, and closes the one before it without saving. NULL only closes. */
void tw_crowd_player_open(TwCrowdPlayer *player, TwSurvivalRun *run, TwNotice *notice);

/* A living tank or a member of the pool, by its id; 0 is nobody. Says whether there is one. */
bool tw_crowd_player_choose(TwCrowdPlayer *player, uint64_t id);

/* Puts a guest among them, and chooses it. With no crew it is a tank for the user. */
bool tw_crowd_player_admit(TwCrowdPlayer *player, const TwCrew *crew);

/* Ends the life of the user's tank. */
void tw_crowd_player_get_out(TwCrowdPlayer *player);

/* The last tenth of the dead; all 0 until a crowd's worth has died, since the first to die are no
 * fair sample. */
TwLifeMeans tw_crowd_lately(const TwCrowd *crowd);

/* The place in the pool of the tank with that id, or TW_NOBODY. */
uint32_t tw_pool_member(const TwCrowd *crowd, uint64_t id);

/* Such as "Tank 412", or a guest's name. `name` may be "". */
TwFormatted tw_life_title(const TwLife *life, const char *name);

#endif
