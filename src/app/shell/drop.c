/* Opening what the user drops, names at the start or browses to. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/model/backup.h"
#include "app/parts/parts.h"
#include "app/shell/app_shell.h"
#include "base/memory.h"
#include "campaign/bout_link.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/crowd_file.h"
#include "store/population_pair.h"
#include "store/recipe_text.h"
#include "store/run_folder.h"
#include "store/text.h"
#include "store/zip.h"

/* Says if a screen took it. If that screen raises an alarm, the cause is left in the shell. */
static bool offer_to_screens(TwAppShell *shell, const char *path) {
    shell->error = (TwError){""};
    const bool taken = tw_navigation_drop(&shell->navigation, &shell->ctx, path);
    if (taken) {
        shell->ctx.dialog = (TwDialog){0};
        tw_app_shell_go(shell, shell->ctx.destination);
    }
    return taken;
}

/* Whether the file will be gone soon. All that is dropped on the page is. */
static bool is_temporary(const TwAppShell *shell, const char *path) {
#ifdef TW_PAGE
    (void)shell;
    (void)path;
    return true;
#else
    const size_t length = strlen(shell->unpacked.text);
    return length > 0 && strncmp(path, shell->unpacked.text, length) == 0;
#endif
}

static bool open_crowd(TwAppShell *shell, const char *folder) {
    TwPath kept = tw_path_of(folder);
    return tw_alarm_unless(&shell->ctx, !is_temporary(shell, folder) ||
                                            tw_backup_keep_crowd(&shell->session.folders, folder,
                                                                 &kept, &shell->error)) &&
           offer_to_screens(shell, kept.text);
}

static bool close_dialog_if(TwAppShell *shell, bool opened) {
    shell->ctx.dialog = opened ? (TwDialog){0} : shell->ctx.dialog;
    return opened;
}

/* A run keeps no text files but its populations, so any other is not meant as a part of it. */
static bool is_part_of_run(const char *path, const char *folder) {
    const TwPath record = tw_path_join(folder, TW_RECORD_NAME);
    return tw_path_exists(record.text) && strcmp(tw_path_beside(path, ".").text, folder) == 0 &&
           (!tw_path_ends_in(path, ".txt") || strcmp(tw_run_folder_of(path).text, path) != 0);
}

/* What no screen has taken: any files of a run, or one or both of a saved population. */
static bool open_run_files(TwAppShell *shell, const TwPath *paths, size_t count) {
    TwSession *session = &shell->session;
    const TwPath folder = tw_path_beside(paths[0].text, ".");
    const char *ends[] = {paths[0].text, paths[count - 1].text};
    if (is_part_of_run(ends[0], folder.text) && is_part_of_run(ends[1], folder.text)) {
        return close_dialog_if(shell, tw_session_load(session, folder.text));
    }
    const TwRole roles[] = {tw_population_role(ends[0]), tw_population_role(ends[1])};
    if (count == 1 && (roles[0] != TW_ROLES || tw_path_ends_in(ends[0], TW_CHECKPOINT_NAME))) {
        return close_dialog_if(shell, tw_session_load(session, ends[0]));
    }
    if (roles[0] == TW_ROLES || roles[1] == TW_ROLES || roles[0] == roles[1]) {
        return tw_alarm_unless(
            &shell->ctx,
            tw_fail_at(
                &shell->error, ends[roles[0] != TW_ROLES], 0,
                "this cannot be opened. The game takes cards, bouts, arenas, replays, zips, the "
                "folders of runs, and two files whose names end in drivers.txt and "
                "gunners.txt"));
    }
    TwPath files[TW_ROLES];
    files[roles[0]] = paths[0];
    files[roles[1]] = paths[count - 1];
    return close_dialog_if(shell, tw_session_import(session, files));
}

static bool open_one(TwAppShell *shell, const char *path);

/* What was found in a folder and those below it. */
typedef struct Finds {
    TwPath *tanks;
    size_t tank_count, tank_capacity;
    size_t empty_pictures;
    size_t entries;
    TwPath main;   /* the last run, crowd, population or backup */
    TwPath branch; /* the deepest folder that has all of those */
    TwPath other;  /* the last replay or .ini file */
    size_t others;
} Finds;

