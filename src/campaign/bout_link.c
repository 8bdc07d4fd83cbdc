#include "campaign/bout_link.h"

#include <inttypes.h>
#include <string.h>

#include "base/ascii.h"
#include "base/base64.h"
#include "base/hash.h"
#include "campaign/challenge.h"
#include "platform/file.h"
#include "store/ini_file.h"
#include "store/lookup.h"

#define NAME_MARK '@' /* before a name; no file begins so */
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"

enum {
    SUM_DIGITS = 8, /* that a file begins with in a link */
    MOST_BYTES_LOOKED_AT = 4 << 20,
};

TwBout *tw_bout_named(const char *name) {
    uint64_t seed;
    return tw_challenge_parse(name, &seed) ? tw_challenge_make(seed) : tw_bout_of_campaign(name);
}

void tw_bout_link_to_name(TwBuffer *out, const char *name) {
    tw_buffer_printf(out, TW_BOUT_PREFIX "%c%s", NAME_MARK, name);
}

static TwFormatted sum_of(const char *text, size_t size) {
    return tw_format("%08" PRIx32, tw_hash(TW_HASH_START, text, size));
}

void tw_bout_link_to_file(TwBuffer *out, const char *text) {
    TwBuffer bytes = {0};
    tw_buffer_printf(&bytes, "%s%s", sum_of(text, strlen(text)).text, text);
    tw_buffer_printf(out, TW_BOUT_PREFIX);
    tw_base64_write(out, &bytes);
    tw_buffer_free(&bytes);
}

/* What follows the prefix, or NULL. A phone may have given it a capital. */
static const char *link_in(const char *text) {
    const char *at = strstr(text, &TW_BOUT_PREFIX[1]);
    return at ? at + strlen(TW_BOUT_PREFIX) - 1 : NULL;
}

/* Recipes have names and foes too. It goes line by line, so that a slip does not hide the rest. */
static bool has_keys_of_bout(const char *text) {
    static const char *const OWN[] = {"story", "hint", "budget", "stars", "rounds", NULL};
    bool own = false, name = false, foes = false, recipe = false;
    for (const char *line = text; *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "=\r\n");
        TwFormatted word =
            tw_format("%.*s", line[length] == '=' && length < 40 ? (int)length : 0, line);
        const char *key = tw_ini_normal_word(tw_text_trim(word.text));
        own = own || tw_text_is_among(key, OWN);
        name = name || strcmp(key, "name") == 0;
        foes = foes || strcmp(key, "foes") == 0 || strcmp(key, "foe") == 0;
        recipe = recipe || strcmp(key, "scoring") == 0 || strcmp(key, "generations") == 0;
        line += strcspn(line, "\r\n");
    }
    return !recipe && (name ? own || foes : own && foes);
}

bool tw_bout_text_is(const char *text) {
    return link_in(text) || has_keys_of_bout(text);
}

bool tw_bout_file_is(const char *path) {
    TwText text;
    if (!tw_file_time(path, &(time_t){0}) ||
        !tw_text_open(&text, path, MOST_BYTES_LOOKED_AT, TW_IGNORE_ERROR)) {
        return false;
    }
    const bool is = text.contents.data && tw_bout_text_is(text.contents.data);
    tw_text_close(&text);
    return is;
}

static TwBout *follow_name(const char *source, const char *at, TwError *error) {
    const size_t length = strspn(at, NAME_LETTERS);
    const TwFormatted name =
        tw_format("%.*s", length < TW_NAME_MAX ? (int)length : TW_NAME_MAX, at);
    TwBout *bout = tw_bout_named(name.text);
    if (!bout) {
        tw_fail_at(error, source, 0, "the link is to a bout '%s', which this version does not have",
                   name.text);
    }
    return bout;
}

static bool unpack(const char *at, bool as_mail, TwBuffer *file) {
    TwBuffer bytes = tw_base64_read(at, as_mail);
    const bool whole = bytes.size > SUM_DIGITS &&
                       memcmp(sum_of(bytes.data + SUM_DIGITS, bytes.size - SUM_DIGITS).text,
                              bytes.data, SUM_DIGITS) == 0;
    if (whole) {
        tw_buffer_append(file, bytes.data + SUM_DIGITS, bytes.size - SUM_DIGITS);
    }
    tw_buffer_free(&bytes);
    return whole;
}

TwBout *tw_bout_from_text(const char *source, const char *text, TwBuffer *file, TwError *error) {
    const char *link = has_keys_of_bout(text) ? NULL : link_in(text);
    if (!link) {
        tw_buffer_append(file, text, strlen(text));
    } else if (*link == NAME_MARK) {
        return follow_name(source, link + 1, error);
    } else if (strlen(link) > TW_BOUT_MAX_LINK) {
        tw_fail_at(error, source, 0, "a bout's link has at most %d KiB", TW_BOUT_MAX_LINK >> 10);
        return NULL;
    } else if (!unpack(link, false, file) && !unpack(link, true, file)) {
        tw_fail_at(error, source, 0, "the bout's link is damaged or cut short; copy all of it");
        return NULL;
    }
    return tw_bout_decode(source, file->data, file->size, error);
}

TwBout *tw_bout_open(const char *name, TwError *error) {
    TwBout *bout = tw_bout_named(name);
    TwBuffer file = {0};
    TwText text;
    if (!bout && link_in(name)) {
        bout = tw_bout_from_text("the link", name, &file, error);
    } else if (!bout && tw_text_open_named(&text, &TW_BUILTIN_BOUTS, "bout", name, TW_BOUT_MAX_LINK,
                                           error)) {
        bout = tw_bout_from_text(name, text.contents.data ? text.contents.data : "", &file, error);
        tw_text_close(&text);
    }
    tw_buffer_free(&file);
    return bout;
}
