#include "sim/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/start.h"

enum {
    TANK_STEPS_BETWEEN_LOOKS = 2048 /* at whether the job is interrupted */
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

static void play_batch(void *context, uint32_t batch, uint32_t worker) {
    const Batches *batches = context;
    const TwBatchJob *job = batches->job;
    const TwRules *rules = job->fights->rules;
    const uint32_t first = batches->starts[batch];
    const uint32_t count = batches->starts[batch + 1] - first;
    void *tanks = job->scratch[worker];
    if (gives_up(job)) {
        return;
    }

    uint32_t recordings[TW_MAX_LANES];
    for (uint32_t lane = 0; lane < job->kernel->lanes; lane++) {
        const uint32_t fight = first + (lane < count ? lane : 0); /* spare lanes repeat a fight */
        tw_batch_load_lane(job->kernel, tanks, lane, job->fights->arena, &job->terrain->floor,
                           rules, crews_of(job->fights, fight), job->fights->keys[fight]);
        recordings[lane] = job->frames ? job->recordings[fight] : 0;
    }

    const TwPlay play = {rules,       job->terrain, job->parts,
                         job->frames, recordings,   .scores_only = true};
    const uint32_t end = rules->lead_in + rules->steps;
    const uint32_t stride = TANK_STEPS_BETWEEN_LOOKS / rules->tanks;
    for (uint32_t step = job->parts == TW_PLAY_TURRETS ? rules->lead_in : 0;
         step < end && !gives_up(job); step += stride) {
        job->kernel->play(tanks, &play, step, end - step < stride ? end - step : stride);
    }

    for (uint32_t lane = 0; job->scores && lane < count; lane++) {
        for (uint32_t index = 0; index < rules->tanks; index++) {
            TwTank tank;
            job->kernel->get(tanks, lane, index, &tank);
            job->scores[(size_t)(first + lane) * rules->tanks + index] = tank.score;
        }
    }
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
    tw_pool_run(pool, play_batch, &(Batches){job, starts}, count);
    free(starts);
}
