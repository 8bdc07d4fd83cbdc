/* From the [variant] sections of a study to recipes. */
#include <ctype.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/file.h"
#include "store/arena_file.h"
#include "store/crew_file.h"
#include "store/lookup.h"
#include "store/recipe_file.h"
#include "study/study_section.h"

static const char RECIPE[] = "recipe";
static const char FROM[] = "from";
static const char *const OTHER_KEYS[] = {RECIPE, FROM, "seeds", "about", "format", NULL};

/* A key, and which of its values, as in "0.2 | 1 | 5", the variant in hand has. */
typedef struct Choice {
    const TwIniEntry *entry;
    uint32_t index, count;
    bool commas; /* ", " and ";" part its values, in place of "|" */
} Choice;

typedef struct Choices {
    Choice items[2 * TW_STUDY_MAX_KEYS];
    size_t count;
    size_t inherited; /* the first so many are from the top of the file */
    uint32_t from;    /* the generation from which the others hold */
} Choices;

static size_t value_length(const Choice *choice, const char *text) {
    const char *comma = choice->commas ? strstr(text, ", ") : NULL;
    const size_t length = strcspn(text, choice->commas ? ";" : "|");
    return comma && comma < text + length ? (size_t)(comma - text) : length;
}

/* The commas in a list of crews, or in the name of a file, belong to the value. */
static bool commas_part_values(const TwIniEntry *entry) {
    const TwSetting *setting = tw_setting_find(entry->key, TW_IGNORE_ERROR);
    const bool is_list = setting && setting->type == TW_SETTING_CREWS && setting->max > 1;
    return !is_list && !strchr(entry->value, '|') &&
           !tw_path_exists(tw_path_any_case(tw_path_beside(entry->file, entry->value).text).text);
}

static void add_choice(Choices *choices, const TwIniEntry *entry) {
    Choice choice = {entry, 0, 1, commas_part_values(entry)};
    for (const char *c = entry->value; *(c += value_length(&choice, c)) != '\0'; c++) {
        choice.count++;
    }
    choices->items[choices->count++] = choice;
}

/* Counts like an odometer. False after the last combination. */
static bool advance(Choices *choices) {
    for (size_t i = choices->count; i-- > 0;) {
        Choice *choice = &choices->items[i];
        choice->index = (choice->index + 1) % choice->count;
        if (choice->index > 0) {
            return true;
        }
    }
    return false;
}

static TwPath chosen_value(const Choice *choice) {
    const char *start = choice->entry->value;
    for (uint32_t i = 0; i < choice->index; i++) {
        start += value_length(choice, start) + 1;
    }
    start += strspn(start, " ");
    const size_t length = value_length(choice, start);
    TwPath value;
    tw_text_copy(value.text, length < sizeof value.text ? length + 1 : sizeof value.text, start);
    return tw_path_of(tw_ini_unquote(value.text));
}

static bool is_recipe(const Choice *choice) {
    return strcmp(choice->entry->key, RECIPE) == 0;
}

/* The chosen value with a decimal point and in small letters, unless it names a file. */
static TwPath plain_value(const Choice *choice) {
    TwPath value = chosen_value(choice);
    const TwSetting *setting = tw_setting_find(choice->entry->key, TW_IGNORE_ERROR);
    const bool file =
        (!setting || tw_setting_is_name(setting)) &&
        !tw_asset_find(setting ? &TW_BUILTIN_ARENAS : &TW_BUILTIN_RECIPES, value.text);
    for (char *c = value.text; !file && *c != '\0'; c++) {
        *c = (char)(*c == ',' ? '.' : tw_ascii_lower(*c));
    }
    return value;
}

static bool load_recipe(TwVariant *variant, const Choices *choices, const TwIniEntry *heading,
                        TwError *error) {
    const TwIniEntry *entry = heading;
    TwPath source = {"default"};
    for (size_t i = 0; i < choices->count; i++) {
        if (is_recipe(&choices->items[i])) {
            entry = choices->items[i].entry;
            source = chosen_value(&choices->items[i]);
        }
    }
    if (source.text[0] == '\0') {
        return tw_fail_at(error, entry->file, entry->line, "a recipe's name is missing");
    }
    source = tw_name_within(entry->file, source.text, &TW_BUILTIN_RECIPES);
    variant->source = tw_duplicate_text(source.text);
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, source.text, error)) {
        return tw_ini_blame(entry, error);
    }
    variant->recipe = recipe;
    return true;
}

