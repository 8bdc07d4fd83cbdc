/* The crowds in the user's data folder, and what comes into a crowd or out of it as a file. */
#ifndef TW_APP_SURVIVAL_SAVED_CROWDS_H
#define TW_APP_SURVIVAL_SAVED_CROWDS_H

#include "app/parts/paged_menu.h"
#include "app/survival/survival_session.h"

/* Goes on with the crowd of last time. If there is none, or it cannot be used, it starts one. */
void tw_saved_crowds_resume(TwApp *app);

/* Fails only for a recipe that cannot be run. With nowhere to save, it raises an alarm and starts
 * the crowd all the same. */
bool tw_saved_crowds_start(TwApp *app, const TwRecipe *recipe, uint64_t seed, TwError *error);

/* Goes on with the crowd in any folder, where it is. */
bool tw_saved_crowds_open(TwApp *app, const char *folder, TwError *error);

/* Also notes a crowd of the library as the one to go on with next time. */
bool tw_saved_crowds_save(TwApp *app, TwError *error);

/* A TwPagedMenuFiller of its crowds but the open one, newest first. */
void tw_saved_crowds_list(TwApp *app, TwPagedMenu *shelf);

/* Opens a crowd; or, on the survival screen, releases a crew. False if the file is for neither. */
bool tw_saved_crowds_drop(TwApp *app, const char *path);

/* Saves the chosen tank as a run, which serves as a crew. It raises an alarm if it cannot. */
bool tw_saved_crowds_keep_chosen(TwApp *app, TwPath *folder);

#endif
