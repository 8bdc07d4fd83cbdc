/* The [round robin] section of a study. */
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"
#include "store/crew_file.h"
#include "study/study_section.h"

enum {
    DEFAULT_BATTLES = 96,
    DEFAULT_FOE_BATTLES = 400,
};

static const char *const KEYS[] = {"battles", "against", "foe_battles", "team_size", "zone", NULL};

static bool add_foe(TwRoundRobinPlan *plan, const char *name, const char *file, TwError *error) {
    if (plan->foe_count == TW_STUDY_MAX_FOES) {
        return tw_fail(error, "a round robin has at most %d foes", TW_STUDY_MAX_FOES);
    }
    TwStudyFoe *foe = &plan->foes[plan->foe_count];
    if (!tw_text_copy(foe->name, sizeof foe->name, name)) {
        return tw_fail(error, "the name '%.40s...' is longer than %zu bytes", name,
                       sizeof foe->name - 1);
    }
    if (!tw_crew_load_within(&foe->crew, name, file, error)) {
        return false;
    }
    const bool built_in = tw_crew_builtin(name, &(TwCrew){0});
    for (char *c = foe->name; built_in && *c != '\0'; c++) {
        *c = tw_ascii_lower(*c);
    }
    for (const TwStudyFoe *other = plan->foes; other < foe; other++) {
        if (strcmp(other->name, foe->name) == 0) {
            return tw_fail(error, "the foe '%s' is there twice", foe->name);
        }
    }
    plan->foe_count++;
    return true;
}

static bool read_foes(TwRoundRobinPlan *plan, const TwIniEntry *entry, TwError *error) {
    if (tw_same_word(entry->value, TW_NO_CREWS)) {
        return true;
    }
    char *list = tw_duplicate_text(entry->value), *rest = NULL;
    bool ok = true;
    for (char *word = strtok_r(list, ",|", &rest); ok && word; word = strtok_r(NULL, ",|", &rest)) {
        const char *name = tw_ini_unquote(word);
        ok = name[0] == '\0' || add_foe(plan, name, entry->file, error);
    }
    free(list);
    return ok && (plan->foe_count > 0 || tw_fail(error, "'against' names no crew"));
}

static bool take_entry(void *context, const TwIniEntry *entry, TwError *error) {
    TwRoundRobinPlan *plan = context;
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
        return read_foes(plan, entry, error);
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

static TwZoneKind shared_zone(const TwStudy *study) {
    const TwZoneKind zone = tw_variant_last_settings(&study->variants[0]).battle.zone;
    for (uint32_t v = 1; v < study->variant_count; v++) {
        if (tw_variant_last_settings(&study->variants[v]).battle.zone != zone) {
            return TW_ZONE_NONE;
        }
    }
    return zone;
}

bool tw_study_add_round_robin(TwStudy *study, const TwIniEntry *heading, TwError *error) {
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
    plan->team_size = 1;
    plan->zone = shared_zone(study);
    if (!tw_ini_find(heading, "against")) {
        plan->foes[plan->foe_count++] = (TwStudyFoe){"veteran", tw_builtin_crew("veteran")};
    }
    return tw_ini_read_keys(heading, take_entry, plan, error);
}
