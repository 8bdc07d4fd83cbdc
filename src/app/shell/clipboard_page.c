/* The page's clipboard, in place of SDL's, which reaches nothing outside the program. */
#include <SDL.h>

#include "platform/page.h"

/* The game copies nothing but tanks and bouts. */
int SDL_SetClipboardText(const char *text) {
    tw_page_copy_link(text);
    return 0;
}

/* A browser answers later. Until then this gives NULL, and the answer comes as a paste. */
char *SDL_GetClipboardText(void) {
    char *text = tw_page_take_paste();
    if (!text) {
        tw_page_ask_for_paste();
    }
    return text;
}
