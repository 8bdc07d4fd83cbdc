/* A few formatted words, as a value. */
#ifndef TW_BASE_FORMAT_H
#define TW_BASE_FORMAT_H

#include "base/error.h"

typedef struct TwFormatted {
    char text[320];
} TwFormatted;

/* What does not fit is cut off. */
TwFormatted tw_format(const char *format, ...) TW_PRINTF(1);

#endif
