#include "app/model/bookmarks.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "platform/file.h"

enum {
    FORMAT = 1
};

static const char *const KEYS[TW_BOOKMARKS] = {"tank", "experiment"};

typedef struct Reading {
    TwPath runs;
    TwMarkedRuns marked;
} Reading;

static TwPath file_in(const TwDataFolder *data) {
    return tw_path_join(data->data.text, "bookmarks.ini");
}

/* A run of the data folder goes by its name alone, so that the folder can be moved. */
static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Reading *reading = context;
    for (size_t i = 0; i < TW_BOOKMARKS; i++) {
        if (strcmp(entry->key, KEYS[i]) == 0) {
            reading->marked.folders[i] = strpbrk(entry->value, "/\\") || !entry->value[0]
                                             ? tw_path_of(entry->value)
                                             : tw_path_join(reading->runs.text, entry->value);
        }
    }
    return strcmp(entry->key, "paused") != 0 ||
           tw_ini_parse_switch(entry, &reading->marked.paused, error);
}

static bool load(const TwDataFolder *data, TwMarkedRuns *marked, TwError *error) {
    Reading reading = {tw_path_join(data->data.text, TW_RUNS_FOLDER), *marked};
    const bool loaded =
        tw_versioned_ini_load(file_in(data).text, FORMAT, read_entry, &reading, error);
    *marked = reading.marked;
    return loaded;
}

/* Gives `into` what has changed, and says whether anything has. */
static bool take_changes(TwMarkedRuns *into, const TwBookmarks *bookmarks) {
    bool any = bookmarks->latest.paused != bookmarks->saved.paused;
    into->paused = any ? bookmarks->latest.paused : into->paused;
    for (size_t i = 0; i < TW_BOOKMARKS; i++) {
        if (strcmp(bookmarks->latest.folders[i].text, bookmarks->saved.folders[i].text) != 0) {
            into->folders[i] = bookmarks->latest.folders[i];
            any = true;
        }
    }
    return any;
}

static bool write_file(void *context, const char *path, TwError *error) {
    TwBookmarks *bookmarks = context;
    TwMarkedRuns merged = {{bookmarks->saved.folders[0], bookmarks->saved.folders[1]}, false};
    if (!load(bookmarks->data, &merged, error) && tw_path_exists(path)) {
        return false;
    }
    take_changes(&merged, bookmarks);
    TwBuffer lines = {0};
    for (size_t i = 0; i < TW_BOOKMARKS; i++) {
        const char *folder = merged.folders[i].text;
        if (folder[0]) {
            const bool own = tw_data_folder_owns(bookmarks->data, folder);
            tw_ini_write(&lines, KEYS[i], own ? tw_path_name(folder) : folder);
        }
    }
    tw_ini_write(&lines, "paused", merged.paused ? "on" : "off");
    const bool saved = tw_versioned_ini_save(path, FORMAT, "The runs that Tank Wars goes on with.",
                                             lines.data, error);
    tw_buffer_free(&lines);
    bookmarks->saved = saved ? bookmarks->latest : bookmarks->saved;
    return saved;
}

void tw_bookmarks_save(TwBookmarks *bookmarks, bool matters) {
    if (!bookmarks->data) {
        return;
    }
    TwSaving *saving = &bookmarks->data->saving;
    const TwPath file = file_in(bookmarks->data);
    const bool due =
        take_changes(&(TwMarkedRuns){0}, bookmarks) || (!matters && !tw_path_exists(file.text));
    if (!due || (!tw_saving_add(saving, "which tank is yours", file.text,
                                (TwSave){write_file, bookmarks, .locks = true, .tells = true}) &&
                 !matters)) {
        tw_saving_cancel(saving, file.text);
    }
}

static TwPath saved_last(TwDataFolder *data) {
    tw_data_folder_list(data, false);
    for (size_t i = 0; i < data->run_count; i++) {
        const TwPath folder = tw_data_folder_path(data, &data->runs[i]);
        TwRunKind kind;
        TwError error;
        if (data->runs[i].bundled) {
            continue;
        }
        if (!tw_run_kind_read(&kind, folder.text, &error)) {
            tw_fail(&data->saving.news, "%s\nThat run is left as it is.", error.message);
        } else if (kind.battles) {
            return folder;
        }
    }
    return (TwPath){""};
}

bool tw_bookmarks_open(TwBookmarks *bookmarks, TwDataFolder *data, TwError *error) {
    *bookmarks = (TwBookmarks){0};
    const bool loaded = load(data, &bookmarks->saved, error);
    const bool there = tw_path_exists(file_in(data).text);
    TwPath *tank = &bookmarks->latest.folders[TW_BOOKMARK_TANK];
    bookmarks->data = loaded || !there ? data : NULL;
    bookmarks->latest = bookmarks->saved;
    if (!tank->text[0] && !(loaded && there)) {
        *tank = saved_last(data);
    }
    return loaded;
}
