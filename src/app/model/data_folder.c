#include "app/model/data_folder.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/memory.h"
#include "gfx/text.h"
#include "platform/system.h"
#include "store/population_file.h"
#include "store/run_folder.h"
#include "store/text.h"

#define LEAST_SPARE_BYTES 1e7

static const char BUNDLED[] = "populations";

TwPath tw_true_path(const char *path) {
    char *resolved = realpath(path, NULL);
    TwPath result;
    tw_text_copy(result.text, sizeof result.text, resolved ? resolved : path);
    free(resolved);
    return result;
}

/* Beside the program, as in a build folder; else where an install has them. */
static TwPath find_bundled(void) {
    static const char *const places[] = {".", TW_DATA_FROM_PROGRAM};
    const TwPath program = tw_system_program();
    for (size_t i = 0; program.text[0] && i < TW_COUNT(places); i++) {
        const TwPath path = tw_path_join(tw_path_beside(program.text, places[i]).text, BUNDLED);
        if (tw_path_is_folder(path.text)) {
            return tw_true_path(path.text);
        }
    }
    return (TwPath){""};
}

/* When the disk is full, the second place is still likely to have room: it is in memory. */
static bool make_spare(TwPath *spare) {
    const char *usual = getenv("TMPDIR");
    const char *const places[] = {usual && *usual ? usual : "/tmp", getenv("XDG_RUNTIME_DIR")};
    for (size_t i = 0; i < TW_COUNT(places); i++) {
        struct statvfs disk;
        if (!places[i] || statvfs(places[i], &disk) != 0 ||
            (double)disk.f_bavail * (double)disk.f_frsize < LEAST_SPARE_BYTES) {
            continue;
        }
        TwPath path = tw_path_join(places[i], "tankwars-XXXXXX");
        if (mkdtemp(path.text)) {
            *spare = tw_true_path(path.text);
            return true;
        }
    }
    return false;
}

bool tw_data_folder_retreat(TwDataFolder *library, TwError *error) {
    if (!library->spare.text[0] && !make_spare(&library->spare)) {
        return tw_fail(
            error,
            "%s\nNo temporary folder can be used either. XDG_DATA_HOME can name another place.",
            error->message);
    }
    tw_fail(&library->trouble,
            "%s\nFor now new runs and pictures go to %s, which the system may clear.",
            error->message, library->spare.text);
    return true;
}

bool tw_data_folder_open(TwDataFolder *library, const char *data_folder, TwError *error) {
    *library = (TwDataFolder){.bundled = find_bundled()};
    char *usual = data_folder ? NULL : SDL_GetPrefPath("", "tankwars");
    if (data_folder || usual) {
        library->data = tw_true_path(usual ? usual : data_folder);
        SDL_free(usual);
        return true;
    }
    tw_fail(error, "there is no folder to keep runs in: %s", SDL_GetError());
    const bool found = tw_data_folder_retreat(library, error);
    library->data = library->spare;
    return found;
}

void tw_data_folder_free(TwDataFolder *library) {
    if (library->spare.text[0]) { /* it stays if anything is left in it */
        (void)rmdir(tw_path_join(library->spare.text, TW_RUNS_FOLDER).text);
        (void)rmdir(library->spare.text);
    }
    free(library->runs);
    library->runs = NULL;
    library->run_count = library->run_capacity = 0;
}

bool tw_data_folder_has_spare(const TwDataFolder *library) {
    return library->spare.text[0] && strcmp(library->spare.text, library->data.text) != 0;
}

const char *tw_data_folder_root(const TwDataFolder *library) {
    return library->trouble.message[0] ? library->spare.text : library->data.text;
}

TwPath tw_data_folder_path(const TwDataFolder *library, const TwListedRun *run) {
    const TwPath own =
        tw_path_join(run->spare ? library->spare.text : library->data.text, TW_RUNS_FOLDER);
    return tw_path_join(run->bundled ? library->bundled.text : own.text, run->name);
}

static TwPath parent_of(const char *folder) {
    return tw_true_path(tw_path_beside(folder, ".").text);
}

