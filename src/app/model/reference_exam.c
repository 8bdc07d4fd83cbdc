#include "app/model/reference_exam.h"

#include <stdlib.h>

#include "app/model/job.h"
#include "base/memory.h"
#include "bots/builtin.h"

/* Every exam is compared with this one, so it gets more fights: 64 leave aiming 20% out. */
enum {
    MORE_FIGHTS = 8, /* times the run's */
    MOST_FIGHTS = 512,
};

typedef struct Sitting {
    TwArena arena;
    TwExamDef def;
    TwExam exam;
} Sitting;

struct TwReferenceExam {
    Sitting asked;
    TwJob *job;
};

static bool examine(void *data, TwEngine *engine) {
    Sitting *sitting = data;
    sitting->def.arena = &sitting->arena;
    return tw_exam(engine, &sitting->def, &sitting->exam);
}

static TwReferenceExam *start(const TwExamDef *def) {
    TwReferenceExam *reference = tw_alloc(1, sizeof *reference);
    reference->asked = (Sitting){*def->arena, .def = *def};
    reference->asked.def.arena = &reference->asked.arena;
    /* Culling tables would take longer to build than the exam, and cannot be interrupted. */
    reference->job = tw_job_start(examine, &reference->asked, sizeof(Sitting),
                                  (TwEngineDef){.threads = 1, .test_every_edge = true});
    return reference;
}

void tw_reference_exam_destroy(TwReferenceExam *reference) {
    if (reference) {
        tw_job_end(&reference->job);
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
    if (!*reference || !same_exam(&(*reference)->asked.def, &def)) {
        tw_reference_exam_destroy(*reference);
        *reference = start(&def);
    }
    const Sitting *sitting = tw_job_result((*reference)->job, wait);
    return sitting ? &sitting->exam : NULL;
}
