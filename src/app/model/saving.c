#include "app/model/saving.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "store/text.h"

#define RETRY_PERIOD 2.0 /* seconds */

static size_t index_of(const TwSaving *saving, const char *path) {
    size_t index = 0;
    while (index < saving->count && strcmp(saving->waiting[index].path.text, path) != 0) {
        index++;
    }
    return index;
}

static void release(TwSave save) {
    if (save.release) {
        save.release(save.data);
    }
}

static void drop(TwSaving *saving, size_t index) {
    release(saving->waiting[index].save);
    memmove(&saving->waiting[index], &saving->waiting[index + 1],
            (--saving->count - index) * sizeof *saving->waiting);
}

static bool write_locked(TwSave save, const char *path, TwError *error) {
    const TwPath folder = tw_path_beside(path, ".");
    TwFolderLock lock;
    if (!tw_folder_make(folder.text, error) || !tw_folder_await_lock(folder.text, &lock, error)) {
        return false;
    }
    const bool saved = save.write(save.data, path, error);
    tw_folder_unlock(&lock);
    return saved;
}

/* Drops the save if it succeeds. */
static bool attempt(TwSaving *saving, size_t index) {
    TwWaitingSave *waiting = &saving->waiting[index];
    const TwSave save = waiting->save;
    waiting->cause.message[0] = '\0';
    const bool saved = save.locks ? write_locked(save, waiting->path.text, &waiting->cause)
                                  : save.write(save.data, waiting->path.text, &waiting->cause);
    if (saved) {
        saving->news = save.tells && waiting->cause.message[0] ? waiting->cause : saving->news;
        drop(saving, index);
    }
    return saved;
}

bool tw_saving_add(TwSaving *saving, const char *what, const char *path, TwSave save) {
    const size_t index = index_of(saving, path);
    if (index < saving->count) {
        release(saving->waiting[index].save);
    } else {
        saving->waiting =
            tw_grow(saving->waiting, &saving->capacity, ++saving->count, sizeof *saving->waiting);
    }
    TwWaitingSave *waiting = &saving->waiting[index];
    *waiting = (TwWaitingSave){.save = save, .path = tw_path_of(path)};
    tw_text_copy(waiting->what, sizeof waiting->what, what);
    return attempt(saving, index);
}

static bool write_bytes(void *data, const char *path, TwError *error) {
    const TwBuffer *bytes = data;
    return tw_file_write(path, bytes->data, bytes->size, error);
}

static void free_bytes(void *bytes) {
    tw_buffer_free(bytes);
    free(bytes);
}

bool tw_saving_write(TwSaving *saving, const char *what, const char *path, const void *bytes,
                     size_t size) {
    TwBuffer *copy = tw_alloc(1, sizeof *copy);
    tw_buffer_append(copy, size > 0 ? bytes : "", size);
    return tw_saving_add(saving, what, path,
                         (TwSave){write_bytes, copy, free_bytes, .locks = true});
}

bool tw_saving_read(const TwSaving *saving, const char *path, size_t limit, TwBuffer *contents,
                    TwError *error) {
    const TwSave *save = tw_saving_find(saving, path);
    if (!save || save->write != write_bytes) {
        return tw_file_read(path, limit, contents, error);
    }
    const TwBuffer *bytes = save->data;
    tw_buffer_append(contents, bytes->data, bytes->size);
    return true;
}

const TwSave *tw_saving_find(const TwSaving *saving, const char *path) {
    const size_t index = index_of(saving, path);
    return index < saving->count ? &saving->waiting[index].save : NULL;
}

void tw_saving_cancel(TwSaving *saving, const char *path) {
    const size_t index = index_of(saving, path);
    if (index < saving->count) {
        drop(saving, index);
    }
}

void tw_saving_withdraw(TwSaving *saving, const char *path) {
    const size_t index = index_of(saving, path);
    if (index < saving->count) {
        saving->waiting[index].save.release = NULL;
        drop(saving, index);
    }
}

void tw_saving_retry(TwSaving *saving) {
    for (size_t index = 0; index < saving->count;) {
        index += !attempt(saving, index);
    }
    saving->next_try = tw_clock_now() + RETRY_PERIOD;
}

void tw_saving_poll(TwSaving *saving) {
    if (saving->count > 0 && tw_clock_now() >= saving->next_try) {
        tw_saving_retry(saving);
    }
}

void tw_saving_list(const TwSaving *saving, TwBuffer *out) {
    tw_buffer_append(out, "", 0);
    for (size_t i = 0; i < saving->count; i++) {
        size_t first = 0;
        while (strcmp(saving->waiting[first].what, saving->waiting[i].what) != 0) {
            first++;
        }
        if (first == i) {
            tw_buffer_printf(out, "%s%s", i > 0 ? ", " : "", saving->waiting[i].what);
        }
    }
}

void tw_saving_free(TwSaving *saving) {
    while (saving->count > 0) {
        drop(saving, saving->count - 1);
    }
    free(saving->waiting);
    *saving = (TwSaving){0};
}
