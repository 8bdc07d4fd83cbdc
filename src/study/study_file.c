/* Study files, and the built-in studies of assets/studies. */
#include "study/study_plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "store/arena_file.h"
#include "store/lookup.h"
#include "store/recipe_file.h"
#include "study/study_section.h"

enum {
    FORMAT = 1,
    MAX_BYTES = 1 << 20,
    DEFAULT_SEEDS = 10,
    MAX_SECTIONS = 1 + TW_STUDY_MAX_VARIANTS + TW_STUDY_MAX_EXAMS,
};

typedef struct Reader {
    TwStudy *study;
    TwStudySection *sections; /* the first is the top of the file */
    size_t count, capacity;
    bool empty;
} Reader;

static bool add_seed(TwStudy *study, uint64_t seed, TwError *error) {
    if (study->seed_count == TW_STUDY_MAX_SEEDS) {
        return tw_fail(error, "a study has at most %d seeds", TW_STUDY_MAX_SEEDS);
    }
    for (uint32_t i = 0; i < study->seed_count; i++) {
        if (study->seeds[i] == seed) {
            return tw_fail(error, "seed %" PRIu64 " is there twice", seed);
        }
    }
    study->seeds[study->seed_count++] = seed;
    return true;
}

static bool read_seed(const char **text, uint64_t least, uint64_t *seed, TwError *error) {
    char word[32];
    const size_t length = strcspn(*text + 1, " ,;|-") + 1;
    tw_text_copy(word, length < sizeof word ? length + 1 : sizeof word, *text);
    *text += length;
    *text += strspn(*text, " ");
    return tw_parse_whole(word, least, UINT64_MAX, seed, error) ||
           tw_fail(error, "seeds are numbers and ranges, as in '1-10, 20': %s", error->message);
}

static bool parse_seeds(TwStudy *study, const char *text, TwError *error) {
    if (study->seed_count > 0) {
        return tw_fail(error, "'seeds' is there twice");
    }
    if (strstr(text, ",000")) {
        return tw_fail(error, "commas part seeds, so write a thousand as 1000");
    }
    while (*(text += strspn(text, " ,;|")) != '\0') {
        uint64_t first = 0;
        if (!read_seed(&text, 0, &first, error)) {
            return false;
        }
        uint64_t last = first;
        if (*text == '-') {
            text += 1 + strspn(text + 1, " ");
            if (*text == '\0') {
                return tw_fail(error, "the range of seeds has no end");
            }
            if (!read_seed(&text, first, &last, error)) {
                return false;
            }
        }
        for (uint64_t done = 0; done <= last - first; done++) {
            if (!add_seed(study, first + done, error)) {
                return false;
            }
        }
    }
    return study->seed_count > 0 || tw_fail(error, "'seeds' has no value");
}

/* A word processor makes an en dash or an em dash, of three bytes, of the hyphen in a range. */
static bool read_seeds(TwStudy *study, const char *written, TwError *error) {
    char *text = tw_duplicate_text(written);
    for (char *dash;
         (dash = strstr(text, "\xE2\x80\x93")) || (dash = strstr(text, "\xE2\x80\x94"));) {
        dash[0] = dash[2] = ' ';
        dash[1] = '-';
    }
    const bool ok = parse_seeds(study, text, error);
    free(text);
    return ok;
}

/* In "hidden = 8 ; 16" the comment would do as another value. */
static bool check_comment(const TwIniEntry *entry, TwError *error) {
    if (entry->comment[0] != ';' || strcmp(entry->key, "about") == 0) {
        return true;
    }
    TwPath copy = tw_path_of(entry->comment + 1);
    copy.text[strcspn(copy.text, ";#")] = '\0';
    const char *next = tw_ini_unquote(copy.text);
    const TwSetting *setting = tw_setting_find(entry->key, error);
    TwSettings settings = tw_settings_classic();
    const bool names_file =
        setting ? setting->type == TW_SETTING_ARENA : strcmp(entry->key, "recipe") == 0;
    const bool is_value =
        names_file ? tw_asset_find(setting ? &TW_BUILTIN_ARENAS : &TW_BUILTIN_RECIPES, next) ||
                         tw_path_ends_in(next, ".ini")
                   : tw_text_is_numbers(next, strlen(next)) ||
                         (setting && (setting->type == TW_SETTING_CREWS
                                          ? tw_crew_builtin(next, &(TwCrew){0})
                                          : tw_setting_parse(setting, &settings, next, error)));
    return !is_value || tw_fail(error,
                                "'; %.40s' may be a comment or another value; write '|' between "
                                "values, or '#' before a comment",
                                next);
}

