/* What the shell adds to every screen: the bars round it, the help, and the common keys. */
#ifndef TW_APP_SHELL_PANELS_H
#define TW_APP_SHELL_PANELS_H

#include "app/screen/action.h"

/* The tabs, and the buttons that are always there. */
void tw_top_bar(TwContext *ctx, TwBox box, bool recording);
float tw_top_bar_height(const TwUi *ui);

/* The pages of the tab, if it has several, cut from the top of the box. */
void tw_page_bar(TwContext *ctx, TwBox *box);

/* Its room is cut from the top of the box, while something cannot be saved. */
TwBox tw_unsaved_room(const TwContext *ctx, TwBox *box);
void tw_unsaved_bar(TwContext *ctx, TwBox bar);

/* Works the menus by that key of the keyboard or a gamepad, if it is for them. */
bool tw_menu_key(TwContext *ctx, const char *key);

/* Beside the screens about the run: the state of evolution, the scores and the fitness curves. */
void tw_sidebar(TwContext *ctx, TwBox box);

/* Opens "How to play", which leads to the keys that are in force; or closes either. */
void tw_toggle_help(TwContext *ctx);

/* The keys that work on every screen with the features that they need. */
extern const TwKeyGroup TW_TANK_KEYS, TW_EVOLUTION_KEYS, TW_PLAYBACK_KEYS, TW_VIEW_KEYS;

#endif
