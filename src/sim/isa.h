/* The instruction sets that the kernel is compiled for. All give the same bits. */
#ifndef TW_SIM_ISA_H
#define TW_SIM_ISA_H

#include "base/error.h"

typedef enum TwIsa {
    TW_ISA_AUTO, /* the widest that this CPU has */
    TW_ISA_SCALAR,
    TW_ISA_SCALAR_AVX2, /* one lane too */
    TW_ISA_SSE2,
    TW_ISA_NEON,
    TW_ISA_AVX2,
    TW_ISA_AVX512,
    TW_ISA_COUNT,
} TwIsa;

const char *tw_isa_name(TwIsa isa);
bool tw_isa_parse(const char *name, TwIsa *isa, TwError *error);

/* Whether this build has it and this CPU runs it. */
bool tw_isa_available(TwIsa isa);
TwIsa tw_isa_best(void);
/* The fastest of one lane. */
TwIsa tw_isa_single(void);

/* The narrowest that has that many lanes, as it takes the least time for a step; at most `widest`.
 */
TwIsa tw_isa_narrowest(uint32_t lanes, TwIsa widest);

/* Fails unless it is available or TW_ISA_AUTO. */
bool tw_isa_check(TwIsa isa, TwError *error);

/* NULL if this build or this CPU lacks it. */
const struct TwKernel *tw_kernel_for(TwIsa isa);

#endif
