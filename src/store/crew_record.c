#include "store/crew_record.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "bots/bot.h"
#include "bots/builtin.h"
#include "recipe/setting_scope.h"
#include "store/number_file.h"

enum {
    FORMAT = 3 /* 2 added senses, and 3 parts */
};

#define CALLBACK_KEY "callback"
#define SCORING_KEY "scoring"
#define ZONE_KEY "zone"

static const char *const ROLE_KEYS[TW_ROLES] = {"driver", "gunner"};

typedef struct Record {
    TwSettings settings;
    TwCrew crew;
    TwSettings bred; /* only its scoring, its zone and the rules of is_bred_rule */
    uint32_t counts[TW_ROLES];
    uint32_t lines[TW_ROLES]; /* 0 until the role's genes have been read */
} Record;

/* With spaces alone between the genes, a comma is a decimal one. */
static bool read_spaced(const char *text, float *genes, uint32_t *count) {
    char *words = tw_duplicate_text(text);
    char *rest = NULL;
    bool ok = true;
    for (char *word = strtok_r(words, " ", &rest); ok && word; word = strtok_r(NULL, " ", &rest)) {
        ok = *count < TW_MAX_GENES && tw_parse_float(word, &genes[(*count)++], TW_IGNORE_ERROR);
    }
    free(words);
    *count = ok ? *count : 0;
    return ok;
}

static bool read_genes(Record *record, TwRole role, const TwIniEntry *entry, TwError *error) {
    if (record->lines[role] > 0) {
        return tw_fail(error, "%s is set on line %u already", entry->key, record->lines[role]);
    }
    record->lines[role] = entry->line;
    if (entry->comment[0] != ';' &&
        read_spaced(entry->value, record->crew.genes[role], &record->counts[role])) {
        return true;
    }
    TwNumberFile in;
    tw_number_file_from_text(&in, tw_ini_number_list(entry));
    const bool ok = tw_number_file_read_line(&in, record->crew.genes[role], TW_MAX_GENES,
                                             &record->counts[role], error);
    tw_text_close(&in.text);
    return ok;
}

static bool read_setting(Record *record, const TwIniEntry *entry, TwError *error) {
    const TwSetting *setting = tw_setting_find(entry->key, error);
    if (setting && tw_setting_belongs_to_crew(setting)) {
        return tw_setting_parse(setting, &record->settings, entry->value, error);
    }
    const TwGuess guess = tw_guess_key(entry->key, tw_setting_belongs_to_crew,
                                       (const char *[]){"format", "driver", "gunner", NULL});
    tw_fail(error, "a crew has no key '%.40s'", entry->key);
    return tw_guess_offer(&guess, error);
}

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Record *record = context;
    if (!entry->key) {
        return tw_fail(error, "the file of a crew has no sections");
    }
    if (strcmp(entry->key, "format") == 0) {
        return tw_ini_check_format(entry, "crew format", FORMAT, error);
    }
    if (strcmp(entry->key, SCORING_KEY) == 0 || strcmp(entry->key, ZONE_KEY) == 0) {
        return tw_setting_parse(tw_setting_find(entry->key, error), &record->bred, entry->value,
                                error);
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        if (strcmp(entry->key, ROLE_KEYS[role]) == 0) {
            return read_genes(record, role, entry, error);
        }
    }
    return read_setting(record, entry, error);
}

/* `line` is that of its heading, or 0. */
static bool finish(const Record *record, const char *path, uint32_t line, TwCrew *crew,
                   TwError *error) {
    const TwShape *shape = &record->settings.shape;
    if (!tw_shape_check(shape, error)) {
        return tw_fail_at(error, path, line, "%s", error->message);
    }
    const bool has_networks = !record->crew.bot || record->lines[TW_DRIVER] > 0;
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const uint32_t wanted =
            has_networks && role < tw_shape_networks(shape) ? tw_shape_genes(shape) : 0;
        if (record->counts[role] != wanted) {
            return tw_fail_at(error, path, record->lines[role] > 0 ? record->lines[role] : line,
                              "the %s of this brain has %u genes, not %u", ROLE_KEYS[role], wanted,
                              record->counts[role]);
        }
    }
    *crew = record->crew;
    crew->shape = has_networks ? *shape : (TwShape){0};
    crew->ranges = tw_settings_ranges(&record->settings);
    crew->build = record->settings.build;
    crew->bred.in_battles = record->bred.scoring == TW_SCORING_BATTLES;
    crew->bred.zone = record->bred.battle.zone;
    return true;
}

