/* Making a run of a folder that has drivers.txt and gunners.txt but no checkpoint. */
#ifndef TW_STORE_IMPORT_H
#define TW_STORE_IMPORT_H

#include "evolve/evolution.h"

/* The recipe is the folder's run.ini, else the classic one. The notice says what was
 * assumed. Free the evolution after a success. */
bool tw_import_run(TwEvolution *evolution, TwError *notice, const char *folder, TwError *error);

#endif