static bool add_section(Reader *reader, const TwIniEntry *heading, TwError *error) {
    if (reader->count == MAX_SECTIONS) {
        return tw_fail(error, "a study has at most %d variants and %d exams", TW_STUDY_MAX_VARIANTS,
                       TW_STUDY_MAX_EXAMS);
    }
    reader->sections =
        tw_grow(reader->sections, &reader->capacity, reader->count + 1, sizeof(TwStudySection));
    reader->sections[reader->count++] = (TwStudySection){.heading = *heading};
    return true;
}

static bool take_heading(Reader *reader, const TwIniEntry *entry, TwError *error) {
    const bool variant = strcmp(entry->section, "variant") == 0;
    if (!variant && strcmp(entry->section, "exam") != 0) {
        tw_fail(error, "a study has [variant NAME] and [exam NAME], but no [%.40s]",
                entry->section);
        return tw_suggest(entry->section, (const char *const[]){"variant", "exam", NULL}, error);
    }
    return add_section(reader, entry, error);
}

static bool take_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Reader *reader = context;
    TwStudy *study = reader->study;
    reader->empty = false;
    if (entry->key == NULL) {
        return take_heading(reader, entry, error);
    }
    if (!check_comment(entry, error)) {
        return false;
    }
    const bool format = strcmp(entry->key, "format") == 0;
    const bool seeds = strcmp(entry->key, "seeds") == 0;
    if (format || seeds || strcmp(entry->key, "about") == 0) {
        if (reader->count > 1) {
            return tw_fail(error, "'%s' belongs above the first heading", entry->key);
        }
        if (format || seeds) {
            return format ? tw_ini_check_format(entry, "study format", FORMAT, error)
                          : read_seeds(study, entry->value, error);
        }
        return tw_text_copy(study->about, sizeof study->about, entry->value) ||
               tw_fail(error, "'about' is longer than %zu bytes", sizeof study->about - 1);
    }
    TwStudySection *section = &reader->sections[reader->count - 1];
    const TwIniEntry *earlier = tw_study_section_find(section, entry->key);
    if (earlier != NULL) {
        return tw_fail(error, "'%s' was set on line %u already", entry->key, earlier->line);
    }
    if (section->count == TW_STUDY_MAX_KEYS) {
        return tw_fail(error, "a section has at most %d keys", TW_STUDY_MAX_KEYS);
    }
    section->entries[section->count++] = *entry;
    return true;
}

static bool build(const Reader *reader, TwError *error) {
    TwStudy *study = reader->study;
    const TwStudySection *top = &reader->sections[0];
    const TwStudySection blank = {.heading = top->heading};
    const uint32_t default_seeds = study->seed_count == 0 ? DEFAULT_SEEDS : 0;
    for (uint32_t seed = 1; seed <= default_seeds; seed++) {
        study->seeds[study->seed_count++] = seed;
    }
    bool ok = true;
    for (size_t i = 1; ok && i < reader->count; i++) {
        if (strcmp(reader->sections[i].heading.section, "variant") == 0) {
            ok = tw_study_add_variants(study, top, &reader->sections[i], error);
        }
    }
    ok = ok && (study->variant_count > 0 || tw_study_add_variants(study, top, &blank, error));
    for (size_t i = 1; ok && i < reader->count; i++) {
        if (strcmp(reader->sections[i].heading.section, "exam") == 0) {
            ok = tw_study_add_exam(study, &reader->sections[i], error);
        }
    }
    return ok && (study->exam_count > 0 || tw_study_add_exam(study, &blank, error));
}

static bool parse(TwStudy *study, TwText *text, TwError *error) {
    Reader reader = {.study = study, .empty = true};
    const TwIniEntry top = {.file = text->name, .section = "", .label = ""};
    tw_buffer_append(&study->text, text->contents.data, text->contents.size);
    const bool ok = add_section(&reader, &top, error) &&
                    tw_ini_parse(text, take_entry, &reader, error) &&
                    (!reader.empty || tw_fail_at(error, text->name, 0, "the study is empty")) &&
                    build(&reader, error);
    free(reader.sections);
    return ok;
}

bool tw_study_load(TwStudy *study, const char *name_or_path, TwError *error) {
    *study = (TwStudy){0};
    TwText text;
    if (!tw_text_open_named(&text, &TW_BUILTIN_STUDIES, "study", name_or_path, MAX_BYTES, error)) {
        return false;
    }
    tw_text_stem(study->name, sizeof study->name, text.name);
    const bool ok = parse(study, &text, error);
    tw_text_close(&text);
    if (!ok) {
        tw_study_free(study);
    }
    return ok;
}

void tw_study_free(TwStudy *study) {
    for (uint32_t v = 0; v < study->variant_count; v++) {
        TwVariant *variant = &study->variants[v];
        for (size_t i = 0; i < variant->assignment_count; i++) {
            free(variant->assignments[i]);
        }
        free(variant->source);
        tw_recipe_free(&variant->recipe);
    }
    free(study->variants);
    free(study->exams);
    tw_buffer_free(&study->text);
    *study = (TwStudy){0};
}