bool tw_crew_record_load(TwCrew *crew, const char *path, TwError *error) {
    Record record = {.settings = tw_settings_classic()};
    return tw_ini_read(path, read_entry, &record, error) && finish(&record, path, 0, crew, error);
}

bool tw_crew_from_section(TwCrew *crew, const TwIniEntry *heading, TwError *error) {
    if (heading->key_count == 1 && tw_ini_find(heading, CALLBACK_KEY)) {
        *crew = (TwCrew){0};
        return true;
    }
    Record record = {.settings = tw_settings_classic()};
    return tw_ini_read_keys(heading, read_entry, &record, error) &&
           finish(&record, heading->file, heading->line, crew, error);
}

static void write_settings(TwBuffer *out, const TwSettings *settings,
                           bool (*wanted)(const TwSetting *)) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (wanted(setting)) {
            tw_ini_write(out, setting->key, tw_setting_text(setting, settings).text);
        }
    }
}

void tw_crew_write_keys(TwBuffer *out, const TwCrew *crew) {
    if (!tw_crew_has_genes(crew)) {
        tw_ini_write(out, CALLBACK_KEY, "yes");
        return;
    }
    TwSettings settings = tw_settings_classic();
    tw_settings_adopt_crew(&settings, tw_crew_ref(crew));
    write_settings(out, &settings, tw_setting_belongs_to_crew);
    for (uint32_t role = 0; role < TW_ROLES && role < tw_shape_networks(&crew->shape); role++) {
        tw_buffer_printf(out, "%s =", ROLE_KEYS[role]);
        for (uint32_t gene = 0; gene < tw_shape_genes(&crew->shape); gene++) {
            tw_buffer_printf(out, " %s", tw_float_text(crew->genes[role][gene]).text);
        }
        tw_buffer_printf(out, "\n");
    }
}

void tw_crew_record_write(TwBuffer *out, TwCrewRef crew) {
    TwCrew copy;
    tw_crew_copy(&copy, crew);
    tw_buffer_printf(out, "# A crew of Tank Wars.\nformat = %d\n", FORMAT);
    if (crew.bred.in_battles) {
        tw_ini_write(out, SCORING_KEY, "battles");
    }
    if (crew.bred.zone != TW_ZONE_NONE) {
        tw_ini_write(out, ZONE_KEY, TW_ZONE_NAMES[crew.bred.zone]);
    }
    if (copy.bot && !tw_crew_has_genes(&copy)) {
        write_settings(out, &(TwSettings){.build = crew.build}, tw_setting_is_of_build);
    } else {
        tw_crew_write_keys(out, &copy);
    }
}

/* ---- What a file leaves out ---- */

#define REST_SECTION "rest"
#define NAME_KEY "name"
#define SCRIPT_KEY "script"
/* Names a range that is the crew's own, so that rules leave it alone even if it is the usual one.
 */
#define OWN_KEY "own"
#define TEXT_NAME "the crew's text"

typedef struct Whole {
    Record record;
    bool knows_rules, own_proximity, own_vision;
} Whole;

static bool is_bred_rule(const TwSetting *setting) {
    static const char *const KEYS[] = {"hits", "shells", "reload", "motor_noise", "vision_noise"};
    bool is = false;
    for (size_t i = 0; i < TW_COUNT(KEYS); i++) {
        is |= strcmp(setting->key, KEYS[i]) == 0;
    }
    return is;
}

/* With %XX for each byte that reading might change. */
static void write_name(TwBuffer *out, const char *name) {
    tw_buffer_printf(out, NAME_KEY " = ");
    for (const char *c = name; *c; c++) {
        if (tw_ascii_is_letter(*c) || strchr("0123456789+-._@", *c)) {
            tw_buffer_append(out, c, 1);
        } else {
            tw_buffer_printf(out, "%%%02X", (unsigned char)*c);
        }
    }
    tw_buffer_printf(out, "\n");
}

