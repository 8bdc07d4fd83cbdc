/* Where frames are shown: display_desktop.c has a window, and display_page.c a web page's canvas.
 */
#ifndef TW_APP_SHELL_DISPLAY_H
#define TW_APP_SHELL_DISPLAY_H

#include "app/shell/app_shell.h"

typedef struct TwDisplay TwDisplay;

/* It draws on the graphics card, or with SDL's software renderer if that card is only emulated. */
TwDisplay *tw_display_open(const TwPreferences *preferences, TwError *error);

/* Takes NULL too. */
void tw_display_close(TwDisplay *display);

/* Before each frame: brings the display and the game into step, as in size and full screen. */
void tw_display_follow(TwDisplay *display, TwAppShell *shell);

/* Its size in pixels, and its width in the units of the pointer's place. */
void tw_display_size(const TwDisplay *display, int *width, int *height, int *units);
bool tw_display_is_hidden(const TwDisplay *display);

/* Its pixels to a pixel of the page's style, or to a unit of a window's size. */
float tw_display_density(const TwDisplay *display);

SDL_Renderer *tw_display_renderer(const TwDisplay *display);

/* Call it when the device has been lost, once all that the renderer made is freed. The display may
 * then have another renderer. */
void tw_display_recover(TwDisplay *display);

/* Shows what the renderer has drawn. */
void tw_display_show(TwDisplay *display);

typedef enum TwAfterFrame {
    TW_NEXT_FRAME, /* is due when the display can show it */
    TW_IDLE_FRAME, /* the next is due at the next input, or after TW_IDLE_SECONDS */
    TW_LAST_FRAME,
} TwAfterFrame;

typedef struct TwFrames {
    TwAfterFrame (*make)(void *context, double now);
    bool (*end)(void *context, TwError *error); /* after the last; it closes the display */
    void *context;
} TwFrames;

/* Has each frame made when it is due, and returns what `end` does. On the page it never returns,
 * and reports the end itself. */
bool tw_display_run(TwDisplay *display, TwFrames frames, TwError *error);

#define TW_IDLE_SECONDS 0.1

#endif
