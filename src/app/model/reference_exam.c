#include "app/model/reference_exam.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/system.h"
#include "platform/thread.h"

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
    TwReferenceExam *yardstick = context;
    tw_thread_lower_priority();
    atomic_store(&yardstick->done, tw_exam(yardstick->engine, &yardstick->def, &yardstick->exam));
    return NULL;
}

static TwReferenceExam *start(const TwExamDef *def) {
    TwReferenceExam *yardstick = tw_alloc(1, sizeof *yardstick);
    TwError error; /* without an engine or a thread, the charts just lack the line */
    yardstick->arena = *def->arena;
    yardstick->def = *def;
    yardstick->def.arena = &yardstick->arena;
    /* Culling tables would take longer to build than the exam, and cannot be interrupted. */
    yardstick->engine =
        tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error);
    yardstick->running =
        yardstick->engine && tw_thread_start(&yardstick->thread, examine, yardstick) == 0;
    return yardstick;
}

static void join(TwReferenceExam *yardstick) {
    if (yardstick->running) {
        pthread_join(yardstick->thread, NULL);
    }
    yardstick->running = false;
}

void tw_reference_exam_destroy(TwReferenceExam *yardstick) {
    if (yardstick && yardstick->engine) {
        tw_engine_interrupt(yardstick->engine, true);
        join(yardstick);
        tw_engine_destroy(yardstick->engine);
    }
    free(yardstick);
}

static bool same_exam(const TwExamDef *a, const TwExamDef *b) {
    return a->fights == b->fights && a->rules.proximity_range == b->rules.proximity_range &&
           a->rules.vision_range == b->rules.vision_range &&
           tw_arena_same_walls(a->arena, b->arena);
}

const TwExam *tw_reference_exam_read(TwReferenceExam **yardstick, const TwEvolution *evolution,
                                     bool wait) {
    TwExamDef def =
        tw_exam_of_run(&evolution->recipe, evolution->history.generations + 1, tw_crew_essay());
    def.fights = MORE_FIGHTS * def.fights < MOST_FIGHTS ? MORE_FIGHTS * def.fights : MOST_FIGHTS;
    if (!*yardstick || !same_exam(&(*yardstick)->def, &def)) {
        tw_reference_exam_destroy(*yardstick);
        *yardstick = start(&def);
    }
    if (wait) {
        join(*yardstick);
    }
    return atomic_load(&(*yardstick)->done) ? &(*yardstick)->exam : NULL;
}
