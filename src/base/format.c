#include "base/format.h"

#include <stdarg.h>
#include <stdio.h>

TwFormatted tw_format(const char *format, ...) {
    TwFormatted formatted;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    return formatted;
}
