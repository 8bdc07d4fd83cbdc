/* The crowds in the user's data folder, and what comes out of one as a file. */
#ifndef TW_APP_SURVIVAL_SAVED_CROWDS_H
#define TW_APP_SURVIVAL_SAVED_CROWDS_H

#include "app/playback/crowd_player.h"
#include "app/screen/context.h"

#define TW_CROWDS_FOLDER "crowds"

/* Goes on with the crowd of last time. If there is none, or it cannot be used, it starts one. */
void tw_saved_crowds_resume(TwContext *ctx, TwCrowdPlayer *player);

/* Fails only for a recipe that cannot be run. With nowhere to save, it raises an alarm and starts
 * the crowd all the same. */
bool tw_saved_crowds_start(TwContext *ctx, TwCrowdPlayer *player, const TwRecipe *recipe,
                           uint64_t seed, TwError *error);

/* Goes on with the crowd in any folder, where it is. A window that trains nothing only reads it. */
bool tw_saved_crowds_open(TwContext *ctx, TwCrowdPlayer *player, const char *folder,
                          TwError *error);

/* Saves it if it has changed. Also notes one of the user's own as the one to go on with next time.
 */
bool tw_saved_crowds_save(TwContext *ctx, TwCrowdPlayer *player, TwError *error);

/* Saves the chosen tank as a run, which serves as a crew. It raises an alarm if it cannot. */
bool tw_saved_crowds_keep_chosen(TwContext *ctx, const TwCrowdPlayer *player, TwPath *folder);

#endif
