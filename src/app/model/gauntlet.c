#include "app/model/gauntlet.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/number.h"
#include "gfx/text.h"
#include "platform/path.h"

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
    uint64_t number = 0;
    if (strcmp(entry->key, "beaten") != 0) {
        return true;
    }
    if (!tw_parse_whole(entry->value, 0, TW_MAX_GENERATIONS, &number, error)) {
        return false;
    }
    *(uint32_t *)beaten = (uint32_t)number;
    return true;
}

static TwVersionedIni ini_in(const char *folder) {
    return (TwVersionedIni){tw_path_join(folder, "gauntlet.ini"), FORMAT};
}

bool tw_gauntlet_load(const char *folder, uint32_t *beaten, TwError *error) {
    const TwVersionedIni ini = ini_in(folder);
    *beaten = 0;
    return tw_versioned_ini_load(&ini, read_entry, beaten, error);
}

bool tw_gauntlet_save(const char *folder, uint32_t beaten, TwError *error) {
    const TwVersionedIni ini = ini_in(folder);
    uint32_t before = 0;
    return tw_gauntlet_load(folder, &before, error) &&
           (beaten <= before ||
            tw_versioned_ini_save(&ini, "The latest generation whose champion you beat.",
                                  tw_phrase("beaten = %u\n", beaten).text, error));
}
