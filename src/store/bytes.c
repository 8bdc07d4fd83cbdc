#include "store/bytes.h"

#include <math.h>
#include <string.h>

#include "platform/file.h"
#include "recipe/settings.h"
#include "store/text.h"
#include "tankwars/version.h"

#define MAGIC "TANKWARS"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    KIND_SIZE = 4,
    CHECKSUM_SIZE = 4,
};

uint32_t tw_checksum(const void *bytes, size_t size) {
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

void tw_bytes_seal(TwBuffer *out) {
    tw_bytes_put(out, tw_checksum(out->data, out->size), CHECKSUM_SIZE);
}

bool tw_bytes_are_sealed(const TwBuffer *file) {
    if (file->size < TW_BYTES_HEADER_SIZE + CHECKSUM_SIZE) {
        return false;
    }
    const unsigned char *end = (const unsigned char *)file->data + file->size;
    TwByteReader tail = {end - CHECKSUM_SIZE, end, false, 0};
    return tw_bytes_get(&tail, CHECKSUM_SIZE) ==
           tw_checksum(file->data, file->size - CHECKSUM_SIZE);
}

static bool comes_next(TwByteReader *in, const char *text, size_t size) {
    const void *bytes = tw_bytes_take(in, size);
    return bytes && memcmp(bytes, text, size) == 0;
}

bool tw_bytes_file_is(const char *path, const char *kind) {
    TwBuffer head = {0};
    /* Only an ordinary file: what is read from a pipe is gone. */
    const bool is = tw_file_time(path, &(time_t){0}) &&
                    tw_file_read_at(path, 0, MAGIC_SIZE + KIND_SIZE, &head, TW_IGNORE_ERROR) &&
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
    if (tw_bytes_expect(in, tw_bytes_are_sealed(file))) {
        in->end -= CHECKSUM_SIZE;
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

uint32_t tw_bytes_get_count(TwByteReader *in, size_t width, uint32_t max) {
    const uint64_t value = tw_bytes_get(in, width);
    return tw_bytes_expect(in, value <= max) ? (uint32_t)value : 0;
}

bool tw_code_expect(TwCodec codec, bool condition) {
    return codec.out || tw_bytes_expect(codec.in, condition);
}

void tw_code_long(TwCodec codec, uint64_t *value, uint64_t max) {
    if (codec.out) {
        tw_bytes_put(codec.out, *value, sizeof *value);
    } else {
        const uint64_t read = tw_bytes_get(codec.in, sizeof *value);
        *value = tw_code_expect(codec, read <= max) ? read : 0;
    }
}

void tw_code_count(TwCodec codec, uint32_t *value, size_t width, uint32_t max) {
    if (codec.out) {
        tw_bytes_put(codec.out, *value, width);
    } else {
        *value = tw_bytes_get_count(codec.in, width, max);
    }
}

uint32_t tw_code_choice(TwCodec codec, uint32_t value, uint32_t last) {
    tw_code_count(codec, &value, 1, last);
    return value;
}

void tw_code_floats(TwCodec codec, float *values, size_t count, float largest) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        tw_code_count(codec, &bits, sizeof bits, UINT32_MAX);
        if (!codec.out) {
            memcpy(&values[i], &bits, sizeof bits);
            tw_code_expect(codec, isfinite(values[i]) && fabsf(values[i]) <= largest);
        }
    }
}

void tw_code_point(TwCodec codec, TwPoint *point, float largest) {
    tw_code_floats(codec, &point->x, 1, largest);
    tw_code_floats(codec, &point->y, 1, largest);
}

void tw_code_bytes(TwCodec codec, void *bytes, size_t size) {
    if (codec.out) {
        tw_buffer_append(codec.out, bytes, size);
    } else if (tw_bytes_take(codec.in, size)) {
        memcpy(bytes, codec.in->at - size, size);
    }
}

void tw_code_name(TwCodec codec, char *name, size_t size) {
    char bytes[UINT8_MAX + 1];
    memcpy(bytes, name, size);
    const size_t length =
        tw_code_choice(codec, (uint32_t)strnlen(name, size - 1), (uint32_t)size - 1);
    tw_code_bytes(codec, bytes, length);
    if (!codec.out) {
        tw_text_name(name, size, bytes, length);
    }
}

/* Low bits first; the top bit of a byte says that more follow. */
static uint32_t code_varint(TwCodec codec, uint32_t value) {
    uint32_t coded = 0;
    for (uint32_t shift = 0, byte = 0x80; byte > 0x7F && tw_code_expect(codec, shift < 28);
         shift += 7, value >>= 7) {
        byte = tw_code_choice(codec, value > 0x7F ? value | 0x80 : value, UINT8_MAX);
        tw_code_expect(codec, byte > 0 || shift == 0);
        coded |= (byte & 0x7F) << shift;
    }
    return coded;
}

TwShape tw_code_shape(TwCodec codec, TwShape shape, bool first_apart) {
    shape.layout = (TwLayout)tw_code_choice(codec, shape.layout, TW_LAYOUT_SINGLE);
    shape.neurons = (TwNeurons)tw_code_choice(codec, shape.neurons, TW_NEURONS_REFLEX);
    shape.hidden = tw_code_choice(codec, shape.hidden, TW_MAX_HIDDEN);
    shape.symmetric = tw_code_choice(codec, shape.symmetric, true);
    shape.motor_time = (TwMotorTime)tw_code_choice(codec, shape.motor_time, TW_MOTOR_TIME_ONCE);
    const uint32_t first = first_apart ? tw_code_choice(codec, shape.stop_to_shoot, true) : 0;
    const uint32_t rest = code_varint(codec, tw_shape_switches(&shape) >> first_apart);
    tw_code_expect(codec, tw_shape_set_switches(&shape, rest << first_apart | first) &&
                              shape.hidden > 0 && tw_shape_check(&shape, TW_IGNORE_ERROR));
    return shape;
}

void tw_code_genes(TwCodec codec, TwCrew *crew, const TwShape *shape) {
    if (!codec.out) {
        crew->shape = *shape;
    }
    for (uint32_t role = 0; tw_code_expect(codec, true) && role < tw_shape_networks(shape);
         role++) {
        tw_code_floats(codec, crew->genes[role], tw_shape_genes(shape), INFINITY);
    }
}

static void code_range(TwCodec codec, float *range, const char *key) {
    const TwSetting *setting = tw_setting_find(key, TW_IGNORE_ERROR);
    tw_code_floats(codec, range, 1, (float)setting->max);
    tw_code_expect(codec, *range == 0 || *range >= setting->min);
}

void tw_code_ranges(TwCodec codec, TwRanges *ranges) {
    code_range(codec, &ranges->proximity, "proximity_range");
    code_range(codec, &ranges->vision, "vision_range");
}
