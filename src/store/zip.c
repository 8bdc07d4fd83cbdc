#include "store/zip.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/memory.h"
#include "platform/file.h"
#include "platform/system.h"

enum {
    FASTEST_DEFLATE = 1
};

static zip_t *open_zip(const char *path, int flags, const char *action, TwError *error) {
    int code = 0;
    zip_t *zip = zip_open(path, flags, &code);
    if (!zip) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        tw_fail_at(error, path, 0, "cannot %s: %s", action,
                   code == ZIP_ER_NOZIP ? "it is damaged or cut short"
                                        : zip_error_strerror(&cause));
        zip_error_fini(&cause);
    }
    return zip;
}

typedef struct Packing {
    zip_t *zip;
    const char *folder, *name; /* on the disk, and in the zip */
    TwError *error;
    bool ok;
} Packing;

static bool fail_to_pack(zip_t *zip, const char *path, TwError *error) {
    return tw_fail_at(error, path, 0, "cannot put this in a zip: %s", zip_strerror(zip));
}

static bool pack_file(zip_t *zip, const char *path, const char *name, TwError *error) {
    zip_source_t *source = zip_source_file(zip, path, 0, 0);
    const zip_int64_t index = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return fail_to_pack(zip, path, error);
    }
    return zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, FASTEST_DEFLATE) ==
               0 ||
           fail_to_pack(zip, path, error);
}

static bool pack_folder(zip_t *zip, const char *folder, const char *name, TwError *error);

static void pack_entry(void *context, const char *entry) {
    Packing *packing = context;
    if (!packing->ok || tw_path_ends_in(entry, TW_PARTIAL_SUFFIX)) {
        return;
    }
    const TwPath path = tw_path_join(packing->folder, entry);
    const TwPath name = tw_path_join(packing->name, entry);
    if (tw_file_time(path.text, &(time_t){0})) {
        packing->ok = pack_file(packing->zip, path.text, name.text, packing->error);
    } else if (tw_path_is_folder(path.text) && !tw_system_is_link(path.text)) {
        packing->ok = pack_folder(packing->zip, path.text, name.text, packing->error);
    }
}

static bool pack_folder(zip_t *zip, const char *folder, const char *name, TwError *error) {
    Packing packing = {zip, folder, name, error, true};
    return (zip_dir_add(zip, name, ZIP_FL_ENC_GUESS) >= 0 || fail_to_pack(zip, folder, error)) &&
           tw_folder_list(folder, pack_entry, &packing, error) && packing.ok;
}

bool tw_zip_folder(const char *folder, const char *name, const char *path, TwError *error) {
    zip_t *zip = open_zip(path, ZIP_CREATE | ZIP_TRUNCATE, "write", error);
    if (!zip) {
        return false;
    }
    const bool written =
        pack_folder(zip, folder, name, error) &&
        (zip_close(zip) == 0 || tw_fail_at(error, path, 0, "cannot write: %s", zip_strerror(zip)));
    if (!written) {
        zip_discard(zip);
    }
    return written;
}

bool tw_zip_file_is(const char *path) {
    TwBuffer head = tw_file_head(path, 4);
    const bool is_zip = head.size == 4 && (memcmp(head.data, "PK\3\4", 4) == 0 ||
                                           memcmp(head.data, "PK\5\6", 4) == 0);
    tw_buffer_free(&head);
    return is_zip;
}

/* Some Windows programs part a name with backslashes. */
static TwPath name_of(const zip_stat_t *entry) {
    TwPath name = tw_path_of(entry->name);
    for (char *at = strchr(name.text, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return name;
}

/* Windows reads ".. " as "..", and "C:" as a drive. */
static bool stays_inside(const char *name) {
    if (name[0] == '\0' || name[0] == '/' || name[1] == ':') {
        return false;
    }
    for (const char *part = name; *part; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        if (length > 1 && strspn(part, ". ") == length) {
            return false;
        }
        part += length;
    }
    return true;
}

static bool fail_to_unpack(zip_t *zip, const char *path, TwError *error) {
    return tw_fail_at(error, path, 0, "cannot unpack: %s", zip_strerror(zip));
}

static bool check_entries(zip_t *zip, zip_uint64_t count, const char *path, TwError *error) {
    if (count > TW_ZIP_MAX_ENTRIES) {
        return tw_fail_at(error, path, 0, "the zip is over the limit of %d files",
                          TW_ZIP_MAX_ENTRIES);
    }
    uint64_t total = 0;
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(zip, i, 0, &entry) != 0) {
            return fail_to_unpack(zip, path, error);
        }
        if (!stays_inside(name_of(&entry).text)) {
            return tw_fail_at(error, path, 0, "the name \"%s\" leads out of the zip", entry.name);
        }
        if (entry.size > (uint64_t)TW_ZIP_MAX_FILE_MIB << 20) {
            return tw_fail_at(error, path, 0, "%s is over the limit of %d MiB", entry.name,
                              TW_ZIP_MAX_FILE_MIB);
        }
        total += entry.size;
    }
    return total <= (uint64_t)TW_ZIP_MAX_TOTAL_MIB << 20 ||
           tw_fail_at(error, path, 0, "unpacked, the zip is over the limit of %d MiB",
                      TW_ZIP_MAX_TOTAL_MIB);
}

static bool unpack_file(zip_t *zip, const zip_stat_t *entry, const char *path, const char *target,
                        TwError *error) {
    zip_file_t *file = zip_fopen_index(zip, entry->index, 0);
    if (!file) {
        return fail_to_unpack(zip, path, error);
    }
    /* The checksum is only compared by a read that meets the end. */
    const size_t size = (size_t)entry->size;
    char *bytes = tw_alloc(size + 1, 1);
    const bool whole =
        zip_fread(file, bytes, size) == (zip_int64_t)size && zip_fread(file, bytes + size, 1) == 0;
    const bool ok = whole ? tw_file_write(target, bytes, size, error)
                          : tw_fail_at(error, path, 0, "%s is damaged", entry->name);
    free(bytes);
    zip_fclose(file);
    return ok;
}

static bool unpack_entry(zip_t *zip, zip_uint64_t index, const char *path, const char *folder,
                         TwError *error) {
    zip_stat_t entry;
    if (zip_stat_index(zip, index, 0, &entry) != 0) {
        return fail_to_unpack(zip, path, error);
    }
    const TwPath target = tw_path_join(folder, name_of(&entry).text);
    return tw_folder_make(tw_path_beside(target.text, ".").text, error) &&
           (tw_path_is_folder(target.text) || unpack_file(zip, &entry, path, target.text, error));
}

bool tw_zip_unpack(const char *path, const char *folder, TwError *error) {
    zip_t *zip = open_zip(path, ZIP_RDONLY, "unpack", error);
    if (!zip) {
        return false;
    }
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    bool ok = check_entries(zip, count, path, error);
    for (zip_uint64_t i = 0; ok && i < count; i++) {
        ok = unpack_entry(zip, i, path, folder, error);
    }
    zip_discard(zip);
    return ok;
}
