#include <string.h>

#include "app/model/preferences.h"
#include "support/scratch.h"

#define SAMPLE TW_TEST_DATA "/preferences-1.ini"

static void the_first_format_reads_and_writes_back(void **state) {
    (void)state;
    TwPreferences preferences;
    TwError error;
    assert_works(tw_preferences_load(&preferences, "preferences.ini", &error));
    assert_true(preferences.introduction);
    copy_file(SAMPLE, "preferences.ini");
    assert_works(tw_preferences_load(&preferences, "preferences.ini", &error));
    assert_true(preferences.width == 1600 && preferences.scale == 125 && !preferences.colour);
    assert_works(tw_preferences_save(&preferences, &preferences, "again.ini", &error));
    TwPreferences later;
    copy_file(TW_TEST_DATA "/preferences-1-mute.ini", "later.ini");
    assert_works(tw_preferences_load(&later, "later.ini", &error));
    assert_true(later.width == 1600 && !later.mute && !later.reduce_motion);
    TwBuffer sample = read_file(TW_TEST_DATA "/preferences-1-motion.ini");
    TwBuffer again = read_file("again.ini");
    assert_string_equal(strchr(sample.data, '\n'),
                        strchr(again.data, '\n')); /* after the comment */
    tw_buffer_free(&sample);
    tw_buffer_free(&again);

    write_text("preferences.ini",
               "\xef\xbb\xbfWidth\t= 1500 \r\n\r\nVision Rays = YES\r\nsound = on\r\n");
    assert_works(tw_preferences_load(&preferences, "preferences.ini", &error));
    assert_true(preferences.width == 1500 && preferences.vision);
}

static void a_bad_file_is_never_lost(void **state) {
    (void)state;
    TwPreferences preferences;
    TwError error;
    write_text("preferences.ini", "width = 1500\nheight = tall\nformat = 2\n");
    assert_refused(tw_preferences_load(&preferences, "preferences.ini", &error), "newer");
    assert_true(preferences.width == 1280 && tw_path_exists("preferences.ini"));
    assert_refused(tw_preferences_save(&preferences, &preferences, "preferences.ini", &error),
                   "newer");

    write_text("preferences.ini", "width = 1500\nheight = 7\n");
    assert_refused(tw_preferences_load(&preferences, "preferences.ini", &error),
                   "preferences.ini:2: height");
    assert_true(preferences.width == 1500 && preferences.height == 720);
    assert_true(tw_path_exists("preferences-damaged.ini"));
    write_text("preferences.ini", "height = 8\n");
    assert_refused(tw_preferences_load(&preferences, "preferences.ini", &error),
                   "preferences-damaged-2.ini");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_format_reads_and_writes_back),
        scratch_test(a_bad_file_is_never_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
