#include "app/model/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"

enum {
    FORMAT = 1,
    ALL_BOUTS = (1 << TW_BOUTS) - 1,
};

const TwBout TW_CAMPAIGN[TW_BOUTS] = {
    {"Target practice", "It does not shoot back. Three hits will do.", "small", .foes = {"idle"},
     .hits = 3},
    {"The pioneer", "Bourquin's own tank, bred to steer and aim. It never learnt to dodge.", "maze",
     .foes = {"essay"}},
    {"The hunter", "No memory and no plan: its senses are wired straight to its motors.", "open",
     .foes = {"reflex"}},
    {"Footsteps", "It is nearly blind, and feels you through the ground. Stand still to hide.",
     "pillars", .foes = {"scorpion"}},
    {"Outnumbered", "Three hunters, against you and a veteran. Three hits each.", "crossroads",
     .foes = {"reflex", "reflex", "reflex"}, .ally = "veteran", .hits = 3},
    {"Sudden death", "It rushes in on a zigzag, and one hit decides.", "bunkers",
     .foes = {"charger"}, .hits = 1},
    {"Ambush", "Somewhere in these rooms it is waiting for you.", "rooms", .foes = {"ambusher"}},
    {"Slow guns", "It steps out of the way of shells, and guns take three seconds to load.",
     "small", .foes = {"dodger"}, .hits = 3, .reload = 3 * TW_STEPS_PER_SECOND},
    {"Brothers in arms", "Two veterans, against you and a champion.", "bunkers",
     .foes = {"veteran", "veteran"}, .ally = "champion"},
    {"Last one rolling", "Everybody against everybody. Let them wear each other down.",
     "crossroads", .foes = {"circler", "sniper", "veteran"}, .free_for_all = true},
    {"The champion", "Evolved to win, over ten hits.", "maze", .foes = {"champion"}, .hits = 10},
    {"The ace", "Evolved for thousands of generations, against every script.", "pillars",
     .foes = {"ace"}},
};

TwRuleSet tw_bout_rules(const TwBout *bout) {
    TwRuleSet set = tw_rule_set_game();
    set.battle.hits = bout->hits ? bout->hits : set.battle.hits;
    set.battle.reload = bout->reload ? bout->reload : set.battle.reload;
    return set;
}

uint32_t tw_campaign_beaten(TwCampaign campaign) {
    return (uint32_t)__builtin_ctz(~(campaign.by_hand | campaign.by_tank));
}

static bool read_beaten(void *beaten, const TwIniEntry *entry, TwError *error) {
    return !entry->key || strcmp(entry->key, "beaten") != 0 ||
           tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, beaten, error);
}

/* Its rungs were the champions of generations 1, 4, 10, 22 and so on, or of the last before. */
TwCampaign tw_campaign_of_gauntlet(const char *folder) {
    uint32_t beaten = 0;
    uint32_t rungs = 0;
    /* Few runs have one. A damaged one counts up to the fault, and is left as it is. */
    tw_ini_read(tw_path_join(folder, "gauntlet.ini").text, read_beaten, &beaten, TW_IGNORE_ERROR);
    for (uint32_t mark = 0; mark < beaten && rungs < TW_BOUTS - 1; rungs++) {
        mark = mark ? 2 * mark + 2 : 1;
    }
    return (TwCampaign){.by_hand = (1u << rungs) - 1};
}

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    TwCampaign *campaign = context;
    uint32_t *won = strcmp(entry->key, "by_hand") == 0   ? &campaign->by_hand
                    : strcmp(entry->key, "by_tank") == 0 ? &campaign->by_tank
                                                         : NULL;
    return !won || tw_ini_parse_count(entry, 0, ALL_BOUTS, won, error);
}

static TwPath path_in(const TwDataFolder *folders) {
    return tw_path_join(folders->data.text, "campaign.ini");
}

static TwCampaign both(TwCampaign first, TwCampaign second) {
    return (TwCampaign){first.by_hand | second.by_hand, first.by_tank | second.by_tank};
}

static bool add_to_file(void *data, const char *path, TwError *error) {
    TwCampaign stored = {0};
    if (!tw_versioned_ini_load(path, FORMAT, read_entry, &stored, error) && tw_path_exists(path)) {
        return false;
    }
    stored = both(stored, *(const TwCampaign *)data);
    return tw_versioned_ini_save(
        path, FORMAT,
        "The bouts that you have won: 1 for the first, plus 2 for the second, 4 and so on.",
        tw_format("by_hand = %u\nby_tank = %u\n", stored.by_hand, stored.by_tank).text, error);
}

static TwCampaign with_unsaved(TwCampaign campaign, const TwDataFolder *folders) {
    const TwSave *save = tw_saving_find(&folders->saving, path_in(folders).text);
    return save ? both(campaign, *(const TwCampaign *)save->data) : campaign;
}

void tw_campaign_add(TwCampaign *campaign, TwCampaign won, TwDataFolder *folders) {
    const TwPath path = path_in(folders);
    TwCampaign stored = {0};
    *campaign = with_unsaved(both(*campaign, won), folders);
    if (tw_saving_add(&folders->saving, "your progress in the campaign", path.text,
                      (TwSave){add_to_file, tw_duplicate(campaign, 1, sizeof *campaign), free,
                               .locks = true, .tells = true}) &&
        tw_versioned_ini_load(path.text, FORMAT, read_entry, &stored, &folders->saving.news)) {
        *campaign = both(*campaign, stored);
    }
}

bool tw_campaign_load(TwCampaign *campaign, TwDataFolder *folders, TwError *error) {
    const TwPath path = path_in(folders);
    const bool stored = tw_path_exists(path.text);
    *campaign = (TwCampaign){0};
    const bool read = tw_versioned_ini_load(path.text, FORMAT, read_entry, campaign, error);
    if (!stored) {
        tw_data_folder_list(folders, false);
    }
    for (size_t i = 0; !stored && i < folders->run_count; i++) {
        const TwPath folder = tw_data_folder_path(folders, &folders->runs[i]);
        campaign->by_hand |=
            folders->runs[i].bundled ? 0 : tw_campaign_of_gauntlet(folder.text).by_hand;
    }
    /* That of gauntlets, or what could be read of a damaged file. */
    if ((campaign->by_hand || campaign->by_tank) && !tw_path_exists(path.text)) {
        tw_campaign_add(campaign, *campaign, folders);
    }
    *campaign = with_unsaved(*campaign, folders);
    return read;
}
