/* The table of screens. */
#ifndef TW_APP_SCREENS_H
#define TW_APP_SCREENS_H

#include "app/screen/screen.h"

enum {
    TW_MAX_SCREENS = 24
};

/* In the order of their tabs and pages, and then NULL. */
extern const TwScreen *const TW_SCREENS[TW_MAX_SCREENS + 1];

/* Of a row of that table. A tab leads to its first screen. */
static inline bool tw_begins_tab(const TwScreen *const *screen) {
    return screen == TW_SCREENS || screen[-1]->tab != (*screen)->tab;
}

/* NULL past the last. */
const char *tw_screen_name(size_t index);

/* NULL if there is none; the error then lists the names. */
const TwScreen *tw_screen_find(const char *name, TwError *error);

#endif
