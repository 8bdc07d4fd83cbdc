/* The keys that never reach the game on the web page. packaging/web/keys.js holds them back. */
#ifndef TW_APP_SCREEN_BROWSER_KEYS_H
#define TW_APP_SCREEN_BROWSER_KEYS_H

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

static inline bool tw_key_is_browsers(const char *key) {
#ifdef TW_PAGE
    const char *plain = strncmp(key, "Shift+", 6) == 0 ? key + 6 : key;
    return (plain[0] == 'F' && isdigit((unsigned char)plain[1])) ||
           (strncmp(key, "Ctrl+", 5) == 0 && !strchr("ZYACV", key[5]));
#else
    (void)key;
    return false;
#endif
}

#endif
