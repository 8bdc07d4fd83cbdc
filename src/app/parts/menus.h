/* Menus of what is built in and what the user has saved. */
#ifndef TW_APP_PARTS_MENUS_H
#define TW_APP_PARTS_MENUS_H

#include "app/model/crew_choice.h"
#include "app/screen/context.h"

#define TW_THIS_RUN "this run"

TwCrewChoice tw_crew_choice(const char *label, const char *source);

/* The crew gets the label for its name, and the parts that were picked. */
bool tw_crew_choice_load(const TwContext *ctx, const TwCrewChoice *choice, TwCrew *crew,
                         TwError *error);

/* The build that it comes with. False if only loading it would tell. */
bool tw_crew_choice_build(const TwContext *ctx, const TwCrewChoice *choice, TwBuild *build);

/* The pickers for its hull and its gun. */
void tw_crew_pickers(TwContext *ctx, const char *name, TwBox box, TwCrewChoice *choice);

/* Adds them with their builds, and their names as values. */
void tw_menu_add_builtin_crews(TwMenu *menu);

/* Adds the files of that ending in a folder of the user's data, in falling order of name, with
 * their paths as values. `is_wanted` may be NULL. */
void tw_menu_add_files(TwContext *ctx, const char *folder, const char *ending,
                       bool (*is_wanted)(const char *path));

/* Adds the built-in ones and the user's. */
void tw_menu_add_arenas(TwContext *ctx);

/* Says whether it has loaded one. */
bool tw_arena_menu(TwContext *ctx, const char *name, TwBox box, const char *shown, bool to_edit,
                   TwArena *arena);

/* The open run, the garage, the built-in crews and the other runs. Says whether one was picked. */
bool tw_crew_menu(TwContext *ctx, const char *name, TwBox box, TwCrewChoice *choice);

#endif
