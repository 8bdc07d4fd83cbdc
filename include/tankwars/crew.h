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
 * no genes, and fight only in battles. Any name may end in parts, as "veteran+heavy+long" does. */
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

/* The whole crew as text, to keep in a store of your own or to send to another process. It is that
 * of a ".crew" file, and then what such a file leaves out: the name, a script, and the rules that
 * an export states. Returns its size with the final NUL, and writes it only if `capacity` is
 * enough. Returns 0 for a crew of your own, which has no text. */
TW_API size_t tw_crew_to_text(const TwCrew *crew, char *text, size_t capacity, TwError *error);

/* The way back, for tw_crew_close. It also takes the text of a ".crew" file, and that of any
 * earlier release. The limit is 16 MiB. */
TW_API TwCrew *tw_crew_from_text(const char *text, TwError *error);

/* Starts a run from copies of the crew, which is its champion. This is the form that the window
 * opens. The folder must be new or empty. A crew that was bred in battles, or has their senses,
 * breeds on by the last stage of the recipe "fighter" (or "squad" with mate_senses, or "reflex" for
 * such a vehicle), and any other by the default recipe. */
TW_API bool tw_crew_save_run(const TwCrew *crew, const char *folder, TwError *error);

/* Writes the C header of `tankwars export`. Its identifiers begin with `prefix`; NULL takes that
 * from the file's name. */
TW_API bool tw_crew_export(const TwCrew *crew, const char *path, const char *prefix, bool replace,
                           TwError *error);

/* ---- Builds and the zone. They count only in battles. ---- */

/* The tank that a crew brings. All zero is a medium hull with a cannon. */
typedef struct TwBuildDef {
    const char *hull; /* "medium", "scout" or "heavy"; NULL is the first */
    const char *gun;  /* "cannon", "long", "scatter" or "bouncer"; NULL is the first */
    /* The settings of these names. Each is 0 for the part's own number. Any other number makes the
     * tank custom: it can battle, but is never rated. The first five are multiples of a medium
     * hull's or a cannon's. */
    float hull_speed;              /* from 0.1 to 4 */
    float hull_armour, gun_reload; /* from 0.1 to 20 */
    float shell_speed;             /* from 0.1 to 8 */
    float shell_damage;            /* from 0.1 to 20 */
    float shell_reach;             /* from 5 to 3000 units */
    uint32_t shell_bounces;        /* up to 3 */
} TwBuildDef;

/* What a build comes to under the rules of a battle. */
typedef struct TwBodyView {
    const char *hull, *gun;
    bool custom;
    float speed;       /* what its motors are multiplied by on the ground */
    float armour;      /* the damage that destroys it */
    uint32_t reload;   /* steps from one shot to the next */
    float shell_speed; /* units a step */
    float damage;      /* of one shell; a cannon's does 1 */
    float reach;       /* how far a shell flies; 0 is until it strikes */
    uint32_t bounces;  /* of a shell, and of a vision ray */
} TwBodyView;

/* The setting `zone`: a circle round the middle of the arena. */
typedef enum TwZoneKind {
    TW_ZONE_NONE,
    TW_ZONE_RING, /* closes in, and hurts the tanks outside it */
    TW_ZONE_HILL, /* scores for a team that alone has a tank in it */
    TW_ZONE_KINDS /* how many there are */
} TwZoneKind;

/* The names in a build or a body that the library returns last as long as the program. */
TW_API TwBuildDef tw_crew_build(const TwCrew *crew);

/* Under the usual rules. */
TW_API TwBodyView tw_crew_body(const TwCrew *crew);

/* The zone that it was bred for, and is rated with. A battle has the zone of its own settings. */
TW_API TwZoneKind tw_crew_zone(const TwCrew *crew);

/* A copy of any crew with this build in place of its own, for tw_crew_close. To change one part or
 * number, start from tw_crew_build. Fails for an unknown part, or a number past its limit. */
TW_API TwCrew *tw_crew_refit(const TwCrew *crew, const TwBuildDef *build, TwError *error);

/* ---- A crew of your own ---- */

typedef struct TwShellView {
    bool flying;
    bool exploded; /* in this step */
    float x, y;
    float dx, dy; /* its direction, of length 1; a cannon's flies 3 units a step */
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
    uint32_t hits_left; /* its health, rounded up; 0: destroyed */
    uint32_t reload;    /* steps until it can fire */
    uint32_t shots, hits_dealt, kills;
    bool was_hit;  /* in the last step */
    float health;  /* the damage that it can still take */
    uint32_t held; /* its team's score: the steps in which that alone has held the hill */
    TwBodyView body;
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
    /* The parts of an observation that have these names in env.h. 0 in a classic fight. */
    float zone_sense[6], foe_sense[10];
} TwSenses;

typedef enum TwTrigger {
    TW_TRIGGER_AUTO, /* as networks do: fire when vision[2] or [3] meets an enemy in reach */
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

/* Called before each step, for each living tank of the crew. Many fights may be under way at
 * once, so keep what belongs to one in `memory`, which is that tank's own. policy.h has a function
 * that decides for all tanks in one call, and can sense more. */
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

/* It can fight, battle, sit an exam and be the opponent in one. It has no genes to save.
 * It has a medium hull and a cannon, until tw_crew_refit gives it others. */
TW_API TwCrew *tw_crew_make(const TwCrewDef *def, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
