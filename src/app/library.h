/* Where runs and pictures are kept: the user's data folder, and the runs bundled with the game. */
#ifndef TW_APP_LIBRARY_H
#define TW_APP_LIBRARY_H

#include <time.h>

#include "base/file.h"
#include "run/run.h"

typedef struct TwShelvedRun {
    char name[256];
    bool bundled;
    uint32_t generations; /* 0 if that cannot be told at a glance */
    time_t saved;
} TwShelvedRun;

typedef struct TwLibrary {
    TwPath data;
    TwPath bundled;     /* empty if there is no such folder */
    TwShelvedRun *runs; /* bundled ones by name, then the user's, newest first */
    size_t run_count, run_capacity;
} TwLibrary;

/* With no `data_folder` it takes the one that the system has for this user. */
bool tw_library_open(TwLibrary *library, const char *data_folder, TwError *error);
void tw_library_free(TwLibrary *library);

void tw_library_list(TwLibrary *library);
TwPath tw_library_path(const TwLibrary *library, const TwShelvedRun *run);

/* DATA/FOLDER/STEM-DATE-TIME, with a count if that is taken, and then the ending. It makes
 * DATA/FOLDER. */
bool tw_library_new_path(const TwLibrary *library, const char *folder, const char *stem,
                         const char *ending, TwPath *path, TwError *error);

TwRun *tw_library_create(const TwLibrary *library, const TwRecipe *recipe, uint64_t seed,
                         TwError *error);

/* Goes on in the folder if it is one of the library's own; or, if `anywhere`, any run that is
 * neither bundled nor read-only. Otherwise it goes on in a copy. */
TwRun *tw_library_load(const TwLibrary *library, const char *folder, bool anywhere, TwError *error);

/* Copies the population in two files, which may have any names and be in any folders. */
TwRun *tw_library_import(const TwLibrary *library, const TwPath files[TW_ROLES], TwError *error);

/* The library remembers which run a fork came from, in DATA/parents/FORK. */
bool tw_library_note_parent(const TwLibrary *library, const char *fork, const char *parent,
                            TwError *error);

/* False if the run is no fork, or its parent is gone. */
bool tw_library_load_parent(const TwLibrary *library, const char *fork, TwEvolution *parent);

/* Deletes a folder that this program made for a moment, with all in it. */
void tw_remove_scratch(const char *folder);

#endif
