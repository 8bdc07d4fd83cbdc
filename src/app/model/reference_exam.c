#include "app/model/reference_exam.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/pool.h"
#include "platform/system.h"

/* Every exam is compared with this one, so it gets more fights: 64 leave aiming 20% out. */
enum {
    MORE_FIGHTS = 8, /* times the run's */
    MOST_FIGHTS = 512,
};

struct TwReferenceExam {
    TwArena arena;
    TwExamDef def;
    TwEngine *engine;
    pthread_t thread;
    bool running;
    atomic_bool done;
    TwExam exam;
};

static void *examine(void *context) {
    TwReferenceExam *reference = context;
    tw_thread_lower_priority();
    atomic_store(&reference->done, tw_exam(reference->engine, &reference->def, &reference->exam));
    return NULL;
}

static TwReferenceExam *start(const TwExamDef *def) {
    TwReferenceExam *reference = tw_alloc(1, sizeof *reference);
    TwError error; /* without an engine or a thread, the charts just lack the line */
    reference->arena = *def->arena;
    reference->def = *def;
    reference->def.arena = &reference->arena;
    /* Culling tables would take longer to build than the exam, and cannot be interrupted. */
    reference->engine =
        tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error);
    reference->running =
        reference->engine && tw_thread_start(&reference->thread, examine, reference) == 0;
    return reference;
}

static void join(TwReferenceExam *reference) {
    if (reference->running) {
        pthread_join(reference->thread, NULL);
    }
    reference->running = false;
}

void tw_reference_exam_destroy(TwReferenceExam *reference) {
    if (reference && reference->engine) {
        tw_engine_interrupt(reference->engine, true);
        join(reference);
        tw_engine_destroy(reference->engine);
    }
    free(reference);
}

static bool same_exam(const TwExamDef *a, const TwExamDef *b) {
    return a->fights == b->fights && a->rules.proximity_range == b->rules.proximity_range &&
           a->rules.vision_range == b->rules.vision_range &&
           tw_arena_same_walls(a->arena, b->arena);
}

const TwExam *tw_reference_exam_read(TwReferenceExam **reference, const TwEvolution *evolution,
                                     bool wait) {
    TwExamDef def =
        tw_exam_of_run(&evolution->recipe, evolution->history.generations + 1, tw_crew_essay());
    def.fights = MORE_FIGHTS * def.fights < MOST_FIGHTS ? MORE_FIGHTS * def.fights : MOST_FIGHTS;
    if (!*reference || !same_exam(&(*reference)->def, &def)) {
        tw_reference_exam_destroy(*reference);
        *reference = start(&def);
    }
    if (wait) {
        join(*reference);
    }
    return atomic_load(&(*reference)->done) ? &(*reference)->exam : NULL;
}
