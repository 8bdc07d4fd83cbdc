/* The window's teams.ini.
 * Seeds: tests/data/teams-*.ini
 */
#include "app/model/setup_file.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("data/teams.ini", input);
    TwSetups setup = {0};
    TwError error = {""};
    if (!tw_setups_load(&setup, "data/teams.ini", &error)) {
        return refused(&error, "data/teams.ini");
    }
    TwBuffer text = {0};
    tw_setups_write(&text, &setup);
    put_text("data/again.ini", text.data);
    tw_buffer_free(&text);
    TwSetups again = {0};
    expect_works(tw_setups_load(&again, "data/again.ini", &error));
    expect(tw_setups_same(&setup, &again));
    return true;
}