/* Appends the crews of a list, with each path taken from the folder of the study's file. */
static bool put_crews(TwBuffer *out, const char *file, TwPath list, TwError *error) {
    char *rest = NULL;
    const char *comma = "";
    for (char *word = strtok_r(list.text, ",", &rest); word; word = strtok_r(NULL, ",", &rest)) {
        const char *name = tw_text_trim(word);
        if (!tw_crew_name_check(name, file, error)) {
            return false;
        }
        const char *prefix = tw_crew_prefix_for(name);
        const bool plain =
            tw_same_word(name, TW_NO_CREWS) || prefix[0] || tw_crew_bare_name(name) != name;
        tw_buffer_printf(out, "%s%s%s", comma, prefix,
                         plain ? name : tw_path_beside(file, name).text);
        comma = ",";
    }
    return true;
}

static bool assign(TwVariant *variant, const Choice *choice, uint32_t generation, TwError *error) {
    const TwSetting *setting = tw_setting_find_among(choice->entry->key, OTHER_KEYS, error);
    if (setting == NULL) {
        return false;
    }
    TwPath value = chosen_value(choice);
    if (setting->type == TW_SETTING_ARENA && value.text[0] != '\0') {
        value = tw_name_within(choice->entry->file, value.text, &TW_BUILTIN_ARENAS);
    }
    TwBuffer assignment = {0};
    bool named = true;
    tw_buffer_printf(&assignment, "%s=", setting->key);
    if (setting->type == TW_SETTING_CREWS) {
        named = put_crews(&assignment, choice->entry->file, value, error);
    } else {
        tw_buffer_printf(&assignment, "%s", value.text);
    }
    variant->assignments[variant->assignment_count++] = assignment.data;
    return named && tw_recipe_assign(&variant->recipe, generation, assignment.data, error);
}

static bool is_part(const Choice *choice) {
    return tw_text_is_among(choice->entry->key, (const char *const[]){"hull", "gun", NULL});
}

/* The heading's label, then each value that was one of several. In a `brief` one, parts go by their
 * names alone. Free it. */
static TwBuffer describe(const TwVariant *variant, const Choices *choices, const char *label,
                         TwPath (*spell)(const Choice *), bool brief) {
    TwBuffer name = {0};
    tw_buffer_printf(&name, "%s", label);
    bool after_part = false;
    for (size_t i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->items[i];
        if (choice->count > 1) {
            const bool part = brief && is_part(choice), bare = part || is_recipe(choice);
            const char *gap = part && after_part ? " " : ", ";
            after_part = part;
            tw_buffer_printf(&name, "%s%s%s%s", name.size > 0 ? gap : "",
                             bare ? "" : choice->entry->key, bare ? "" : " ", spell(choice).text);
        }
    }
    if (name.size == 0) {
        const TwAsset *built_in = tw_asset_find(&TW_BUILTIN_RECIPES, variant->source);
        tw_buffer_printf(&name, "%s", built_in ? built_in->name : tw_path_name(variant->source));
    }
    return name;
}

void tw_study_safe_name(char *safe, const char *name) {
    char *to = safe;
    bool gap = false;
    for (const unsigned char *c = (const unsigned char *)name; *c != '\0'; c++) {
        const bool point = *c == '.' && to > safe && isdigit(c[-1]) && isdigit(c[1]);
        const bool kept = point || isalnum(*c) || *c >= 0x80;
        if (kept && gap && to > safe) {
            *to++ = '-';
        }
        if (kept) {
            *to++ = tw_ascii_lower((char)*c);
        }
        gap = !kept;
    }
    *to = '\0';
}

/* The folder follows the values as they were written, since that is where earlier runs are. */
static bool give_name(TwVariant *variant, const Choices *choices, const char *label,
                      TwError *error) {
    TwBuffer name = describe(variant, choices, label, plain_value, false);
    TwBuffer brief = describe(variant, choices, label, plain_value, true);
    TwBuffer written = describe(variant, choices, label, chosen_value, false);
    const bool fits = tw_text_copy(variant->name, sizeof variant->name, name.data) ||
                      tw_fail(error, "the name '%.40s...' is longer than %d bytes", name.data,
                              TW_STUDY_NAME_MAX - 1);
    tw_study_safe_name(variant->folder, fits ? written.data : "");
    tw_text_copy(variant->short_name, sizeof variant->short_name, brief.data);
    tw_buffer_free(&name);
    tw_buffer_free(&brief);
    tw_buffer_free(&written);
    return fits;
}

