#include "store/crew_record.h"

#include <string.h>

#include "base/number.h"
#include "base/spelling.h"
#include "recipe/setting_scope.h"
#include "store/ini_file.h"
#include "store/number_file.h"

enum {
    FORMAT = 1
};

static const char *const ROLE_KEYS[TW_ROLES] = {"driver", "gunner"};

typedef struct Record {
    TwSettings settings;
    TwCrew crew;
    uint32_t counts[TW_ROLES];
    uint32_t lines[TW_ROLES]; /* 0 until the role's genes have been read */
} Record;

static bool read_genes(Record *record, TwRole role, const TwIniEntry *entry, TwError *error) {
    if (record->lines[role] > 0) {
        return tw_fail(error, "%s is set on line %u already", entry->key, record->lines[role]);
    }
    record->lines[role] = entry->line;
    TwNumberFile in;
    tw_number_file_from_text(&in, tw_ini_number_list(entry));
    const bool ok = tw_number_file_read_line(&in, record->crew.genes[role], TW_MAX_GENES,
                                             &record->counts[role], error);
    tw_number_file_close(&in);
    return ok;
}

static bool read_setting(Record *record, const TwIniEntry *entry, TwError *error) {
    TwGuess guess = {.typed = entry->key};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (!tw_setting_belongs_to_crew(setting)) {
            continue;
        }
        if (strcmp(entry->key, setting->key) == 0) {
            return tw_setting_parse(setting, &record->settings, entry->value, error);
        }
        tw_guess_consider(&guess, setting->key);
    }
    tw_guess_consider_all(&guess, (const char *[]){"format", "driver", "gunner", NULL});
    tw_fail(error, "a crew has no key '%.40s'", entry->key);
    return tw_guess_offer(&guess, error);
}

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Record *record = context;
    if (!entry->key) {
        return tw_fail(error, "the file of a crew has no sections");
    }
    if (strcmp(entry->key, "format") == 0) {
        uint32_t format = 0;
        return tw_ini_parse_count(entry, 1, UINT32_MAX, &format, error) &&
               tw_check_version("crew format", format, FORMAT, error);
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        if (strcmp(entry->key, ROLE_KEYS[role]) == 0) {
            return read_genes(record, role, entry, error);
        }
    }
    return read_setting(record, entry, error);
}

static bool check_record(const Record *record, const char *path, TwError *error) {
    const TwShape *shape = &record->settings.shape;
    if (!tw_shape_check(shape, error)) {
        return tw_fail_at(error, path, 0, "%s", error->message);
    }
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const uint32_t wanted = role < tw_shape_networks(shape) ? tw_shape_genes(shape) : 0;
        if (record->counts[role] != wanted) {
            return tw_fail_at(error, path, record->lines[role],
                              "the %s of this brain has %u genes, not %u", ROLE_KEYS[role], wanted,
                              record->counts[role]);
        }
    }
    return true;
}

bool tw_crew_record_load(TwCrew *crew, const char *path, TwError *error) {
    Record record = {.settings = tw_settings_classic()};
    if (!tw_ini_read(path, read_entry, &record, error) || !check_record(&record, path, error)) {
        return false;
    }
    *crew = record.crew;
    crew->shape = record.settings.shape;
    crew->ranges = tw_settings_ranges(&record.settings);
    return true;
}

void tw_crew_record_write(TwBuffer *out, TwCrewRef crew) {
    TwSettings settings = tw_settings_classic();
    tw_settings_adopt_crew(&settings, crew);
    tw_buffer_printf(out, "# A crew of Tank Wars.\nformat = %d\n", FORMAT);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (tw_setting_belongs_to_crew(setting)) {
            tw_ini_write(out, setting->key, tw_setting_text(setting, &settings).text);
        }
    }
    for (uint32_t role = 0; role < TW_ROLES && role < tw_shape_networks(crew.shape); role++) {
        tw_buffer_printf(out, "%s =", ROLE_KEYS[role]);
        for (uint32_t gene = 0; gene < tw_shape_genes(crew.shape); gene++) {
            tw_buffer_printf(out, " %s", tw_float_text(crew.genes[role][gene]).text);
        }
        tw_buffer_printf(out, "\n");
    }
}
