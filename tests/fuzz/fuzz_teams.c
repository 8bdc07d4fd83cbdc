/* The window's teams.ini.
 * Seeds: tests/data/teams-*.ini
 */
#include "app/model/setup_file.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("data/teams.ini", input);
    TwSetup setup = {0};
    TwError error = {""};
    if (!tw_setup_load(&setup, "data/teams.ini", &error)) {
        return refused(&error, "data/teams.ini");
    }
    TwBuffer text = {0};
    tw_setup_write(&text, &setup);
    put_text("data/again.ini", text.data);
    tw_buffer_free(&text);
    TwSetup again = {0};
    expect_works(tw_setup_load(&again, "data/again.ini", &error));
    expect(tw_setup_same(&setup, &again));
    return true;
}
