/* Gene files: a line of genes for the driver and one for the gunner, of the classic shape. */
#ifndef TW_STORE_GENE_FILE_H
#define TW_STORE_GENE_FILE_H

#include "sim/crew.h"

/* The two crews differ only if the file has four lines. */
bool tw_gene_file_read(TwCrew crews[2], const char *path, TwError *error);

#endif
