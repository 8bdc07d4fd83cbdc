/* The icon in the title bar and the task bar. */
#ifndef TW_APP_SHELL_WINDOW_ICON_H
#define TW_APP_SHELL_WINDOW_ICON_H

#include <SDL.h>

void tw_window_set_icon(SDL_Window *window);

#endif
