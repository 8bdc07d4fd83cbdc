/* Filling in a TwError. The tw_fail calls return false, so that a caller can `return tw_fail(...)`.
 */
#ifndef TW_BASE_ERROR_H
#define TW_BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#include "tankwars/error.h"

/* To gcc "printf" means the system's own, which may not know %zu. clang has no "gnu_printf". */
#ifndef __clang__
#define TW_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define TW_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

/* For a call whose failure needs no explaining. */
#define TW_IGNORE_ERROR (&(TwError){""})

/* The arguments may quote error->message itself. */
bool tw_fail(TwError *error, const char *format, ...) TW_PRINTF(2);

/* "file:line: cause", or "file: cause" when line is 0. */
bool tw_fail_at(TwError *error, const char *file, uint32_t line, const char *format, ...)
    TW_PRINTF(4);

/* Puts "file: " before the cause that the error has already. */
bool tw_fail_in(TwError *error, const char *file);

/* Fails if a file's version of `what`, such as "rules", is above the one that this program has. */
bool tw_check_version(const char *what, uint32_t version, uint32_t ours, TwError *error);

#endif
