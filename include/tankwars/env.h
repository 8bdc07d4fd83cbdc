/* Many battles or classic fights that you step together, through arrays. crew.h gives the units.
 *
 * Each fight has a slot, in which the next one starts when it ends. A seat is a tank that you
 * drive. Arrays go slot by slot, and within a slot seat by seat, in the order of the tanks.
 *
 * What happens in a slot depends on its number, the seed and your actions there, and not on the
 * number of slots or threads. Its first fight is the one that tw_fight_open gives for that number.
 */
#ifndef TANKWARS_ENV_H
#define TANKWARS_ENV_H

#include "tankwars/fight.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TwEnv TwEnv;

enum {
    /* An action is the left motor, the right motor and the turret rate of a TwDecision, and then
     * the trigger, which acts after the move: above 0.5 fires, -0.5 or less holds fire, and the
     * rest fires if vision[2] or vision[3] meets an enemy within the gun's reach. Classic fights
     * ignore the trigger. */
    TW_ACTION_SIZE = 4,
    TW_MAX_ENV_SLOTS = 16384,
    TW_MAX_ENV_TANKS = 65536, /* in all slots together */
    TW_MAX_ENV_ARENAS = 256,
};

/* A seat's reward for a step is the sum of these, each times how much of it the step brought. */
typedef struct TwEnvRewards {
    /* 0.1 and -0.1, for damage in hits of a cannon. That from the ring and from the tank's own
     * shells is taken too. */
    float hit_dealt, hit_taken;
    /* 1 and -1, when one team is left or the hill is won; nothing is paid when time runs out. */
    float win, loss;
    float steering, aiming; /* the classic rewards; 1 each in classic fights, and 0 in battles */
    float hill;             /* 0, for each step in which the seat's team alone holds the hill */
} TwEnvRewards;

typedef struct TwEnvDef {
    TwFightKind kind;
    uint32_t slots; /* 1 */
    /* As in a TwFightDef, but the tanks of a NULL crew are your seats. There must be one. */
    const TwCrew *const *crews;
    size_t crew_count;
    uint32_t team_size; /* 1 */
    const char *arena;  /* a built-in name or a file; "maze" */
    /* Unless it is 0, each reset makes so many arenas from its seed, in place of `arena`. Slot s
     * plays in arena s, modulo their number. For full speed, give each arena 16 slots or more. */
    uint32_t generated_arenas;
    const char *const *settings; /* as in a TwFightDef */
    size_t setting_count;
    uint32_t max_steps; /* unless it is 0, time is up after so many steps at the latest */

    /* The parts of an observation, in the order wanted. A destroyed tank observes only zeros.
     *
     *   proximity, vision, vision_noise   6 each, as in TwSenses
     *   distances  12   along the proximity rays, then along the vision rays to an enemy; the range
     *                   of the ray if it meets nothing
     *   pose        4   x, y, heading, turret
     *   motors      4   left, right, turret rate, and 1 if the last move was refused
     *
     * Only in battles:
     *
     *   battle_senses 12, tracking 12, own_motion 4, trigger 2, mate_senses 6
     *                   what networks with that setting read: the driver, then the gunner
     *   zone_sense  6   the way to the zone's centre along the hull, how far outside the zone the
     *                   tank is (from -1 to 1, in 25 units), and the way to the left; then the same
     *                   for the gun. The way has length 1, or less within 8 units. 0 with no zone.
     *   foe_sense  10   the speed, armour, shell speed, shortness of reach and bounces of the last
     *                   enemy seen, each from -1 to 1, and 0 for a medium hull with a cannon; twice
     *   health      4   hits left, steps until it can fire, and the direction (x, y) from which it
     *                   was hit in the last step, or 0, 0
     *   others     21   for each other tank, seen or not: 1 if it is an enemy, its hits left, its
     *                   pose, and for each of 3 shells: 1 if it flies, x, y, dx, dy
     *
     * The default is proximity and vision; in battles also battle_senses, tracking, own_motion and
     * trigger, which is all that the crew "ace" has. A zone adds nothing to it. */
    const char *const *observation;
    size_t part_count;

    /* If set, motors are multiplied by 0.4 and the turret rate by 0.1, so that -1 to 1 suits all.
     */
    bool unit_actions;
    TwEnvRewards rewards;
    uint32_t threads; /* 0: one for each 2048 tanks, but no more than there are cores */
    /* NULL, or one for each crew, of which only those of the NULL crews are read: the builds of
     * your seats. Other crews bring their own, and the settings overrule both. */
    const TwBuildDef *seat_builds;
    const uint32_t *team_sizes; /* NULL, or one for each crew, in place of team_size */
    /* Unless it is 0, `crews` has so many rows of crew_count crews, and slot s plays with row s,
     * modulo their number. All rows have NULL in the same places. For full speed, give each shape
     * of network 16 slots or more in each arena. */
    uint32_t lineups;
} TwEnvDef;

