/* Numbers as text, the same in every locale. Errors give the cause alone. */
#ifndef TW_BASE_NUMBER_H
#define TW_BASE_NUMBER_H

#include "base/error.h"

/* All of `text` must be one finite decimal number. Its mark may be a point or a comma. */
bool tw_parse_float(const char *text, float *value, TwError *error);
bool tw_parse_double(const char *text, double *value, TwError *error);

/* Digits alone, from min to max. */
bool tw_parse_whole(const char *text, uint64_t min, uint64_t max, uint64_t *value, TwError *error);

typedef struct TwNumberText {
    char text[32];
} TwNumberText;

/* Rounded to that many significant digits, 17 at most. */
TwNumberText tw_number_text(double value, int digits);

/* Short, and parses back to the same bits. */
TwNumberText tw_float_text(float value);

#endif
