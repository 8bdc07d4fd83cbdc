#include "sim/engine.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/batch.h"

enum {
    MAX_RECORDING_FLOATS = 16 << 20, /* past this, fights are played in full */
};

struct TwEngine {
    TwEngineDef def;
    bool isa_is_fixed;
    const TwKernel *kernel;
    TwPool *pool;
    void *scratch[TW_MAX_THREADS];
    uint32_t scratch_tanks;
    TwTerrainCache terrains;
    TwAttachment attachment;
    uint64_t tank_steps, idle_tank_steps;
    atomic_bool interrupted;
    const atomic_bool *watched; /* that, or a flag of the caller's */
    TwError fault;
    atomic_bool gave_up; /* stays set for the rest of a call, even if `interrupted` does not */
};

TwEngine *tw_engine_create(const TwEngineDef *def, TwError *error) {
    if (!tw_isa_check(def->isa, error)) {
        return NULL;
    }
    if (def->threads > TW_MAX_THREADS) {
        tw_fail(error, "%u threads are more than the limit of %d", def->threads, TW_MAX_THREADS);
        return NULL;
    }
    TwEngine *engine = tw_alloc(1, sizeof *engine);
    engine->def = *def;
    engine->isa_is_fixed = def->isa != TW_ISA_AUTO;
    engine->def.isa = def->isa == TW_ISA_AUTO ? tw_isa_best() : def->isa;
    engine->def.threads = def->threads == 0 ? tw_core_count() : def->threads;
    engine->terrains.test_every_edge = def->test_every_edge;
    engine->kernel = tw_kernel_for(engine->def.isa);
    engine->terrains.pool = engine->pool = tw_pool_create(engine->def.threads);
    atomic_init(&engine->interrupted, false);
    engine->watched = &engine->interrupted;
    atomic_init(&engine->gave_up, false);
    return engine;
}

void tw_engine_destroy(TwEngine *engine) {
    if (!engine) {
        return;
    }
    tw_pool_destroy(engine->pool);
    for (uint32_t worker = 0; worker < engine->def.threads; worker++) {
        tw_free_aligned(engine->scratch[worker]);
    }
    tw_terrain_cache_free(&engine->terrains);
    tw_attachment_drop(&engine->attachment);
    free(engine);
}

TwIsa tw_engine_isa(const TwEngine *engine) {
    return engine->def.isa;
}

uint32_t tw_engine_threads(const TwEngine *engine) {
    return engine->def.threads;
}

void tw_engine_interrupt(TwEngine *engine, bool interrupted) {
    atomic_store(&engine->interrupted, interrupted);
}

void tw_engine_watch(TwEngine *engine, const atomic_bool *flag) {
    engine->watched = flag ? flag : &engine->interrupted;
}

TwError *tw_engine_fault(TwEngine *engine) {
    return &engine->fault;
}

uint64_t tw_engine_tank_steps(const TwEngine *engine) {
    return engine->tank_steps;
}

uint64_t tw_engine_idle_tank_steps(const TwEngine *engine) {
    return engine->idle_tank_steps;
}

TwEngineResources tw_engine_resources(TwEngine *engine) {
    return (TwEngineResources){engine->def,         engine->isa_is_fixed,    engine->pool,
                               &engine->terrains,   &engine->attachment,     engine->watched,
                               &engine->tank_steps, &engine->idle_tank_steps};
}

static void make_room(TwEngine *engine, uint32_t tanks) {
    if (tanks > engine->scratch_tanks) {
        engine->scratch_tanks = tanks;
        for (uint32_t worker = 0; worker < engine->def.threads; worker++) {
            tw_free_aligned(engine->scratch[worker]);
            engine->scratch[worker] = tw_alloc_aligned(tanks * engine->kernel->tank_bytes);
        }
    }
}

/* Under the classic rules no gunner has a say in where a tank goes. */
static bool hulls_ignore_gunners(const TwFights *fights) {
    for (size_t i = 0; i < (size_t)fights->count * fights->rules->tanks; i++) {
        const TwShape *shape = fights->crews[i].shape;
        if (shape->layout != TW_LAYOUT_PAIRED || shape->stop_to_shoot || fights->crews[i].policy) {
            return false;
        }
    }
    return true;
}

static bool repeats_the_path_before(const TwFights *fights, uint32_t fight) {
    const uint32_t tanks = fights->rules->tanks;
    bool same = fight > 0 && fights->keys[fight] == fights->keys[fight - 1];
    for (size_t i = (size_t)fight * tanks; same && i < (size_t)(fight + 1) * tanks; i++) {
        const TwCrewRef *crew = &fights->crews[i];
        const TwCrewRef *before = crew - tanks;
        same = crew->genes[TW_DRIVER] == before->genes[TW_DRIVER] &&
               crew->ranges.proximity == before->ranges.proximity &&
               tw_shape_equal(crew->shape, before->shape);
    }
    return same;
}

