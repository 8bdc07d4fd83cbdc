#include "app/screens.h"

#include "base/ascii.h"

extern const TwScreen TW_WATCH_SCREEN, TW_WORKSHOP_SCREEN, TW_GARAGE_SCREEN, TW_TOURNAMENT_SCREEN,
    TW_PLAY_SCREEN, TW_MUTATION_SCREEN, TW_ARENA_SCREEN, TW_BRAIN_SCREEN, TW_CHARTS_SCREEN,
    TW_TIMELINE_SCREEN, TW_GENERATION_SCREEN, TW_GENOMES_SCREEN, TW_STEER_SCREEN, TW_BATTLE_SCREEN,
    TW_TEAMS_SCREEN, TW_CAMPAIGN_SCREEN, TW_SURVIVAL_SCREEN, TW_EDITOR_SCREEN;

const TwScreen *const TW_SCREENS[TW_MAX_SCREENS + 1] = {
    &TW_WATCH_SCREEN,    &TW_WORKSHOP_SCREEN,   &TW_GARAGE_SCREEN,  &TW_TOURNAMENT_SCREEN,
    &TW_PLAY_SCREEN,     &TW_CAMPAIGN_SCREEN,   &TW_TEAMS_SCREEN,   &TW_BATTLE_SCREEN,
    &TW_EDITOR_SCREEN,   &TW_ARENA_SCREEN,      &TW_BRAIN_SCREEN,   &TW_CHARTS_SCREEN,
    &TW_TIMELINE_SCREEN, &TW_GENERATION_SCREEN, &TW_GENOMES_SCREEN, &TW_MUTATION_SCREEN,
    &TW_STEER_SCREEN,    &TW_SURVIVAL_SCREEN,
};

const char *tw_screen_name(size_t index) {
    return index < TW_MAX_SCREENS && TW_SCREENS[index] ? TW_SCREENS[index]->name : NULL;
}

const TwScreen *tw_screen_find(const char *name, TwError *error) {
    tw_fail(error, "no screen is called '%s'; there are", name);
    for (size_t i = 0; TW_SCREENS[i]; i++) {
        if (tw_same_word(name, TW_SCREENS[i]->name)) {
            return TW_SCREENS[i];
        }
        tw_fail(error, "%s%s %s", error->message, i > 0 ? "," : "", TW_SCREENS[i]->name);
    }
    return NULL;
}
