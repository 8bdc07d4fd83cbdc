/* Stands in for gfx/text.c, which needs SDL. */
#include <stdarg.h>
#include <stdio.h>

#include "gfx/text.h"

TwPhrase tw_phrase(const char *format, ...) {
    TwPhrase phrase;
    va_list values;
    va_start(values, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}