static bool check_folder(const TwStudy *study, const TwVariant *variant, TwError *error) {
    if (variant->folder[0] == '\0') {
        return tw_fail(error, "the name '%s' needs a letter or a digit", variant->name);
    }
    if (strcmp(variant->folder, TW_STUDY_OPPONENT) == 0) {
        return tw_fail(error, "results keep the name '%s' for an exam's opponent", variant->name);
    }
    for (const TwVariant *other = study->variants; other < variant; other++) {
        if (strcmp(other->name, variant->name) == 0) {
            return tw_fail(error, "the variant '%s' is there twice", variant->name);
        }
        if (strcmp(other->folder, variant->folder) == 0) {
            return tw_fail(error, "the variants '%s' and '%s' would share the folder '%s'",
                           other->name, variant->name, variant->folder);
        }
    }
    return true;
}

static bool add_variant(TwStudy *study, const Choices *choices, const TwIniEntry *heading,
                        TwError *error) {
    if (study->variant_count == TW_STUDY_MAX_VARIANTS) {
        return tw_fail_at(error, heading->file, heading->line, "a study has at most %d variants",
                          TW_STUDY_MAX_VARIANTS);
    }
    size_t capacity = study->variant_count;
    study->variants = tw_grow(study->variants, &capacity, capacity + 1, sizeof(TwVariant));
    TwVariant *variant = &study->variants[study->variant_count++];
    *variant = (TwVariant){.from = choices->from};
    if (!load_recipe(variant, choices, heading, error)) {
        return false;
    }
    for (size_t i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->items[i];
        const uint32_t generation = i < choices->inherited ? 1 : choices->from;
        const bool ok = is_recipe(choice) ||
                        (assign(variant, choice, generation, error) &&
                         (generation > 1 || strcmp(choice->entry->key, "start_from") != 0 ||
                          tw_recipe_restore_build(&variant->recipe, 1,
                                                  (const char *const *)variant->assignments,
                                                  variant->assignment_count, error)));
        if (!ok) {
            return tw_ini_blame(choice->entry, error);
        }
    }
    if (!give_name(variant, choices, heading->label, error)) {
        return tw_ini_blame(heading, error);
    }
    if (variant->from > variant->recipe.first.generations) {
        tw_fail(error, "'from' is %u, but '%s' ends after %u generations", variant->from,
                variant->name, variant->recipe.first.generations);
        return tw_ini_blame(tw_ini_find(heading, FROM), error);
    }
    if (!tw_recipe_check(&variant->recipe, NULL, error)) {
        return tw_fail_at(error, heading->file, heading->line, "in the variant '%s': %s",
                          variant->name, error->message);
    }
    return check_folder(study, variant, error) || tw_ini_blame(heading, error);
}

TwSettings tw_variant_last_settings(const TwVariant *variant) {
    return tw_recipe_settings(&variant->recipe, variant->recipe.first.generations);
}

bool tw_study_add_variants(TwStudy *study, const TwIniEntry *top, const TwIniEntry *heading,
                           TwError *error) {
    Choices choices = {.from = 1};
    const TwIniEntry *from = tw_ini_find(heading, FROM), *misplaced = tw_ini_find(top, FROM);
    if (misplaced) {
        return tw_fail_at(error, top->file, misplaced->line, "'from' belongs in a [variant]");
    }
    if (from && !tw_ini_parse_count(from, 1, TW_MAX_GENERATIONS, &choices.from, error)) {
        return tw_ini_blame(from, error);
    }
    for (size_t i = 1; i <= top->key_count; i++) {
        const bool holds_first = choices.from > 1 && strcmp(top[i].key, RECIPE) != 0;
        if (holds_first || !tw_ini_find(heading, top[i].key)) {
            add_choice(&choices, &top[i]);
        }
    }
    choices.inherited = choices.count;
    for (size_t i = 1; i <= heading->key_count; i++) {
        if (&heading[i] != from) {
            add_choice(&choices, &heading[i]);
        }
    }
    do {
        if (!add_variant(study, &choices, heading, error)) {
            return false;
        }
    } while (advance(&choices));
    return true;
}
