#include "app/model/data_folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/population_file.h"
#include "store/run_folder.h"
#include "store/text.h"

static const char BUNDLED[] = "populations";

/* Beside the program, as in a build folder; else where an install has them. */
static TwPath find_bundled(void) {
    static const char *const places[] = {".", TW_DATA_FROM_PROGRAM};
    const TwPath program = tw_system_program();
    for (size_t i = 0; program.text[0] && i < TW_COUNT(places); i++) {
        const TwPath path = tw_path_join(tw_path_beside(program.text, places[i]).text, BUNDLED);
        if (tw_path_is_folder(path.text)) {
            return tw_system_true_path(path.text);
        }
    }
    return (TwPath){""};
}

bool tw_data_folder_open(TwDataFolder *folders, const char *data_folder, TwError *error) {
    *folders = (TwDataFolder){.bundled = find_bundled()};
    const TwPath data = data_folder ? tw_path_of(data_folder) : tw_system_data_folder();
    if (!data.text[0]) {
        return tw_fail(error, "there is no home folder to keep your work in: set HOME");
    }
    /* Each save tries again, and tells why it cannot. */
    tw_folder_make(data.text, TW_IGNORE_ERROR);
    folders->data = tw_system_true_path(data.text);
    return true;
}

void tw_data_folder_free(TwDataFolder *folders) {
    tw_saving_free(&folders->saving);
    free(folders->runs);
    folders->runs = NULL;
    folders->run_count = folders->run_capacity = 0;
}

TwPath tw_data_folder_path(const TwDataFolder *folders, const TwListedRun *run) {
    const TwPath own =
        tw_path_join(folders->data.text, run->arena ? TW_ARENAS_FOLDER : TW_RUNS_FOLDER);
    return tw_path_join(run->bundled ? folders->bundled.text : own.text, run->name);
}

/* A run with no name stands for its place. */
static bool is_in(const TwDataFolder *folders, TwListedRun place, const char *folder) {
    return tw_paths_agree(tw_path_beside(folder, ".").text,
                          tw_data_folder_path(folders, &place).text);
}

bool tw_same_run(const char *first, const char *second) {
    const TwPath a = tw_path_of(first);
    const TwPath b = tw_path_of(second);
    return strcmp(a.text, b.text) == 0 ||
           (strcmp(tw_path_name(a.text), tw_path_name(b.text)) == 0 &&
            tw_paths_agree(a.text, b.text));
}

bool tw_data_folder_owns(const TwDataFolder *folders, const char *folder) {
    return is_in(folders, (TwListedRun){0}, folder);
}

bool tw_data_folder_is_bundled(const TwDataFolder *folders, const char *folder) {
    const TwPath parent = tw_system_true_path(tw_path_beside(folder, ".").text);
    return strcmp(tw_path_name(parent.text), BUNDLED) == 0 ||
           is_in(folders, (TwListedRun){.bundled = true}, folder);
}

/* A population file begins with its number of generations. A run with none has no such file. */
static void read_summary(TwListedRun *run, const char *folder) {
    const TwPath path = tw_path_join(folder, TW_POPULATION_FILE_NAMES[TW_DRIVER]);
    TwBuffer start = {0};
    if (!tw_file_time(path.text, &run->saved)) {
        tw_file_time(tw_path_join(folder, TW_CHECKPOINT_NAME).text, &run->saved);
    } else if (tw_file_read_at(path.text, 0, 16, &start, TW_IGNORE_ERROR)) {
        run->generations = (uint32_t)strtoul(start.data, NULL, 10);
    }
    tw_buffer_free(&start);
}

typedef struct Listing {
    TwDataFolder *folders;
    TwListedRun place;
} Listing;

static void add_run(void *context, const char *name) {
    const Listing *listing = context;
    TwDataFolder *folders = listing->folders;
    TwListedRun run = listing->place;
    tw_text_copy(run.name, sizeof run.name, name);
    const TwPath folder = tw_data_folder_path(folders, &run);
    if (name[0] == '.' ||
        (run.arena ? !tw_path_ends_in(name, ".ini") || !tw_file_time(folder.text, &run.saved)
                   : !tw_run_folder_holds_run(folder.text))) {
        return;
    }
    if (!run.arena) {
        read_summary(&run, folder.text);
    }
    run.title = run.bundled ? run.title : tw_data_folder_title(folders, folder.text);
    folders->runs =
        tw_grow(folders->runs, &folders->run_capacity, folders->run_count + 1, sizeof run);
    folders->runs[folders->run_count++] = run;
}

static int compare_runs(const void *first, const void *second) {
    const TwListedRun *a = first;
    const TwListedRun *b = second;
    if (a->bundled != b->bundled) {
        return a->bundled ? 1 : -1;
    }
    if (!a->bundled && a->saved != b->saved) {
        return a->saved > b->saved ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

static void list_place(TwDataFolder *folders, TwListedRun place) {
    const TwPath path = tw_data_folder_path(folders, &place);
    if (tw_path_is_folder(path.text) && (!place.bundled || folders->bundled.text[0])) {
        tw_folder_list(path.text, add_run, &(Listing){folders, place}, &folders->saving.news);
    }
}

void tw_data_folder_list(TwDataFolder *folders, bool arenas) {
    folders->run_count = 0;
    if (!arenas) {
        list_place(folders, (TwListedRun){.bundled = true});
    }
    list_place(folders, (TwListedRun){.arena = arenas});
    if (folders->run_count > 0) {
        qsort(folders->runs, folders->run_count, sizeof(TwListedRun), compare_runs);
    }
}

TwPath tw_data_folder_unused_path(const TwDataFolder *folders, const char *folder, const char *stem,
                                  const char *ending) {
    const TwPath parent = tw_path_join(folders->data.text, folder);
    char plain[48];
    tw_text_copy(plain, sizeof plain, stem[0] ? stem : "run");
    for (char *at = plain; *at; at++) {
        if (strchr("/\\:*?\"<>|.", *at)) {
            *at = '-';
        }
    }
    const struct tm now = tw_system_local_time(time(NULL));
    char date[32];
    (void)strftime(date, sizeof date, "%Y%m%d-%H%M%S", &now);
    TwPath path = tw_path_join(parent.text, tw_format("%s-%s%s", plain, date, ending).text);
    for (unsigned count = 2;
         tw_path_exists(path.text) || tw_saving_find(&folders->saving, path.text); count++) {
        path = tw_path_join(parent.text, tw_format("%s-%s-%u%s", plain, date, count, ending).text);
    }
    return path;
}

bool tw_data_folder_new_path(const TwDataFolder *folders, const char *folder, const char *stem,
                             const char *ending, TwPath *path, TwError *error) {
    *path = tw_data_folder_unused_path(folders, folder, stem, ending);
    return tw_folder_make(tw_path_join(folders->data.text, folder).text, error);
}
