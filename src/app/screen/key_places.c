#include "app/screen/key_places.h"

#include <SDL.h>

enum {
    LATIN_LETTERS = 20 /* of the 26, which make a layout a Latin one */
};

bool tw_layout_is_latin(void) {
    int letters = 0;
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; place++) {
        const SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)place);
        letters += code >= SDLK_a && code <= SDLK_z;
    }
    return letters >= LATIN_LETTERS;
}

TwFormatted tw_name_places(const char *text) {
    TwFormatted named = {""};
    for (bool braced = false; *text; text++) {
        if (*text == '{' || *text == '}') {
            braced = *text == '{';
            continue;
        }
        const SDL_Keycode code =
            braced && *text >= 'A' && *text <= 'Z' && tw_layout_is_latin()
                ? SDL_GetKeyFromScancode((SDL_Scancode)(SDL_SCANCODE_A + *text - 'A'))
                : 0;
        SDL_strlcat(named.text,
                    code > SDLK_SPACE && !(code & SDLK_SCANCODE_MASK) ? SDL_GetKeyName(code)
                                                                      : (char[]){*text, '\0'},
                    sizeof named.text);
    }
    return named;
}
