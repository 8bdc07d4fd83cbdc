#include "app/library.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/run_folder.h"
#include "store/text.h"
#include "view/text.h"

enum {
    MOST_IMPORTED_BYTES = 256 << 20
};

static const char RUNS[] = "runs";
static const char PARENTS[] = "parents";
static const char BUNDLED[] = "populations";
static const char *const POPULATION_FILES[TW_ROLES] = {"drivers.txt", "gunners.txt"};

/* Absolute, with no links and no slash at its end, if it exists. */
static TwPath true_path(const char *path) {
    char *resolved = realpath(path, NULL);
    TwPath result;
    tw_text_copy(result.text, sizeof result.text, resolved ? resolved : path);
    free(resolved);
    return result;
}

static TwPath find_bundled(void) {
    static const char *const places[] = {".", "..", "../share/tankwars", "../.."};
    char *base = SDL_GetBasePath();
    TwPath found = tw_path_join(TW_SOURCE_FOLDER, BUNDLED);
    for (size_t i = 0; base && i < TW_COUNT(places); i++) {
        const TwPath path = tw_path_join(tw_path_join(base, places[i]).text, BUNDLED);
        if (tw_path_is_folder(path.text)) {
            found = path;
            break;
        }
    }
    SDL_free(base);
    return tw_path_is_folder(found.text) ? true_path(found.text) : (TwPath){""};
}

bool tw_library_open(TwLibrary *library, const char *data_folder, TwError *error) {
    char *usual = data_folder ? NULL : SDL_GetPrefPath("", "tankwars");
    if (!data_folder && !usual) {
        return tw_fail(error, "there is no folder to keep runs in: %s", SDL_GetError());
    }
    *library =
        (TwLibrary){.data = true_path(usual ? usual : data_folder), .bundled = find_bundled()};
    SDL_free(usual);
    return true;
}

void tw_library_free(TwLibrary *library) {
    free(library->runs);
    library->runs = NULL;
    library->run_count = library->run_capacity = 0;
}

static TwPath shelf(const TwLibrary *library, bool bundled) {
    return bundled ? library->bundled : tw_path_join(library->data.text, RUNS);
}

TwPath tw_library_path(const TwLibrary *library, const TwShelvedRun *run) {
    return tw_path_join(shelf(library, run->bundled).text, run->name);
}

/* A population file begins with its number of generations. */
static void glance(TwShelvedRun *run, const char *folder) {
    const TwPath path = tw_path_join(folder, POPULATION_FILES[TW_DRIVER]);
    struct stat status;
    if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    run->saved = status.st_mtime;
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
    TwLibrary *library;
    bool bundled;
} Listing;

static void shelve(void *context, const char *name) {
    const Listing *listing = context;
    TwLibrary *library = listing->library;
    TwShelvedRun run = {.bundled = listing->bundled};
    tw_text_copy(run.name, sizeof run.name, name);
    const TwPath folder = tw_library_path(library, &run);
    if (name[0] == '.' || !tw_run_folder_holds_run(folder.text)) {
        return;
    }
    glance(&run, folder.text);
    library->runs =
        tw_grow(library->runs, &library->run_capacity, library->run_count + 1, sizeof run);
    library->runs[library->run_count++] = run;
}

