#include "battle/battles_play.h"

#include "battle/battle_batch.h"
#include "battle/battle_queue.h"
#include "sim/arena/terrain_stack.h"

enum {
    /* Even, so that all lanes move their tanks in the same order; see tw_battle_world_begin. */
    STEPS_BETWEEN_STARTS = 4,
    BATTLES_WORTH_TABLES = 32,
};

/* Groups that are played side by side: no more than the engine keeps terrains for. */
typedef struct Job {
    TwEngineResources engine;
    const TwBattleDef *battles;
    TwOutcome *outcomes;
    TwRecord *records;
    TwBattleQueue *queue;
    uint32_t thread_share; /* of all battles: no batch holds more at once */
    uint32_t first_group, group_count;
    const TwTerrain *terrains[TW_KEPT_TERRAINS];
    const TwNavmap *navmaps[TW_KEPT_TERRAINS];
    TwTerrain stack;                 /* of those terrains, if the groups have been merged */
    atomic_uint_fast64_t lane_steps; /* busy or not */
    atomic_bool gave_up;
} Job;

/* One thread's work on a group. */
typedef struct Worker {
    Job *job;
    uint32_t thread, group;
    TwBattleBatch batch;
    uint32_t playing[8 * sizeof(TwLaneSet)]; /* the battle of each lane */
} Worker;

static void finish(Worker *worker, uint32_t index) {
    const Job *job = worker->job;
    const size_t battle = worker->playing[index];
    tw_battle_batch_result(&worker->batch, index, &job->outcomes[battle],
                           job->records ? job->records + battle * job->battles->tanks : NULL);
    tw_battle_batch_stop(&worker->batch, index);
}

static void fill_lanes(Worker *worker) {
    const Job *job = worker->job;
    TwBattleBatch *batch = &worker->batch;
    const uint32_t lanes =
        batch->lane_count < job->thread_share ? batch->lane_count : job->thread_share;
    if (tw_battle_queue_waiting(job->queue, worker->group) == 0) {
        return;
    }
    tw_pool_await_turn(job->engine.pool, worker->thread);
    for (uint32_t index = 0; index < lanes; index++) {
        while (!(batch->busy >> index & 1)) {
            if (!tw_battle_queue_take(job->queue, worker->group, batch, &worker->playing[index])) {
                return;
            }
            if (job->stack.layer_count > 0) {
                const uint32_t layer =
                    tw_battle_queue_first_group(job->queue, worker->playing[index]);
                tw_battle_batch_set_layer(batch, index, layer, job->navmaps[layer]);
            }
            tw_battle_batch_start(batch, index, &job->battles[worker->playing[index]]);
            if (batch->lanes[index].outcome.ending != TW_ENDING_NOT_YET) {
                finish(worker, index); /* a lone team has won already */
            }
        }
    }
}

/* Returns how many steps it took. */
static uint64_t play_until_done(Worker *worker) {
    TwBattleBatch *batch = &worker->batch;
    uint64_t steps = 0;
    for (fill_lanes(worker); batch->busy != 0;) {
        if (atomic_load_explicit(worker->job->engine.interrupted, memory_order_relaxed)) {
            atomic_store(&worker->job->gave_up, true);
            break;
        }
        const TwLaneSet busy = batch->busy;
        for (uint32_t step = 0; step < STEPS_BETWEEN_STARTS; step++) {
            tw_battle_batch_decide(batch);
            for (TwLaneSet ended = tw_battle_batch_step(batch); ended != 0; ended &= ended - 1) {
                finish(worker, tw_first_lane(ended));
            }
        }
        steps += STEPS_BETWEEN_STARTS;
        if (batch->busy != busy) {
            fill_lanes(worker);
        }
    }
    return steps;
}

/* There is a task for each group and thread. Every group gets its first thread before any gets a
 * second, which then shares the battles that still wait. */
static void play_group(void *context, uint32_t task, uint32_t thread) {
    Job *job = context;
    const uint32_t place = task % job->group_count;
    Worker worker = {.job = job, .thread = thread, .group = job->first_group + place};
    const uint32_t waiting = tw_battle_queue_waiting(job->queue, worker.group);
    if (waiting == 0 || atomic_load(&job->gave_up)) {
        return;
    }
    const uint32_t most = waiting < job->thread_share ? waiting : job->thread_share;
    const TwBattleWorldDef def = {
        .isa = job->engine.isa_is_fixed && most > 1 ? job->engine.def.isa
                                                    : tw_isa_narrowest(most, job->engine.def.isa),
        .terrain = job->stack.layer_count > 0 ? &job->stack : job->terrains[place],
        .rules = job->battles->rules,
        .battle = job->battles->battle,
        .tanks = job->battles->tanks,
        .test_every_tank = job->engine.def.test_every_edge,
        .measures_style = job->battles->measures_style,
        .unwatched = true};
    tw_battle_batch_init(&worker.batch, &def, job->navmaps[place]);
    atomic_fetch_add(&job->lane_steps, play_until_done(&worker) * worker.batch.lane_count);
    tw_battle_batch_free(&worker.batch);
}

static void destroy_navmap(void *navmap) {
    tw_navmap_destroy(navmap);
}

