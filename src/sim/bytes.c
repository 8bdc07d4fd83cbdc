#include "sim/bytes.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"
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

void tw_bytes_seal(TwBuffer *out) {
    tw_code_whole(&(TwCodec){.out = out}, tw_checksum(out->data, out->size), CHECKSUM_SIZE,
                  UINT32_MAX);
}

bool tw_bytes_are_sealed(const TwBuffer *file) {
    if (file->size < TW_BYTES_HEADER_SIZE + CHECKSUM_SIZE) {
        return false;
    }
    const size_t size = file->size - CHECKSUM_SIZE;
    TwCodec tail = tw_codec_reader(file->data + size, CHECKSUM_SIZE);
    return tw_code_whole(&tail, 0, CHECKSUM_SIZE, UINT32_MAX) == tw_checksum(file->data, size);
}

bool tw_bytes_file_is(const char *path, const char *kind) {
    TwBuffer head = tw_file_head(path, MAGIC_SIZE + KIND_SIZE);
    const bool is = head.size == MAGIC_SIZE + KIND_SIZE &&
                    strncmp(head.data, MAGIC, MAGIC_SIZE) == 0 &&
                    strcmp(head.data + MAGIC_SIZE, kind) == 0;
    tw_buffer_free(&head);
    return is;
}

TwCodec tw_codec_create(TwBuffer *out, const char *kind) {
    TwCodec codec = {.out = out, .format = TW_FORMAT_VERSION};
    tw_buffer_printf(out, MAGIC "%s", kind);
    tw_code_count(&codec, &codec.format, 4, UINT32_MAX);
    return codec;
}

static bool comes_next(TwCodec *codec, const char *text) {
    const void *bytes = tw_codec_take(codec, strlen(text));
    return bytes && memcmp(bytes, text, strlen(text)) == 0;
}

bool tw_codec_open(TwCodec *codec, const TwBuffer *file, const char *kind, TwError *error) {
    *codec = tw_codec_reader(file->data, file->size);
    if (!(comes_next(codec, MAGIC) && comes_next(codec, kind)) && !codec->damaged) {
        return tw_fail(error, "this is not a file that Tank Wars wrote under that name");
    }
    tw_code_count(codec, &codec->format, 4, UINT32_MAX);
    if (tw_code_expect(codec, tw_bytes_are_sealed(file))) {
        codec->end -= CHECKSUM_SIZE;
    }
    return tw_check_version("file format", codec->format, TW_FORMAT_VERSION, error);
}

TwCodec tw_codec_reader(const void *bytes, size_t size) {
    return (TwCodec){.at = bytes, .end = (const unsigned char *)bytes + size};
}

const void *tw_codec_take(TwCodec *codec, size_t size) {
    if (!tw_code_expect(codec, size <= tw_codec_left(codec))) {
        return NULL;
    }
    codec->at += size;
    return codec->at - size;
}

size_t tw_codec_left(const TwCodec *codec) {
    return codec->out ? 0 : (size_t)(codec->end - codec->at);
}

bool tw_code_expect(TwCodec *codec, bool condition) {
    codec->damaged = !codec->out && (codec->damaged || !condition);
    return !codec->damaged;
}

uint64_t tw_code_whole(TwCodec *codec, uint64_t value, size_t width, uint64_t max) {
    unsigned char bytes[sizeof value];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
    tw_code_bytes(codec, bytes, width);
    uint64_t coded = 0;
    for (size_t i = 0; i < width; i++) {
        coded |= (uint64_t)bytes[i] << 8 * i;
    }
    return tw_code_expect(codec, coded <= max) ? coded : 0;
}

void tw_code_long(TwCodec *codec, uint64_t *value, uint64_t max) {
    const uint64_t coded = tw_code_whole(codec, codec->out ? *value : 0, sizeof *value, max);
    if (!codec->out) {
        *value = coded;
    }
}

void tw_code_count(TwCodec *codec, uint32_t *value, size_t width, uint32_t max) {
    const uint64_t coded = tw_code_whole(codec, codec->out ? *value : 0, width, max);
    if (!codec->out) {
        *value = (uint32_t)coded;
    }
}

uint32_t tw_code_choice(TwCodec *codec, uint32_t value, uint32_t last) {
    tw_code_count(codec, &value, 1, last);
    return value;
}

void tw_code_floats(TwCodec *codec, float *values, size_t count, float largest) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        tw_code_count(codec, &bits, sizeof bits, UINT32_MAX);
        if (!codec->out) {
            memcpy(&values[i], &bits, sizeof bits);
            tw_code_expect(codec, isfinite(values[i]) && fabsf(values[i]) <= largest);
        }
    }
}

