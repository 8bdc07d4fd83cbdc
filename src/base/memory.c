#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = 64
};

static void *checked(void *memory) {
    if (!memory) {
        fputs("tankwars: out of memory\n", stderr);
        _Exit(EXIT_FAILURE); /* other threads may be running, so no exit handlers */
    }
    return memory;
}

void *tw_alloc(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size ? size : 1));
}

/* Not every C library has aligned_alloc. The byte before the block says how far it was moved. */
void *tw_alloc_aligned(size_t bytes) {
    uint8_t *memory = tw_alloc(bytes / ALIGNMENT + 2, ALIGNMENT);
    const uint8_t shift = (uint8_t)(ALIGNMENT - (uintptr_t)memory % ALIGNMENT);
    memory[shift - 1] = shift;
    return memory + shift;
}

void tw_free_aligned(void *memory) {
    uint8_t *block = memory;
    free(block ? block - block[-1] : NULL);
}

void *tw_duplicate(const void *items, size_t count, size_t size) {
    void *copy = tw_alloc(count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *tw_duplicate_text(const char *text) {
    return tw_duplicate(text, strlen(text) + 1, 1);
}

void *tw_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 8;
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}
