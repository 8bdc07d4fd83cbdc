#include "store/population_snapshots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"
#include "sim/bytes.h"
#include "store/checkpoint.h"

#define SUBFOLDER "waypoints"
#define NAME_FORMAT "%08u.tw"

typedef struct Generations {
    uint32_t *items; /* rising */
    size_t count, capacity;
} Generations;

static TwPath snapshot_path(const char *run_folder, uint32_t generation) {
    return tw_path_join(run_folder, tw_format(SUBFOLDER "/" NAME_FORMAT, generation).text);
}

/* 0 unless the name is that of a snapshot, followed by `ending`. */
static uint32_t generation_of(const char *name, const char *ending) {
    const uint32_t generation = (uint32_t)strtoul(name, NULL, 10);
    return strcmp(name, tw_format(NAME_FORMAT "%s", generation, ending).text) == 0 ? generation : 0;
}

static void note_snapshot(void *context, const char *name) {
    Generations *list = context;
    const uint32_t generation = generation_of(name, "");
    if (generation > 0) {
        list->items = tw_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
        size_t at = list->count++;
        for (; at > 0 && list->items[at - 1] > generation; at--) {
            list->items[at] = list->items[at - 1];
        }
        list->items[at] = generation;
    }
}

/* Free the items. A run may well have no snapshots. */
static Generations list_snapshots(const char *run_folder) {
    Generations list = {0};
    tw_folder_list(tw_path_join(run_folder, SUBFOLDER).text, note_snapshot, &list, TW_IGNORE_ERROR);
    return list;
}

static void thin_out(const char *run_folder) {
    Generations list = list_snapshots(run_folder);
    uint32_t *kept = list.items;
    for (; list.count > TW_MAX_SNAPSHOTS; list.count--) {
        size_t drop = 1;
        for (size_t i = 2; i + 1 < list.count; i++) {
            drop = kept[i + 1] - kept[i - 1] < kept[drop + 1] - kept[drop - 1] ? i : drop;
        }
        remove(snapshot_path(run_folder, kept[drop]).text);
        memmove(&kept[drop], &kept[drop + 1], (list.count - drop - 1) * sizeof *kept);
    }
    free(list.items);
}

/* No later save has the name of a partial file that a kill left, so none would replace it. */
static void remove_if_partial(void *subfolder, const char *name) {
    if (generation_of(name, TW_PARTIAL_SUFFIX) > 0) {
        remove(tw_path_join(subfolder, name).text);
    }
}

bool tw_snapshots_add(const char *run_folder, const TwEvolution *evolution, TwError *error) {
    const TwPath path = snapshot_path(run_folder, evolution->history.generations);
    TwPath subfolder = tw_path_join(run_folder, SUBFOLDER);
    if (!tw_folder_make(subfolder.text, error) ||
        !tw_folder_list(subfolder.text, remove_if_partial, subfolder.text, error) ||
        !tw_snapshot_write(path.text, evolution, error)) {
        return false;
    }
    thin_out(run_folder);
    return true;
}

void tw_snapshots_nearest(const char *run_folder, const TwEvolution *run, uint32_t generation,
                          TwEvolution *earlier) {
    const Generations list = list_snapshots(run_folder);
    bool found = false;
    for (size_t i = list.count; i > 0 && !found; i--) {
        const uint32_t at = list.items[i - 1];
        found = at <= generation && tw_snapshot_read(snapshot_path(run_folder, at).text, run, at,
                                                     earlier, TW_IGNORE_ERROR);
    }
    free(list.items);
    if (!found) {
        tw_evolution_init(earlier, &run->recipe, run->seed);
    }
}

void tw_snapshots_copy(const char *from_folder, const char *to_folder, uint32_t generation) {
    const Generations list = list_snapshots(from_folder);
    for (size_t i = 0; i < list.count && list.items[i] < generation; i++) {
        tw_file_copy(snapshot_path(from_folder, list.items[i]).text,
                     snapshot_path(to_folder, list.items[i]).text, UINT32_MAX, TW_IGNORE_ERROR);
    }
    free(list.items);
}

void tw_snapshots_drop_after(const char *run_folder, uint32_t generation) {
    const Generations list = list_snapshots(run_folder);
    for (size_t i = list.count; i > 0 && list.items[i - 1] > generation; i--) {
        remove(snapshot_path(run_folder, list.items[i - 1]).text);
    }
    free(list.items);
}

/* Reads only the header. A file that is no snapshot at all is merely a damaged one. */
static bool check_version(const char *path, TwError *error) {
    TwBuffer header = {0};
    const bool ok = !tw_bytes_file_is(path, TW_KIND_SNAPSHOT) ||
                    !tw_file_read_at(path, 0, TW_BYTES_HEADER_SIZE, &header, error) ||
                    tw_codec_open(&(TwCodec){0}, &header, TW_KIND_SNAPSHOT, error) ||
                    tw_fail_in(error, path);
    tw_buffer_free(&header);
    return ok;
}

bool tw_snapshots_check_version(const char *run_folder, TwError *error) {
    const Generations list = list_snapshots(run_folder);
    bool ok = true;
    for (size_t i = 0; ok && i < list.count; i++) {
        ok = check_version(snapshot_path(run_folder, list.items[i]).text, error);
    }
    free(list.items);
    return ok;
}
