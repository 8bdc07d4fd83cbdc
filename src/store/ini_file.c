#include "store/ini_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/lookup.h"
#include "store/quotes.h"

enum {
    MAX_ENTRIES = 200000
};

static bool starts_comment(char c) {
    return c == '#' || c == ';';
}

static bool is_blank_or_comment(const char *text) {
    const char first = text[strspn(text, " ")];
    return first == '\0' || starts_comment(first);
}

/* NULL unless the text is one quotation, with nothing but a comment after it. Else it drops the
 * quotes in place, and returns what follows them. */
static char *unquote(char *text) {
    char *end = tw_quotation_end(text);
    if (!end || !is_blank_or_comment(end)) {
        return NULL;
    }
    tw_quotation_strip(text, end);
    return end;
}

char *tw_ini_unquote(char *text) {
    text = tw_text_trim(text);
    unquote(text);
    return text;
}

/* As in "Run #2". After a number, or in "#2nd try", it is a comment sign. */
static bool is_number_sign(const char *text, const char *mark) {
    const size_t digits = *mark == '#' ? strspn(mark + 1, "0123456789") : 0;
    return digits > 0 && !tw_ascii_is_letter(mark[1 + digits]) &&
           !tw_text_is_numbers(text, (size_t)(mark - text));
}

/* Drops the quotes and parts off the comment, in place. */
static char *bare_value(char *text, const char **comment) {
    char *start = text + strspn(text, " ");
    char *rest = unquote(start);
    if (rest) {
        *comment = tw_text_trim(rest);
        return start;
    }
    *comment = "";
    for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        if (starts_comment(space[1]) && !is_number_sign(text, space + 1)) {
            *space = '\0';
            *comment = space + 1;
            break;
        }
    }
    return tw_text_trim(text);
}

TwBuffer tw_ini_number_list(const TwIniEntry *entry) {
    const char *end = entry->comment;
    while (*end == ';' && tw_text_is_numbers(end + 1, strcspn(end + 1, ";#"))) {
        end += 1 + strcspn(end + 1, ";#");
    }
    TwBuffer list = {0};
    tw_buffer_printf(&list, "%s%.*s", entry->value, (int)(end - entry->comment), entry->comment);
    return list;
}

TwPath tw_ini_comment_value(const TwIniEntry *entry, const char *ends) {
    TwPath rest = tw_path_of(entry->comment[0] == ';' ? entry->comment + 1 : "");
    rest.text[strcspn(rest.text, ends)] = '\0';
    return tw_path_of(tw_ini_unquote(rest.text));
}

char *tw_ini_normal_word(char *word) {
    word = tw_text_trim(word);
    for (char *c = word; *c; c++) {
        *c = (char)(*c == '-' || *c == ' ' ? '_' : tw_ascii_lower(*c));
    }
    return word;
}

/* This and the next leave the line as it is if they return false. */
static bool split_heading(char *line, TwIniEntry *entry) {
    char *end = NULL;
    bool quoted = false;
    for (char *c = line; *c && !end; c++) {
        quoted ^= *c == '"';
        end = *c == ']' && !quoted ? c : NULL;
    }
    if (!end || !is_blank_or_comment(end + 1)) {
        return false;
    }
    *end = '\0';
    char *section = tw_text_trim(line + 1);
    char *label = section + strcspn(section, " ");
    if (*label != '\0') {
        *label++ = '\0';
    }
    entry->section = tw_ini_normal_word(section);
    entry->label = bare_value(label, &entry->comment);
    entry->key = entry->value = NULL;
    return true;
}

static bool split_pair(char *line, TwIniEntry *entry) {
    char *separator = line + strcspn(line, "=:#;");
    if (*separator != '=' && *separator != ':') {
        return false;
    }
    *separator = '\0';
    entry->key = tw_ini_normal_word(line);
    entry->value = bare_value(separator + 1, &entry->comment);
    return true;
}

TwGuess tw_guess_key(const char *key, bool (*wanted)(const TwSetting *),
                     const char *const *others) {
    TwGuess guess = {.typed = key};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (!wanted || wanted(tw_setting_at(i))) {
            tw_guess_consider(&guess, tw_setting_at(i)->key);
        }
    }
    tw_guess_consider_all(&guess, others);
    return guess;
}

/* Also if one letter is wrong. */
static bool is_key(const char *text, size_t length) {
    static const char *const OTHERS[] = {"width",  "height", "wall",   "start",  "seeds",
                                         "recipe", "format", "driver", "gunner", NULL};
    char key[64];
    tw_text_copy(key, length < sizeof key ? length + 1 : sizeof key, text);
    const TwGuess guess = tw_guess_key(tw_ini_normal_word(key), NULL, OTHERS);
    return guess.nearest && guess.edits <= 1;
}

/* "width 140" and "mutation locus" are no titles: they lack their equals sign. */
static bool is_title(const char *line) {
    const char *end = line + strcspn(line, "#;");
    for (const char *gap = line; (gap += strcspn(gap, " #;")) < end; gap++) {
        const char *value = gap + strspn(gap, " ");
        const bool plausible = is_blank_or_comment(value + strcspn(value, " ")) ||
                               strchr(value, '|') ||
                               tw_text_is_numbers(value, (size_t)(end - value));
        if (plausible && is_key(line, (size_t)(gap - line))) {
            return false;
        }
    }
    return line[0] != '[' && !tw_text_is_numbers(line, (size_t)(end - line));
}