/* A run with no name stands for its shelf. */
static bool lies_on(const TwDataFolder *library, TwListedRun shelf, const char *folder) {
    return strcmp(parent_of(folder).text,
                  tw_true_path(tw_data_folder_path(library, &shelf).text).text) == 0;
}

bool tw_data_folder_owns(const TwDataFolder *library, const char *folder) {
    return lies_on(library, (TwListedRun){0}, folder) ||
           (tw_data_folder_has_spare(library) &&
            lies_on(library, (TwListedRun){.spare = true}, folder));
}

bool tw_data_folder_bundles(const TwDataFolder *library, const char *folder) {
    return strcmp(tw_path_name(parent_of(folder).text), BUNDLED) == 0 ||
           lies_on(library, (TwListedRun){.bundled = true}, folder);
}

static bool note_time(TwListedRun *run, const char *path) {
    struct stat status;
    const bool found = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    run->saved = found ? status.st_mtime : run->saved;
    return found;
}

/* A population file begins with its number of generations. A run with none has no such file. */
static void glance(TwListedRun *run, const char *folder) {
    const TwPath path = tw_path_join(folder, TW_POPULATION_FILE_NAMES[TW_DRIVER]);
    if (!note_time(run, path.text)) {
        note_time(run, tw_path_join(folder, TW_CHECKPOINT_NAME).text);
        return;
    }
    FILE *file = fopen(path.text, "r");
    char line[32];
    if (file && fgets(line, sizeof line, file)) {
        run->generations = (uint32_t)strtoul(line, NULL, 10);
    }
    if (file) {
        (void)fclose(file);
    }
}

typedef struct Listing {
    TwDataFolder *library;
    TwListedRun shelf;
} Listing;

static void shelve(void *context, const char *name) {
    const Listing *listing = context;
    TwDataFolder *library = listing->library;
    TwListedRun run = listing->shelf;
    tw_text_copy(run.name, sizeof run.name, name);
    const TwPath folder = tw_data_folder_path(library, &run);
    if (name[0] == '.' || !tw_run_folder_holds_run(folder.text)) {
        return;
    }
    glance(&run, folder.text);
    library->runs =
        tw_grow(library->runs, &library->run_capacity, library->run_count + 1, sizeof run);
    library->runs[library->run_count++] = run;
}

static int compare_runs(const void *first, const void *second) {
    const TwListedRun *a = first;
    const TwListedRun *b = second;
    if (a->bundled != b->bundled) {
        return a->bundled ? -1 : 1;
    }
    if (!a->bundled && a->saved != b->saved) {
        return a->saved > b->saved ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

static void list_shelf(TwDataFolder *library, TwListedRun shelf) {
    TwError missing; /* a shelf that is not there is an empty one */
    tw_folder_list(tw_data_folder_path(library, &shelf).text, shelve, &(Listing){library, shelf},
                   &missing);
}

void tw_data_folder_list(TwDataFolder *library) {
    library->run_count = 0;
    list_shelf(library, (TwListedRun){.bundled = true});
    list_shelf(library, (TwListedRun){0});
    if (tw_data_folder_has_spare(library)) {
        list_shelf(library, (TwListedRun){.spare = true});
    }
    if (library->run_count > 0) {
        qsort(library->runs, library->run_count, sizeof(TwListedRun), compare_runs);
    }
}

bool tw_data_folder_new_path(const TwDataFolder *library, const char *folder, const char *stem,
                             const char *ending, TwPath *path, TwError *error) {
    const TwPath parent = tw_path_join(tw_data_folder_root(library), folder);
    char plain[48];
    tw_text_copy(plain, sizeof plain, stem[0] ? stem : "run");
    for (char *at = plain; *at; at++) {
        if (strchr("/\\:*?\"<>|.", *at)) {
            *at = '-';
        }
    }
    const time_t now = time(NULL);
    char date[32];
    (void)strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &(struct tm){0}));
    *path = tw_path_join(parent.text, tw_phrase("%s-%s%s", plain, date, ending).text);
    for (unsigned count = 2; tw_path_exists(path->text); count++) {
        *path = tw_path_join(parent.text, tw_phrase("%s-%s-%u%s", plain, date, count, ending).text);
    }
    return tw_folder_make(parent.text, error);
}
