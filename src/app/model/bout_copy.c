#include "app/model/bout_copy.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "campaign/breeding.h"
#include "tankwars/version.h"

enum {
    PRACTICE_ROUNDS = 96
};

#define SECONDS_TO_A_STOP 7.0

static uint64_t steps_of(const TwBoutCopy *copy) {
    return tw_history_tank_steps(&copy->view.evolution.history);
}

static TwRun *copy_run(const TwEvolution *evolution, const TwBout *bout, TwParts parts,
                       TwError *error) {
    TwBoutChanges changes;
    tw_bout_changes(&changes, bout);
    tw_bout_add_change(&changes, "hull", TW_HULL_NAMES[parts.hull]);
    tw_bout_add_change(&changes, "gun", TW_GUN_NAMES[parts.gun]);
    tw_bout_add_change(&changes, "battle_exam_every", "0");
    TwRun *run = tw_run_adopt(NULL, evolution, TW_RULES_VERSION, error);
    if (run && !tw_run_amend(run, &changes.amendment, error)) {
        tw_run_close(run);
        return NULL;
    }
    return run;
}

TwBoutCopy *tw_bout_copy_create(const TwSession *session, const TwBout *bout, TwParts parts,
                                TwError *error) {
    TwRun *run = copy_run(&session->view.evolution, bout, parts, error);
    TwTrainer *trainer = run ? tw_trainer_start(run, &session->engine, true, error) : NULL;
    if (!trainer) {
        return NULL;
    }
    TwBoutCopy *copy = tw_alloc(1, sizeof *copy);
    *copy = (TwBoutCopy){bout, trainer, .identity = session->tank.card, .parts = parts,
                         .copied = session->view.evolution.history.generations};
    tw_trainer_poll(trainer, &copy->view);
    copy->spent = tw_bout_spent(bout, &copy->view.evolution);
    return copy;
}

void tw_bout_copy_destroy(TwBoutCopy *copy) {
    if (copy) {
        tw_job_end(&copy->job);
        tw_trainer_stop(copy->trainer, TW_IGNORE_ERROR); /* it has nothing to save */
        tw_trainer_view_free(&copy->view);
        free(copy->practice);
        free(copy);
    }
}

static void allow(TwBoutCopy *copy, double steps) {
    copy->allowed = fmin(steps, (double)copy->stop);
    tw_trainer_limit(copy->trainer,
                     (TwTrainerLimit){copy->view.run_number, UINT32_MAX, (uint64_t)copy->allowed});
}

bool tw_bout_copy_go_on(TwBoutCopy *copy) {
    const uint64_t left = tw_bout_until_stop(copy->bout, &copy->view.evolution);
    if (left > 0 && !copy->running) {
        const uint64_t stop = steps_of(copy) + left;
        copy->speed = stop == copy->stop ? copy->speed : (double)left / SECONDS_TO_A_STOP;
        copy->stop = stop;
        copy->running = true;
        allow(copy, (double)steps_of(copy));
        tw_trainer_pause(copy->trainer, false);
    }
    return left > 0;
}

void tw_bout_copy_pause(TwBoutCopy *copy) {
    copy->running = false;
    tw_trainer_pause(copy->trainer, true);
}

uint32_t tw_bout_copy_age(const TwBoutCopy *copy) {
    return copy->view.evolution.history.generations - copy->copied;
}

TwCard tw_bout_copy_tank(const TwBoutCopy *copy) {
    TwRunTank tank = {.card = copy->identity};
    tw_run_tank_advance(&tank, &copy->view.evolution, copy->view.evolution.history.generations);
    tank.card.crew.build = (TwBuild){.parts = copy->parts};
    return tank.card;
}

typedef struct Practising {
    TwBout bout;
    TwCrew crew;
    uint64_t spent;
    TwBoutTotals totals;
} Practising;

static bool practise(void *data, uint32_t part, TwEngine *engine) {
    (void)part;
    Practising *work = data;
    return tw_bout_play(&work->bout, tw_crew_ref(&work->crew), (TwBoutMatch){TW_PRACTICE_SEED, 0},
                        PRACTICE_ROUNDS / work->bout.rounds, engine, &work->totals);
}

static uint32_t champions_generation(const TwBoutCopy *copy) {
    const TwHistory *history = &copy->view.evolution.history;
    const TwChampion *champion = tw_history_champion(history, history->generations);
    return champion ? champion->generation : history->generations;
}

static void follow_practice(TwBoutCopy *copy) {
    const Practising *done = tw_job_result(copy->job, false);
    if (done) {
        copy->practice = tw_grow(copy->practice, &copy->practice_capacity, copy->practice_count + 1,
                                 sizeof *copy->practice);
        copy->practice[copy->practice_count++] =
            (TwPractice){done->spent, (float)done->totals.rounds_won / (float)done->totals.rounds};
        tw_job_end(&copy->job);
    }
    if (!copy->job && copy->practised != champions_generation(copy)) {
        Practising *work = tw_alloc(1, sizeof *work);
        work->bout = *copy->bout;
        work->crew = tw_bout_copy_tank(copy).crew;
        work->spent = copy->spent;
        copy->job = tw_job_start(&(TwJobDef){practise, work, sizeof *work, .engine.threads = 1});
        copy->practised = champions_generation(copy);
        free(work);
    }
}

const TwPractice *tw_bout_copy_practice(const TwBoutCopy *copy) {
    return copy->job || copy->practice_count == 0 ? NULL
                                                  : &copy->practice[copy->practice_count - 1];
}

bool tw_bout_copy_pass(TwBoutCopy *copy, double seconds, TwError *error) {
    if (copy->practised > 0 && tw_trainer_poll(copy->trainer, &copy->view)) {
        copy->spent = tw_bout_spent(copy->bout, &copy->view.evolution);
    }
    follow_practice(copy);
    const bool failed = copy->view.failures != copy->failures_seen;
    copy->failures_seen = copy->view.failures;
    if (copy->running && (failed || steps_of(copy) >= copy->stop)) {
        tw_bout_copy_pause(copy);
    } else if (copy->running) { /* time that the trainer could not use is not saved up */
        allow(copy,
              fmin(copy->allowed + copy->speed * seconds, (double)steps_of(copy) + copy->speed));
    }
    return !failed || tw_fail(error, "%s", copy->view.failure.message);
}