bool tw_ini_parse(TwText *text, TwIniHandler *handler, void *context, TwError *error) {
    TwIniEntry entry = {.file = text->name, .section = "", .label = ""};
    for (char *line; (line = tw_text_next_line(text));) {
        const bool first = entry.line == 0;
        entry.line = text->line;
        if (!(line[0] == '[' ? split_heading(line, &entry) : split_pair(line, &entry))) {
            if (first && is_title(line) && text->next < text->contents.size &&
                strpbrk(text->contents.data + text->next, "=:[")) {
                continue;
            }
            tw_fail(error, "expected 'key = value' or '[section]', not '%.60s'", line);
            return tw_ini_blame(&entry, error);
        }
        if (!handler(context, &entry, error)) {
            return tw_ini_blame(&entry, error);
        }
    }
    return true;
}

bool tw_ini_read(const char *path, TwIniHandler *handler, void *context, TwError *error) {
    TwText text;
    if (!tw_text_open(&text, path, TW_INI_MAX_BYTES, error)) {
        return false;
    }
    const bool ok = tw_ini_parse(&text, handler, context, error);
    tw_text_close(&text);
    return ok;
}

bool tw_ini_collect(void *file, const TwIniEntry *entry, TwError *error) {
    TwIniFile *ini = file;
    if (ini->count > MAX_ENTRIES) {
        return tw_fail(error, "over the limit of %d lines", MAX_ENTRIES);
    }
    ini->entries = tw_grow(ini->entries, &ini->capacity, ini->count + 1, sizeof *entry);
    ini->heading = entry->key ? ini->heading : ini->count;
    ini->entries[ini->count++] = *entry;
    ini->entries[ini->heading].key_count += entry->key != NULL;
    return true;
}

static bool collect_all(TwIniFile *file, TwError *error) {
    const TwIniEntry top = {.file = file->text.name, .section = "", .label = ""};
    if (tw_ini_collect(file, &top, error) &&
        tw_ini_parse(&file->text, tw_ini_collect, file, error)) {
        return true;
    }
    tw_ini_close(file);
    return false;
}

bool tw_ini_decode(TwIniFile *file, const char *name, const void *bytes, size_t size,
                   TwError *error) {
    *file = (TwIniFile){0};
    return tw_text_decode(&file->text, name, bytes, size, error) && collect_all(file, error);
}

bool tw_ini_open(TwIniFile *file, const TwAssetList *built_in, const char *kind,
                 const char *name_or_path, TwError *error) {
    *file = (TwIniFile){0};
    return tw_text_open_named(&file->text, built_in, kind, name_or_path, TW_INI_MAX_BYTES, error) &&
           collect_all(file, error);
}

void tw_ini_close(TwIniFile *file) {
    tw_text_close(&file->text);
    free(file->entries);
}

bool tw_ini_read_keys(const TwIniEntry *heading, TwIniHandler *handler, void *context,
                      TwError *error) {
    for (size_t i = 1; i <= heading->key_count; i++) {
        if (!handler(context, &heading[i], error)) {
            return tw_ini_blame(&heading[i], error);
        }
    }
    return true;
}

const TwIniEntry *tw_ini_find(const TwIniEntry *heading, const char *key) {
    for (size_t i = 1; i <= heading->key_count; i++) {
        if (strcmp(heading[i].key, key) == 0) {
            return &heading[i];
        }
    }
    return NULL;
}

bool tw_ini_blame(const TwIniEntry *entry, TwError *error) {
    return tw_fail_at(error, entry->file, entry->line, "%s", error->message);
}

bool tw_ini_parse_count(const TwIniEntry *entry, uint32_t min, uint32_t max, uint32_t *count,
                        TwError *error) {
    uint64_t value = 0;
    if (!tw_parse_whole(entry->key ? entry->value : entry->label, min, max, &value, error)) {
        return tw_fail(error, "%.40s: %s", entry->key ? entry->key : entry->section,
                       error->message);
    }
    *count = (uint32_t)value;
    return true;
}

bool tw_ini_check_format(const TwIniEntry *entry, const char *what, uint32_t ours, TwError *error) {
    uint32_t format = 0;
    return tw_ini_parse_count(entry, 1, UINT32_MAX, &format, error) &&
           tw_check_version(what, format, ours, error);
}

static void write_value(TwBuffer *out, const char *value) {
    const size_t length = strlen(value);
    const bool quoted = length > 0 && (strpbrk(value, "#;\"]") || tw_starts_with_quote(value) ||
                                       value[0] == ' ' || value[length - 1] == ' ');
    tw_buffer_append(out, "\"", quoted);
    for (const char *c = value; *c; c++) {
        tw_buffer_append(out, (unsigned char)*c < ' ' ? " " : c, 1);
        tw_buffer_append(out, "\"", *c == '"');
    }
    tw_buffer_append(out, "\"", quoted);
}

void tw_ini_write(TwBuffer *out, const char *key, const char *value) {
    tw_buffer_printf(out, "%s =%s", key, value[0] ? " " : "");
    write_value(out, value);
    tw_buffer_printf(out, "\n");
}

void tw_ini_write_heading(TwBuffer *out, const char *section, const char *label) {
    tw_buffer_printf(out, "\n[%s%s", section, label[0] ? " " : "");
    write_value(out, label);
    tw_buffer_printf(out, "]\n");
}
