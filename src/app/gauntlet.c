#include "app/gauntlet.h"

#include <string.h>

#include "base/file.h"
#include "base/number.h"
#include "store/ini_file.h"

enum {
    FORMAT = 1
};

static const char FILE_NAME[] = "gauntlet.ini";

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
    const bool format = entry->key && strcmp(entry->key, "format") == 0;
    if (!format && (!entry->key || strcmp(entry->key, "beaten") != 0)) {
        return true;
    }
    uint64_t number = 0;
    if (!tw_parse_whole(entry->value, 0, TW_MAX_GENERATIONS, &number, error)) {
        return false;
    }
    if (format) {
        return number <= FORMAT || tw_fail(error, "it is from a newer version of Tank Wars");
    }
    *(uint32_t *)beaten = (uint32_t)number;
    return true;
}

bool tw_gauntlet_load(const char *folder, uint32_t *beaten, TwError *error) {
    const TwPath path = tw_path_join(folder, FILE_NAME);
    *beaten = 0;
    return !tw_path_exists(path.text) || tw_ini_read(path.text, read_entry, beaten, error);
}

bool tw_gauntlet_save(const char *folder, uint32_t beaten, TwError *error) {
    uint32_t before = 0;
    if (!tw_gauntlet_load(folder, &before, error)) {
        return false;
    }
    TwBuffer out = {0};
    tw_buffer_printf(&out,
                     "# The latest generation whose champion you beat.\nformat = %d\n"
                     "beaten = %u\n",
                     FORMAT, beaten);
    const bool saved = beaten <= before || tw_file_write(tw_path_join(folder, FILE_NAME).text,
                                                         out.data, out.size, error);
    tw_buffer_free(&out);
    return saved;
}