static bool has_tank(const char *path, TwEntryKind kind) {
    TwCard card;
    TwError none;
    return kind == TW_ENTRY_TANK || (kind == TW_ENTRY_TEXT && tw_card_file_is(path)) ||
           (kind == TW_ENTRY_PICTURE && tw_card_load(&card, path, &none));
}

/* Counts the runs, crowds, populations and backups in `mains`. */
static bool search(Finds *finds, const char *folder, uint32_t depth, size_t *mains,
                   TwError *error) {
    TwFolderContents contents;
    if (!tw_folder_contents_read(&contents, folder, error)) {
        return false;
    }
    finds->entries += contents.count;
    bool ok = finds->entries <= TW_MAX_FOLDER_ENTRIES ||
              tw_fail_at(error, folder, 0, "what was dropped is over the limit of %d files",
                         TW_MAX_FOLDER_ENTRIES);
    size_t leads = 0;
    for (size_t i = 0; ok && i < contents.count; i++) {
        const TwEntryKind kind = contents.entries[i].kind;
        const TwPath path = tw_path_join(folder, contents.entries[i].name);
        const size_t before = *mains;
        if (kind == TW_ENTRY_FOLDER) {
            ok = depth == TW_MAX_FOLDER_DEPTH || !tw_path_is_readable(path.text) ||
                 search(finds, path.text, depth + 1, mains, error);
        } else if (kind <= TW_ENTRY_POPULATION) {
            finds->main = path;
            ++*mains;
        } else if (has_tank(path.text, kind)) {
            finds->tanks =
                tw_grow(finds->tanks, &finds->tank_capacity, finds->tank_count + 1, sizeof path);
            finds->tanks[finds->tank_count++] = path;
        } else if (kind == TW_ENTRY_REPLAY || kind == TW_ENTRY_INI) {
            finds->other = path;
            finds->others++;
        } else {
            finds->empty_pictures += kind == TW_ENTRY_PICTURE;
        }
        leads += *mains > before;
    }
    finds->branch = leads > 1 ? contents.folder : finds->branch;
    free(contents.entries);
    return ok;
}

static void take_tanks(TwAppShell *shell, const Finds *finds) {
    const size_t before = shell->garage.count;
    for (size_t i = 0; i < finds->tank_count; i++) {
        offer_to_screens(shell, finds->tanks[i].text);
    }
    if (shell->ctx.screen->tab == TW_TAB_GARAGE) {
        tw_notice_say(
            &shell->notice, "Tanks found: %zu. New in the garage: %zu.%s", finds->tank_count,
            shell->garage.count - before,
            finds->empty_pictures > 0
                ? tw_format(" Pictures with no tank in them: %zu.", finds->empty_pictures).text
                : "");
    }
}

/* All its tanks, and the one other thing that it holds. Of several, the user picks. */
static bool open_folder(TwAppShell *shell, const char *folder) {
    Finds finds = {.branch = tw_path_of(folder)};
    size_t mains = 0;
    bool opened = tw_alarm_unless(&shell->ctx, search(&finds, folder, 0, &mains, &shell->error));
    if (opened && finds.tank_count > 0) {
        take_tanks(shell, &finds);
    }
    free(finds.tanks);
    if (!opened || (mains == 0 && finds.tank_count > 0)) {
        return opened;
    }
    const size_t choices = mains > 0 ? mains : finds.others;
    if (choices == 1) {
        return open_one(shell, mains > 0 ? finds.main.text : finds.other.text);
    }
    if (choices == 0) {
        return tw_alarm_unless(&shell->ctx,
                               tw_fail_at(&shell->error, folder, 0,
                                          "holds no run, crowd, saved population, card or backup"));
    }
    return tw_browse_dialog(&shell->ctx, finds.branch.text, "Which one?");
}

/* The user knows nothing of the temporary folder. */
static void hide_unpacked_path(TwAppShell *shell) {
    const size_t length = strlen(shell->unpacked.text);
    for (char *at = shell->notice.text; length > 0 && (at = strstr(at, shell->unpacked.text));) {
        const char *rest = at + length + (at[length] != '\0');
        memmove(at, rest, strlen(rest) + 1);
    }
}

void tw_app_shell_forget_unpacked(TwAppShell *shell) {
    tw_path_remove_tree(shell->unpacked.text);
    shell->unpacked = (TwPath){""};
}

