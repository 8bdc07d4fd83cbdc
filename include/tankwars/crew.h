/* A crew turns what a tank senses into commands.
 *
 * x runs east and y north, in units of which a hull is 6 long and 4 wide. Angles are radians: 0 is
 * east and clockwise is positive, so angle a points along (cos a, -sin a). At normal speed, 20
 * steps take a second. */
#ifndef TANKWARS_CREW_H
#define TANKWARS_CREW_H

#include "tankwars/api.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Networks, a scripted crew, or a function of yours. It never changes. */
typedef struct TwCrew TwCrew;

/* `name` is what the command line takes: a built-in crew such as "essay" or "champion", a run
 * folder, "FOLDER@GENERATION", or a file of genes. "veteran" and "scorpion" are scripted: they have
 * no genes, and fight only in battles. */
TW_API TwCrew *tw_crew_open(const char *name, TwError *error);

/* Another of the same, such as of a TwCandidate's that you want to keep. */
TW_API TwCrew *tw_crew_clone(const TwCrew *crew, TwError *error);

/* Takes NULL too. */
TW_API void tw_crew_close(TwCrew *crew);

/* Returns how many genes the crew has: the driver's and then the gunner's, or 0 if it has no
 * networks. Copies them only if `capacity` is enough. tw_scorer_crew is the way back. */
TW_API size_t tw_crew_genes(const TwCrew *crew, float *genes, size_t capacity);

/* Writes a file that tw_crew_open and every command open. `path` must end in ".crew". Atomic. A
 * file that exists is an error, unless `replace` is set. */
TW_API bool tw_crew_save(const TwCrew *crew, const char *path, bool replace, TwError *error);

/* Starts a run from copies of the crew, which is its champion. This is the form that the window
 * opens. The folder must be new or empty. A crew that was bred in battles, or has their senses,
 * breeds on by the last stage of the recipe "fighter" (or "squad" with mate_senses, or "reflex" for
 * such a vehicle), and any other by the default recipe. */
TW_API bool tw_crew_save_run(const TwCrew *crew, const char *folder, TwError *error);

/* Writes the C header of `tankwars export`. Its identifiers begin with `prefix`; NULL takes that
 * from the file's name. */
TW_API bool tw_crew_export(const TwCrew *crew, const char *path, const char *prefix, bool replace,
                           TwError *error);

/* ---- A crew of your own ---- */

typedef struct TwShellView {
    bool flying;
    bool exploded; /* in this step */
    float x, y;
    float dx, dy; /* its direction, of length 1; it flies 3 units a step */
} TwShellView;

/* A tank between two steps. */
typedef struct TwTankView {
    uint32_t team; /* the number of its crew in the fight */
    float x, y;
    float heading, turret;         /* from -pi to pi; turning the hull does not turn the turret */
    float left_motor, right_motor; /* units a step, from -0.2 to 0.4 */
    float turret_rate;             /* radians a step */
    bool collided;                 /* its last move was refused */
    float steering, aiming;        /* the classic rewards so far */
    TwShellView shells[3];         /* a classic fight uses only the first */
    /* Of a battle; in a classic fight these stay 0. */
    uint32_t hits_left; /* 0: destroyed */
    uint32_t reload;    /* steps until it can fire */
    uint32_t shots, hits_dealt, kills;
    bool was_hit; /* in the last step */
} TwTankView;

/* All that networks get, and the tank itself. */
typedef struct TwSenses {
    uint32_t step; /* steps done */
    uint32_t tank; /* its number in the fight */
    const TwTankView *self;
    /* Rays from the hull, from left to right: back left, ahead left, two straight ahead, ahead
     * right, back right. 1 - distance / 20 to the nearest wall or tank, or 0. At step 0 all are 1.
     */
    float proximity[6];
    /* Rays from the turret, 14, 7 and 2.4 degrees left of the gun, then as far right.
     * 1 - distance / 140 if the first thing hit is an enemy, else 0. */
    float vision[6];
    float vision_noise[6]; /* networks read vision plus this */
    /* The battle senses, which the header from `tankwars export champion` works out. 0 in a classic
     * fight. */
    float driver_cues[6], gunner_cues[6];
} TwSenses;

typedef enum TwTrigger {
    TW_TRIGGER_AUTO, /* as networks do: fire when vision[2] or vision[3] meets an enemy */
    TW_TRIGGER_FIRE,
    TW_TRIGGER_HOLD,
} TwTrigger;

/* Zero when your function gets it. A number that is not finite fails the call that asked for it. */
typedef struct TwDecision {
    /* As for networks, each motor goes half the way to its command plus noise, and stays within
     * -0.2 to 0.4. The hull turns (left - right) / 10 radians a step. */
    float left_motor, right_motor;
    float turret_rate; /* radians a step, clockwise; held to just under 0.1 either way */
    TwTrigger trigger; /* counts only in battles */
} TwDecision;

/* Called before each step, for each living tank of the crew. `memory` is that tank's own. */
typedef void TwCrewFunction(void *context, void *memory, const TwSenses *senses,
                            TwDecision *decision);

enum {
    TW_MAX_CREW_MEMORY = 1 << 20
};

typedef struct TwCrewDef {
    TwCrewFunction *decide; /* there is no default */
    void *context;
    size_t memory_size; /* bytes for each tank, zeroed at the start of each fight; 0 */
} TwCrewDef;

TW_API TwCrewDef tw_default_crew_def(void);

/* It can fight, battle, sit an exam and be the opponent in one. It has no genes to save. */
TW_API TwCrew *tw_crew_make(const TwCrewDef *def, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
