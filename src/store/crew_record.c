#include "store/crew_record.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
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
    TwSettings bred; /* only its scoring and its zone */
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
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const uint32_t wanted = role < tw_shape_networks(shape) ? tw_shape_genes(shape) : 0;
        if (record->counts[role] != wanted) {
            return tw_fail_at(error, path, record->lines[role] > 0 ? record->lines[role] : line,
                              "the %s of this brain has %u genes, not %u", ROLE_KEYS[role], wanted,
                              record->counts[role]);
        }
    }
    *crew = record->crew;
    crew->shape = *shape;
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

void tw_crew_write_keys(TwBuffer *out, const TwCrew *crew) {
    if (!tw_crew_has_genes(crew)) {
        tw_ini_write(out, CALLBACK_KEY, "yes");
        return;
    }
    TwSettings settings = tw_settings_classic();
    tw_settings_adopt_crew(&settings, tw_crew_ref(crew));
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (tw_setting_belongs_to_crew(setting)) {
            tw_ini_write(out, setting->key, tw_setting_text(setting, &settings).text);
        }
    }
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
    tw_crew_write_keys(out, &copy);
}
