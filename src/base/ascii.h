/* Letter case that no locale changes. In a Turkish one, strcasecmp parts "IDLE" from "idle". */
#ifndef TW_BASE_ASCII_H
#define TW_BASE_ASCII_H

#include <stdbool.h>

static inline char tw_ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool tw_ascii_is_letter(char c) {
    return tw_ascii_lower(c) >= 'a' && tw_ascii_lower(c) <= 'z';
}

/* Whether the two differ at most in the case of their ASCII letters. */
static inline bool tw_same_word(const char *a, const char *b) {
    while (*a != '\0' && tw_ascii_lower(*a) == tw_ascii_lower(*b)) {
        a++;
        b++;
    }
    return tw_ascii_lower(*a) == tw_ascii_lower(*b);
}

#endif
