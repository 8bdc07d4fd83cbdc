/* Where frames are shown: display_desktop.c has a window, and display_page.c a web page's canvas.
 */
#ifndef TW_APP_SHELL_DISPLAY_H
#define TW_APP_SHELL_DISPLAY_H

#include "app/shell/app_shell.h"

typedef struct TwDisplay TwDisplay;

TwDisplay *tw_display_open(const TwPreferences *preferences, TwError *error);

/* Takes NULL too. */
void tw_display_close(TwDisplay *display);

/* Before each frame: brings the display and the game into step, as in size and full screen. */
void tw_display_follow(TwDisplay *display, TwAppShell *shell);

/* Its size in pixels, and its width in the units of the pointer's place. */
void tw_display_size(const TwDisplay *display, int *width, int *height, int *units);
bool tw_display_is_hidden(const TwDisplay *display);

/* Shows the part of the image that has changed, which is not empty. If `reset`, the display has
 * lost what it was given before, and that part is the whole. */
void tw_display_show(TwDisplay *display, const TwImage *image, TwRect changed, bool reset);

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
