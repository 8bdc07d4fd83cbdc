/* What tests, benchmarks and the calls of tankwars/watch.h need of a TwEnv. */
#ifndef TW_API_ENV_H
#define TW_API_ENV_H

#include "api/env_recorder.h"
#include "sim/isa.h"
#include "tankwars/env.h"

/* As tw_env_open, at the width of an instruction set that this CPU has. */
TwEnv *tw_env_open_for(const TwEnvDef *def, TwIsa isa, TwError *error);

/* Of one slot. */
uint32_t tw_env_tank_count(const TwEnv *env);

/* NULL if there is no environment, or it has never had one. */
TwRecorder *tw_env_recorder(const TwEnv *env);

/* Makes it if need be. It fails unless that slot can be recorded. */
TwRecorder *tw_env_recorder_for(TwEnv *env, uint32_t slot, TwError *error);

/* If the slot's battle has been started, and has had no step. */
void tw_env_begin_replay(TwEnv *env, uint32_t slot);

#endif
