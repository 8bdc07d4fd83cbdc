/* The page's clipboard, in place of SDL's, which reaches nothing outside the program. A browser
 * lets a page read the clipboard only when the user pastes, and that arrives as a dropped file. */
#include <SDL.h>

#include "platform/page.h"

/* The game copies nothing but tanks. */
int SDL_SetClipboardText(const char *text) {
    tw_page_copy_link(text);
    return 0;
}

char *SDL_GetClipboardText(void) {
    return SDL_strdup("");
}
