#include "store/ini_file.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

enum {
    MAX_ENTRIES = 200000
};

/* inih splits long lines, shortens headings, and knows neither quotes nor line numbers. So it is
 * fed the start of one clean line at a time, and what it finds there is taken from the whole line.
 */
typedef struct Parser {
    TwText *text;
    TwIniHandler *handler;
    void *context;
    TwError *error;
    TwIniEntry entry;
    char *line;      /* the whole of the line that inih has not accepted yet, or NULL */
    const char *fed; /* inih's copy of its start */
    bool failed;
} Parser;

static bool starts_comment(char c) {
    return c == '#' || c == ';';
}

static bool is_blank_or_comment(const char *text) {
    const char first = text[strspn(text, " ")];
    return first == '\0' || starts_comment(first);
}

/* NULL unless the text is one quotation, with nothing but a comment after it. */
static char *closing_quote(char *text) {
    if (text[0] != '"' && text[0] != '\'') {
        return NULL;
    }
    char *quote = strchr(text + 1, text[0]);
    while (quote && quote[1] == text[0]) {
        quote = strchr(quote + 2, text[0]);
    }
    return quote && is_blank_or_comment(quote + 1) ? quote : NULL;
}

/* Drops the quotes or the comment, in place. */
static char *bare_value(char *text) {
    char *start = text + strspn(text, " ");
    const char *end = closing_quote(start);
    if (end) {
        const char quote = *start;
        char *to = start;
        for (const char *from = start + 1; from < end; from += *from == quote ? 2 : 1) {
            *to++ = *from;
        }
        *to = '\0';
        return start;
    }
    for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        if (starts_comment(space[1])) {
            *space = '\0';
            break;
        }
    }
    return tw_text_trim(text);
}

static char *normal_word(char *word) {
    for (char *c = word; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') {
            *c = (char)(*c - 'A' + 'a');
        } else if (*c == '-' || *c == ' ') {
            *c = '_';
        }
    }
    return word;
}

static void deliver(Parser *parser, const char *key, const char *value) {
    parser->entry.line = parser->text->line;
    parser->entry.key = key;
    parser->entry.value = value;
    parser->line = NULL;
    parser->failed = !parser->handler(parser->context, &parser->entry, parser->error);
}

/* A heading with no proper end stays in parser->line, as a line that nobody accepted. */
static void take_heading(Parser *parser) {
    char *end = NULL;
    bool quoted = false;
    for (char *c = parser->line; *c && !end; c++) {
        quoted ^= *c == '"';
        end = *c == ']' && !quoted ? c : NULL;
    }
    if (!end || !is_blank_or_comment(end + 1)) {
        return;
    }
    *end = '\0';
    char *section = tw_text_trim(parser->line + 1);
    char *label = section + strcspn(section, " ");
    if (*label != '\0') {
        *label++ = '\0';
    }
    parser->entry.section = normal_word(section);
    parser->entry.label = bare_value(label);
    deliver(parser, NULL, NULL);
}

static char *feed(char *buffer, int size, void *stream) {
    Parser *parser = stream;
    while (!parser->failed && !parser->line && (parser->line = tw_text_next_line(parser->text))) {
        if (parser->line[0] != '[') {
            /* With room to spare, or an inih that grows its buffer would ask for the rest. */
            snprintf(buffer, (size_t)size, "%.*s\n", size - 3, parser->line);
            parser->fed = buffer;
            return buffer;
        }
        take_heading(parser);
    }
    return NULL;
}

static int take_pair(void *user, const char *section, const char *name, const char *value) {
    (void)section;
    (void)value;
    Parser *parser = user;
    char *key = parser->line + (name - parser->fed);
    char *separator = key + strlen(name);
    separator += strspn(separator, " ");
    *separator = '\0';
    deliver(parser, normal_word(tw_text_trim(key)), bare_value(separator + 1));
    return !parser->failed;
}

bool tw_ini_parse(TwText *text, TwIniHandler *handler, void *context, TwError *error) {
    Parser parser = {.text = text,
                     .handler = handler,
                     .context = context,
                     .error = error,
                     .entry = {.file = text->name, .section = "", .label = ""}};
    ini_parse_stream(feed, &parser, take_pair, &parser);
    if (parser.failed) {
        return tw_fail_at(error, text->name, text->line, "%s", error->message);
    }
    if (parser.line) {
        return tw_fail_at(error, text->name, text->line,
                          "expected 'key = value' or '[section]', not '%.60s'", parser.line);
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

static bool collect(void *context, const TwIniEntry *entry, TwError *error) {
    TwIniFile *file = context;
    if (file->count > MAX_ENTRIES) {
        return tw_fail(error, "over the limit of %d lines", MAX_ENTRIES);
    }
    file->entries = tw_grow(file->entries, &file->capacity, file->count + 1, sizeof *entry);
    file->entries[file->count++] = *entry;
    return true;
}

bool tw_ini_decode(TwIniFile *file, const char *name, const void *bytes, size_t size,
                   TwError *error) {
    *file = (TwIniFile){0};
    const TwIniEntry top = {.file = name, .section = "", .label = ""};
    if (tw_text_decode(&file->text, name, bytes, size, error) && collect(file, &top, error) &&
        tw_ini_parse(&file->text, collect, file, error)) {
        return true;
    }
    tw_ini_close(file);
    return false;
}

static bool fail_to_find(const TwAssetList *built_in, const char *kind, const char *name,
                         TwError *error) {
    tw_fail(error, "'%.600s' is neither a file nor a built-in %s (", name, kind);
    for (size_t i = 0; i < built_in->count; i++) {
        tw_fail(error, "%s%s%s", error->message, built_in->assets[i].name,
                i + 1 < built_in->count ? ", " : ")");
    }
    return false;
}

bool tw_ini_open(TwIniFile *file, const TwAssetList *built_in, const char *kind,
                 const char *name_or_path, TwError *error) {
    const TwAsset *asset = tw_asset_find(built_in, name_or_path);
    if (asset) {
        return tw_ini_decode(file, asset->name, asset->data, asset->size, error);
    }
    if (!tw_path_exists(name_or_path)) {
        fail_to_find(built_in, kind, name_or_path, error);
        return false;
    }
    TwBuffer bytes = {0};
    const bool ok = tw_file_read(name_or_path, TW_INI_MAX_BYTES, &bytes, error) &&
                    tw_ini_decode(file, name_or_path, bytes.data, bytes.size, error);
    tw_buffer_free(&bytes);
    return ok;
}

void tw_ini_close(TwIniFile *file) {
    tw_text_close(&file->text);
    free(file->entries);
}

bool tw_ini_blame(const TwIniEntry *entry, TwError *error) {
    return tw_fail_at(error, entry->file, entry->line, "%s", error->message);
}

static void write_value(TwBuffer *out, const char *value) {
    const size_t length = strlen(value);
    const bool quoted = length > 0 && (strpbrk(value, "#;\"]") || value[0] == '\'' ||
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
