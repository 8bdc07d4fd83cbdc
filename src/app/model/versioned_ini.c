#include "app/model/versioned_ini.h"

#include <string.h>

#include "base/ascii.h"
#include "base/format.h"
#include "base/memory.h"
#include "base/number.h"
#include "platform/file.h"

static const char FORMAT_KEY[] = "format";

static bool find_format(void *format, const TwIniEntry *entry, TwError *error) {
    return !entry->key || strcmp(entry->key, FORMAT_KEY) != 0 ||
           tw_parse_whole(entry->value, 1, UINT32_MAX, format, error);
}

/* The format is looked for first, since a newer file's other lines may seem damaged. */
static bool check_ours(const char *path, uint32_t ours, TwError *error) {
    if (!tw_path_exists(path)) {
        return true;
    }
    uint64_t format = 0;
    if (!tw_ini_read(path, find_format, &format, error) &&
        (!tw_path_is_readable(path) || tw_path_is_folder(path))) {
        return tw_fail(error, "%s. It is left as it is.", error->message);
    }
    return format <= ours ||
           tw_fail_at(error, path, 0,
                      "it is from a newer version of Tank Wars (format %llu; this one has %u), and "
                      "is left as it is",
                      (unsigned long long)format, ours);
}

typedef struct Reading {
    TwIniHandler *handler;
    void *context;
} Reading;

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    const Reading *reading = context;
    uint64_t format = 0;
    if (!entry->key || strcmp(entry->key, FORMAT_KEY) == 0) {
        return find_format(&format, entry, error);
    }
    return reading->handler(reading->context, entry, error);
}

/* Of a damaged file, whose fault is in `error`. Returns false. */
static bool put_aside(const char *path, TwError *error) {
    const char *name = tw_path_name(path);
    const int stem = (int)(strlen(name) - strlen(".ini"));
    TwFormatted aside = tw_format("%.*s-damaged.ini", stem, name);
    for (unsigned number = 2; tw_path_exists(tw_path_beside(path, aside.text).text); number++) {
        aside = tw_format("%.*s-damaged-%u.ini", stem, name, number);
    }
    /* Callers see that a file is still there, and do not write over it. */
    if (tw_file_rename(path, tw_path_beside(path, aside.text).text, TW_IGNORE_ERROR)) {
        tw_fail(error, "%s. The file is now %s.", error->message, aside.text);
    }
    return false;
}

bool tw_versioned_ini_load(const char *path, uint32_t ours, TwIniHandler *handler, void *context,
                           TwError *error) {
    return check_ours(path, ours, error) &&
           (!tw_path_exists(path) ||
            tw_ini_read(path, read_entry, &(Reading){handler, context}, error) ||
            put_aside(path, error));
}

static bool read_whole(const char *path, TwIniFileReader *reader, void *context, TwError *error) {
    TwBuffer bytes = {0};
    TwIniFile file;
    const bool opened = tw_file_read(path, TW_INI_MAX_BYTES, &bytes, error) &&
                        tw_ini_decode(&file, path, bytes.data, bytes.size, error);
    uint64_t format = 0;
    const bool read = opened && tw_ini_read_keys(file.entries, find_format, &format, error) &&
                      reader(context, &file, error);
    if (opened) {
        tw_ini_close(&file);
    }
    tw_buffer_free(&bytes);
    return read;
}

bool tw_versioned_ini_load_whole(const char *path, uint32_t ours, TwIniFileReader *reader,
                                 void *context, TwError *error) {
    return check_ours(path, ours, error) &&
           (!tw_path_exists(path) || read_whole(path, reader, context, error) ||
            put_aside(path, error));
}

bool tw_ini_parse_switch(const TwIniEntry *entry, bool *value, TwError *error) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < TW_COUNT(words); i++) {
        if (tw_same_word(entry->value, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return tw_fail(error, "%s: '%s' is neither on nor off", entry->key, entry->value);
}

void tw_versioned_ini_begin(TwBuffer *out, uint32_t ours, const char *comment) {
    tw_buffer_printf(out, "# %s\n%s = %u\n", comment, FORMAT_KEY, ours);
}

bool tw_versioned_ini_save(const char *path, uint32_t ours, const char *comment, const char *lines,
                           TwError *error) {
    TwBuffer out = {0};
    tw_versioned_ini_begin(&out, ours, comment);
    tw_buffer_printf(&out, "%s", lines);
    const bool saved =
        check_ours(path, ours, error) && tw_file_write(path, out.data, out.size, error);
    tw_buffer_free(&out);
    return saved;
}
