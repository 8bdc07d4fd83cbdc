/* Making a run of a folder that has drivers.txt and gunners.txt but no checkpoint. */
#ifndef TW_STORE_IMPORT_H
#define TW_STORE_IMPORT_H

#include "store/run_folder.h"

/* The recipe is the folder's run.ini, else the classic one. Free the evolution after a success. */
bool tw_import_run(TwEvolution *evolution, TwRunOrigin *origin, const char *folder, TwError *error);

#endif
