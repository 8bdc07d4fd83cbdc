/* What tests and benchmarks need of a TwEnv. */
#ifndef TW_API_ENV_H
#define TW_API_ENV_H

#include "sim/isa.h"
#include "tankwars/env.h"

/* As tw_env_open, at the width of an instruction set that this CPU has. */
TwEnv *tw_env_open_for(const TwEnvDef *def, TwIsa isa, TwError *error);

#endif
