#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void finish(TwError *error, TwError *text, const char *format, va_list arguments) {
    const size_t used = strlen(text->message);
    vsnprintf(text->message + used, sizeof text->message - used, format, arguments);
    *error = *text;
}

bool tw_fail(TwError *error, const char *format, ...) {
    TwError text = {""};
    va_list arguments;
    va_start(arguments, format);
    finish(error, &text, format, arguments);
    va_end(arguments);
    return false;
}

bool tw_fail_at(TwError *error, const char *file, uint32_t line, const char *format, ...) {
    TwError text;
    if (line > 0) {
        snprintf(text.message, sizeof text.message, "%.600s:%u: ", file, line);
    } else {
        snprintf(text.message, sizeof text.message, "%.600s: ", file);
    }
    va_list arguments;
    va_start(arguments, format);
    finish(error, &text, format, arguments);
    va_end(arguments);
    return false;
}

bool tw_check_version(const char *what, uint32_t version, uint32_t ours, TwError *error) {
    return version <= ours ||
           tw_fail(error, "written by a newer Tank Wars (%s %u; this one has %u)", what, version,
                   ours);
}
