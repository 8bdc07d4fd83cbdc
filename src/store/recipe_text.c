#include "store/recipe_text.h"

#include <inttypes.h>
#include <string.h>

#include "base/ascii.h"
#include "base/number.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "platform/file.h"
#include "store/arena_file.h"
#include "store/crew_record.h"
#include "tankwars/version.h"

static const char *const SECTIONS[] = {"from", "arena", "crew", "run", NULL};
static const char *const TOP_KEYS[] = {"name", "about", "own_fitness", NULL};
static const char *const RECORD_KEYS[] = {"format", "rules", "seed", "reached", "imported", NULL};

typedef struct Reader {
    const TwIniFile *file;
    TwRecipe *recipe;
    TwRunRecord *record;
    bool embedded; /* in a binary file */
    TwCrewLoader *load_crew;
} Reader;

typedef bool SectionReader(const Reader *reader, const TwIniEntry *heading, TwError *error);

static bool is(const char *text, const char *word) {
    return strcmp(text, word) == 0;
}

static bool read_record_key(void *context, const TwIniEntry *entry, TwError *error) {
    TwRunRecord *record = context;
    if (is(entry->key, "format")) {
        uint32_t format = 0;
        record->has_format = true;
        const bool read = tw_ini_parse_count(entry, 1, UINT32_MAX, &format, error);
        record->newer = !tw_check_version("file format", format, TW_FORMAT_VERSION, error);
        return read && !record->newer;
    }
    if (is(entry->key, "rules")) {
        const bool read = tw_ini_parse_count(entry, 0, UINT32_MAX, &record->rules_version, error);
        record->newer = !tw_check_version("rules", record->rules_version, TW_RULES_VERSION, error);
        return read && !record->newer;
    }
    if (is(entry->key, "seed")) {
        record->has_seed = true;
        return tw_parse_whole(entry->value, 0, UINT64_MAX, &record->seed, error);
    }
    if (is(entry->key, "reached")) {
        return tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, &record->generations, error);
    }
    if (is(entry->key, "imported")) {
        return tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, &record->imported, error);
    }
    tw_fail(error, "[run] has no key '%.40s', and settings go above the first section", entry->key);
    return tw_suggest(entry->key, RECORD_KEYS, error);
}

static bool read_record(const Reader *reader, const TwIniEntry *heading, TwError *error) {
    return tw_ini_read_keys(heading, read_record_key, reader->record, error);
}

static bool read_arena(const Reader *reader, const TwIniEntry *heading, TwError *error) {
    if (heading->label[0] == '\0' || strlen(heading->label) >= TW_NAME_MAX) {
        tw_fail(error, "write [arena NAME], with a name of 1 to %d bytes", TW_NAME_MAX - 1);
        return tw_ini_blame(heading, error);
    }
    TwArena arena;
    const bool stored = reader->embedded || reader->record->has_seed;
    return tw_arena_from_section(&arena, heading->label, heading,
                                 stored ? TW_ARENA_STORED : TW_ARENA_TYPED, error) &&
           (tw_recipe_add_arena(reader->recipe, &arena, error) || tw_ini_blame(heading, error));
}

static bool read_crew(const Reader *reader, const TwIniEntry *heading, TwError *error) {
    TwCrew crew;
    if (!tw_crew_from_section(&crew, heading, error)) {
        return false;
    }
    const bool named =
        (tw_crew_name_is_plain(heading->label) &&
         tw_text_copy(crew.name, sizeof crew.name, heading->label)) ||
        tw_fail(error, "write [crew NAME], with a name of 1 to %d bytes and no comma",
                TW_CREW_NAME_MAX - 1);
    return (named && tw_recipe_add_crew(reader->recipe, &crew, error)) ||
           tw_ini_blame(heading, error);
}

/* The generation from which the keys under a heading hold; 0 if they are not settings. */
static bool stage_of(const TwIniEntry *heading, uint32_t *generation, TwError *error) {
    *generation = heading->line == 0;
    if (is(heading->section, "from")) {
        return tw_ini_parse_count(heading, 1, TW_MAX_GENERATIONS, generation, error);
    }
    if (heading->line == 0 || tw_text_is_among(heading->section, SECTIONS)) {
        return true;
    }
    tw_fail(error,
            "unknown section [%.40s]; a recipe has [from N], [arena NAME], [crew NAME] and [run]",
            heading->section);
    return tw_suggest(heading->section, SECTIONS, error);
}

/* In "foes = veteran ; charger" the comment would do as another crew. */
static bool check_comment(const TwRecipe *recipe, const TwIniEntry *entry, TwError *error) {
    const TwPath next = tw_ini_comment_value(entry, ",;#");
    return !(tw_crew_builtin(tw_crew_bare_name(next.text), &(TwCrew){0}) ||
             tw_recipe_crew(recipe, next.text)) ||
           tw_fail(error,
                   "'; %.40s' may be a comment or another crew; write ',' between crews, or '#' "
                   "before a comment",
                   next.text);
}

