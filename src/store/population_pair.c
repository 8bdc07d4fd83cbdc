#include "store/population_pair.h"

#include <string.h>

#include "base/format.h"
#include "platform/file.h"
#include "store/lookup.h"
#include "store/population_file.h"

enum {
    MAX_NAMED = 12 /* pairs, in an error */
};

TwRole tw_population_role(const char *path) {
    return tw_path_ends_in(path, TW_POPULATION_FILE_NAMES[TW_DRIVER])   ? TW_DRIVER
           : tw_path_ends_in(path, TW_POPULATION_FILE_NAMES[TW_GUNNER]) ? TW_GUNNER
                                                                        : TW_ROLES;
}

TwPath tw_population_sibling(const char *path, const char *ending) {
    const char *name = tw_path_name(path);
    const int prefix = (int)(strlen(name) - strlen(TW_POPULATION_FILE_NAMES[TW_DRIVER]));
    TwPath sibling = tw_path_of(path);
    const size_t at = (size_t)(tw_path_name(sibling.text) - sibling.text);
    tw_text_copy(sibling.text + at, sizeof sibling.text - at,
                 tw_format("%.*s%s", prefix, name, ending).text);
    return tw_path_any_case(sibling.text);
}

bool tw_population_is_half(const char *path) {
    const TwRole role = tw_population_role(path);
    return role != TW_ROLES && tw_path_exists(path) && !tw_path_is_folder(path) &&
           tw_path_exists(tw_population_sibling(path, TW_POPULATION_FILE_NAMES[1 - role]).text);
}

bool tw_population_file_is(const char *path) {
    if (tw_population_role(path) == TW_ROLES) {
        return false;
    }
    TwBuffer head = tw_file_head(path, 16);
    const size_t digits = head.size > 0 ? strspn(head.data, "0123456789") : 0;
    const bool has_count = digits > 0 && (head.data[digits] == '\n' || head.data[digits] == '\r');
    tw_buffer_free(&head);
    return has_count || tw_population_is_half(path);
}

typedef struct Search {
    const char *folder;
    TwPath after; /* only later names count */
    TwPath first;
    size_t count;
} Search;

static void consider(void *context, const char *name) {
    Search *search = context;
    if (name[0] != '.' && tw_population_role(name) == TW_DRIVER &&
        strcmp(name, search->after.text) > 0 &&
        tw_population_is_half(tw_path_join(search->folder, name).text) &&
        (search->count++ == 0 || strcmp(name, search->first.text) < 0)) {
        search->first = tw_path_of(name);
    }
}

static size_t find_next(Search *search) {
    search->after = search->first;
    search->count = 0;
    /* What cannot be listed has none. */
    tw_folder_list(search->folder, consider, search, TW_IGNORE_ERROR);
    return search->count;
}

size_t tw_population_pairs(const char *folder, TwPath *drivers) {
    Search search = {.folder = folder};
    if (find_next(&search) > 0) {
        *drivers = tw_path_join(folder, search.first.text);
    }
    return search.count;
}

static bool fail_with_several(const char *folder, size_t count, TwError *error) {
    tw_fail_at(error, folder, 0, "holds %zu saved populations; name the file of one:", count);
    Search search = {.folder = folder};
    for (size_t i = 0; i < MAX_NAMED && find_next(&search) > 0; i++) {
        tw_fail(error, "%s%s %s", error->message, i > 0 ? "," : "", search.first.text);
    }
    return tw_fail(error, "%s%s", error->message, count > MAX_NAMED ? " and more" : "");
}

bool tw_population_find(const char *path, TwPath *file, TwError *error) {
    if (!tw_path_is_folder(path)) {
        *file = tw_path_any_case(path);
        if (!tw_path_exists(file->text)) {
            return tw_fail_at(error, path, 0, "there is no such folder or file");
        }
        return tw_population_role(path) != TW_ROLES ||
               tw_fail_at(error, path, 0,
                          "this is neither a run's folder nor a saved population, whose two "
                          "files' names end in drivers.txt and gunners.txt");
    }
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        *file = tw_path_any_case(tw_path_join(path, TW_POPULATION_FILE_NAMES[role]).text);
        if (tw_path_exists(file->text)) {
            return true;
        }
    }
    const size_t count = tw_population_pairs(path, file);
    return count > 1 ? fail_with_several(path, count, error)
                     : count == 1 || tw_fail_at(error, path, 0,
                                                "holds no run: no checkpoint.tw, drivers.txt or "
                                                "gunners.txt");
}
