/* Binary files that are the same on every machine: a header that names the kind of file and its
 * format version, little-endian numbers, and a CRC-32 of all that. */
#ifndef TW_STORE_BYTES_H
#define TW_STORE_BYTES_H

#include "base/buffer.h"

enum {
    TW_BYTES_HEADER_SIZE = 16
};

/* The four letters that name each kind of file. */
#define TW_KIND_CHECKPOINT "CKPT"
#define TW_KIND_SNAPSHOT "WAYP"
#define TW_KIND_CROWD "CRWD"
#define TW_KIND_REPLAY "RPLY"

/* Whether the file begins as one of that kind does, whatever its name. */
bool tw_bytes_file_is(const char *path, const char *kind);

void tw_bytes_begin(TwBuffer *out, const char *kind);
void tw_bytes_put(TwBuffer *out, uint64_t value, size_t width);
/* Seven bits to a byte, low ones first; the top bit says that more follow. */
void tw_bytes_put_varint(TwBuffer *out, uint32_t value);
void tw_bytes_put_floats(TwBuffer *out, const float *values, size_t count);
void tw_bytes_seal(TwBuffer *out);

/* Once something is amiss `damaged` stays set and all reads give 0, so one check at the end does.
 */
typedef struct TwByteReader {
    const unsigned char *at, *end;
    bool damaged;
    uint32_t format; /* of the file */
} TwByteReader;

/* Fails for another kind of file or a newer format; a wrong checksum sets `damaged`. */
bool tw_bytes_open(TwByteReader *in, const TwBuffer *file, const char *kind, TwError *error);

/* Sets `damaged` unless the condition holds, and says whether all is well. */
bool tw_bytes_expect(TwByteReader *in, bool condition);

/* NULL if there are not that many bytes left. */
const void *tw_bytes_take(TwByteReader *in, size_t size);
uint64_t tw_bytes_get(TwByteReader *in, size_t width);
uint32_t tw_bytes_get_varint(TwByteReader *in);

/* Above `max` is damage. */
uint32_t tw_bytes_get_count(TwByteReader *in, size_t width, uint32_t max);

/* What is not finite is damage. */
void tw_bytes_get_floats(TwByteReader *in, float *values, size_t count);

#endif
