#include "app/shell/keyboard.h"

#include <ctype.h>

#include "app/screen/key_places.h"

/* By place, from SDL_SCANCODE_A on. Spaces stand for the keys that have names. */
static const char US_KEYS[] = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";
static const char US_SHIFTED[] = "abcdefghijklmnopqrstuvwxyz!@#$%^&*()     _+{}| :\"~<>?";
static const char KEYPAD[] = "/*-+ 1234567890."; /* from SDL_SCANCODE_KP_DIVIDE on */

static bool is_letter(SDL_Keycode code) {
    return code >= SDLK_a && code <= SDLK_z;
}

/* The layout is the US one, or has no Latin letters. */
static bool goes_by_place(void) {
    bool us = true;
    for (int i = 0; US_KEYS[i]; i++) {
        const SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)(SDL_SCANCODE_A + i));
        us = us && (US_KEYS[i] == ' ' || code == US_KEYS[i]);
    }
    return us || !tw_layout_is_latin();
}

void tw_keyboard_choose_input(bool in_tank, bool typing) {
    const bool wanted = typing || (!in_tank && !goes_by_place());
    if (wanted && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!wanted && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

/* The key's symbol, or 0 if only text input can tell what it types. */
static SDL_Keycode symbol_of(const SDL_Keysym *key, bool control) {
    const SDL_Scancode place = key->scancode;
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
        return place == SDL_SCANCODE_KP_ENTER ? SDLK_RETURN
                                              : KEYPAD[place - SDL_SCANCODE_KP_DIVIDE];
    }
    const bool on_us = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH;
    const SDL_Keycode us = on_us ? US_KEYS[place - SDL_SCANCODE_A] : 0;
    if (us == ' ' || (!on_us && (key->sym & SDLK_SCANCODE_MASK))) {
        return key->sym;
    }
    if (key->mod & (KMOD_RALT | KMOD_MODE)) { /* AltGr */
        return 0;
    }
    if (on_us && goes_by_place()) {
        return key->mod & KMOD_SHIFT ? US_SHIFTED[place - SDL_SCANCODE_A] : us;
    }
    /* A Latin layout may lack a letter or two, and may have its digits only with Shift. */
    const bool lacking =
        is_letter(us) && !is_letter(key->sym) && SDL_GetScancodeFromKey(us) == SDL_SCANCODE_UNKNOWN;
    if ((lacking && (control || key->sym > SDLK_DELETE)) || (control && isdigit(us))) {
        return us;
    }
    return is_letter(key->sym) || (key->sym < SDLK_DELETE && !SDL_IsTextInputActive()) ? key->sym
                                                                                       : 0;
}

TwFormatted tw_keyboard_name(bool *awaits_text, const SDL_Event *event, bool in_field) {
    if (event->type == SDL_TEXTINPUT) {
        const char *text = event->text.text;
        const bool sign =
            !text[1] && (ispunct((unsigned char)text[0]) || isdigit((unsigned char)text[0]));
        return tw_format("%s", *awaits_text && sign ? text : "");
    }
    const SDL_Keysym *key = &event->key.keysym;
    const bool control = key->mod & (KMOD_CTRL | KMOD_GUI);
    const bool alt_gr = key->mod & (KMOD_RALT | KMOD_MODE); /* which Windows sends with Ctrl */
    const bool modifier = key->scancode >= SDL_SCANCODE_LCTRL && key->scancode <= SDL_SCANCODE_MODE;
    const SDL_Keycode code = key->sym == SDLK_DELETE ? key->sym : symbol_of(key, control);
    const bool sign = code > SDLK_SPACE && code < SDLK_DELETE && !is_letter(code);
    const bool repeats = sign || code == SDLK_LEFT || code == SDLK_RIGHT || code == SDLK_UP ||
                         code == SDLK_DOWN || code == SDLK_BACKSPACE ||
                         (in_field && code == SDLK_DELETE);
    *awaits_text = !code && (!control || alt_gr) && !(key->mod & KMOD_LALT);
    if (!code || modifier || (key->mod & KMOD_ALT) || (event->key.repeat && !repeats)) {
        return (TwFormatted){""};
    }
    /* Over SDL 3, a letter's name is what Shift makes of it, if the layout has it at all. */
    const char capital[] = {(char)(code - SDLK_a + 'A'), '\0'};
    const bool shifted = key->mod & KMOD_SHIFT && !sign;
    return tw_format("%s%s",
                     control   ? "Ctrl+"
                     : shifted ? "Shift+"
                               : "",
                     is_letter(code) ? capital : SDL_GetKeyName(code));
}
