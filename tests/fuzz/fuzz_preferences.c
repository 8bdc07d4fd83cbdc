/* The window's preferences.
 * Seeds: tests/data/preferences-*.ini
 */
#include "app/model/preferences.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("data/in.ini", input);
    TwPreferences preferences;
    TwError error = {""};
    const bool ok =
        tw_preferences_load(&preferences, "data/in.ini", &error) || refused(&error, "data/in.ini");
    /* The window starts with them even after a refusal. */
    expect(preferences.width > 0 && preferences.height > 0 && preferences.scale <= TW_MAX_SCALE);
    TwPreferences again;
    expect_works(tw_preferences_save(&preferences, &preferences, "first.ini", &error) &&
                 tw_preferences_load(&again, "first.ini", &error) &&
                 tw_preferences_save(&again, &again, "second.ini", &error));
    expect_same(get_file("first.ini"), get_file("second.ini"));
    return ok;
}
