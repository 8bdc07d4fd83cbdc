/* The task of a program that scores whole crews itself. Nothing is played. */
#include "evolve/task.h"

static bool play(const TwTrial *trial, TwEngine *engine, TwPoints *results) {
    const TwFitnessHook hook = trial->generation->evolution->hook;
    for (uint32_t place = 0; place < trial->size; place++) {
        TwFitnessCandidate entrant = {.crew = tw_trial_crew(trial, place),
                                      .generation = trial->generation->number,
                                      .playoff = tw_trial_is_playoff(trial)};
        entrant.crew = tw_settings_equip(&trial->generation->settings, entrant.crew);
        float fitness;
        if (atomic_load(tw_engine_resources(engine).interrupted) ||
            !hook.decide(hook.context, &entrant, &fitness)) {
            return false;
        }
        results[place] = (TwPoints){{fitness, fitness}};
    }
    return true;
}

const TwTask TW_TASK_OWN = {.play = play};
