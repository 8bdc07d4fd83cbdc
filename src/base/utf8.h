/* Decoding UTF-8. */
#ifndef TW_BASE_UTF8_H
#define TW_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

#define TW_NOT_UTF8 UINT32_MAX

/* The character at *text, which moves past it. A byte that starts no valid sequence is passed
 * alone, and gives TW_NOT_UTF8. It reads neither past a NUL nor more than `most` bytes. */
static inline uint32_t tw_utf8_next(const char **text, size_t most) {
    static const uint32_t SMALLEST[] = {0x80, 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)*(*text)++;
    const size_t more = (size_t)((lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0));
    if (more == 0 || lead > 0xF4 || more >= most) {
        return lead < 0x80 ? lead : TW_NOT_UTF8;
    }
    uint32_t code = lead & (0x3Fu >> more);
    for (size_t i = 0; i < more; i++) {
        if (((*text)[i] & 0xC0) != 0x80) {
            return TW_NOT_UTF8;
        }
        code = code << 6 | (uint32_t)((*text)[i] & 0x3F);
    }
    if (code < SMALLEST[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return TW_NOT_UTF8;
    }
    *text += more;
    return code;
}

#endif