static int compare_runs(const void *first, const void *second) {
    const TwShelvedRun *a = first;
    const TwShelvedRun *b = second;
    if (a->bundled != b->bundled) {
        return a->bundled ? -1 : 1;
    }
    if (!a->bundled && a->saved != b->saved) {
        return a->saved > b->saved ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

void tw_library_list(TwLibrary *library) {
    library->run_count = 0;
    for (int bundled = 0; bundled < 2; bundled++) {
        TwError missing; /* a shelf that is not there is an empty one */
        tw_folder_list(shelf(library, bundled).text, shelve, &(Listing){library, bundled},
                       &missing);
    }
    if (library->run_count > 0) {
        qsort(library->runs, library->run_count, sizeof(TwShelvedRun), compare_runs);
    }
}

bool tw_library_new_path(const TwLibrary *library, const char *folder, const char *stem,
                         const char *ending, TwPath *path, TwError *error) {
    const TwPath parent = tw_path_join(library->data.text, folder);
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

TwRun *tw_library_create(const TwLibrary *library, const TwRecipe *recipe, uint64_t seed,
                         TwError *error) {
    TwPath folder;
    if (!tw_library_new_path(library, RUNS, recipe->name, "", &folder, error)) {
        return NULL;
    }
    return tw_run_create(folder.text, recipe, seed, error);
}

static TwRun *copy_run(const TwLibrary *library, const char *folder, const char *stem,
                       TwError *error) {
    TwEvolution evolution = {0};
    if (!tw_run_folder_load(&evolution, folder, error)) {
        return NULL;
    }
    TwPath copy;
    TwRun *run = tw_library_new_path(library, RUNS, stem, "", &copy, error)
                     ? tw_run_adopt(copy.text, &evolution, error)
                     : NULL;
    tw_evolution_free(&evolution);
    return run;
}

TwRun *tw_library_load(const TwLibrary *library, const char *folder, bool anywhere,
                       TwError *error) {
    const TwPath path = true_path(folder);
    const TwPath parent = true_path(tw_path_beside(path.text, ".").text);
    const bool own = strcmp(parent.text, true_path(shelf(library, false).text).text) == 0;
    const bool bundled = strcmp(tw_path_name(parent.text), BUNDLED) == 0 ||
                         strcmp(parent.text, library->bundled.text) == 0;
    const bool ours = tw_path_exists(tw_path_join(path.text, "run.ini").text);
    if (own || (anywhere && ours && !bundled && access(path.text, W_OK) == 0)) {
        return tw_run_open(path.text, error);
    }
    return copy_run(library, path.text, tw_path_name(path.text), error);
}

static bool copy_file(const char *from, const char *to, TwError *error) {
    TwBuffer bytes = {0};
    const bool copied = tw_file_read(from, MOST_IMPORTED_BYTES, &bytes, error) &&
                        tw_file_write(to, bytes.data, bytes.size, error);
    tw_buffer_free(&bytes);
    return copied;
}

TwRun *tw_library_import(const TwLibrary *library, const TwPath files[TW_ROLES], TwError *error) {
    TwPath scratch;
    if (!tw_library_new_path(library, ".", "import", "", &scratch, error) ||
        !tw_folder_make(scratch.text, error)) {
        return NULL;
    }
    const TwPath copies[TW_ROLES] = {tw_path_join(scratch.text, POPULATION_FILES[TW_DRIVER]),
                                     tw_path_join(scratch.text, POPULATION_FILES[TW_GUNNER])};
    TwRun *run = NULL;
    if (copy_file(files[TW_DRIVER].text, copies[TW_DRIVER].text, error) &&
        copy_file(files[TW_GUNNER].text, copies[TW_GUNNER].text, error)) {
        run = copy_run(library, scratch.text, "dropped", error);
    }
    for (int role = 0; !run && role < TW_ROLES; role++) {
        const size_t length = strlen(copies[role].text);
        if (strncmp(error->message, copies[role].text, length) == 0) {
            tw_fail(error, "%s%s", files[role].text, error->message + length);
        }
    }
    tw_remove_scratch(scratch.text);
    return run;
}

bool tw_library_note_parent(const TwLibrary *library, const char *fork, const char *parent,
                            TwError *error) {
    const TwPath notes = tw_path_join(library->data.text, PARENTS);
    return tw_folder_make(notes.text, error) &&
           tw_file_write(tw_path_join(notes.text, tw_path_name(fork)).text, parent, strlen(parent),
                         error);
}

bool tw_library_load_parent(const TwLibrary *library, const char *fork, TwEvolution *parent) {
    const TwPath notes = tw_path_join(library->data.text, PARENTS);
    const TwPath note = tw_path_join(notes.text, tw_path_name(fork));
    TwBuffer folder = {0};
    TwEvolution evolution = {0};
    TwError missing;
    const bool read = tw_file_read(note.text, TW_PATH_MAX, &folder, &missing);
    tw_buffer_append(&folder, "", 1);
    const bool loaded = read && tw_run_folder_load(&evolution, folder.data, &missing);
    if (loaded) {
        *parent = evolution;
    }
    tw_buffer_free(&folder);
    return loaded;
}

static void remove_entry(void *folder, const char *name) {
    const TwPath path = tw_path_join(folder, name);
    if (remove(path.text) != 0) {
        tw_remove_scratch(path.text);
    }
}

void tw_remove_scratch(const char *folder) {
    TwPath path;
    TwError unreadable;
    tw_text_copy(path.text, sizeof path.text, folder);
    tw_folder_list(folder, remove_entry, path.text, &unreadable);
    (void)rmdir(folder);
}
