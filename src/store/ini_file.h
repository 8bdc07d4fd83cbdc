/* Files of `key = value` lines and `[section label]` headings. A # or ; at the start of a line or
 * after a space begins a comment, except in "Run #2" and in a value in quotes, where "" is one
 * quote. The first line may be a title. */
#ifndef TW_STORE_INI_FILE_H
#define TW_STORE_INI_FILE_H

#include "base/asset.h"
#include "base/spelling.h"
#include "platform/path.h"
#include "recipe/settings.h"
#include "store/text.h"

enum {
    TW_INI_MAX_BYTES = 16 << 20
};

/* The strings last until the text is closed. */
typedef struct TwIniEntry {
    const char *file;
    uint32_t line;
    const char *section; /* the heading's first word in lower case; "" before any heading */
    const char *label;   /* the rest of the heading, as written */
    const char *key;     /* in lower case, with _ for - and space; NULL for the heading itself */
    const char *value;   /* NULL for the heading itself */
    const char *comment; /* what follows the value, from its # or ; on; else "" */
    size_t key_count; /* of a heading in a TwIniFile: how many of the next entries are its keys */
} TwIniEntry;

/* Returns false to stop the reading, with the cause alone: file and line are added to it. */
typedef bool TwIniHandler(void *context, const TwIniEntry *entry, TwError *error);

bool tw_ini_parse(TwText *text, TwIniHandler *handler, void *context, TwError *error);

/* Opens the file, parses it and closes it. */
bool tw_ini_read(const char *path, TwIniHandler *handler, void *context, TwError *error);

/* A whole file, for readers to which the order of its lines does not matter. */
typedef struct TwIniFile {
    TwText text;
    TwIniEntry *entries; /* the first is a heading on line 0, for the keys before any other */
    size_t count, capacity;
    size_t heading; /* the index of the last */
} TwIniFile;

/* Reads the built-in file of that name, else the path. `kind` says in an error what was wanted.
 * Close the file after a success. */
bool tw_ini_open(TwIniFile *file, const TwAssetList *built_in, const char *kind,
                 const char *name_or_path, TwError *error);
bool tw_ini_decode(TwIniFile *file, const char *name, const void *bytes, size_t size,
                   TwError *error);
void tw_ini_close(TwIniFile *file);

/* The handler that fills a TwIniFile, for a reader that checks each line as it comes. */
bool tw_ini_collect(void *file, const TwIniEntry *entry, TwError *error);

/* Gives the handler each key under a heading of a TwIniFile. */
bool tw_ini_read_keys(const TwIniEntry *heading, TwIniHandler *handler, void *context,
                      TwError *error);

/* The first of them with that name, or NULL. */
const TwIniEntry *tw_ini_find(const TwIniEntry *heading, const char *key);

/* Adds the entry's file and line to the cause in `error`, and returns false. */
bool tw_ini_blame(const TwIniEntry *entry, TwError *error);

/* The value, or a heading's label, as a whole number. The cause names the key. */
bool tw_ini_parse_count(const TwIniEntry *entry, uint32_t min, uint32_t max, uint32_t *count,
                        TwError *error);

/* Fails unless the value is a version from 1 to `ours` of `what`, such as "crew format". */
bool tw_ini_check_format(const TwIniEntry *entry, const char *what, uint32_t ours, TwError *error);

/* The value, continued through its comment for as long as that is only more numbers after
 * semicolons, as in "40 60 ; 40 40". Free it. */
TwBuffer tw_ini_number_list(const TwIniEntry *entry);

/* What a comment that begins with a semicolon would be as a value, up to one of `ends`. "" for any
 * other comment. */
TwPath tw_ini_comment_value(const TwIniEntry *entry, const char *ends);

/* The setting or the other key, of a list that ends in NULL, that is nearest to `key`. Only
 * settings that are `wanted` count; NULL wants all. */
TwGuess tw_guess_key(const char *key, bool (*wanted)(const TwSetting *), const char *const *others);

/* Drops the spaces and the quotes round the text, in place. */
char *tw_ini_unquote(char *text);

/* Spells a key as an entry does, in place. */
char *tw_ini_normal_word(char *word);

/* Appends a line that reads back as this value; control characters become spaces. */
void tw_ini_write(TwBuffer *out, const char *key, const char *value);
void tw_ini_write_heading(TwBuffer *out, const char *section, const char *label);

#endif
