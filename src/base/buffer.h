/* Text or bytes that grow. Start from {0}; after any append, data ends in a NUL beyond size. */
#ifndef TW_BASE_BUFFER_H
#define TW_BASE_BUFFER_H

#include <stddef.h>

#include "base/error.h"

typedef struct TwBuffer {
    char *data;
    size_t size;
    size_t capacity;
} TwBuffer;

void tw_buffer_append(TwBuffer *buffer, const void *bytes, size_t size);
void tw_buffer_printf(TwBuffer *buffer, const char *format, ...) TW_PRINTF(2);
void tw_buffer_free(TwBuffer *buffer);

#endif