static bool read_name(TwCrew *crew, const char *value, TwError *error) {
    size_t length = 0;
    for (const char *c = value; *c; c++) {
        if (length + 1 == sizeof crew->name) {
            return tw_fail(error, "a name has at most %zu bytes", length);
        }
        crew->name[length++] = *c;
        if (*c == '%') {
            if (strspn(c + 1, "0123456789ABCDEFabcdef") < 2) {
                return tw_fail(error, "in a name, two hexadecimal digits must follow %%");
            }
            crew->name[length - 1] = (char)strtoul((char[]){c[1], c[2], '\0'}, NULL, 16);
            c += 2;
        }
    }
    crew->name[length] = '\0';
    return true;
}

void tw_crew_record_write_whole(TwBuffer *out, const TwCrew *crew) {
    tw_crew_record_write(out, tw_crew_ref(crew));
    tw_ini_write_heading(out, REST_SECTION, "");
    write_name(out, crew->name);
    if (crew->bot) {
        tw_ini_write(out, SCRIPT_KEY, crew->bot->name);
    }
    if (crew->ranges.proximity > 0) {
        tw_ini_write(out, OWN_KEY, "proximity_range");
    }
    if (crew->ranges.vision > 0) {
        tw_ini_write(out, OWN_KEY, "vision_range");
    }
    const TwBredRules bred = crew->bred;
    if (bred.hits > 0) {
        const TwSettings settings = {
            .rules = {.motor_noise = bred.motor_noise, .vision_noise = bred.vision_noise},
            .battle = {.hits = bred.hits, .shells = bred.shells, .reload = bred.reload}};
        write_settings(out, &settings, is_bred_rule);
    }
}

static bool read_whole_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Whole *whole = context;
    Record *record = &whole->record;
    if (strcmp(entry->section, REST_SECTION) != 0) {
        return read_entry(record, entry, error);
    }
    if (!entry->key) {
        return true;
    }
    if (strcmp(entry->key, NAME_KEY) == 0) {
        return read_name(&record->crew, entry->value, error);
    }
    if (strcmp(entry->key, SCRIPT_KEY) == 0) {
        TwCrew builtin;
        record->crew.bot = tw_crew_builtin(entry->value, &builtin) ? builtin.bot : NULL;
        return record->crew.bot || tw_fail(error, "there is no script '%.40s'", entry->value);
    }
    if (strcmp(entry->key, OWN_KEY) == 0) {
        const bool proximity = strcmp(entry->value, "proximity_range") == 0;
        *(proximity ? &whole->own_proximity : &whole->own_vision) = true;
        return proximity || strcmp(entry->value, "vision_range") == 0 ||
               tw_fail(error, "there is no range '%.40s'", entry->value);
    }
    const TwSetting *setting = tw_setting_find(entry->key, error);
    whole->knows_rules = true;
    return setting && is_bred_rule(setting)
               ? tw_setting_parse(setting, &record->bred, entry->value, error)
               : tw_fail(error, "[" REST_SECTION "] has no key '%.40s'", entry->key);
}

bool tw_crew_record_parse_whole(TwCrew *crew, const char *text, TwError *error) {
    const size_t size = strnlen(text, TW_INI_MAX_BYTES + 1);
    if (size > TW_INI_MAX_BYTES) {
        return tw_fail_at(error, TEXT_NAME, 0, "over the limit of %d MiB", TW_INI_MAX_BYTES >> 20);
    }
    TwText lines;
    if (!tw_text_decode(&lines, TEXT_NAME, text, size, error)) {
        return false;
    }
    Whole whole = {.record = {.settings = tw_settings_classic(), .bred = tw_settings_classic()}};
    const bool ok = tw_ini_parse(&lines, read_whole_entry, &whole, error) &&
                    finish(&whole.record, TEXT_NAME, 0, crew, error);
    tw_text_close(&lines);
    if (!ok) {
        return false;
    }
    const TwRules *rules = &whole.record.settings.rules;
    crew->ranges.proximity = whole.own_proximity ? rules->proximity_range : crew->ranges.proximity;
    crew->ranges.vision = whole.own_vision ? rules->vision_range : crew->ranges.vision;
    if (whole.knows_rules) {
        const TwZoneKind zone = crew->bred.zone;
        crew->bred = tw_settings_bred_rules(&whole.record.bred);
        crew->bred.zone = zone;
    }
    return true;
}
