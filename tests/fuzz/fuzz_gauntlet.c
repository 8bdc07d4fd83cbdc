/* A run's gauntlet.ini.
 * Seeds: tests/data/gauntlet-*.ini
 */
#include "app/model/gauntlet.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("run/gauntlet.ini", input);
    uint32_t beaten;
    TwError error = {""};
    if (!tw_gauntlet_load("run", &beaten, &error)) {
        return refused(&error, "run/gauntlet.ini");
    }
    uint32_t again;
    expect_works(tw_gauntlet_save("run", 22, &error) && tw_gauntlet_load("run", &again, &error));
    expect(again == (beaten > 22 ? beaten : 22));
    return true;
}
