/* Study files, and the built-in studies of assets/studies. */
#include "study/study_plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "store/arena_file.h"
#include "store/lookup.h"
#include "store/recipe_text.h"
#include "study/study.h"
#include "study/study_section.h"

#define DEFAULT_SEEDS "1-10"

enum {
    FORMAT = 1,
    MAX_BYTES = 1 << 20,

    MAX_HEADINGS = TW_STUDY_MAX_VARIANTS + TW_STUDY_MAX_EXAMS + 1,
};

typedef struct Reader {
    TwStudy *study;
    TwIniFile file; /* without the keys that only the top has, which are taken as they come */
    size_t headings;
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

static bool would_do_as_value(const char *key, const char *text) {
    const TwSetting *setting =
        tw_setting_find(strcmp(key, "against") == 0 ? "foes" : key, TW_IGNORE_ERROR);
    if (setting ? setting->type == TW_SETTING_ARENA : strcmp(key, "recipe") == 0) {
        return tw_asset_find(setting ? &TW_BUILTIN_ARENAS : &TW_BUILTIN_RECIPES, text) ||
               tw_path_ends_in(text, ".ini");
    }
    return tw_text_is_numbers(text, strlen(text)) ||
           (setting &&
            (setting->type == TW_SETTING_CREWS
                 ? tw_crew_builtin(tw_crew_bare_name(text), &(TwCrew){0})
                 : tw_setting_normalise(setting, text, &(TwSettingText){""}, TW_IGNORE_ERROR)));
}

/* In "hidden = 8 ; 16" the comment would do as another value. */
static bool check_comment(const TwIniEntry *entry, TwError *error) {
    if (entry->comment[0] != ';' || strcmp(entry->key, "about") == 0) {
        return true;
    }
    const TwPath next = tw_ini_comment_value(entry, ";#");
    return !would_do_as_value(entry->key, next.text) ||
           tw_fail(error,
                   "'; %.40s' may be a comment or another value; write '|' between "
                   "values, or '#' before a comment",
                   next.text);
}

static bool is_round_robin(const TwIniEntry *entry) {
    return !entry->key &&
           (strcmp(entry->section, "round") == 0
                ? tw_same_word(entry->label, "robin")
                : strcmp(entry->section, "round_robin") == 0 && entry->label[0] == '\0');
}

static bool check_heading(Reader *reader, const TwIniEntry *heading, TwError *error) {
    static const char *const SECTIONS[] = {"variant", "exam", NULL};
    if (!tw_text_is_among(heading->section, SECTIONS) && !is_round_robin(heading)) {
        const bool round = strncmp(heading->section, "round", strlen("round")) == 0;
        tw_fail(error,
                "a study has [variant NAME], [exam NAME] and [round robin], but no [%.40s%s%.40s]",
                heading->section, round && heading->label[0] ? " " : "",
                round ? heading->label : "");
        return tw_suggest(heading->section, SECTIONS, error);
    }
    return ++reader->headings <= MAX_HEADINGS ||
           tw_fail(error, "a study has at most %d variants and %d exams", TW_STUDY_MAX_VARIANTS,
                   TW_STUDY_MAX_EXAMS);
}

static bool take_top_key(TwStudy *study, const TwIniEntry *entry, TwError *error) {
    if (entry->section[0] != '\0') {
        return tw_fail(error, "'%s' belongs above the first heading", entry->key);
    }
    if (strcmp(entry->key, "format") == 0) {
        return tw_ini_check_format(entry, "study format", FORMAT, error);
    }
    if (strcmp(entry->key, "seeds") == 0) {
        return read_seeds(study, entry->value, error);
    }
    return tw_text_copy(study->about, sizeof study->about, entry->value) ||
           tw_fail(error, "'about' is longer than %zu bytes", sizeof study->about - 1);
}

static bool take_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Reader *reader = context;
    TwIniFile *file = &reader->file;
    reader->empty = false;
    if (!entry->key) {
        return check_heading(reader, entry, error) && tw_ini_collect(file, entry, error);
    }
    if (!check_comment(entry, error)) {
        return false;
    }
    if (tw_text_is_among(entry->key, (const char *const[]){"format", "seeds", "about", NULL})) {
        return take_top_key(reader->study, entry, error);
    }
    const TwIniEntry *heading = &file->entries[file->heading];
    const TwIniEntry *earlier = tw_ini_find(heading, entry->key);
    if (earlier) {
        return tw_fail(error, "'%s' was set on line %u already", entry->key, earlier->line);
    }
    return heading->key_count < TW_STUDY_MAX_KEYS
               ? tw_ini_collect(file, entry, error)
               : tw_fail(error, "a section has at most %d keys", TW_STUDY_MAX_KEYS);
}

static bool is_heading(const TwIniEntry *entry, const char *section) {
    return !entry->key && strcmp(entry->section, section) == 0;
}

/* What the file leaves out has a default: the seeds, a variant, an exam. */
static bool build(TwStudy *study, const TwIniFile *file, const char *folder, TwError *error) {
    const TwIniEntry *top = file->entries;
    const TwIniEntry blank = {.file = top->file, .section = "", .label = ""};
    bool ok = study->seed_count > 0 || parse_seeds(study, DEFAULT_SEEDS, error);
    for (const TwIniEntry *entry = top; ok && entry < top + file->count; entry++) {
        ok = !is_heading(entry, "variant") || tw_study_add_variants(study, top, entry, error);
    }
    ok = ok && (study->variant_count > 0 || tw_study_add_variants(study, top, &blank, error));
    if (ok) {
        tw_study_find_factors(study, top->file);
    }
    for (const TwIniEntry *entry = top; ok && entry < top + file->count; entry++) {
        ok = is_round_robin(entry)
                 ? tw_study_add_round_robin(study, entry, folder, error)
                 : !is_heading(entry, "exam") || tw_study_add_exam(study, entry, folder, error);
    }
    return ok && (study->exam_count > 0 || tw_study_add_exam(study, &blank, folder, error));
}

bool tw_study_load(TwStudy *study, const char *name_or_path, TwError *error) {
    return tw_study_load_for(study, name_or_path, NULL, error);
}

bool tw_study_load_for(TwStudy *study, const char *name_or_path, const char *folder,
                       TwError *error) {
    *study = (TwStudy){0};
    Reader reader = {.study = study, .empty = true};
    TwText *text = &reader.file.text;
    if (!tw_text_open_named(text, &TW_BUILTIN_STUDIES, "study", name_or_path, MAX_BYTES, error)) {
        return false;
    }
    tw_text_stem(study->name, sizeof study->name, text->name);
    tw_buffer_append(&study->text, text->contents.data, text->contents.size);
    const TwIniEntry top = {.file = text->name, .section = "", .label = ""};
    const bool ok = tw_ini_collect(&reader.file, &top, error) &&
                    tw_ini_parse(text, take_entry, &reader, error) &&
                    (!reader.empty || tw_fail_at(error, text->name, 0, "the study is empty")) &&
                    build(study, &reader.file, folder, error);
    tw_ini_close(&reader.file);
    if (!ok) {
        tw_study_free(study);
    } else if (folder) {
        tw_study_follow_runs(study, folder);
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
    for (uint32_t f = 0; f < study->factor_count; f++) {
        for (uint32_t level = 0; level < study->factors[f].level_count; level++) {
            free(study->factors[f].levels[level]);
        }
    }
    free(study->factors);
    free(study->round_robin);
    free(study->variants);
    free(study->exams);
    tw_buffer_free(&study->text);
    *study = (TwStudy){0};
}
