/* The workers get a copy of the evolution, breed a few generations ahead, and report each. The
 * page's thread only takes those in. */
#include "run/breeder.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "run/evolution_bytes.h"
#include "run/workers.h"

/* In a worker */

typedef struct Copy {
    TwEvolution evolution;
    TwStep *step;
} Copy;

static void *open_copy(const char *bytes, size_t size) {
    Copy *copy = tw_alloc(1, sizeof *copy);
    tw_evolution_unpack(&copy->evolution, bytes, size);
    return copy;
}

/* The page finds out for itself why a run cannot go on. */
static TwStepNews breed(void *state, TwEngine *engine, TwBuffer *report) {
    Copy *copy = state;
    if (!copy->step && !tw_evolution_can_step(&copy->evolution, TW_IGNORE_ERROR)) {
        return TW_STEP_DONE;
    }
    const TwStepNews news = tw_step_advance(&copy->step, &copy->evolution, engine);
    if (news == TW_STEP_DONE && report) {
        tw_evolution_pack_latest(report, &copy->evolution);
    }
    return news == TW_STEP_DONE ? TW_STEP_GOES_ON : news;
}

static void close_copy(void *state) {
    Copy *copy = state;
    tw_step_drop(&copy->step);
    tw_evolution_free(&copy->evolution);
    free(copy);
}

static const TwWorkKind BREEDING = {open_copy, breed, close_copy};

/* On the page's thread */

const bool TW_TURNS_HOLD_UP_FRAMES = true;

struct TwBreeder {
    TwTurn *turn;
    void *context;
    TwEngineDef engine;
    uint32_t work; /* or 0 */
};

static void give_turns(void *context) {
    TwBreeder *breeder = context;
    double due = 0;
    while (due <= tw_clock_now()) {
        due = breeder->turn(breeder->context);
    }
    tw_page_set_timer(due - tw_clock_now(), give_turns, breeder);
}

TwBreeder *tw_breeder_start(TwTurn *turn, void *context, const TwEngineDef *engine,
                            TwError *error) {
    const TwBreeder breeder = {turn, context, *engine, 0};
    return tw_isa_check(engine->isa, error) ? tw_duplicate(&breeder, 1, sizeof breeder) : NULL;
}

void tw_breeder_stop(TwBreeder *breeder) {
    tw_page_set_timer(INFINITY, NULL, breeder);
    tw_breeder_forget(breeder);
    free(breeder);
}

void tw_breeder_wake(TwBreeder *breeder) {
    tw_page_set_timer(0, give_turns, breeder);
}

void tw_breeder_await(TwBreeder *breeder, bool (*done)(void *context)) {
    while (!done(breeder->context)) {
        breeder->turn(breeder->context);
    }
}

void tw_breeder_interrupt(TwBreeder *breeder, bool interrupted) {
    (void)breeder; /* its stepper never waits */
    (void)interrupted;
}

static bool take_generation(void *context, TwEvolution *evolution) {
    TwBreeder *breeder = context;
    if (breeder->work && tw_page_has_lost(breeder->work)) {
        tw_breeder_forget(breeder);
    }
    if (!breeder->work) {
        TwBuffer bytes = {0};
        tw_evolution_pack(&bytes, evolution);
        breeder->work = tw_workers_start(&BREEDING, breeder->engine, &bytes, give_turns, breeder);
        tw_buffer_free(&bytes);
    }
    size_t size = 0;
    char *report = tw_page_take_report(breeder->work, &size);
    if (!report) {
        return false;
    }
    tw_evolution_unpack_latest(evolution, report, size);
    free(report);
    return true;
}

TwStepper tw_breeder_stepper(TwBreeder *breeder) {
    return (TwStepper){take_generation, breeder};
}

void tw_breeder_forget(TwBreeder *breeder) {
    if (breeder->work) {
        tw_page_end_work(breeder->work, false);
    }
    breeder->work = 0;
}
