/* An evolution as bytes, for another instance of the very same program, as a web page's worker is.
 * They are its memory as it lies, with pointers to constants, and so no file format. */
#ifndef TW_RUN_EVOLUTION_BYTES_H
#define TW_RUN_EVOLUTION_BYTES_H

#include "base/buffer.h"
#include "evolve/state.h"

void tw_evolution_pack(TwBuffer *out, const TwEvolution *evolution);

/* Free the evolution. */
void tw_evolution_unpack(TwEvolution *evolution, const char *bytes, size_t size);

/* Only what the latest generation has changed. */
void tw_evolution_pack_latest(TwBuffer *out, const TwEvolution *evolution);

/* Moves an evolution that is one generation behind on to that one. */
void tw_evolution_unpack_latest(TwEvolution *evolution, const char *bytes, size_t size);

#endif
