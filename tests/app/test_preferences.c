#include "app/model/preferences.h"
#include "support/scratch.h"

#define SAMPLE TW_TEST_DATA "/preferences-1.ini"

static void the_first_format_reads_and_writes_back(void **state) {
    (void)state;
    TwPreferences preferences;
    TwError error;
    bool may_save = false;
    assert_works(tw_preferences_load(&preferences, "preferences.ini", &may_save, &error));
    assert_true(may_save && preferences.introduction);
    copy_file(SAMPLE, "preferences.ini");
    assert_works(tw_preferences_load(&preferences, "preferences.ini", &may_save, &error));
    assert_true(preferences.width == 1600 && preferences.scale == 125 && !preferences.colour);
    assert_works(tw_preferences_save(&preferences, "again.ini", &error));
    assert_true(same_files(TW_TEST_DATA "/preferences-1-mute.ini", "again.ini"));

    write_text("preferences.ini",
               "\xef\xbb\xbfWidth\t= 1500 \r\n\r\nVision Rays = YES\r\nsound = on\r\n");
    assert_works(tw_preferences_load(&preferences, "preferences.ini", &may_save, &error));
    assert_true(preferences.width == 1500 && preferences.vision);
}

static void a_bad_file_is_never_lost(void **state) {
    (void)state;
    TwPreferences preferences;
    TwError error;
    bool may_save = true;
    write_text("preferences.ini", "width = 1500\nheight = tall\nformat = 2\n");
    assert_refused(tw_preferences_load(&preferences, "preferences.ini", &may_save, &error),
                   "newer");
    assert_true(!may_save && preferences.width == 1280 && tw_path_exists("preferences.ini"));
    assert_refused(tw_preferences_save(&preferences, "preferences.ini", &error), "newer");

    write_text("preferences.ini", "width = 1500\nheight = 7\n");
    assert_refused(tw_preferences_load(&preferences, "preferences.ini", &may_save, &error),
                   "preferences.ini:2: height");
    assert_true(may_save && preferences.width == 1500 && preferences.height == 720);
    assert_true(tw_path_exists("preferences-damaged.ini"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_format_reads_and_writes_back),
        scratch_test(a_bad_file_is_never_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
