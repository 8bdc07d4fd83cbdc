#include "battle/battles_play.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/battle_batch.h"
#include "battle/battle_queue.h"
#include "sim/arena/terrain_stack.h"

enum {
    /* Even, so that all lanes move their tanks in the same order; see tw_battle_world_begin. */
    STEPS_BETWEEN_STARTS = 4,
};

/* Groups that are played side by side: no more than the engine keeps terrains for. */
typedef struct Job {
    TwEngineResources engine;
    const TwBattleDef *battles;
    TwOutcome *outcomes;
    TwRecord *records;
    TwBattleQueue *queue;
    uint32_t thread_share; /* of all battles: no batch holds more at once */
    uint32_t together;     /* battles that take each step together, for a policy; else 0 */
    TwError *fault;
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

static void step(Worker *worker) {
    tw_battle_batch_decide(&worker->batch);
    for (TwLaneSet ended = tw_battle_batch_step(&worker->batch); ended != 0; ended &= ended - 1) {
        finish(worker, tw_first_lane(ended));
    }
}

static bool gives_up(Job *job) {
    if (atomic_load_explicit(job->engine.interrupted, memory_order_relaxed)) {
        atomic_store(&job->gave_up, true);
    }
    return atomic_load_explicit(&job->gave_up, memory_order_relaxed);
}

/* Returns how many steps it took. */
static uint64_t play_until_done(Worker *worker) {
    TwBattleBatch *batch = &worker->batch;
    uint64_t steps = 0;
    for (fill_lanes(worker); batch->busy != 0 && !gives_up(worker->job);) {
        const TwLaneSet busy = batch->busy;
        for (uint32_t i = 0; i < STEPS_BETWEEN_STARTS; i++) {
            step(worker);
        }
        steps += STEPS_BETWEEN_STARTS;
        if (batch->busy != busy) {
            fill_lanes(worker);
        }
    }
    return steps;
}

/* With lanes for `most` battles, if the engine's instruction set has so many. */
static void begin_work(Worker *worker, uint32_t most) {
    const Job *job = worker->job;
    const uint32_t place = worker->group - job->first_group;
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
    tw_battle_batch_init(&worker->batch, &def, job->navmaps[place]);
}

/* There is a task for each group and thread. Every group gets its first thread before any gets a
 * second, which then shares the battles that still wait. */
static void play_group(void *context, uint32_t task, uint32_t thread) {
    Job *job = context;
    Worker worker = {
        .job = job, .thread = thread, .group = job->first_group + task % job->group_count};
    const uint32_t waiting = tw_battle_queue_waiting(job->queue, worker.group);
    if (waiting == 0 || atomic_load(&job->gave_up)) {
        return;
    }
    begin_work(&worker, waiting < job->thread_share ? waiting : job->thread_share);
    atomic_fetch_add(&job->lane_steps, play_until_done(&worker) * worker.batch.lane_count);
    tw_battle_batch_free(&worker.batch);
}

/* The workers that have battles, and their seats. All work on the calling thread, since a step of
 * so few tanks is over before another thread would wake. */
typedef struct Lockstep {
    Worker **workers;
    const TwSeats **seats;
    uint32_t count;
} Lockstep;

/* The groups take turns to get a worker, which fills its lanes at once. */
static void add_workers(Job *job, Lockstep *all) {
    uint32_t playing = 0;
    for (uint32_t turn = 0, idle = 0; playing < job->together && idle < job->group_count; turn++) {
        const uint32_t group = job->first_group + turn % job->group_count;
        const uint32_t waiting = tw_battle_queue_waiting(job->queue, group);
        idle = waiting == 0 ? idle + 1 : 0;
        if (waiting > 0) {
            Worker *worker = all->workers[all->count++] = tw_alloc(1, sizeof *worker);
            *worker = (Worker){.job = job, .group = group};
            begin_work(worker, waiting < job->together ? waiting : job->together);
            fill_lanes(worker);
            playing += worker->batch.lane_count;
        }
    }
}

/* Fills free lanes, and lets go of the workers that have no battle left, or of all. */
static void review(Lockstep *all, bool keeps) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        Worker *worker = all->workers[i];
        if (keeps && worker->batch.busy != (1u << worker->batch.lane_count) - 1) {
            fill_lanes(worker);
        }
        if (keeps && worker->batch.busy != 0) {
            all->seats[kept] = &worker->batch.seats;
            all->workers[kept++] = worker;
        } else {
            tw_battle_batch_free(&worker->batch);
            free(worker);
        }
    }
    all->count = kept;
}

