#include "base/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    MAX_DIGITS = 400,
    MAX_EXPONENT = 100000,
};

/* A number without its decimal mark, "-125e-2" for "-1.25", which no locale can misread. */
typedef struct Unmarked {
    char text[MAX_DIGITS + 32];
} Unmarked;

static bool is_sign(char c) {
    return c == '-' || c == '+';
}

static bool is_digits(const char *text) {
    return text[0] != '\0' && text[strspn(text, DIGITS)] == '\0';
}

static bool unmark(const char *text, Unmarked *number, TwError *error) {
    const char *whole = text + is_sign(text[0]);
    const size_t whole_length = strspn(whole, DIGITS);
    const char *mark = whole + whole_length;
    const char *fraction = mark + (*mark == '.' || *mark == ',');
    const size_t fraction_length = strspn(fraction, DIGITS);
    const char *rest = fraction + fraction_length;
    const bool has_exponent =
        (*rest == 'e' || *rest == 'E') && is_digits(rest + 1 + is_sign(rest[1]));
    const size_t digits = whole_length + fraction_length;
    if (digits == 0 || digits > MAX_DIGITS || (*rest != '\0' && !has_exponent)) {
        return tw_fail(error, "'%.40s' is not a number", text);
    }
    long exponent = has_exponent ? strtol(rest + 1, NULL, 10) : 0;
    exponent = exponent > MAX_EXPONENT ? MAX_EXPONENT : exponent;
    exponent = exponent < -MAX_EXPONENT ? -MAX_EXPONENT : exponent;
    snprintf(number->text, sizeof number->text, "%.*s%.*se%ld", (int)(mark - text), text,
             (int)fraction_length, fraction, exponent - (long)fraction_length);
    return true;
}

static bool check_finite(double value, const char *text, TwError *error) {
    return isfinite(value) || tw_fail(error, "%.40s is too large", text);
}

bool tw_parse_float(const char *text, float *value, TwError *error) {
    Unmarked number;
    if (!unmark(text, &number, error)) {
        return false;
    }
    *value = strtof(number.text, NULL);
    return check_finite(*value, text, error);
}

bool tw_parse_double(const char *text, double *value, TwError *error) {
    Unmarked number;
    if (!unmark(text, &number, error)) {
        return false;
    }
    *value = strtod(number.text, NULL);
    return check_finite(*value, text, error);
}

bool tw_parse_whole(const char *text, uint64_t min, uint64_t max, uint64_t *value, TwError *error) {
    const char *digit = text + (text[0] == '+');
    bool ok = is_digits(digit);
    uint64_t sum = 0;
    for (; ok && *digit; digit++) {
        const uint64_t next = (uint64_t)(*digit - '0');
        ok = sum <= (UINT64_MAX - next) / 10;
        sum = sum * 10 + next;
    }
    if (!ok || sum < min || sum > max) {
        return tw_fail(error, "'%.40s' is not a whole number from %" PRIu64 " to %" PRIu64, text,
                       min, max);
    }
    *value = sum;
    return true;
}

TwNumberText tw_number_text(double value, int digits) {
    TwNumberText number;
    snprintf(number.text, sizeof number.text, "%.*g", digits, value);
    /* The locale's mark may be a comma, or several bytes. */
    char *mark = number.text + strspn(number.text, "-" DIGITS);
    if (isfinite(value) && *mark != '\0' && *mark != 'e') {
        const char *fraction = mark + strcspn(mark, DIGITS);
        memmove(mark + 1, fraction, strlen(fraction) + 1);
        *mark = '.';
    }
    return number;
}

TwNumberText tw_float_text(float value) {
    for (int digits = FLT_DIG; digits < FLT_DECIMAL_DIG; digits++) {
        const TwNumberText number = tw_number_text(value, digits);
        float parsed;
        if (tw_parse_float(number.text, &parsed, TW_IGNORE_ERROR) && parsed == value) {
            return number;
        }
    }
    return tw_number_text(value, FLT_DECIMAL_DIG);
}
