/* Plays many fights at once, packed into lanes and spread over threads. Results do not depend on
 * the instruction set or the thread count. One thread at a time may use an engine. */
#ifndef TW_SIM_ENGINE_H
#define TW_SIM_ENGINE_H

#include <stdatomic.h>

#include "platform/pool.h"
#include "sim/arena/terrain_cache.h"
#include "sim/battle_frame.h"
#include "sim/fights.h"
#include "sim/isa.h"

typedef struct TwEngine TwEngine;

struct TwBattleDef; /* battle/battle_def.h */
struct TwRecord;

/* Plays in an engine's place, as tw_engine_play and tw_battles_play would. The engine still counts
 * the tank-steps. battle/sharing.h has one. */
typedef struct TwDelegate {
    bool (*play_fights)(void *context, const TwFights *fights, TwScore *scores);
    bool (*play_battles)(void *context, const struct TwBattleDef *battles, uint32_t count,
                         TwOutcome *outcomes, struct TwRecord *records);
    void *context;
} TwDelegate;

typedef struct TwEngineDef {
    TwIsa isa;
    uint32_t threads;           /* 0: one for each core */
    bool test_every_edge;       /* no culling: slow, and the same bits */
    const TwDelegate *delegate; /* or NULL */
} TwEngineDef;

/* Fails if the CPU lacks the instruction set. */
TwEngine *tw_engine_create(const TwEngineDef *def, TwError *error);
void tw_engine_destroy(TwEngine *engine);
TwIsa tw_engine_isa(const TwEngine *engine);
uint32_t tw_engine_threads(const TwEngine *engine);

/* Safe from any thread and from a signal handler. While set, playing gives up and returns false. */
void tw_engine_interrupt(TwEngine *engine, bool interrupted);

/* Between calls: makes it heed this flag in place of its own. NULL goes back to its own. */
void tw_engine_watch(TwEngine *engine, const atomic_bool *flag);

/* What a policy did wrong, if that made a call give up; else "". Whoever reads it empties it. */
TwError *tw_engine_fault(TwEngine *engine);

/* Fills rules->tanks scores a fight. Policies are asked on the calling thread. */
bool tw_engine_play(TwEngine *engine, const TwFights *fights, TwScore *scores);

/* What an engine lends to code that plays battles on it, until the engine's next call. */
typedef struct TwEngineResources {
    TwEngineDef def;
    bool isa_is_fixed; /* the caller chose it, so only a lone battle gets a narrower one */
    TwPool *pool;
    TwTerrainCache *terrains;
    TwAttachment *attachment; /* for the optimiser; it lasts as long as the engine */
    const atomic_bool *interrupted;
    uint64_t *tank_steps, *idle_tank_steps; /* to add to */
} TwEngineResources;

TwEngineResources tw_engine_resources(TwEngine *engine);

/* Tank-steps played or replayed so far, one each; idle lanes do not count. */
uint64_t tw_engine_tank_steps(const TwEngine *engine);
/* Those that the idle lanes of battles could have played. */
uint64_t tw_engine_idle_tank_steps(const TwEngine *engine);

#endif
