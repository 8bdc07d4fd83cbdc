#include "sim/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/start.h"
#include "sim/seats.h"

enum {
    TANK_STEPS_BETWEEN_LOOKS = 2048, /* at whether the job is interrupted */
};

typedef struct Batches {
    const TwBatchJob *job;
    const uint32_t *starts; /* the first fight of each batch, then the number of fights */
} Batches;

static const TwCrewRef *crews_of(const TwFights *fights, uint32_t fight) {
    return fights->crews + (size_t)fight * fights->rules->tanks;
}

static bool gives_up(const TwBatchJob *job) {
    if (atomic_load(job->interrupted)) {
        atomic_store(job->gave_up, true);
    }
    return atomic_load(job->gave_up);
}

void tw_batch_load_lane(const TwKernel *kernel, void *tanks, uint32_t lane, const TwArena *arena,
                        const TwFloor *floor, const TwRules *rules, const TwCrewRef *crews,
                        uint64_t key) {
    TwPose poses[TW_MAX_TANKS];
    tw_start_draw(arena, floor, rules, key, poses);
    TwNetwork networks[TW_ROLES];
    for (uint32_t index = 0; index < rules->tanks; index++) {
        const TwCrewRef crew = crews[index];
        const TwCrewRef before = index > 0 ? crews[index - 1] : (TwCrewRef){0};
        if (crew.shape != before.shape || crew.genes[TW_DRIVER] != before.genes[TW_DRIVER] ||
            crew.genes[TW_GUNNER] != before.genes[TW_GUNNER]) {
            tw_crew_decode(networks, crew);
        }
        kernel->start(tanks, lane, index, &poses[index], key);
        kernel->set_ranges(tanks, lane, index, tw_ranges_under(rules, crew.ranges));
        kernel->load_networks(tanks, lane, index, crew.shape, networks);
    }
}

static uint32_t fights_in(const Batches *batches, uint32_t batch) {
    return batches->starts[batch + 1] - batches->starts[batch];
}

/* Spare lanes repeat a fight. */
static uint32_t fight_of(const Batches *batches, uint32_t batch, uint32_t lane) {
    return batches->starts[batch] + (lane < fights_in(batches, batch) ? lane : 0);
}

static void load_batch(const Batches *batches, uint32_t batch, void *tanks) {
    const TwBatchJob *job = batches->job;
    const TwFights *fights = job->fights;
    for (uint32_t lane = 0; lane < job->kernel->lanes; lane++) {
        const uint32_t fight = fight_of(batches, batch, lane);
        tw_batch_load_lane(job->kernel, tanks, lane, fights->arena, &job->terrain->floor,
                           fights->rules, crews_of(fights, fight), fights->keys[fight]);
    }
}

static void read_scores(const Batches *batches, uint32_t batch, const void *tanks) {
    const TwBatchJob *job = batches->job;
    const uint32_t count = job->fights->rules->tanks;
    for (uint32_t lane = 0; job->scores && lane < fights_in(batches, batch); lane++) {
        for (uint32_t index = 0; index < count; index++) {
            TwTank tank;
            job->kernel->get(tanks, lane, index, &tank);
            job->scores[(size_t)fight_of(batches, batch, lane) * count + index] = tank.score;
        }
    }
}

static void play_batch(void *context, uint32_t batch, uint32_t worker) {
    const Batches *batches = context;
    const TwBatchJob *job = batches->job;
    const TwRules *rules = job->fights->rules;
    void *tanks = job->scratch[worker];
    if (gives_up(job)) {
        return;
    }
    load_batch(batches, batch, tanks);
    uint32_t recordings[TW_MAX_LANES];
    for (uint32_t lane = 0; lane < job->kernel->lanes; lane++) {
        recordings[lane] = job->frames ? job->recordings[fight_of(batches, batch, lane)] : 0;
    }
    const TwPlay play = {rules,       job->terrain, job->parts,
                         job->frames, recordings,   .scores_only = true};
    const uint32_t end = rules->lead_in + rules->steps;
    const uint32_t stride = TANK_STEPS_BETWEEN_LOOKS / rules->tanks;
    for (uint32_t step = job->parts == TW_PLAY_TURRETS ? rules->lead_in : 0;
         step < end && !gives_up(job); step += stride) {
        job->kernel->play(tanks, &play, step, end - step < stride ? end - step : stride);
    }
    read_scores(batches, batch, tanks);
}

