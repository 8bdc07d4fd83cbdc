/* Evolving crews. The runs are those of `tankwars train`, so either can go on with the other's. */
#ifndef TANKWARS_TRAINING_H
#define TANKWARS_TRAINING_H

#include "tankwars/crew.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A run, with the threads that train it. Its folder is locked while it is open. */
typedef struct TwTraining TwTraining;

/* A network after its fights. */
typedef struct TwCandidate {
    const TwCrew *crew; /* that it fought in; lasts for the call. You may let it fight some more. */
    bool is_gunner;     /* else it is the driver, or the one network that does both jobs */
    bool in_playoff;    /* for champion or between islands, and not for the right to breed */
    uint32_t generation;
    /* Its totals in a fight, on average, or its points in battles. Where drivers and gunners fight
     * apart (scoring = shared, and play-offs), each has only its own score, and 0 for the other. */
    double steering, aiming;
    double fitness; /* by the recipe */
} TwCandidate;

/* Higher is fitter. Called for each candidate, always in the same order. If the result depends on
 * the candidate alone, the run is repeatable and resumes to the same bytes. A result that is not a
 * number within +-1e30 fails the step, and leaves the run as it was. */
typedef double TwFitnessFunction(void *context, const TwCandidate *candidate);

typedef struct TwTrainingDef {
    const char *folder; /* new, empty, or holding a run to go on with; there is no default */
    const char *recipe; /* of a new run: a built-in name or a file; "default" */
    uint64_t seed;      /* of a new run; 1 */
    /* Each is "key=value", and holds from the run's next generation on. Those of a build, such as
     * "gun=long", fit or refit the run's own tanks, and its foes keep theirs. */
    const char *const *settings;
    size_t setting_count;
    uint32_t threads; /* 0: one for each core. The run does not depend on it. */

    /* A fitness of your own, which picks parents and champions; NULL for the recipe's. With the
     * setting "scoring=own" nothing fights, and it is called once for each whole crew: is_gunner is
     * false, and the scores are 0. Else it is called for each network, after the recipe's fights.
     */
    TwFitnessFunction *fitness;
    void *fitness_context;
    /* It needs a name, of up to 63 ASCII letters, digits, '-', '_' and '.'. The run keeps that, and
     * only a training that gives the same name can go on with it. The game can still show the run
     * and use its crews. */
    const char *fitness_name;
} TwTrainingDef;

TW_API TwTrainingDef tw_default_training_def(void);
TW_API TwTraining *tw_training_open(const TwTrainingDef *def, TwError *error);

/* Does not save. Takes NULL too. */
TW_API void tw_training_close(TwTraining *training);

/* Adds a crew to the run's `foes` from its next generation on, unless it is among them. The run
 * must have scoring = battles. It keeps a copy of a crew with genes. Of a crew of your own it keeps
 * only the name, so add that again whenever you open the run. The name has 1 to 40 ASCII letters,
 * digits, '-', '_' and '.', and is not that of a built-in crew. A foe has its own build, but that
 * of a scripted one cannot be custom. */
TW_API bool tw_training_add_foe(TwTraining *training, const char *name, const TwCrew *crew,
                                TwError *error);

/* Breeds and scores one generation. Every few seconds it also saves. */
TW_API bool tw_training_step(TwTraining *training, TwError *error);
TW_API bool tw_training_save(TwTraining *training, TwError *error);

/* The generations scored so far, and the number at which the recipe is meant to end. */
TW_API uint32_t tw_training_generations(const TwTraining *training);
TW_API uint32_t tw_training_length(const TwTraining *training);

/* A copy of the reigning champion, for tw_crew_close. Fails before the first generation. */
TW_API TwCrew *tw_training_champion(const TwTraining *training, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
