/* A folder to write in, and files in it. Whatever goes wrong fails the test. */
#ifndef TW_TESTS_SCRATCH_H
#define TW_TESTS_SCRATCH_H

#include "platform/file.h"
#include "support/check.h"

/* A test that runs in an empty folder of its own, which is removed afterwards. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

int enter_scratch(void **state);
int leave_scratch(void **state);

/* Makes the folders on the way too. */
void write_text(const char *path, const char *text);
void copy_file(const char *from, const char *to);

/* The caller frees it. */
TwBuffer read_file(const char *path);
bool same_files(const char *a, const char *b);

/* Both need a `TwError error` in scope. */
#define assert_works(call) check_works(call, &error, __FILE__, __LINE__)
#define assert_refused(call, text) check_refused(call, &error, text, __FILE__, __LINE__)

void check_works(bool ok, const TwError *error, const char *file, int line);
void check_refused(bool ok, const TwError *error, const char *text, const char *file, int line);

#endif
