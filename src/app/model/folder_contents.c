#include "app/model/folder_contents.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/backup.h"
#include "base/memory.h"
#include "platform/file.h"
#include "store/crew_record.h"
#include "store/crowd_file.h"
#include "store/population_pair.h"
#include "store/replay_file.h"
#include "store/run_folder.h"
#include "store/text.h"

static const struct {
    const char *ending;
    TwEntryKind kind;
} ENDINGS[] = {
    {".zip", TW_ENTRY_ZIP},
    {TW_CARD_SUFFIX, TW_ENTRY_TANK},
    {TW_CREW_RECORD_SUFFIX, TW_ENTRY_TANK},
    {TW_REPLAY_SUFFIX, TW_ENTRY_REPLAY},
    {".ini", TW_ENTRY_INI},
    {".txt", TW_ENTRY_TEXT},
    {".eml", TW_ENTRY_TEXT},
    {".png", TW_ENTRY_PICTURE},
};

TwEntryKind tw_entry_kind(const char *path) {
    if (tw_path_is_folder(path)) {
        return tw_crowd_folder_holds_crowd(path) ? TW_ENTRY_CROWD
               : tw_run_folder_holds_run(path)   ? TW_ENTRY_RUN
               : tw_backup_is(path)              ? TW_ENTRY_BACKUP
                                                 : TW_ENTRY_FOLDER;
    }
    const TwRole role = tw_population_role(path);
    if (role != TW_ROLES) {
        return role == TW_GUNNER && tw_population_is_half(path) ? TW_ENTRY_OTHER
                                                                : TW_ENTRY_POPULATION;
    }
    for (size_t i = 0; i < TW_COUNT(ENDINGS); i++) {
        if (tw_path_ends_in(path, ENDINGS[i].ending)) {
            return ENDINGS[i].kind;
        }
    }
    return TW_ENTRY_OTHER;
}

/* A Mac's zips have a folder of notes on the files. */
static void add_entry(void *context, const char *name) {
    TwFolderContents *contents = context;
    if (name[0] == '.' || strcmp(name, "__MACOSX") == 0 ||
        contents->count > TW_MAX_FOLDER_ENTRIES) {
        return;
    }
    TwFolderEntry entry = {.kind = tw_entry_kind(tw_path_join(contents->folder.text, name).text)};
    if (entry.kind != TW_ENTRY_OTHER && tw_text_copy(entry.name, sizeof entry.name, name)) {
        contents->entries =
            tw_grow(contents->entries, &contents->capacity, contents->count + 1, sizeof entry);
        contents->entries[contents->count++] = entry;
    }
}

static int compare_entries(const void *first, const void *second) {
    const TwFolderEntry *a = first;
    const TwFolderEntry *b = second;
    const int order = (a->kind > TW_ENTRY_RUN) - (b->kind > TW_ENTRY_RUN);
    return order ? order : strcmp(a->name, b->name);
}

bool tw_folder_contents_read(TwFolderContents *contents, const char *folder, TwError *error) {
    *contents = (TwFolderContents){.folder = tw_path_of(folder)};
    if (!tw_folder_list(folder, add_entry, contents, error)) {
        return false;
    }
    if (contents->count > TW_MAX_FOLDER_ENTRIES) {
        free(contents->entries);
        *contents = (TwFolderContents){0};
        return tw_fail_at(error, folder, 0, "the folder is over the limit of %d files",
                          TW_MAX_FOLDER_ENTRIES);
    }
    if (contents->count > 0) {
        qsort(contents->entries, contents->count, sizeof(TwFolderEntry), compare_entries);
    }
    return true;
}