static void play_in_lockstep(Job *job) {
    Lockstep all = {(Worker **)tw_alloc(job->together, sizeof(Worker *)),
                    .seats = (const TwSeats **)tw_alloc(job->together, sizeof(const TwSeats *))};
    TwAsker *asker = tw_asker_create();
    uint64_t lane_steps = 0;
    add_workers(job, &all);
    for (review(&all, !gives_up(job)); all.count > 0; review(&all, !gives_up(job))) {
        for (uint32_t i = 0; i < STEPS_BETWEEN_STARTS; i++) {
            if (!tw_ask_policies(asker, all.seats, all.count, job->fault)) {
                atomic_store(&job->gave_up, true);
                break;
            }
            for (uint32_t worker = 0; worker < all.count; worker++) {
                step(all.workers[worker]);
                lane_steps += all.workers[worker]->batch.lane_count;
            }
        }
    }
    atomic_fetch_add(&job->lane_steps, lane_steps);
    tw_asker_destroy(asker);
    free((void *)all.workers);
    free((void *)all.seats);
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
        if (job->together > 0) {
            play_in_lockstep(job);
        } else {
            tw_pool_run(job->engine.pool, play_group, job,
                        job->group_count * job->engine.def.threads);
        }
    }
}

static bool play_in_lanes(TwEngine *engine, const TwBattleDef *battles, uint32_t count,
                          uint32_t together, TwOutcome *outcomes, TwRecord *records) {
    const uint32_t threads = together > 0 ? 1 : tw_engine_threads(engine);
    Job job = {.engine = tw_engine_resources(engine),
               .battles = battles,
               .outcomes = outcomes,
               .records = records,
               .queue = tw_battle_queue_create(battles, count),
               .thread_share = (count + threads - 1) / threads,
               .together = together,
               .fault = tw_engine_fault(engine)};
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

/* As tw_lockstep_fights, for the crews of a battle. */
static uint32_t lockstep_with(uint32_t together, const TwBattleDef *battle) {
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        together = tw_lockstep_fights(together, battle->entries[tank].crew.policy, battle->tanks);
    }
    return together;
}

/* Those of the battles that have a policy, or with 0 for `together` those that have none. */
static bool play_part(TwEngine *engine, const TwBattleDef *battles, uint32_t count,
                      uint32_t together, TwOutcome *outcomes, TwRecord *records) {
    const size_t tanks = battles->tanks;
    uint32_t *places = tw_alloc(count, sizeof *places);
    TwBattleDef *part = tw_alloc(count, sizeof *part);
    uint32_t size = 0;
    for (uint32_t i = 0; i < count; i++) {
        places[size] = i;
        part[size] = battles[i];
        size += (lockstep_with(0, &battles[i]) > 0) == (together > 0);
    }
    TwOutcome *own_outcomes = tw_alloc(count, sizeof *own_outcomes);
    TwRecord *own_records = records ? tw_alloc(count * tanks, sizeof *own_records) : NULL;
    const bool done =
        size == 0 || play_in_lanes(engine, part, size, together, own_outcomes, own_records);
    for (uint32_t i = 0; done && i < size; i++) {
        outcomes[places[i]] = own_outcomes[i];
        if (records) {
            memcpy(records + places[i] * tanks, own_records + i * tanks, tanks * sizeof *records);
        }
    }
    free(places);
    free(part);
    free(own_outcomes);
    free(own_records);
    return done;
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
    uint32_t together = 0;
    for (uint32_t i = 0; i < count; i++) {
        together = lockstep_with(together, &battles[i]);
    }
    if (together == 0) {
        return count == 0 || play_in_lanes(engine, battles, count, 0, outcomes, records);
    }
    return play_part(engine, battles, count, together, outcomes, records) &&
           play_part(engine, battles, count, 0, outcomes, records);
}
