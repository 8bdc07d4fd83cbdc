#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool tw_fail(TwError *error, const char *format, ...) {
    TwError text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.message, sizeof text.message, format, arguments);
    va_end(arguments);
    *error = text;
    return false;
}

bool tw_fail_at(TwError *error, const char *file, uint32_t line, const char *format, ...) {
    TwError cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return line > 0 ? tw_fail(error, "%.600s:%u: %s", file, line, cause.message)
                    : tw_fail(error, "%.600s: %s", file, cause.message);
}

bool tw_fail_in(TwError *error, const char *file) {
    return tw_fail_at(error, file, 0, "%s", error->message);
}

bool tw_check_version(const char *what, uint32_t version, uint32_t ours, TwError *error) {
    return version <= ours ||
           tw_fail(error, "written by a newer Tank Wars (%s %u; this one has %u)", what, version,
                   ours);
}
