/* The [exam] sections of a study. */
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"
#include "platform/file.h"
#include "sim/arena/start.h"
#include "store/arena_file.h"
#include "store/assignment.h"
#include "store/crew_file.h"
#include "store/lookup.h"
#include "study/study_section.h"

enum {
    DEFAULT_FIGHTS = 1024
};

static const char *const KEYS[] = {"against",          "arena",   "battles",    "foes",
                                   "team_size",        "fights",  "generation", "occlusion",
                                   "occlusion_fights", "lengths", NULL};

uint32_t tw_study_exam_generation(const TwStudyExam *exam, const TwVariant *variant) {
    return exam->generation > 0 ? exam->generation : variant->recipe.first.generations;
}

TwRules tw_study_exam_rules(const TwStudyExam *exam, const TwVariant *variant) {
    const TwRules bred =
        tw_recipe_settings(&variant->recipe, tw_study_exam_generation(exam, variant)).rules;
    TwSettings settings = tw_settings_classic();
    settings.rules.proximity_range = bred.proximity_range;
    settings.rules.vision_range = bred.vision_range;
    for (size_t i = 0; i < exam->change_count; i++) {
        /* Each value has been parsed before. */
        tw_setting_parse(exam->changes[i].setting, &settings, exam->changes[i].value.text,
                         TW_IGNORE_ERROR);
    }
    return settings.rules;
}

static bool load_opponent(TwStudyExam *exam, const TwIniEntry *entry, TwError *error) {
    tw_text_copy(exam->opponent_name, sizeof exam->opponent_name, entry->value);
    return tw_crew_load_within(&exam->opponent, entry->value, entry->file, error) &&
           (tw_crew_check_networks(&exam->opponent, error) ||
            tw_fail(error, "%s; name it in 'foes'", error->message));
}

static bool is_rule(const TwSetting *setting) {
    const size_t rules = offsetof(TwSettings, rules);
    return setting->offset >= rules && setting->offset < rules + sizeof(TwRules);
}

static bool fail_unknown_key(const char *key, TwError *error) {
    const TwGuess guess = tw_guess_key(key, is_rule, KEYS);
    tw_fail(error, "an exam has no '%.40s'; it takes", key);
    for (const char *const *known = KEYS; *known; known++) {
        tw_fail(error, "%s %s,", error->message, *known);
    }
    tw_fail(error, "%s and the rules of a fight", error->message);
    return tw_guess_offer(&guess, error);
}

static bool change_rule(TwStudyExam *exam, const TwIniEntry *entry, TwError *error) {
    const TwSetting *setting = tw_setting_find(entry->key, error);
    if (setting == NULL || !is_rule(setting)) {
        return fail_unknown_key(entry->key, error);
    }
    TwChange *change = &exam->changes[exam->change_count++];
    change->setting = setting;
    return tw_setting_normalise(setting, entry->value, &change->value, error);
}

typedef struct Reader {
    TwStudyExam *exam;
    const char *folder;
} Reader;

static bool take_entry(void *context, const TwIniEntry *entry, TwError *error) {
    const Reader *reader = context;
    TwStudyExam *exam = reader->exam;
    const char *key = entry->key;
    if (entry->value[0] == '\0') {
        return tw_fail(error, "'%s' has no value", key);
    }
    if (strcmp(key, "against") == 0) {
        return load_opponent(exam, entry, error);
    }
    if (strcmp(key, "foes") == 0) {
        return tw_study_read_foes(&exam->foes, entry, reader->folder, error);
    }
    if (strcmp(key, "arena") == 0) {
        const TwPath path = tw_name_within(entry->file, entry->value, &TW_BUILTIN_ARENAS);
        return tw_arena_load(&exam->arena, path.text, error);
    }
    const struct {
        const char *key;
        uint32_t max, *count;
    } counts[] = {{"fights", TW_MAX_EXAM_FIGHTS, &exam->fights},
                  {"battles", TW_MAX_EXAM_BATTLES, &exam->battles},
                  {"team_size", TW_MAX_EXAM_TEAM, &exam->team_size},
                  {"generation", TW_MAX_GENERATIONS, &exam->generation},
                  {"occlusion_fights", TW_MAX_EXAM_FIGHTS, &exam->occlusion_fights}};
    for (size_t i = 0; i < TW_COUNT(counts); i++) {
        if (strcmp(key, counts[i].key) == 0) {
            exam->occluded = exam->occluded || counts[i].count == &exam->occlusion_fights;
            return tw_ini_parse_count(entry, 1, counts[i].max, counts[i].count, error);
        }
    }
    if (strcmp(key, "occlusion") == 0) {
        exam->occluded = true;
        const char *const kinds[] = {tw_occlusion_name(TW_OCCLUSION_BLINK),
                                     tw_occlusion_name(TW_OCCLUSION_WALL), NULL};
        return tw_occlusions_parse_kind(&exam->occlusions, entry->value, error) ||
               tw_suggest(entry->value, kinds, error);
    }
    if (strcmp(key, "lengths") == 0) {
        exam->occluded = true;
        return tw_occlusions_parse_lengths(&exam->occlusions, entry->value, error);
    }
    return change_rule(exam, entry, error);
}