/* The engine keeps an arena's navmap beside its terrain. */
static void prepare_arena(Job *job, uint32_t place, const TwRules *reach, bool scripted) {
    const TwArena *arena = tw_battle_queue_arena(job->queue, job->first_group + place);
    job->terrains[place] = tw_terrain_cache_get(job->engine.terrains, arena, reach);
    TwAttachment *kept = tw_terrain_cache_attachment(job->engine.terrains);
    if (scripted && !kept->data) {
        *kept =
            (TwAttachment){tw_navmap_create_on(arena, tw_floor_copy(&job->terrains[place]->floor)),
                           destroy_navmap};
    }
    job->navmaps[place] = scripted ? kept->data : NULL;
}

static void play_groups(Job *job, uint32_t count) {
    TwRules reach = job->battles->rules;
    bool scripted = false;
    for (const TwBattleDef *battle = job->battles; battle < job->battles + count; battle++) {
        for (uint32_t tank = 0; tank < battle->tanks; tank++) {
            tw_rules_cover(&reach, battle->entries[tank].crew.ranges);
            scripted |= battle->entries[tank].crew.bot != NULL;
        }
    }
    uint32_t groups = tw_battle_queue_groups(job->queue);
    for (; job->first_group < groups; job->first_group += job->group_count) {
        const uint32_t left = groups - job->first_group;
        job->group_count = left < TW_KEPT_TERRAINS ? left : TW_KEPT_TERRAINS;
        for (uint32_t place = 0; place < job->group_count; place++) {
            prepare_arena(job, place, &reach, scripted);
        }
        if (groups <= TW_MAX_LAYERS &&
            tw_battle_queue_is_thin(job->queue, tw_battle_world_lanes(job->engine.def.isa)) &&
            tw_terrain_stack(&job->stack, job->terrains, groups)) {
            tw_battle_queue_merge(job->queue);
            job->group_count = groups = 1;
        }
        tw_pool_run(job->engine.pool, play_group, job, job->group_count * job->engine.def.threads);
    }
}

static bool play_in_lanes(TwEngine *engine, const TwBattleDef *battles, uint32_t count,
                          TwOutcome *outcomes, TwRecord *records) {
    const uint32_t threads = tw_engine_threads(engine);
    Job job = {.engine = tw_engine_resources(engine),
               .battles = battles,
               .outcomes = outcomes,
               .records = records,
               .queue = tw_battle_queue_create(battles, count),
               .thread_share = (count + threads - 1) / threads};
    play_groups(&job, count);
    tw_battle_queue_destroy(job.queue);
    tw_terrain_free(&job.stack);
    if (atomic_load(&job.gave_up)) {
        return false;
    }
    uint64_t steps = 0;
    for (uint32_t battle = 0; battle < count; battle++) {
        steps += outcomes[battle].steps;
    }
    *job.engine.tank_steps += steps * battles->tanks;
    *job.engine.idle_tank_steps += (atomic_load(&job.lane_steps) - steps) * battles->tanks;
    return true;
}

static bool has_callback(const TwBattleDef *battle) {
    bool any = false;
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        any = any || battle->entries[tank].crew.callback;
    }
    return any;
}

/* For one of so many battles with callbacks. For a few, tables cost more than they save. */
static const TwTerrain *terrain_for(TwEngineResources engine, const TwBattleDef *battle,
                                    uint32_t count) {
    TwRules reach = battle->rules;
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        tw_rules_cover(&reach, battle->entries[tank].crew.ranges);
    }
    return count < BATTLES_WORTH_TABLES
               ? NULL
               : tw_terrain_cache_get(engine.terrains, battle->arena, &reach);
}

static bool delegate(TwEngineResources engine, const TwBattleDef *battles, uint32_t count,
                     TwOutcome *outcomes, TwRecord *records) {
    const TwDelegate *other = engine.def.delegate;
    const bool done = other->play_battles(other->context, battles, count, outcomes, records);
    for (uint32_t battle = 0; done && battle < count; battle++) {
        *engine.tank_steps += (uint64_t)outcomes[battle].steps * battles->tanks;
    }
    return done;
}

bool tw_battles_play(TwEngine *engine, const TwBattleDef *battles, uint32_t count,
                     TwOutcome *outcomes, TwRecord *records) {
    const TwEngineResources resources = tw_engine_resources(engine);
    if (resources.def.delegate) {
        return delegate(resources, battles, count, outcomes, records);
    }
    bool done = true;
    for (uint32_t first = 0, end = 1; done && first < count; first = end++) {
        TwRecord *own = records ? records + (size_t)first * battles->tanks : NULL;
        if (has_callback(&battles[first])) {
            done = !atomic_load(resources.interrupted) &&
                   tw_battle_play_with_callbacks(&battles[first],
                                                 terrain_for(resources, &battles[first], count),
                                                 &outcomes[first], own);
            *resources.tank_steps += done ? (uint64_t)outcomes[first].steps * battles->tanks : 0;
            continue;
        }
        while (end < count && !has_callback(&battles[end])) {
            end++;
        }
        done = play_in_lanes(engine, &battles[first], end - first, &outcomes[first], own);
    }
    return done;
}