static bool read_setting(const Reader *reader, const TwIniEntry *entry, uint32_t generation,
                         TwError *error) {
    TwRecipe *recipe = reader->recipe;
    if (generation == 1 && is(entry->key, "name")) {
        return tw_text_copy(recipe->name, sizeof recipe->name, entry->value) ||
               tw_fail(error, "the name is over %zu bytes", sizeof recipe->name - 1);
    }
    if (generation == 1 && is(entry->key, "own_fitness")) {
        return tw_text_copy(recipe->own_fitness, sizeof recipe->own_fitness, entry->value) ||
               tw_fail(error, "own_fitness is over %zu bytes", sizeof recipe->own_fitness - 1);
    }
    if (generation == 1 && is(entry->key, "about")) {
        tw_text_copy(recipe->about, sizeof recipe->about, entry->value);
        return true;
    }
    if (tw_text_is_among(entry->key, TOP_KEYS) || tw_text_is_among(entry->key, RECORD_KEYS)) {
        return tw_fail(error, "'%s' belongs %s", entry->key,
                       tw_text_is_among(entry->key, TOP_KEYS) ? "above the first heading"
                                                              : "under [run]");
    }
    const TwSetting *setting = tw_setting_find_among(entry->key, TOP_KEYS, error);
    TwSettingText value;
    return setting && (setting->type != TW_SETTING_CREWS || check_comment(recipe, entry, error)) &&
           tw_recipe_resolve(recipe, setting, entry->value, entry->file, reader->load_crew, &value,
                             error) &&
           tw_recipe_change(recipe, generation, setting, value.text, error);
}

/* Looks back only to the last use of the key, which was checked against those before it. */
static bool check_not_repeated(const TwIniEntry *entry, TwError *error) {
    const TwIniEntry *earlier = entry - 1;
    while (earlier->key && !is(earlier->key, entry->key)) {
        earlier--;
    }
    return !earlier->key || tw_same_word(earlier->value, entry->value) ||
           tw_fail(error, "%s is set on line %u already", entry->key, earlier->line);
}

/* Before the arenas are looked for, or a misspelt [arena NAME] would show as an unknown arena. */
static bool check_heading(const Reader *reader, const TwIniEntry *heading, TwError *error) {
    (void)reader;
    uint32_t generation;
    return stage_of(heading, &generation, error) || tw_ini_blame(heading, error);
}

static bool read_stage(const Reader *reader, const TwIniEntry *heading, TwError *error) {
    uint32_t generation;
    stage_of(heading, &generation, error);
    for (size_t i = 1; generation > 0 && i <= heading->key_count; i++) {
        if (!read_setting(reader, &heading[i], generation, error) ||
            !check_not_repeated(&heading[i], error)) {
            return tw_ini_blame(&heading[i], error);
        }
    }
    return true;
}

/* Of that kind, or with NULL of any. */
static bool for_each_section(const Reader *reader, const char *kind, SectionReader *read,
                             TwError *error) {
    for (size_t i = 0; i < reader->file->count; i++) {
        const TwIniEntry *entry = &reader->file->entries[i];
        if (!entry->key && (!kind || is(entry->section, kind)) && !read(reader, entry, error)) {
            return false;
        }
    }
    return true;
}

/* A file that does not mention an arena has the classic one, which must be fetched too. */
static bool fetch_first_arenas(TwRecipe *recipe, TwError *error) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        TwSettingText value = tw_setting_text(setting, &recipe->first);
        if (setting->type == TW_SETTING_ARENA &&
            !(tw_recipe_resolve(recipe, setting, value.text, "", NULL, &value, error) &&
              tw_recipe_change(recipe, 1, setting, value.text, error))) {
            return false;
        }
    }
    return true;
}

/* The parts that the file names hold over those of the crew that it starts from. */
static bool restore_build(const Reader *reader, TwError *error) {
    const TwIniEntry *top = reader->file->entries;
    bool ok = true;
    for (size_t i = 1; ok && i <= top->key_count; i++) {
        const TwSetting *setting = tw_setting_find(top[i].key, TW_IGNORE_ERROR);
        ok =
            !setting || !tw_setting_is_of_build(setting) || read_setting(reader, &top[i], 1, error);
    }
    return ok;
}

static bool check_stages(const Reader *reader, TwError *error) {
    uint32_t stage = 1;
    tw_recipe_fit_start(reader->recipe);
    if (restore_build(reader, error) && fetch_first_arenas(reader->recipe, error) &&
        tw_recipe_check(reader->recipe, &stage, error)) {
        return true;
    }
    const TwIniEntry *entries = reader->file->entries;
    for (size_t i = 0; i < reader->file->count; i++) {
        uint32_t generation;
        if (!entries[i].key && stage_of(&entries[i], &generation, TW_IGNORE_ERROR) &&
            generation == stage) {
            return tw_ini_blame(&entries[i], error);
        }
    }
    return tw_ini_blame(entries, error);
}