static bool check_exam(const TwStudy *study, const TwStudyExam *exam, TwError *error) {
    for (const TwStudyExam *other = study->exams; other < exam; other++) {
        if (tw_same_word(other->name, exam->name)) {
            return tw_fail(error, "there is an exam called '%s' already", exam->name);
        }
    }
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const TwVariant *variant = &study->variants[v];
        if (exam->generation > variant->recipe.first.generations) {
            return tw_fail(error, "the exam is of generation %u, but '%s' ends after %u",
                           exam->generation, variant->name, variant->recipe.first.generations);
        }
    }
    TwSettings settings = tw_settings_classic();
    settings.rules = tw_study_exam_rules(exam, &study->variants[0]);
    const uint32_t tanks = settings.rules.tanks;
    return tw_settings_check(&settings, error) &&
           tw_start_check(&exam->arena, &settings.rules, error) &&
           (!exam->occluded || tanks == 2 ||
            tw_fail(error, "occlusions are measured with two tanks, not %u", tanks));
}

bool tw_study_add_exam(TwStudy *study, const TwIniEntry *heading, const char *folder,
                       TwError *error) {
    if (study->exam_count == TW_STUDY_MAX_EXAMS) {
        return tw_fail_at(error, heading->file, heading->line, "a study has at most %d exams",
                          TW_STUDY_MAX_EXAMS);
    }
    size_t capacity = study->exam_count;
    study->exams = tw_grow(study->exams, &capacity, capacity + 1, sizeof(TwStudyExam));
    TwStudyExam *exam = &study->exams[study->exam_count++];
    *exam = (TwStudyExam){.name = "final",
                          .fights = DEFAULT_FIGHTS,
                          .opponent_name = "essay",
                          .occlusions = tw_occlusions_default(),
                          .occlusion_fights = TW_PERSISTENCE_FIGHTS};
    tw_crew_copy(&exam->opponent, tw_crew_essay());
    if (heading->label[0] != '\0' && !tw_text_copy(exam->name, sizeof exam->name, heading->label)) {
        return tw_fail_at(error, heading->file, heading->line,
                          "an exam's name is at most %d bytes long", TW_NAME_MAX - 1);
    }
    if (!tw_arena_load(&exam->arena, "maze", error) ||
        !tw_ini_read_keys(heading, take_entry, &(Reader){exam, folder}, error)) {
        return false;
    }
    if (exam->foes.count > 0 && exam->battles == 0) {
        exam->battles = TW_EXAM_BATTLES;
    }
    if (exam->battles > 0 && !tw_ini_find(heading, "fights")) {
        exam->fights = 0;
        if (exam->change_count > 0 || exam->occluded || tw_ini_find(heading, "against") ||
            tw_ini_find(heading, "arena")) {
            tw_fail(error,
                    "the battle exam has fixed arenas and rules, and 'foes' names its foes; add "
                    "'fights = N' if the other keys are meant for fights");
            return tw_ini_blame(heading, error);
        }
    }
    return check_exam(study, exam, error) || tw_ini_blame(heading, error);
}
