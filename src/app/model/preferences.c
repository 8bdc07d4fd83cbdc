#include "app/model/preferences.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/memory.h"
#include "platform/file.h"

enum {
    FORMAT = 1,
    MAX_PIXELS = 16384,
};

#define RESIZING_PAUSE 0.5 /* seconds */

typedef struct Field {
    const char *key;
    size_t offset;
    uint32_t min, max; /* a switch has neither */
} Field;

static const Field FIELDS[] = {
    {"width", offsetof(TwPreferences, width), TW_MIN_WIDTH, MAX_PIXELS},
    {"height", offsetof(TwPreferences, height), TW_MIN_HEIGHT, MAX_PIXELS},
    {"scale", offsetof(TwPreferences, scale), 0, TW_MAX_SCALE},
    {"full_screen", offsetof(TwPreferences, full_screen), 0, 0},
    {"introduction", offsetof(TwPreferences, introduction), 0, 0},
    {"proximity_rays", offsetof(TwPreferences, proximity), 0, 0},
    {"vision_rays", offsetof(TwPreferences, vision), 0, 0},
    {"tracks", offsetof(TwPreferences, tracks), 0, 0},
    {"brain_beside", offsetof(TwPreferences, beside), 0, 0},
    {"colour_genomes", offsetof(TwPreferences, colour), 0, 0},
    {"mute", offsetof(TwPreferences, mute), 0, 0},
    {"reduce_motion", offsetof(TwPreferences, reduce_motion), 0, 0},
};

TwPreferences tw_preferences_default(void) {
    return (TwPreferences){.width = 1280, .height = 720, .introduction = true, .colour = true};
}

/* Unknown keys are passed over, so that a later release can add some within this format. */
static bool read_entry(void *preferences, const TwIniEntry *entry, TwError *error) {
    for (const Field *field = FIELDS; field < FIELDS + TW_COUNT(FIELDS); field++) {
        void *value = (char *)preferences + field->offset;
        if (strcmp(entry->key, field->key) == 0) {
            return field->max == 0
                       ? tw_ini_parse_switch(entry, value, error)
                       : tw_ini_parse_count(entry, field->min, field->max, value, error);
        }
    }
    return true;
}

bool tw_preferences_load(TwPreferences *preferences, const char *path, TwError *error) {
    *preferences = tw_preferences_default();
    return tw_versioned_ini_load(path, FORMAT, read_entry, preferences, error);
}

void tw_preferences_write(const TwPreferences *preferences, TwBuffer *out) {
    for (const Field *field = FIELDS; field < FIELDS + TW_COUNT(FIELDS); field++) {
        const void *value = (const char *)preferences + field->offset;
        if (field->max == 0) {
            tw_ini_write(out, field->key, *(const bool *)value ? "on" : "off");
        } else {
            tw_buffer_printf(out, "%s = %u\n", field->key, *(const uint32_t *)value);
        }
    }
}

/* Gives `into` those that differ between the two, and says whether there are any. */
static bool take_changes(TwPreferences *into, const TwPreferences *before,
                         const TwPreferences *after) {
    bool any = false;
    for (const Field *field = FIELDS; field < FIELDS + TW_COUNT(FIELDS); field++) {
        const size_t size = field->max == 0 ? sizeof(bool) : sizeof(uint32_t);
        const char *value = (const char *)after + field->offset;
        if (memcmp((const char *)before + field->offset, value, size) != 0) {
            memcpy((char *)into + field->offset, value, size);
            any = true;
        }
    }
    return any;
}

bool tw_preferences_save(const TwPreferences *preferences, const TwPreferences *before,
                         const char *path, TwError *error) {
    TwPreferences merged = *before;
    if (!tw_versioned_ini_load(path, FORMAT, read_entry, &merged, error) && tw_path_exists(path)) {
        return false;
    }
    take_changes(&merged, before, preferences);
    TwBuffer lines = {0};
    tw_preferences_write(&merged, &lines);
    const bool saved = tw_versioned_ini_save(
        path, FORMAT, "Tank Wars writes this file whenever one of these changes.", lines.data,
        error);
    tw_buffer_free(&lines);
    return saved;
}

bool tw_preferences_open(TwPreferencesFile *file, TwPreferences *preferences,
                         const char *data_folder, TwError *error) {
    const TwPath path = tw_path_join(data_folder, "preferences.ini");
    const bool loaded = tw_preferences_load(preferences, path.text, error);
    const bool put_aside = !loaded && !tw_path_exists(path.text);
    /* What could be read of a damaged file is saved in a new one. */
    *file = (TwPreferencesFile){loaded || put_aside ? path : (TwPath){""}, *preferences,
                                *preferences, put_aside ? RESIZING_PAUSE : 0};
    return loaded;
}

static bool write_file(void *data, const char *path, TwError *error) {
    TwPreferencesFile *file = data;
    const bool saved = tw_preferences_save(&file->latest, &file->saved, path, error);
    file->saved = saved ? file->latest : file->saved;
    return saved;
}

void tw_preferences_follow(TwPreferencesFile *file, const TwPreferences *preferences,
                           TwSaving *saving, double now) {
    const TwPreferences before = file->latest;
    const bool resized = preferences->width != before.width || preferences->height != before.height;
    const bool changed = take_changes(&file->latest, &before, preferences);
    file->save_at = resized ? now + RESIZING_PAUSE : file->save_at;
    if (file->path.text[0] &&
        ((changed && !resized) || (file->save_at > 0 && now >= file->save_at))) {
        file->save_at = 0;
        tw_saving_add(saving, "your preferences", file->path.text,
                      (TwSave){write_file, file, .locks = true, .tells = true});
    }
}
