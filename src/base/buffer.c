#include "base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static char *room_for(TwBuffer *buffer, size_t size) {
    buffer->data = tw_grow(buffer->data, &buffer->capacity, buffer->size + size + 1, 1);
    return buffer->data + buffer->size;
}

void tw_buffer_append(TwBuffer *buffer, const void *bytes, size_t size) {
    char *end = room_for(buffer, size);
    if (size > 0) {
        memcpy(end, bytes, size);
    }
    end[size] = '\0';
    buffer->size += size;
}

void tw_buffer_printf(TwBuffer *buffer, const char *format, ...) {
    size_t room = 256;
    for (;;) {
        va_list arguments;
        va_start(arguments, format);
        const int length = vsnprintf(room_for(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        assert(length >= 0);
        if ((size_t)length <= room) {
            buffer->size += (size_t)length;
            return;
        }
        room = (size_t)length;
    }
}

void tw_buffer_free(TwBuffer *buffer) {
    free(buffer->data);
    *buffer = (TwBuffer){0};
}
