/* Tank Wars as a library: train crews and examine them.
 *
 * Take a definition from its tw_default_..._def() and change what you need: later versions may add
 * fields. A call that returns false or NULL fills in the TwError. Strings are UTF-8, and none is
 * kept after the call. One thread at a time may use an object; different objects are independent.
 */
#ifndef TANKWARS_TANKWARS_H
#define TANKWARS_TANKWARS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "tankwars/error.h"
#include "tankwars/version.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The networks that drive a tank and aim its gun. */
typedef struct TwCrew TwCrew;

/* `name` is what the command line takes: a built-in crew such as "essay", a run folder,
 * "FOLDER@GENERATION", or a file of genes. */
TwCrew *tw_crew_open(const char *name, TwError *error);

/* Takes NULL too. */
void tw_crew_close(TwCrew *crew);

/* Classic fights against a fixed opponent, with sides alternating. */
typedef struct TwExamineDef {
    const TwCrew *against; /* NULL: the essay's crew */
    const char *arena;     /* a built-in name or a file; "maze" */
    uint32_t fights;       /* 1024 */
    uint64_t seed;         /* 1 */
    uint32_t threads;      /* 0: one for each core. The result does not depend on it. */
} TwExamineDef;

/* A score in one fight: its mean, its standard deviation, and the standard error of the mean. */
typedef struct TwMark {
    double mean, sd, se;
} TwMark;

typedef struct TwMarks {
    TwMark steering, aiming;
    TwMark contact; /* the share of steps in which the other tank was in the way */
} TwMarks;

TwExamineDef tw_default_examine_def(void);

/* Gives the figures of `tankwars exam`. */
bool tw_crew_examine(const TwCrew *crew, const TwExamineDef *def, TwMarks *marks, TwError *error);

/* A run, with the threads that train it. Its folder is locked while it is open. */
typedef struct TwTraining TwTraining;

typedef struct TwTrainingDef {
    const char *folder; /* new, empty, or holding a run to go on with; there is no default */
    const char *recipe; /* of a new run: a built-in name or a file; "default" */
    uint64_t seed;      /* of a new run; 1 */
    /* Each is "key=value", and holds from the run's next generation on. */
    const char *const *settings;
    size_t setting_count;
    uint32_t threads; /* 0: one for each core. The run does not depend on it. */
} TwTrainingDef;

TwTrainingDef tw_default_training_def(void);
TwTraining *tw_training_open(const TwTrainingDef *def, TwError *error);

/* Does not save. Takes NULL too. */
void tw_training_close(TwTraining *training);

/* Breeds and scores one generation. Every few seconds it also saves. */
bool tw_training_step(TwTraining *training, TwError *error);
bool tw_training_save(TwTraining *training, TwError *error);

/* The generations scored so far, and the number at which the recipe is meant to end. */
uint32_t tw_training_generations(const TwTraining *training);
uint32_t tw_training_length(const TwTraining *training);

/* A copy of the reigning champion, for tw_crew_close. Fails before the first generation. */
TwCrew *tw_training_champion(const TwTraining *training, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
