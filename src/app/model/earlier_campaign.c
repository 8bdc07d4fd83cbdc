#include "app/model/earlier_campaign.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"

enum {
    FORMAT = 1,
    ALL_BOUTS = (1 << TW_EARLIER_BOUTS) - 1,
};

uint32_t tw_earlier_beaten(TwEarlierWins campaign) {
    return (uint32_t)__builtin_ctz(~(campaign.by_hand | campaign.by_tank));
}

static bool read_beaten(void *beaten, const TwIniEntry *entry, TwError *error) {
    return !entry->key || strcmp(entry->key, "beaten") != 0 ||
           tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, beaten, error);
}

/* Its rungs were the champions of generations 1, 4, 10, 22 and so on, or of the last before. */
TwEarlierWins tw_earlier_of_gauntlet(const char *folder) {
    uint32_t beaten = 0;
    uint32_t rungs = 0;
    /* Few runs have one. A damaged one counts up to the fault, and is left as it is. */
    tw_ini_read(tw_path_join(folder, "gauntlet.ini").text, read_beaten, &beaten, TW_IGNORE_ERROR);
    for (uint32_t mark = 0; mark < beaten && rungs < TW_EARLIER_BOUTS - 1; rungs++) {
        mark = mark ? 2 * mark + 2 : 1;
    }
    return (TwEarlierWins){.by_hand = (1u << rungs) - 1};
}

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    TwEarlierWins *campaign = context;
    uint32_t *won = strcmp(entry->key, "by_hand") == 0   ? &campaign->by_hand
                    : strcmp(entry->key, "by_tank") == 0 ? &campaign->by_tank
                                                         : NULL;
    return !won || tw_ini_parse_count(entry, 0, ALL_BOUTS, won, error);
}

static TwPath path_in(const TwDataFolder *folders) {
    return tw_path_join(folders->data.text, "campaign.ini");
}

static TwEarlierWins both(TwEarlierWins first, TwEarlierWins second) {
    return (TwEarlierWins){first.by_hand | second.by_hand, first.by_tank | second.by_tank};
}

static bool add_to_file(void *data, const char *path, TwError *error) {
    TwEarlierWins stored = {0};
    if (!tw_versioned_ini_load(path, FORMAT, read_entry, &stored, error) && tw_path_exists(path)) {
        return false;
    }
    stored = both(stored, *(const TwEarlierWins *)data);
    return tw_versioned_ini_save(
        path, FORMAT,
        "The bouts that you have won: 1 for the first, plus 2 for the second, 4 and so on.",
        tw_format("by_hand = %u\nby_tank = %u\n", stored.by_hand, stored.by_tank).text, error);
}

static TwEarlierWins with_unsaved(TwEarlierWins campaign, const TwDataFolder *folders) {
    const TwSave *save = tw_saving_find(&folders->saving, path_in(folders).text);
    return save ? both(campaign, *(const TwEarlierWins *)save->data) : campaign;
}

void tw_earlier_add(TwEarlierWins *campaign, TwEarlierWins won, TwDataFolder *folders) {
    const TwPath path = path_in(folders);
    TwEarlierWins stored = {0};
    *campaign = with_unsaved(both(*campaign, won), folders);
    if (tw_saving_add(&folders->saving, "your progress in the campaign", path.text,
                      (TwSave){add_to_file, tw_duplicate(campaign, 1, sizeof *campaign), free,
                               .locks = true, .tells = true}) &&
        tw_versioned_ini_load(path.text, FORMAT, read_entry, &stored, &folders->saving.news)) {
        *campaign = both(*campaign, stored);
    }
}

bool tw_earlier_load(TwEarlierWins *campaign, TwDataFolder *folders, TwError *error) {
    const TwPath path = path_in(folders);
    const bool stored = tw_path_exists(path.text);
    *campaign = (TwEarlierWins){0};
    const bool read = tw_versioned_ini_load(path.text, FORMAT, read_entry, campaign, error);
    if (!stored) {
        tw_data_folder_list(folders, false);
    }
    for (size_t i = 0; !stored && i < folders->run_count; i++) {
        const TwPath folder = tw_data_folder_path(folders, &folders->runs[i]);
        campaign->by_hand |=
            folders->runs[i].bundled ? 0 : tw_earlier_of_gauntlet(folder.text).by_hand;
    }
    /* That of gauntlets, or what could be read of a damaged file. */
    if ((campaign->by_hand || campaign->by_tank) && !tw_path_exists(path.text)) {
        tw_earlier_add(campaign, *campaign, folders);
    }
    *campaign = with_unsaved(*campaign, folders);
    return read;
}
