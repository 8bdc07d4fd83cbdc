/* Allocation that never returns NULL. Every size that a user controls is checked against a limit
 * first, so running out of memory ends the program, with status 1. Release with free(). */
#ifndef TW_BASE_MEMORY_H
#define TW_BASE_MEMORY_H

#include <stddef.h>

#define TW_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. */
void *tw_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/* Zeroed, and aligned for the widest lanes. Release with tw_free_aligned. */
void *tw_alloc_aligned(size_t bytes) __attribute__((returns_nonnull));
void tw_free_aligned(void *memory);

void *tw_duplicate(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
char *tw_duplicate_text(const char *text) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `needed` of them. New room is not zeroed. */
void *tw_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

#endif
