/* The keys that work on every screen with the features that they need. */
#ifndef TW_APP_SHELL_COMMON_KEYS_H
#define TW_APP_SHELL_COMMON_KEYS_H

#include "app/screen/action.h"

extern const TwKeyGroup TW_TANK_KEYS, TW_EVOLUTION_KEYS, TW_PLAYBACK_KEYS, TW_VIEW_KEYS;

#endif