static size_t recording_floats(const TwRules *rules) {
    return ((size_t)rules->steps + 1) * rules->tanks * 4;
}

/* How many distinct paths there are, if it pays to record them; else 0. */
static uint32_t paths_to_record(const TwFights *fights) {
    uint32_t count = 0;
    for (uint32_t fight = 0; fight < fights->count; fight++) {
        count += !repeats_the_path_before(fights, fight);
    }
    const bool pays = count <= fights->count / 2 &&
                      (uint64_t)count * recording_floats(fights->rules) <= MAX_RECORDING_FLOATS;
    return pays ? count : 0;
}

/* A history holds this count, so it follows from the whole call, whoever plays its parts. */
static uint64_t tank_steps_of(const TwFights *fights, uint32_t path_count) {
    const TwRules *rules = fights->rules;
    const uint64_t driven = path_count > 0 ? path_count : fights->count;
    const uint64_t replayed = path_count > 0 ? fights->count : 0;
    return (driven * (rules->steps + rules->lead_in) + replayed * rules->steps) * rules->tanks;
}

/* Drives each distinct path once, and lets the gunners replay it. */
static void play_from_recordings(TwEngine *engine, TwBatchJob job, uint32_t path_count) {
    const TwFights *fights = job.fights;
    const uint32_t tanks = fights->rules->tanks;
    const size_t floats = recording_floats(fights->rules);
    job.frames = tw_alloc(path_count * floats, sizeof *job.frames);
    uint32_t *of_path = tw_alloc(path_count, sizeof *of_path);
    uint32_t *of_fight = tw_alloc(fights->count, sizeof *of_fight);
    uint64_t *keys = tw_alloc(path_count, sizeof *keys);
    TwCrewRef *crews = tw_alloc((size_t)path_count * tanks, sizeof *crews);
    TwFights paths = {fights->arena, fights->rules, TW_WANT_STEERING, 0, keys, crews};
    for (uint32_t fight = 0; fight < fights->count; fight++) {
        if (!repeats_the_path_before(fights, fight)) {
            for (uint32_t tank = 0; tank < tanks; tank++) {
                crews[paths.count * tanks + tank] = fights->crews[(size_t)fight * tanks + tank];
            }
            keys[paths.count] = fights->keys[fight];
            of_path[paths.count] = (uint32_t)(paths.count * floats);
            paths.count++;
        }
        of_fight[fight] = of_path[paths.count - 1];
    }

    TwBatchJob record = job;
    record.fights = &paths;
    record.parts = TW_PLAY_HULLS;
    record.recordings = of_path;
    record.scores = NULL;
    tw_batch_play(&record, engine->pool);
    job.parts = TW_PLAY_TURRETS;
    job.recordings = of_fight;
    tw_batch_play(&job, engine->pool);

    free(job.frames);
    free(of_path);
    free(of_fight);
    free(keys);
    free(crews);
}

bool tw_engine_play(TwEngine *engine, const TwFights *fights, TwScore *scores) {
    assert(fights->rules->tanks >= 1 && fights->rules->tanks <= TW_MAX_TANKS);
    const TwWanted wanted = hulls_ignore_gunners(fights) ? fights->wanted : TW_WANT_ALL;
    const uint32_t path_count = wanted == TW_WANT_AIMING ? paths_to_record(fights) : 0;
    engine->tank_steps += tank_steps_of(fights, path_count);
    if (engine->def.delegate) {
        return engine->def.delegate->play_fights(engine->def.delegate->context, fights, scores);
    }
    make_room(engine, fights->rules->tanks);
    TwRules reach = *fights->rules;
    for (size_t i = 0; i < (size_t)fights->count * reach.tanks; i++) {
        tw_rules_cover(&reach, fights->crews[i].ranges);
    }
    const TwBatchJob job = {.kernel = engine->kernel,
                            .terrain =
                                tw_terrain_cache_get(&engine->terrains, fights->arena, &reach),
                            .fights = fights,
                            .parts = wanted == TW_WANT_STEERING ? TW_PLAY_HULLS : TW_PLAY_ALL,
                            .scores = scores,
                            .scratch = engine->scratch,
                            .interrupted = engine->watched,
                            .gave_up = &engine->gave_up,
                            .fault = &engine->fault};
    atomic_store(&engine->gave_up, false);
    if (path_count > 0) {
        play_from_recordings(engine, job, path_count);
    } else {
        tw_batch_play(&job, engine->pool);
    }
    return !atomic_load(&engine->gave_up);
}
