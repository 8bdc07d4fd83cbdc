/* Binary files that are the same on every machine: a header that names the kind of file and its
 * format version, little-endian numbers, and a CRC-32 of all that. */
#ifndef TW_SIM_BYTES_H
#define TW_SIM_BYTES_H

#include "base/buffer.h"
#include "sim/crew.h"

enum {
    TW_BYTES_HEADER_SIZE = 16,
    TW_FORMAT_WITH_BODIES = 3,
};

/* The four letters that name each kind of file. */
#define TW_KIND_CHECKPOINT "CKPT"
#define TW_KIND_SNAPSHOT "WAYP"
#define TW_KIND_CROWD "CRWD"
#define TW_KIND_REPLAY "RPLY"
#define TW_KIND_CARD "CARD"
#define TW_KIND_ENV_STATE "ENVS"

/* The CRC of zip and PNG. */
uint32_t tw_checksum(const void *bytes, size_t size);

/* Whether the file begins as one of that kind does, whatever its name. */
bool tw_bytes_file_is(const char *path, const char *kind);

/* Appends the checksum that ends a file. */
void tw_bytes_seal(TwBuffer *out);
bool tw_bytes_are_sealed(const TwBuffer *file);

/* One list of fields serves for writing and for reading, so the two cannot disagree. Writing
 * changes nothing. In reading, a value beyond its limit is damage. From then on all reads give 0,
 * so one check at the end does. */
typedef struct TwCodec {
    TwBuffer *out;                 /* NULL when reading */
    const unsigned char *at, *end; /* what is left to read */
    bool damaged;
    uint32_t format; /* of the file */
} TwCodec;

/* Writes the header. */
TwCodec tw_codec_create(TwBuffer *out, const char *kind);

/* Reads it. Fails for another kind of file or a newer format; a wrong checksum is damage. */
bool tw_codec_open(TwCodec *codec, const TwBuffer *file, const char *kind, TwError *error);

/* Reads bytes that have no header. */
TwCodec tw_codec_reader(const void *bytes, size_t size);

/* Passes over that many bytes and returns them; NULL if there are not that many left. */
const void *tw_codec_take(TwCodec *codec, size_t size);
size_t tw_codec_left(const TwCodec *codec);

/* In reading, it is damage unless the condition holds. Says whether all is well. */
bool tw_code_expect(TwCodec *codec, bool condition);
/* In `width` bytes. Returns the value that was written or read. */
uint64_t tw_code_whole(TwCodec *codec, uint64_t value, size_t width, uint64_t max);
void tw_code_long(TwCodec *codec, uint64_t *value, uint64_t max);
void tw_code_count(TwCodec *codec, uint32_t *value, size_t width, uint32_t max);
/* tw_code_whole in one byte, for an enum or a bool. */
uint32_t tw_code_choice(TwCodec *codec, uint32_t value, uint32_t last);
/* What is not finite is damage too. */
void tw_code_floats(TwCodec *codec, float *values, size_t count, float largest);
void tw_code_point(TwCodec *codec, TwPoint *point, float largest);
void tw_code_bytes(TwCodec *codec, void *bytes, size_t size);
/* In `size` bytes, 256 at most. What is read is made one line of clean UTF-8. */
void tw_code_name(TwCodec *codec, char *name, size_t size);
/* Its switches are a number of seven bits to a byte. A crowd's file has the first in a byte of its
 * own. */
TwShape tw_code_shape(TwCodec *codec, TwShape shape, bool first_apart);
/* 0, or within the limits of the settings. */
void tw_code_ranges(TwCodec *codec, TwRanges *ranges);
TwParts tw_code_parts(TwCodec *codec, TwParts parts);
/* The numbers that it has in place of those of its parts. */
void tw_code_own_numbers(TwCodec *codec, TwBuild *build);
/* Reading also gives the crew that shape. */
void tw_code_genes(TwCodec *codec, TwCrew *crew, const TwShape *shape);

#endif
