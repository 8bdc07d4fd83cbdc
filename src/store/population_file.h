/* drivers.txt and gunners.txt, the files of the essay's program. */
#ifndef TW_STORE_POPULATION_FILE_H
#define TW_STORE_POPULATION_FILE_H

#include "base/buffer.h"
#include "evolve/history.h"
#include "evolve/population.h"

extern const char *const TW_POPULATION_FILE_NAMES[TW_ROLES];

typedef struct TwPopulationFile {
    uint32_t generations;
    float *best, *mean;      /* fitness, of each generation */
    TwPopulation population; /* one island, in the order of the file */
} TwPopulationFile;

/* Free the file whatever the result. */
bool tw_population_file_read(TwPopulationFile *file, const char *path, TwError *error);
void tw_population_file_free(TwPopulationFile *file);

/* Appends the file of one role, best first. Its floats read back to the same bits. */
void tw_population_file_write(TwBuffer *out, const TwHistory *history, TwRole role,
                              const TwPopulation *population);

#endif
