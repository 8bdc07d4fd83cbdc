/* Making a run of drivers.txt and gunners.txt, where there is no checkpoint. */
#ifndef TW_STORE_IMPORT_H
#define TW_STORE_IMPORT_H

#include "evolve/evolution.h"

/* `source` is as for tw_population_find. The recipe is the run.ini with the same prefix, else the
 * classic one. The notice says what was assumed. Free the evolution after a success. */
bool tw_import_run(TwEvolution *evolution, TwError *notice, const char *source, TwError *error);

#endif
