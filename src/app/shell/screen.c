#include "app/shell/screen.h"

#include <strings.h>

const TwScreen *tw_screen(TwScreenId id) {
    static const TwScreen *const screens[TW_SCREEN_COUNT] = {
        [TW_SCREEN_ARENA] = &TW_ARENA_SCREEN,           [TW_SCREEN_BRAIN] = &TW_BRAIN_SCREEN,
        [TW_SCREEN_CHARTS] = &TW_CHARTS_SCREEN,         [TW_SCREEN_TIMELINE] = &TW_TIMELINE_SCREEN,
        [TW_SCREEN_GENERATION] = &TW_GENERATION_SCREEN, [TW_SCREEN_GENOMES] = &TW_GENOMES_SCREEN,
        [TW_SCREEN_STEER] = &TW_STEER_SCREEN,           [TW_SCREEN_BATTLE] = &TW_BATTLE_SCREEN,
        [TW_SCREEN_TEAMS] = &TW_TEAMS_SCREEN,           [TW_SCREEN_GAUNTLET] = &TW_GAUNTLET_SCREEN,
        [TW_SCREEN_SURVIVAL] = &TW_SURVIVAL_SCREEN,     [TW_SCREEN_EDITOR] = &TW_EDITOR_SCREEN,
    };
    return screens[id];
}

const char *tw_screen_name(size_t index) {
    return index < TW_SCREEN_COUNT ? tw_screen((TwScreenId)index)->name : NULL;
}

bool tw_screen_find(const char *name, TwScreenId *id, TwError *error) {
    tw_fail(error, "no screen is called '%s'; there are", name);
    for (TwScreenId each = 0; each < TW_SCREEN_COUNT; each++) {
        if (strcasecmp(name, tw_screen(each)->name) == 0) {
            *id = each;
            return true;
        }
        tw_fail(error, "%s%s %s", error->message, each > 0 ? "," : "", tw_screen(each)->name);
    }
    return false;
}
