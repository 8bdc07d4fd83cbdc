/* Menus of what is built in and what the user has saved. */
#ifndef TW_APP_PARTS_MENUS_H
#define TW_APP_PARTS_MENUS_H

#include "app/model/crew_choice.h"
#include "app/model/rival.h"
#include "app/model/roster.h"
#include "app/screen/context.h"

#define TW_THIS_RUN "this run"

TwCrewChoice tw_crew_choice(const char *label, const char *source);

/* The crew gets the label for its name, and the parts that were picked. */
bool tw_crew_choice_load(const TwContext *ctx, const TwCrewChoice *choice, TwCrew *crew,
                         TwError *error);

/* Of the open run, for the player. */
TwRival tw_fair_rival(const TwContext *ctx);

/* As it comes, and with the parts that were picked. Other parts leave it with no rating. */
TwFoe tw_foe_as_it_comes(const TwContext *ctx, const TwCrewChoice *choice);
TwFoe tw_foe_of_choice(const TwContext *ctx, const TwCrewChoice *choice);

/* The pickers for its hull and its gun. */
void tw_crew_pickers(TwContext *ctx, const char *name, TwBox box, TwCrewChoice *choice);

/* Adds the files of that ending in a folder of the user's data, in falling order of name, with
 * their paths as values. `is_wanted` may be NULL. */
void tw_menu_add_files(TwContext *ctx, const char *folder, const char *ending,
                       bool (*is_wanted)(const char *path));

/* Adds the built-in ones and the user's, and makes the menu a gallery of their pictures. */
void tw_menu_add_arenas(TwContext *ctx);

/* A drop-down that opens that gallery. Says whether it has loaded one. */
bool tw_arena_menu(TwContext *ctx, const char *name, TwBox box, const char *shown, bool to_edit,
                   TwArena *arena);

/* The same for a widget that the caller has made. */
bool tw_choose_arena(TwContext *ctx, const char *name, bool clicked, TwArena *arena);

/* A built-in one's name gets a capital. */
TwFormatted tw_arena_title(const char *name);

/* The same as a tile with the picture of the arena. */
void tw_arena_picker(TwContext *ctx, const char *name, TwBox box, TwArena *arena);
/* Its gallery also offers {0}, a new arena in each round. */
void tw_round_arena_picker(TwContext *ctx, const char *name, TwBox box, TwArena *arena);
void tw_draw_arena_picture(const TwUi *ui, TwBox box, const TwArena *arena);

/* For a widget that the caller has made: a click opens the gallery of the built-in crews, the
 * user's tanks and the other runs. Says whether one was picked. The title must last. */
bool tw_choose_crew(TwContext *ctx, const char *name, bool clicked, const char *title,
                    TwCrewChoice *choice);

typedef enum TwCrewOffer {
    TW_OFFER_CREWS,
    TW_OFFER_RIVAL,  /* and the fair rival */
    TW_OFFER_PEOPLE, /* and the two players too */
} TwCrewOffer;

/* The same, for a battle that may have more than crews. */
bool tw_choose_from(TwContext *ctx, const char *name, bool clicked, const char *title,
                    TwCrewOffer offer, TwCrewChoice *choice);

/* The same with a tile that shows the choice, as app/parts/foe_tile.h draws it. */
bool tw_crew_menu_of(TwContext *ctx, const char *name, TwBox box, TwCrewOffer offer,
                     TwCrewChoice *choice);

#endif
