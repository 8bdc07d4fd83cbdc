#include "bots/contender.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "bots/builtin.h"

static const TwBuiltinCrew CREWS[] = {
    {"champion", "Networks that the warrior recipe evolved to win battles."},
    {"veteran", "Five scripted behaviours, with path planning and a lead on its target."},
    {"reflex", "A Braitenberg vehicle that hunts."},
    {"reflex-shy", "A Braitenberg vehicle that flees and dodges."},
    {"reflex-flock", "A Braitenberg vehicle that keeps with its team."},
    {"scorpion", "Hunts by the waves that others make in the ground."},
    {"essay", "The mean networks of the essay's last generation."},
    {"idle", "Does nothing."},
};

TwEntry tw_contender_entry(const TwContender *contender, uint32_t team) {
    return (TwEntry){team, contender->kind,
                     contender->kind == TW_CREW_GENES ? tw_crew_ref(&contender->crew)
                                                      : (TwCrewRef){0}};
}

size_t tw_builtin_crew_count(void) {
    return TW_COUNT(CREWS);
}

const TwBuiltinCrew *tw_builtin_crew_at(size_t index) {
    return &CREWS[index];
}

bool tw_contender_builtin(const char *name, TwContender *contender) {
    static const char *const SCRIPTED[] = {
        [TW_CREW_VETERAN] = "veteran", [TW_CREW_SCORPION] = "scorpion", [TW_CREW_IDLE] = "idle"};
    for (TwCrewKind kind = TW_CREW_VETERAN; kind <= TW_CREW_IDLE; kind++) {
        if (tw_same_word(name, SCRIPTED[kind])) {
            *contender = (TwContender){.kind = kind};
            return true;
        }
    }
    contender->kind = TW_CREW_GENES;
    return tw_crew_builtin(name, &contender->crew);
}
