#include "base/text.h"

#include <string.h>

#include "base/utf8.h"

enum {
    REPLACEMENT = 0xFFFD,
    END_OF_FILE_MARK = 0x1A, /* Ctrl-Z, with which some DOS tools end a file */
};

typedef enum Encoding {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
} Encoding;

typedef struct Decoder {
    const unsigned char *at, *end;
    Encoding encoding;
} Decoder;

/* Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
static Encoding guess_encoding(const unsigned char *bytes, size_t size) {
    if (size < 2) {
        return UTF8;
    }
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
        return UTF16_LITTLE;
    }
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
        return UTF16_BIG;
    }
    return UTF8;
}

static uint32_t next_utf16_unit(Decoder *decoder) {
    if (decoder->end - decoder->at < 2) {
        decoder->at = decoder->end;
        return REPLACEMENT;
    }
    const uint32_t first = *decoder->at++;
    const uint32_t second = *decoder->at++;
    return decoder->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Decoder *decoder) {
    const uint32_t high = next_utf16_unit(decoder);
    if (high < 0xD800 || high > 0xDFFF) {
        return high;
    }
    Decoder ahead = *decoder;
    const uint32_t low = next_utf16_unit(&ahead);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        return REPLACEMENT;
    }
    *decoder = ahead;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* Windows-1252, Notepad's "ANSI", is Latin-1 but for these. */
static uint32_t from_windows(uint32_t byte) {
    static const uint16_t CODES[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? CODES[byte - 0x80] : byte;
}

/* A byte that starts no valid sequence is taken for Windows-1252. */
static uint32_t next_utf8(Decoder *decoder) {
    const char *text = (const char *)decoder->at;
    const uint32_t code = tw_utf8_next(&text, (size_t)(decoder->end - decoder->at));
    decoder->at = (const unsigned char *)text;
    return code == TW_NOT_UTF8 ? from_windows(decoder->at[-1]) : code;
}

/* What a word processor or a web page puts in the place of a plain character. */
static uint32_t plain_form(uint32_t code) {
    switch (code) {
    case '\t':
    case '\v':
    case '\f':
    case END_OF_FILE_MARK:
    case 0x00A0:
    case 0x2009:
    case 0x202F:
    case 0x3000:
        return ' ';
    case '\r':
        return '\n';
    case 0x201C:
    case 0x201D:
        return '"';
    case 0x2212:
        return '-';
    default:
        return code;
    }
}

static void append_utf8(TwBuffer *buffer, uint32_t code) {
    static const uint32_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    const uint32_t more = (uint32_t)((code >= 0x80) + (code >= 0x800) + (code >= 0x10000));
    unsigned char bytes[4] = {(unsigned char)(LEADS[more] | code >> 6 * more)};
    for (uint32_t i = 1; i <= more; i++) {
        bytes[i] = (unsigned char)(0x80 | (code >> 6 * (more - i) & 0x3F));
    }
    tw_buffer_append(buffer, bytes, more + 1);
}

/* Most of a file needs no decoding. Says whether any of it came next. */
static bool copy_plain_run(Decoder *decoder, TwBuffer *out) {
    const unsigned char *start = decoder->at;
    while (decoder->at < decoder->end && *decoder->at >= ' ' && *decoder->at < 0x80) {
        decoder->at++;
    }
    tw_buffer_append(out, start, (size_t)(decoder->at - start));
    return decoder->at > start;
}

bool tw_text_decode(TwText *text, const char *name, const void *bytes, size_t size,
                    TwError *error) {
    *text = (TwText){.name = name};
    tw_buffer_append(&text->contents, "", 0);
    Decoder decoder = {bytes, (const unsigned char *)bytes + size, guess_encoding(bytes, size)};
    uint32_t line = 1;
    uint32_t previous = 0;
    while (decoder.at < decoder.end) {
        if (decoder.encoding == UTF8 && copy_plain_run(&decoder, &text->contents)) {
            previous = 0;
            continue;
        }
        const uint32_t code = decoder.encoding == UTF8 ? next_utf8(&decoder) : next_utf16(&decoder);
        const bool invisible = code == 0xFEFF || code == 0x200B;
        const bool ends_crlf = previous == '\r' && code == '\n';
        const uint32_t plain = plain_form(code);
        previous = code;
        if (plain < ' ' && plain != '\n') {
            tw_text_close(text);
            return tw_fail_at(error, name, line, "this is not a text file");
        }
        if (!invisible && !ends_crlf) {
            append_utf8(&text->contents, plain);
            line += plain == '\n';
        }
    }
    return true;
}

void tw_text_close(TwText *text) {
    tw_buffer_free(&text->contents);
}

char *tw_text_next_line(TwText *text) {
    while (text->next < text->contents.size) {
        char *line = text->contents.data + text->next;
        const size_t length = strcspn(line, "\n");
        line[length] = '\0';
        text->next += length + 1;
        text->line++;
        line = tw_text_trim(line);
        if (line[0] != '\0' && line[0] != '#' && line[0] != ';') {
            return line;
        }
    }
    return NULL;
}

char *tw_text_trim(char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    text[length] = '\0';
    return text;
}

bool tw_text_is_numbers(const char *text, size_t length) {
    return strspn(text, "0123456789+-.,eE ;|()[]\"'") >= length &&
           strcspn(text, "0123456789") < length;
}

bool tw_text_is_among(const char *text, const char *const *words) {
    while (*words && strcmp(text, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

void tw_text_append_utf8(TwBuffer *out, const char *text) {
    Decoder decoder = {(const unsigned char *)text, (const unsigned char *)text + strlen(text),
                       UTF8};
    tw_buffer_append(out, "", 0);
    while (decoder.at < decoder.end) {
        append_utf8(out, next_utf8(&decoder));
    }
}

bool tw_text_copy(char *copy, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
    return text[length] == '\0';
}

void tw_text_name(char *name, size_t size, const void *bytes, size_t length) {
    TwText text;
    const char *clean = "";
    if (tw_text_decode(&text, "", bytes, length, TW_IGNORE_ERROR)) {
        text.contents.data[strcspn(text.contents.data, "\n")] = '\0';
        clean = text.contents.data;
    }
    tw_text_copy(name, size, clean[0] != '\0' || length == 0 ? clean : "unnamed");
    tw_text_close(&text);
}