/* The folder is named after the zip, and so is a run that lies in it with no folder of its own. */
static bool open_zip(TwAppShell *shell, const char *path) {
    TwError *error = &shell->error;
    if (!shell->unpacked.text[0] && !tw_system_temporary_folder(&shell->unpacked)) {
        return tw_alarm_unless(
            &shell->ctx,
            tw_fail_at(error, path, 0, "there is no folder to unpack it in: %s", strerror(errno)));
    }
    char stem[TW_CARD_NAME_MAX];
    tw_text_stem(stem, sizeof stem, path);
    const char *name = stem[strspn(stem, ". ")] ? stem + strspn(stem, ". ") : "zip";
    TwPath folder = tw_path_join(shell->unpacked.text, name);
    for (unsigned number = 2; tw_path_exists(folder.text); number++) {
        folder = tw_path_join(shell->unpacked.text, tw_format("%s-%u", name, number).text);
    }
    return tw_alarm_unless(&shell->ctx, tw_folder_make(folder.text, error) &&
                                            tw_zip_unpack(path, folder.text, error)) &&
           open_one(shell, folder.text);
}

/* Says if the path was dealt with; `opened` is then how that went. A file that is left may be a
 * part of a run. */
static bool take(TwAppShell *shell, const char *path, bool *opened) {
    const TwEntryKind kind = tw_entry_kind(path);
    const TwPath folder = tw_path_beside(path, ".");
    if (kind == TW_ENTRY_FOLDER) {
        *opened = open_folder(shell, path);
    } else if (kind == TW_ENTRY_BACKUP) {
        tw_backup_merge(&shell->session.folders, &shell->garage, path, &shell->notice);
        tw_recall_rating(&shell->ctx);
        *opened = close_dialog_if(shell, true);
        tw_app_shell_go(shell, (TwDestination){.screen = "garage"});
    } else if (kind == TW_ENTRY_CROWD) {
        *opened = open_crowd(shell, path);
    } else if (kind == TW_ENTRY_ZIP || tw_zip_file_is(path)) {
        *opened = open_zip(shell, path);
    } else if (tw_crowd_folder_holds_crowd(folder.text) && !tw_card_file_is(path) &&
               kind != TW_ENTRY_TANK && kind != TW_ENTRY_REPLAY && is_temporary(shell, path)) {
        *opened = open_crowd(shell, folder.text);
    } else if (tw_bout_file_is(path)) { /* before cards, since it may hold some */
        *opened = close_dialog_if(shell, tw_receive_bout_file(&shell->ctx, path));
        tw_app_shell_go(shell, shell->ctx.destination);
    } else if (offer_to_screens(shell, path)) {
        *opened = !shell->error.message[0] || !strstr(shell->notice.text, shell->error.message);
    } else if (kind == TW_ENTRY_RUN) {
        *opened = close_dialog_if(shell, tw_session_load(&shell->session, path));
    } else {
        return false;
    }
    return true;
}

static bool open_one(TwAppShell *shell, const char *path) {
    const TwPath file = tw_path_of(path);
    bool opened = false;
    return take(shell, path, &opened) ? opened : open_run_files(shell, &file, 1);
}

bool tw_app_shell_drop(TwAppShell *shell, const TwPath *paths, size_t count) {
    tw_notice_user_acts(&shell->notice);
    if (shell->ctx.host) {
        tw_notice_say(&shell->notice, "This window shows only the battles of your program.");
        return false;
    }
    TwPath rest[TW_ROLES];
    size_t left = 0;
    size_t pairs = 0;
    bool any = false;
    for (const TwPath *path = paths; path < paths + count; path++) {
        bool opened = false;
        if (!take(shell, path->text, &opened)) {
            pairs +=
                tw_population_role(path->text) == TW_DRIVER && tw_population_is_half(path->text);
            rest[left < TW_ROLES ? left++ : left - 1] = *path;
        }
        any = any || opened;
    }
    if (pairs > 1 && count > TW_ROLES) {
        any = tw_browse_dialog(&shell->ctx, tw_path_beside(rest[0].text, ".").text, "Which one?");
    } else if (left > 0) {
        any = open_run_files(shell, rest, left) || any;
    }
    hide_unpacked_path(shell);
    if (!tw_is_browsing(&shell->ctx)) {
        tw_app_shell_forget_unpacked(shell);
    }
    return any;
}
