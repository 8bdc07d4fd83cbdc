/* The [round robin] section of a study. */
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"
#include "study/study_section.h"

enum {
    DEFAULT_BATTLES = 96,
    DEFAULT_FOE_BATTLES = 400,
};

static const char *const KEYS[] = {"battles", "against", "foe_battles", "team_size", "zone", NULL};

typedef struct Reader {
    TwRoundRobinPlan *plan;
    const char *folder;
} Reader;

static bool take_entry(void *context, const TwIniEntry *entry, TwError *error) {
    const Reader *reader = context;
    TwRoundRobinPlan *plan = reader->plan;
    const char *key = entry->key;
    if (!tw_text_is_among(key, KEYS)) {
        tw_fail(error,
                "a round robin has no '%.40s'; it takes battles, against, foe_battles, team_size "
                "and zone",
                key);
        return tw_suggest(key, KEYS, error);
    }
    if (entry->value[0] == '\0') {
        return tw_fail(error, "'%s' has no value", key);
    }
    if (strcmp(key, "against") == 0) {
        return tw_same_word(entry->value, TW_NO_CREWS) ||
               tw_study_read_foes(&plan->foes, entry, reader->folder, error);
    }
    if (strcmp(key, "zone") == 0) {
        TwSettings settings = tw_settings_classic();
        const bool ok =
            tw_setting_parse(tw_setting_find(key, error), &settings, entry->value, error);
        plan->zone = settings.battle.zone;
        return ok;
    }
    if (strcmp(key, "team_size") == 0) {
        return tw_ini_parse_count(entry, 1, TW_MAX_EXAM_TEAM, &plan->team_size, error);
    }
    return tw_ini_parse_count(entry, 1, TW_MAX_EXAM_BATTLES,
                              strcmp(key, "battles") == 0 ? &plan->battles : &plan->foe_battles,
                              error);
}

/* The zone and the size of team that all variants end with; where they differ, none and 1. */
static void take_shared_rules(TwRoundRobinPlan *plan, const TwStudy *study) {
    const TwSettings first = tw_variant_last_settings(&study->variants[0]);
    plan->zone = first.battle.zone;
    plan->team_size = first.team_size < TW_MAX_EXAM_TEAM ? first.team_size : TW_MAX_EXAM_TEAM;
    for (uint32_t v = 1; v < study->variant_count; v++) {
        const TwSettings other = tw_variant_last_settings(&study->variants[v]);
        plan->zone = other.battle.zone == first.battle.zone ? plan->zone : TW_ZONE_NONE;
        plan->team_size = other.team_size == first.team_size ? plan->team_size : 1;
    }
}

bool tw_study_add_round_robin(TwStudy *study, const TwIniEntry *heading, const char *folder,
                              TwError *error) {
    if (study->round_robin != NULL) {
        return tw_fail_at(error, heading->file, heading->line, "a study has only one round robin");
    }
    if (study->variant_count < 2) {
        return tw_fail_at(error, heading->file, heading->line,
                          "a round robin needs two variants or more");
    }
    TwRoundRobinPlan *plan = study->round_robin = tw_alloc(1, sizeof *plan);
    plan->battles = DEFAULT_BATTLES;
    plan->foe_battles = DEFAULT_FOE_BATTLES;
    take_shared_rules(plan, study);
    if (!tw_ini_find(heading, "against")) {
        plan->foes.items[plan->foes.count++] =
            (TwStudyFoe){"veteran", tw_builtin_crew("veteran"), .built_in = true};
    }
    return tw_ini_read_keys(heading, take_entry, &(Reader){plan, folder}, error);
}
