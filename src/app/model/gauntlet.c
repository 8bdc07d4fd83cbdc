#include "app/model/gauntlet.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "gfx/text.h"
#include "platform/path.h"

#define NAME "gauntlet.ini"

enum {
    FORMAT = 1
};

/* 1, 4, 10, 22, 46 and so on: most is learnt early. */
TwLadder tw_ladder_of(const TwEvolution *evolution) {
    const TwHistory *history = &evolution->history;
    TwLadder ladder = {0};
    for (uint32_t mark = 1; ladder.count < TW_MAX_RUNGS; mark = 2 * mark + 2) {
        const TwChampion *champion = tw_history_champion(history, mark);
        if (champion &&
            (ladder.count == 0 || champion->generation > ladder.generations[ladder.count - 1])) {
            ladder.generations[ladder.count++] = champion->generation;
        }
        if (mark >= history->generations) {
            break;
        }
    }
    if (ladder.count == 0 && evolution->populations[TW_DRIVER].size > 0) {
        ladder.generations[ladder.count++] = history->generations;
    }
    return ladder;
}

uint32_t tw_ladder_next(const TwLadder *ladder, uint32_t beaten) {
    uint32_t rung = 0;
    while (rung < ladder->count && ladder->generations[rung] <= beaten) {
        rung++;
    }
    return rung;
}

static bool read_entry(void *beaten, const TwIniEntry *entry, TwError *error) {
    return strcmp(entry->key, "beaten") != 0 ||
           tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, beaten, error);
}

bool tw_gauntlet_load(const char *folder, uint32_t *beaten, TwError *error) {
    *beaten = 0;
    return tw_versioned_ini_load(tw_path_join(folder, NAME).text, FORMAT, read_entry, beaten,
                                 error);
}

bool tw_gauntlet_save(const char *folder, uint32_t beaten, TwError *error) {
    uint32_t before = 0;
    return tw_gauntlet_load(folder, &before, error) &&
           (beaten <= before ||
            tw_versioned_ini_save(tw_path_join(folder, NAME).text, FORMAT,
                                  "The latest generation whose champion you beat.",
                                  tw_phrase("beaten = %u\n", beaten).text, error));
}
