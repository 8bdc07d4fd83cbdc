/* Names the keys that are pressed. A hotkey is the character that the layout types; on a layout
 * without Latin letters it is the key in that character's place on a US keyboard. A name is a sign
 * or a digit; or else SDL's name for the key, after "Ctrl+" or "Shift+" if that is held. */
#ifndef TW_APP_SHELL_KEYBOARD_H
#define TW_APP_SHELL_KEYBOARD_H

#include <SDL.h>

#include "base/format.h"

/* Text input lets an input method swallow keys, so it is on only for typing, and outside a tank
 * where signs cannot be known without it. Call this once a frame. */
void tw_keyboard_choose_input(bool in_tank, bool typing);

/* Of SDL_KEYDOWN or SDL_TEXTINPUT. Empty if the event is no hotkey. `awaits_text` starts false, and
 * notes that the latest key has no name until its character comes. In a field, Delete repeats. */
TwFormatted tw_keyboard_name(bool *awaits_text, const SDL_Event *event, bool in_field);

#endif