void tw_code_point(TwCodec *codec, TwPoint *point, float largest) {
    tw_code_floats(codec, &point->x, 1, largest);
    tw_code_floats(codec, &point->y, 1, largest);
}

void tw_code_bytes(TwCodec *codec, void *bytes, size_t size) {
    if (codec->out) {
        tw_buffer_append(codec->out, bytes, size);
    } else if (tw_codec_take(codec, size)) {
        memcpy(bytes, codec->at - size, size);
    }
}

void tw_code_name(TwCodec *codec, char *name, size_t size) {
    char bytes[UINT8_MAX + 1];
    memcpy(bytes, name, size);
    const size_t length =
        tw_code_choice(codec, (uint32_t)strnlen(name, size - 1), (uint32_t)size - 1);
    tw_code_bytes(codec, bytes, length);
    if (!codec->out) {
        tw_text_name(name, size, bytes, length);
    }
}

/* Low bits first; the top bit of a byte says that more follow. */
static uint32_t code_varint(TwCodec *codec, uint32_t value) {
    uint32_t coded = 0;
    for (uint32_t shift = 0, byte = 0x80; byte > 0x7F && tw_code_expect(codec, shift < 28);
         shift += 7, value >>= 7) {
        byte = tw_code_choice(codec, value > 0x7F ? value | 0x80 : value, UINT8_MAX);
        tw_code_expect(codec, byte > 0 || shift == 0);
        coded |= (byte & 0x7F) << shift;
    }
    return coded;
}

TwShape tw_code_shape(TwCodec *codec, TwShape shape, bool first_apart) {
    shape.layout = (TwLayout)tw_code_choice(codec, shape.layout, TW_LAYOUT_SINGLE);
    shape.neurons = (TwNeurons)tw_code_choice(codec, shape.neurons, TW_NEURONS_REFLEX);
    shape.hidden = tw_code_choice(codec, shape.hidden, TW_MAX_HIDDEN);
    shape.symmetric = tw_code_choice(codec, shape.symmetric, true);
    shape.motor_time = (TwMotorTime)tw_code_choice(codec, shape.motor_time, TW_MOTOR_TIME_NONE);
    const uint32_t first = first_apart ? tw_code_choice(codec, shape.stop_to_shoot, true) : 0;
    const uint32_t rest = code_varint(codec, tw_shape_switches(&shape) >> first_apart);
    tw_code_expect(codec, tw_shape_set_switches(&shape, rest << first_apart | first) &&
                              shape.hidden > 0 && tw_shape_check(&shape, TW_IGNORE_ERROR));
    return shape;
}

void tw_code_genes(TwCodec *codec, TwCrew *crew, const TwShape *shape) {
    if (!codec->out) {
        crew->shape = *shape;
    }
    for (uint32_t role = 0; !codec->damaged && role < tw_shape_networks(shape); role++) {
        tw_code_floats(codec, crew->genes[role], tw_shape_genes(shape), INFINITY);
    }
}

static void code_range(TwCodec *codec, float *range, float longest) {
    tw_code_floats(codec, range, 1, longest);
    tw_code_expect(codec, *range == 0 || *range >= TW_SHORTEST_RANGE);
}

void tw_code_ranges(TwCodec *codec, TwRanges *ranges) {
    code_range(codec, &ranges->proximity, TW_LONGEST_PROXIMITY);
    code_range(codec, &ranges->vision, TW_LONGEST_VISION);
}

TwParts tw_code_parts(TwCodec *codec, TwParts parts) {
    parts.hull = (TwHullId)tw_code_choice(codec, parts.hull, TW_HULL_COUNT - 1);
    parts.gun = (TwGunId)tw_code_choice(codec, parts.gun, TW_GUN_COUNT - 1);
    return parts;
}

void tw_code_own_numbers(TwCodec *codec, TwBuild *build) {
    float *const numbers[] = {&build->hull.speed,      &build->hull.armour, &build->gun.reload,
                              &build->gun.shell_speed, &build->gun.damage,  &build->gun.reach};
    for (size_t i = 0; i < TW_COUNT(numbers); i++) {
        tw_code_floats(codec, numbers[i], 1, INFINITY);
    }
    tw_code_count(codec, &build->gun.bounces, 1, TW_MAX_BOUNCES);
    tw_code_expect(codec, tw_build_check(*build, TW_IGNORE_ERROR));
}
