#include "base/base64.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void tw_base64_write(TwBuffer *out, const TwBuffer *bytes) {
    const unsigned char *data = (const unsigned char *)bytes->data;
    for (size_t bit = 0; bit < 8 * bytes->size; bit += 6) {
        const unsigned pair = (unsigned)data[bit / 8] << 8 | data[bit / 8 + 1];
        tw_buffer_append(out, &DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
    tw_buffer_printf(out, "=");
}

const char *tw_base64_skip_filling(const char *at) {
    while (*at && (strchr(" \t\r\n>|", *at) || (unsigned char)*at >= 0x80)) {
        at++;
    }
    return at;
}

TwBuffer tw_base64_read(const char *at, bool as_mail) {
    TwBuffer bytes = {0};
    uint32_t bits = 0, count = 0;
    for (at = tw_base64_skip_filling(at); *at; at = tw_base64_skip_filling(at + 1)) {
        if (as_mail && *at == '=' && (at[1] == '\r' || at[1] == '\n')) {
            continue;
        }
        const char *digit = strchr(DIGITS, *at);
        if (!digit) {
            break;
        }
        bits = bits << 6 | (uint32_t)(digit - DIGITS);
        count += 6;
        if (count >= 8) {
            count -= 8;
            tw_buffer_append(&bytes, &(unsigned char){(unsigned char)(bits >> count)}, 1);
        }
    }
    return bytes;
}
