/* Bout files and their links, and the player's bouts.ini.
 * Seeds: tests/data/bout-*.ini tests/data/bouts-*.ini assets/bouts/[0-9]*.ini
 */
#include <stdlib.h>

#include "app/model/bout_wins.h"
#include "campaign/bout_link.h"
#include "campaign/breeding.h"
#include "fuzz/harness.h"

static void read_as_wins(Input input) {
    put_file("data/bouts.ini", input);
    TwDataFolder folders = {.data = {"data"}};
    TwBoutWins wins = {0};
    if (tw_bout_wins_load(&wins, &folders, TW_IGNORE_ERROR)) {
        for (size_t i = 0; i < wins.count; i++) {
            expect(tw_stars_of(wins.items[i]) >= 1 && tw_stars_of(wins.items[i]) <= TW_MOST_STARS);
        }
    }
    tw_bout_wins_free(&wins);
    tw_data_folder_free(&folders);
}

bool fuzz(Input input) {
    read_as_wins(input);
    put_file("in.ini", input);
    TwError error = {""};
    TwBout *bout = tw_bout_open("in.ini", &error);
    if (!bout) {
        return refused(&error, "in.ini");
    }
    TwBoutChanges changes;
    tw_bout_changes(&changes, bout);
    tw_bout_add_solution(&changes, bout);
    if (is_sampled(input, 4)) {
        bout->rounds = 1;
        bout->rules.battle.steps = bout->rules.battle.steps < 20 ? bout->rules.battle.steps : 20;
        expect(tw_bout_hold_fire(bout, (TwParts){0}, (TwBoutMatch){0}, 1).rounds == 1);
    }
    free(bout);
    return true;
}
