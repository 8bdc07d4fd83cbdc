#include "app/model/reference_exam.h"

#include "bots/builtin.h"

/* Every exam is compared with this one, so it gets more fights: 64 leave aiming 20% out. */
enum {
    MORE_FIGHTS = 8, /* times the run's */
    MAX_FIGHTS = 512,
};

static bool examine(void *data, uint32_t part, TwEngine *engine) {
    (void)part;
    TwReferenceExam *copy = data;
    copy->def.arena = &copy->arena;
    return tw_exam(engine, &copy->def, &copy->exam);
}

static bool same_exam(const TwExamDef *a, const TwExamDef *b) {
    return a->fights == b->fights && a->rules.proximity_range == b->rules.proximity_range &&
           a->rules.vision_range == b->rules.vision_range &&
           tw_arena_same_walls(a->arena, b->arena);
}

const TwExam *tw_reference_exam_read(TwReferenceExam *reference, const TwEvolution *evolution,
                                     bool wait) {
    TwExamDef def =
        tw_exam_of_run(&evolution->recipe, evolution->history.generations + 1, tw_crew_essay());
    def.fights = MORE_FIGHTS * def.fights < MAX_FIGHTS ? MORE_FIGHTS * def.fights : MAX_FIGHTS;
    if (!reference->job || !same_exam(&reference->def, &def)) {
        tw_job_end(&reference->job);
        *reference = (TwReferenceExam){.arena = *def.arena, .def = def};
        reference->def.arena = &reference->arena;
        /* Culling tables would take longer to build than the exam, and cannot be interrupted. */
        reference->job =
            tw_job_start(&(TwJobDef){examine, reference, sizeof *reference,
                                     .engine = {.threads = 1, .test_every_edge = true}});
    }
    const TwReferenceExam *result = tw_job_result(reference->job, wait);
    return result ? &result->exam : NULL;
}
