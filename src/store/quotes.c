#include "store/quotes.h"

#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/utf8.h"

/* What opens in one language closes in another, so a mark is closed by any of its kind. */
static const char *const KINDS[] = {
    "\"“”„‟⹂＂〝〞〟״", "'‘’‚‛＇", "«»《》", "‹›〈〉", "「」｢｣﹁﹂", "『』﹃﹄"};

/* French has these inside its marks. */
static const char SPACES[] = " \u00A0\u2009\u202F";

static size_t width_of(const char *text) {
    const char *next = text;
    tw_utf8_next(&next, 4);
    return (size_t)(next - text);
}

static bool begins_with_any(const char *text, const char *characters) {
    for (; *characters; characters += width_of(characters)) {
        if (strncmp(text, characters, width_of(characters)) == 0) {
            return true;
        }
    }
    return false;
}

static const char *kind_of(const char *text) {
    for (size_t i = 0; i < TW_COUNT(KINDS); i++) {
        if (begins_with_any(text, KINDS[i])) {
            return KINDS[i];
        }
    }
    return NULL;
}

bool tw_starts_with_quote(const char *text) {
    return kind_of(text) != NULL;
}

/* A plain mark is closed by its like if there is one, so that it can quote the others. */
static const char *closers_of(const char *text) {
    const char *plain = text[0] == '"' ? "\"" : text[0] == '\'' ? "'" : NULL;
    return plain && strstr(text + 1, plain) ? plain : kind_of(text);
}

static bool is_doubled(const char *mark) {
    return strncmp(mark, mark + width_of(mark), width_of(mark)) == 0;
}

static bool is_apostrophe(const char *mark) {
    const char after = mark[width_of(mark)];
    return begins_with_any(mark, "’") &&
           (tw_ascii_is_letter(after) || (unsigned char)after >= 0xC0);
}

char *tw_quotation_end(char *text) {
    const char *closers = closers_of(text);
    if (!closers) {
        return NULL;
    }
    for (char *at = text + width_of(text); *at; at += width_of(at)) {
        if (!begins_with_any(at, closers) || is_apostrophe(at)) {
            continue;
        }
        if (!is_doubled(at)) {
            return at + width_of(at);
        }
        at += width_of(at);
    }
    return NULL;
}

void tw_quotation_strip(char *text, const char *end) {
    const char *closers = closers_of(text);
    const bool padded = begins_with_any(text, "«»‹›");
    char *to = text;
    char *after_last = text;
    for (const char *from = text + width_of(text); from + width_of(from) < end;) {
        const size_t width = width_of(from);
        const bool padding = padded && begins_with_any(from, SPACES);
        const bool doubled = begins_with_any(from, closers) && is_doubled(from);
        if (!padding || to > text) {
            memmove(to, from, width);
            to += width;
        }
        after_last = padding ? after_last : to;
        from += doubled ? 2 * width : width;
    }
    *after_last = '\0';
}
