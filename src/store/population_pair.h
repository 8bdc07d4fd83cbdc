/* Finding the two files of a saved population, such as gen100-drivers.txt and gen100-gunners.txt.
 */
#ifndef TW_STORE_POPULATION_PAIR_H
#define TW_STORE_POPULATION_PAIR_H

#include "base/error.h"
#include "platform/path.h"
#include "sim/crew.h"

/* By the end of its name, in any letter case. TW_ROLES if it is neither file. */
TwRole tw_population_role(const char *path);

/* The file of a pair with another ending, such as "run.ini", in any letter case. */
TwPath tw_population_sibling(const char *path, const char *ending);

/* Whether it is a file of drivers or gunners, and the other lies beside it. */
bool tw_population_is_half(const char *path);

/* The same, or it lies alone and begins as such a file does: a gene file may have such a name. */
bool tw_population_file_is(const char *path);

/* How many pairs the folder has. `drivers` is then of the first by name. */
size_t tw_population_pairs(const char *folder, TwPath *drivers);

/* Either file of the pair that the path names: as one of its files, or as a folder with no other.
 * Of several pairs the error says which there are. */
bool tw_population_find(const char *path, TwPath *file, TwError *error);

#endif