static TwSeats seat_batch(const Batches *batches, uint32_t batch) {
    const TwBatchJob *job = batches->job;
    const TwRules *rules = job->fights->rules;
    TwSeats seats = {
        {job->kernel, rules, .tanks = tw_alloc_aligned(rules->tanks * job->kernel->tank_bytes)},
        rules->tanks,
        .playing = (1u << fights_in(batches, batch)) - 1};
    load_batch(batches, batch, seats.lanes.tanks);
    for (uint32_t lane = 0; lane < fights_in(batches, batch); lane++) {
        for (uint32_t tank = 0; tank < rules->tanks; tank++) {
            tw_seats_enter(&seats, lane, tank,
                           crews_of(job->fights, fight_of(batches, batch, lane))[tank].policy);
        }
    }
    return seats;
}

/* Batches with policies take each step together, on the calling thread. */
static void play_in_lockstep(const Batches *batches, uint32_t first, uint32_t count) {
    const TwBatchJob *job = batches->job;
    const TwPlay play = {.rules = job->fights->rules, .terrain = job->terrain};
    TwSeats *seats = tw_alloc(count, sizeof *seats);
    const TwSeats **listed = (const TwSeats **)tw_alloc(count, sizeof(const TwSeats *));
    for (uint32_t i = 0; i < count; i++) {
        seats[i] = seat_batch(batches, first + i);
        listed[i] = &seats[i];
    }
    TwAsker *asker = tw_asker_create();
    while (seats->step < play.rules->lead_in + play.rules->steps && !gives_up(job)) {
        if (!tw_ask_policies(asker, listed, count, job->fault)) {
            atomic_store(job->gave_up, true);
            break;
        }
        for (uint32_t i = 0; i < count; i++) {
            job->kernel->play(seats[i].lanes.tanks, &play, seats[i].step++, 1);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        read_scores(batches, first + i, seats[i].lanes.tanks);
        tw_free_aligned(seats[i].lanes.tanks);
        tw_seats_free(&seats[i]);
    }
    tw_asker_destroy(asker);
    free((void *)listed);
    free(seats);
}

/* How many batches take their steps together, or 0 if no policy takes part. */
static uint32_t batches_in_lockstep(const TwBatchJob *job) {
    const uint32_t tanks = job->fights->rules->tanks;
    uint32_t fights = 0;
    for (size_t i = 0; i < (size_t)job->fights->count * tanks; i++) {
        fights = tw_lockstep_fights(fights, job->fights->crews[i].policy, tanks);
    }
    return (fights + job->kernel->lanes - 1) / job->kernel->lanes;
}

static bool has_the_shapes_before(const TwFights *fights, uint32_t fight) {
    for (uint32_t index = 0; index < fights->rules->tanks; index++) {
        if (!tw_shape_equal(crews_of(fights, fight - 1)[index].shape,
                            crews_of(fights, fight)[index].shape)) {
            return false;
        }
    }
    return true;
}

void tw_batch_play(const TwBatchJob *job, TwPool *pool) {
    const TwFights *fights = job->fights;
    uint32_t *starts = tw_alloc((size_t)fights->count + 1, sizeof *starts);
    uint32_t count = 0;
    for (uint32_t fight = 0; fight < fights->count; fight++) {
        if (fight == 0 || fight - starts[count - 1] == job->kernel->lanes ||
            !has_the_shapes_before(fights, fight)) {
            starts[count++] = fight;
        }
    }
    starts[count] = fights->count;
    Batches batches = {job, starts};
    const uint32_t together = batches_in_lockstep(job);
    for (uint32_t first = 0; together > 0 && first < count && !gives_up(job); first += together) {
        play_in_lockstep(&batches, first, count - first < together ? count - first : together);
    }
    if (together == 0) {
        tw_pool_run(pool, play_batch, &batches, count);
    }
    free(starts);
}
