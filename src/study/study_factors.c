/* The factors of a study: what its variants differ in. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "study/study_section.h"

static bool is_assigned(const TwStudy *study, const TwSetting *setting) {
    const size_t length = strlen(setting->key);
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const TwVariant *variant = &study->variants[v];
        for (size_t i = 0; i < variant->assignment_count; i++) {
            const char *text = variant->assignments[i];
            if (strncmp(text, setting->key, length) == 0 && text[length] == '=') {
                return true;
            }
        }
    }
    return false;
}

static void place_variant(TwFactor *factor, uint32_t variant, const char *value) {
    uint32_t level = 0;
    while (level < factor->level_count && strcmp(factor->levels[level], value) != 0) {
        level++;
    }
    if (level == factor->level_count) {
        factor->levels[factor->level_count++] = tw_duplicate_text(value);
    }
    factor->level_of[variant] = level;
}

/* A list of names with its paths as the study's file has them, wherever that is. Free it. */
static char *as_written(const char *names, const char *file) {
    const size_t folder_length = (size_t)(tw_path_name(file) - file);
    char *written = tw_duplicate_text(names);
    for (char *name = written; *name != '\0'; name += strspn(name, ", ")) {
        if (strncmp(name, file, folder_length) == 0) {
            memmove(name, name + folder_length, strlen(name + folder_length) + 1);
        }
        name += strcspn(name, ",");
    }
    return written;
}

/* `setting` is NULL for the recipe. `last` has the settings that each variant ends with. */
static void add_factor(TwStudy *study, const TwSetting *setting, const TwSettings *last,
                       const char *file) {
    TwFactor factor = {.key = setting ? setting->key : "recipe"};
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const TwSettingText value =
            setting ? tw_setting_text(setting, &last[v]) : (TwSettingText){""};
        char *level = as_written(setting ? value.text : study->variants[v].source, file);
        place_variant(&factor, v, level);
        free(level);
    }
    if (factor.level_count < 2) {
        free(factor.levels[0]);
        return;
    }
    size_t capacity = study->factor_count;
    study->factors = tw_grow(study->factors, &capacity, capacity + 1, sizeof factor);
    study->factors[study->factor_count++] = factor;
}

void tw_study_find_factors(TwStudy *study, const char *file) {
    TwSettings *last = tw_alloc(study->variant_count, sizeof *last);
    for (uint32_t v = 0; v < study->variant_count; v++) {
        last[v] = tw_variant_last_settings(&study->variants[v]);
    }
    add_factor(study, NULL, last, file);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (is_assigned(study, tw_setting_at(i))) {
            add_factor(study, tw_setting_at(i), last, file);
        }
    }
    free(last);
}