static bool start_from_defaults(const Reader *reader) {
    const bool stored = reader->embedded || reader->record->has_format;
    reader->recipe->first = stored ? tw_settings_stored() : tw_settings_classic();
    return true;
}

/* Closes the file. The record goes first, since a newer format may hold anything; then the arenas,
 * which a setting above them may name. */
static bool read_recipe(TwIniFile *file, bool embedded, TwCrewLoader *load_crew, TwRecipe *recipe,
                        TwRunRecord *record, TwError *error) {
    const Reader reader = {file, recipe, record, embedded, load_crew};
    *record = (TwRunRecord){.rules_version = TW_RULES_VERSION};
    tw_recipe_init(recipe);
    recipe->exam_arenas = tw_exam_arenas();
    tw_text_stem(recipe->name, sizeof recipe->name, file->text.name);
    const bool ok =
        (file->count > 1 || tw_fail_at(error, file->text.name, 0, "the recipe is empty")) &&
        for_each_section(&reader, "run", read_record, error) && start_from_defaults(&reader) &&
        for_each_section(&reader, NULL, check_heading, error) &&
        for_each_section(&reader, "arena", read_arena, error) &&
        for_each_section(&reader, "crew", read_crew, error) &&
        for_each_section(&reader, NULL, read_stage, error) && check_stages(&reader, error);
    if (!ok) {
        tw_recipe_free(recipe);
    }
    tw_ini_close(file);
    return ok;
}

bool tw_recipe_read(TwRecipe *recipe, TwRunRecord *record, const char *name_or_path,
                    TwCrewLoader *load_crew, TwError *error) {
    TwIniFile file;
    return tw_ini_open(&file, &TW_BUILTIN_RECIPES, "recipe", name_or_path, error) &&
           read_recipe(&file, false,
                       tw_asset_find(&TW_BUILTIN_RECIPES, name_or_path) ? NULL : load_crew, recipe,
                       record, error);
}

bool tw_recipe_decode(TwRecipe *recipe, const char *name, const void *bytes, size_t size,
                      TwError *error) {
    TwIniFile file;
    TwRunRecord record;
    return tw_ini_decode(&file, name, bytes, size, error) &&
           read_recipe(&file, true, NULL, recipe, &record, error);
}

static void write_settings(TwBuffer *out, const TwSettings *settings) {
    const char *group = "";
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (!is(setting->group, group)) {
            group = setting->group;
            tw_buffer_printf(out, "\n# %s\n", group);
        }
        tw_ini_write(out, setting->key, tw_setting_text(setting, settings).text);
    }
}

static void write_record(TwBuffer *out, const TwRunRecord *record) {
    tw_buffer_printf(out, "\n[run]\nformat = %d\nrules = %u\nseed = %" PRIu64 "\nreached = %u\n",
                     TW_FORMAT_VERSION, record->rules_version, record->seed, record->generations);
    if (record->imported > 0) {
        tw_buffer_printf(out, "imported = %u\n", record->imported);
    }
}

void tw_recipe_write(TwBuffer *out, const TwRecipe *recipe, const TwRunRecord *record) {
    tw_ini_write(out, "name", recipe->name);
    tw_ini_write(out, "about", recipe->about);
    if (recipe->own_fitness[0] != '\0') {
        tw_ini_write(out, "own_fitness", recipe->own_fitness);
    }
    write_settings(out, &recipe->first);
    for (size_t i = 0; i < recipe->change_count; i++) {
        const TwChange *change = &recipe->changes[i];
        if (i == 0 || change->generation != change[-1].generation) {
            tw_buffer_printf(out, "\n[from %u]\n", change->generation);
        }
        tw_ini_write(out, change->setting->key, change->value.text);
    }
    for (size_t i = 0; i < recipe->arena_count; i++) {
        tw_ini_write_heading(out, "arena", recipe->arenas[i].name);
        tw_arena_write(out, &recipe->arenas[i]);
    }
    for (const TwCrew *crew = recipe->crews; crew && crew < recipe->crews + recipe->crew_count;
         crew++) {
        if (!crew->bot) {
            tw_ini_write_heading(out, "crew", crew->name);
            tw_crew_write_keys(out, crew);
        }
    }
    if (record) {
        write_record(out, record);
    }
}

bool tw_recipe_file_was_edited(const char *path, const TwRecipe *recipe, uint64_t seed) {
    TwRecipe there;
    TwRunRecord record;
    if (!tw_recipe_read(&there, &record, path, NULL, TW_IGNORE_ERROR)) {
        return tw_path_exists(path);
    }
    TwBuffer texts[2] = {0};
    tw_recipe_write(&texts[0], recipe, NULL);
    tw_recipe_write(&texts[1], &there, NULL);
    const bool edited = record.seed != seed || strcmp(texts[0].data, texts[1].data) != 0;
    tw_buffer_free(&texts[0]);
    tw_buffer_free(&texts[1]);
    tw_recipe_free(&there);
    return edited;
}
