/* cmocka, with the headers it needs and a comparison that NaN fails. */
#ifndef TW_TESTS_CHECK_H
#define TW_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TW_TEST_DATA TW_SOURCE_DIR "/tests/data"

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((double)(actual), (double)(expected), (double)(tolerance), #actual, __FILE__,       \
               __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);

#define assert_mentions(text, part) check_mentions(text, part, __FILE__, __LINE__)

void check_mentions(const char *text, const char *part, const char *file, int line);

#endif
