#include "store/bytes.h"

#include <math.h>
#include <string.h>

#include "platform/file.h"
#include "tankwars/version.h"

#define MAGIC "TANKWARS"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    KIND_SIZE = 4,
    CHECKSUM_SIZE = 4,
};

/* The CRC of zip and PNG. */
static uint32_t checksum(const void *bytes, size_t size) {
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++) {
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320u : 0);
        }
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = crc >> 8 ^ table[(crc ^ ((const unsigned char *)bytes)[i]) & 0xFF];
    }
    return ~crc;
}

void tw_bytes_begin(TwBuffer *out, const char *kind) {
    tw_buffer_append(out, MAGIC, MAGIC_SIZE);
    tw_buffer_append(out, kind, KIND_SIZE);
    tw_bytes_put(out, TW_FORMAT_VERSION, 4);
}

void tw_bytes_put(TwBuffer *out, uint64_t value, size_t width) {
    unsigned char bytes[sizeof value];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
    tw_buffer_append(out, bytes, width);
}

void tw_bytes_put_varint(TwBuffer *out, uint32_t value) {
    for (; value > 0x7F; value >>= 7) {
        tw_bytes_put(out, value | 0x80, 1);
    }
    tw_bytes_put(out, value, 1);
}

void tw_bytes_put_floats(TwBuffer *out, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        tw_bytes_put(out, bits, sizeof bits);
    }
}

void tw_bytes_seal(TwBuffer *out) {
    tw_bytes_put(out, checksum(out->data, out->size), CHECKSUM_SIZE);
}

static bool comes_next(TwByteReader *in, const char *text, size_t size) {
    const void *bytes = tw_bytes_take(in, size);
    return bytes && memcmp(bytes, text, size) == 0;
}

bool tw_bytes_file_is(const char *path, const char *kind) {
    TwBuffer head = {0};
    /* Only an ordinary file: what is read from a pipe is gone. */
    const bool is = tw_file_time(path, &(time_t){0}) &&
                    tw_file_read_at(path, 0, MAGIC_SIZE + KIND_SIZE, &head, &(TwError){""}) &&
                    strncmp(head.data, MAGIC, MAGIC_SIZE) == 0 &&
                    strcmp(head.data + MAGIC_SIZE, kind) == 0;
    tw_buffer_free(&head);
    return is;
}

bool tw_bytes_open(TwByteReader *in, const TwBuffer *file, const char *kind, TwError *error) {
    const unsigned char *start = (const unsigned char *)file->data;
    *in = (TwByteReader){start, start + file->size, false, 0};
    if (!(comes_next(in, MAGIC, MAGIC_SIZE) && comes_next(in, kind, KIND_SIZE)) && !in->damaged) {
        return tw_fail(error, "this is not a file that Tank Wars wrote under that name");
    }
    in->format = tw_bytes_get_count(in, 4, UINT32_MAX);
    if (!tw_check_version("file format", in->format, TW_FORMAT_VERSION, error)) {
        return false;
    }
    if (tw_bytes_expect(in, in->end - in->at >= CHECKSUM_SIZE)) {
        TwByteReader tail = {in->end - CHECKSUM_SIZE, in->end, false, 0};
        in->end = tail.at;
        tw_bytes_expect(in, tw_bytes_get(&tail, CHECKSUM_SIZE) ==
                                checksum(start, file->size - CHECKSUM_SIZE));
    }
    return true;
}

bool tw_bytes_expect(TwByteReader *in, bool condition) {
    in->damaged = in->damaged || !condition;
    return !in->damaged;
}

const void *tw_bytes_take(TwByteReader *in, size_t size) {
    if (!tw_bytes_expect(in, size <= (size_t)(in->end - in->at))) {
        return NULL;
    }
    in->at += size;
    return in->at - size;
}

uint64_t tw_bytes_get(TwByteReader *in, size_t width) {
    const unsigned char *bytes = tw_bytes_take(in, width);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < width; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}

uint32_t tw_bytes_get_varint(TwByteReader *in) {
    uint32_t value = 0;
    for (uint32_t shift = 0, byte = 0x80; byte > 0x7F && tw_bytes_expect(in, shift < 28);
         shift += 7) {
        byte = (uint32_t)tw_bytes_get(in, 1);
        tw_bytes_expect(in, byte > 0 || shift == 0);
        value |= (byte & 0x7F) << shift;
    }
    return in->damaged ? 0 : value;
}

uint32_t tw_bytes_get_count(TwByteReader *in, size_t width, uint32_t max) {
    const uint64_t value = tw_bytes_get(in, width);
    return tw_bytes_expect(in, value <= max) ? (uint32_t)value : 0;
}

void tw_bytes_get_floats(TwByteReader *in, float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = (uint32_t)tw_bytes_get(in, sizeof bits);
        memcpy(&values[i], &bits, sizeof bits);
        tw_bytes_expect(in, isfinite(values[i]));
    }
}
