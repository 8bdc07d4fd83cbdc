/* The player's campaign.ini, and a run's gauntlet.ini.
 * Seeds: tests/data/campaign-*.ini tests/data/gauntlet-*.ini
 */
#include "app/model/campaign.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("run/gauntlet.ini", input);
    expect(tw_campaign_beaten(tw_campaign_of_gauntlet("run")) < TW_BOUTS);

    put_file("data/campaign.ini", input);
    TwDataFolder folders = {.data = {"data"}};
    TwCampaign campaign;
    TwError error = {""};
    if (!tw_campaign_load(&campaign, &folders, &error)) {
        tw_data_folder_free(&folders);
        return refused(&error, "data/campaign.ini");
    }
    TwCampaign again;
    tw_campaign_add(&campaign, (TwCampaign){1, 0}, &folders);
    expect(folders.saving.count == 0);
    expect_works(tw_campaign_load(&again, &folders, &error));
    expect(again.by_hand == campaign.by_hand && again.by_tank == campaign.by_tank);
    expect(tw_campaign_beaten(again) >= 1 && tw_campaign_beaten(again) <= TW_BOUTS);
    tw_data_folder_free(&folders);
    return true;
}
