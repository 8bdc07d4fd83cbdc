#include "sim/isa.h"

#include <strings.h>

#include "sim/kernel/kernel.h"

static const char *const NAMES[TW_ISA_COUNT] = {"auto", "scalar", "scalar-avx2", "sse2",
                                                "neon", "avx2",   "avx512"};

const char *tw_isa_name(TwIsa isa) {
    return NAMES[isa];
}

bool tw_isa_parse(const char *name, TwIsa *isa, TwError *error) {
    for (TwIsa each = TW_ISA_AUTO; each < TW_ISA_COUNT; each++) {
        if (strcasecmp(name, NAMES[each]) == 0) {
            *isa = each;
            return true;
        }
    }
    return tw_fail(error,
                   "unknown instruction set '%s'; choose auto, scalar, scalar-avx2, sse2, neon, "
                   "avx2 or avx512",
                   name);
}

const TwKernel *tw_kernel_for(TwIsa isa) {
    switch (isa) {
    case TW_ISA_SCALAR:
        return &TW_KERNEL_SCALAR;
#ifdef TW_HAS_SSE2
    case TW_ISA_SSE2:
        return &TW_KERNEL_SSE2;
#endif
#ifdef TW_HAS_AVX2
    case TW_ISA_SCALAR_AVX2:
        return __builtin_cpu_supports("avx2") ? &TW_KERNEL_SCALAR_AVX2 : NULL;
    case TW_ISA_AVX2:
        return __builtin_cpu_supports("avx2") ? &TW_KERNEL_AVX2 : NULL;
    case TW_ISA_AVX512:
        return __builtin_cpu_supports("avx512f") ? &TW_KERNEL_AVX512 : NULL;
#endif
#ifdef TW_HAS_NEON
    case TW_ISA_NEON:
        return &TW_KERNEL_NEON;
#endif
    default:
        return NULL;
    }
}

bool tw_isa_available(TwIsa isa) {
    return isa == TW_ISA_AUTO || tw_kernel_for(isa) != NULL;
}

TwIsa tw_isa_best(void) {
    TwIsa isa = TW_ISA_AVX512;
    while (!tw_kernel_for(isa)) {
        isa--;
    }
    return isa;
}

TwIsa tw_isa_single(void) {
    return tw_kernel_for(TW_ISA_SCALAR_AVX2) ? TW_ISA_SCALAR_AVX2 : TW_ISA_SCALAR;
}

TwIsa tw_isa_narrowest(uint32_t lanes, TwIsa widest) {
    for (TwIsa isa = tw_isa_single(); isa < widest; isa++) {
        if (tw_kernel_for(isa) && tw_kernel_for(isa)->lanes >= lanes) {
            return isa;
        }
    }
    return widest;
}

const TwScans *tw_scans(void) {
    return &tw_kernel_for(tw_isa_best())->scans;
}

bool tw_isa_check(TwIsa isa, TwError *error) {
    return tw_isa_available(isa) || tw_fail(error, "this CPU has no %s; the best it has is %s",
                                            tw_isa_name(isa), tw_isa_name(tw_isa_best()));
}