/* Where results go. Any may be NULL. */
typedef struct TwEnvArrays {
    float *observations; /* tw_env_observation_size for each seat */
    bool *alive;         /* for each seat, at the moment of its observation */
    float *rewards;      /* for each seat */
    bool *terminated;    /* for each slot: at most one team is left, or the hill is won */
    bool *truncated;     /* for each slot: the time is up */
    int32_t *winners;    /* for each slot, as tw_fight_winner */
    /* If NULL, a step that ends a fight gives its last observations. The next step ignores that
     * slot's actions, and gives the first observations of a new fight, with no reward.
     * Else the new fight starts at once, and the last observations go into that slot's rows here.
     */
    float *final_observations;
    TwEnding *endings; /* for each slot: how its fight has just ended */
} TwEnvArrays;

TW_API TwEnvDef tw_default_env_def(TwFightKind kind);
TW_API TwEnv *tw_env_open(const TwEnvDef *def, TwError *error);

/* Takes NULL too. */
TW_API void tw_env_close(TwEnv *env);

/* Of one slot. */
TW_API uint32_t tw_env_seat_count(const TwEnv *env);

/* Floats for each seat. */
TW_API uint32_t tw_env_observation_size(const TwEnv *env);

/* The name of a part of the observation, or NULL if there is none. `size` gets its floats. */
TW_API const char *tw_env_part(const TwEnv *env, uint32_t part, uint32_t *size);

/* Starts the first fight of every slot. Call it before the first step. */
TW_API bool tw_env_reset(TwEnv *env, uint64_t seed, const TwEnvArrays *arrays, TwError *error);

/* The same with a seed for each slot, on which that slot's fights then depend in place of its
 * number. So does the side on which it starts. Generated arena a comes from seeds[a]. */
TW_API bool tw_env_reset_each(TwEnv *env, const uint64_t *seeds, const TwEnvArrays *arrays,
                              TwError *error);

/* Takes TW_ACTION_SIZE floats for each seat, and allocates nothing. If one is not finite, or a crew
 * of your own gives bad commands, nothing moves. */
TW_API bool tw_env_step(TwEnv *env, const float *actions, const TwEnvArrays *arrays,
                        TwError *error);

/* Another environment, which goes on as this one would, with the same bits. The two share their
 * crews' functions and contexts, and nothing else that changes: they may be used on different
 * threads, and closed in any order. */
TW_API TwEnv *tw_env_copy(TwEnv *env, TwError *error);

/* All that changes in an environment, with the memory of crews of your own, as `size` bytes. They
 * last until the next call of this function. */
TW_API const void *tw_env_save(TwEnv *env, size_t *size, TwError *error);

/* Goes back to a saved state, and gives its observations and pending endings again, with no reward.
 * The state may come from another environment, process or machine, if that had the same version of
 * the library, and a definition that differed at most in threads, rewards and unit_actions. Any
 * other state is refused, as is a damaged one, and nothing then changes. The checksum is no guard
 * against forgery, so restore only what you trust. */
TW_API bool tw_env_restore(TwEnv *env, const void *state, size_t size, const TwEnvArrays *arrays,
                           TwError *error);

/* For looking at a slot, after a reset. The result lasts until the next call of the same function.
 * NULL if there is no such thing. The first four edges are the outer wall. */
TW_API const TwTankView *tw_env_tank(TwEnv *env, uint32_t slot, uint32_t tank);
TW_API const TwWallEdge *tw_env_edge(TwEnv *env, uint32_t slot, uint32_t edge);
TW_API const TwZoneView *tw_env_zone(TwEnv *env, uint32_t slot);

#ifdef __cplusplus
}
#endif

#endif
