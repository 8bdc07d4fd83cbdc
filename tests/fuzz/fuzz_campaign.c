/* The player's campaign.ini, and a run's gauntlet.ini.
 * Seeds: tests/data/campaign-*.ini tests/data/gauntlet-*.ini
 */
#include "app/model/earlier_campaign.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("run/gauntlet.ini", input);
    expect(tw_earlier_beaten(tw_earlier_of_gauntlet("run")) < TW_EARLIER_BOUTS);

    put_file("data/campaign.ini", input);
    TwDataFolder folders = {.data = {"data"}};
    TwEarlierWins campaign;
    TwError error = {""};
    if (!tw_earlier_load(&campaign, &folders, &error)) {
        tw_data_folder_free(&folders);
        return refused(&error, "data/campaign.ini");
    }
    TwEarlierWins again;
    tw_earlier_add(&campaign, (TwEarlierWins){1, 0}, &folders);
    expect(folders.saving.count == 0);
    expect_works(tw_earlier_load(&again, &folders, &error));
    expect(again.by_hand == campaign.by_hand && again.by_tank == campaign.by_tank);
    expect(tw_earlier_beaten(again) >= 1 && tw_earlier_beaten(again) <= TW_EARLIER_BOUTS);
    tw_data_folder_free(&folders);
    return true;
}
