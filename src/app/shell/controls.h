/* Reads the keys and the gamepads that steer a tank. */
#ifndef TW_APP_SHELL_CONTROLS_H
#define TW_APP_SHELL_CONTROLS_H

#include <SDL.h>

#include "app/shell/app_shell.h"

/* Says whether the event was a press meant for the tank or a button of a gamepad, and so is dealt
 * with. It also opens and closes gamepads as they come and go. */
bool tw_controls_take(TwAppShell *shell, const SDL_Event *event);

TwControls tw_controls_read(void);

#endif
