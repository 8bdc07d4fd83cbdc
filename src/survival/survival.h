/* Evolution without generations: a crowd in one arena, with a birth for every death. It plays the
 * battle rules, one lane wide, with every tank in a team of its own. */
#ifndef TW_SURVIVAL_SURVIVAL_H
#define TW_SURVIVAL_SURVIVAL_H

#include "bots/crew_debug.h"
#include "survival/crowd.h"

typedef struct TwSurvival TwSurvival;

/* Takes over the crowd, new or stored. A new one gets its founders. */
TwSurvival *tw_survival_create(TwCrowd *crowd);
TwSurvival *tw_survival_copy(const TwSurvival *survival);
void tw_survival_destroy(TwSurvival *survival);

void tw_survival_step(TwSurvival *survival);

/* The pointer lasts as long as the survival. */
const TwCrowd *tw_survival_crowd(const TwSurvival *survival);

/* The same, with the state of every tank filled in: fit to be stored. */
const TwCrowd *tw_survival_settle(TwSurvival *survival);

/* Poses and shells, with a tank for each slot. Its step wraps round, and its health is 0 for
 * an empty slot and otherwise follows the energy. The pointer lasts until the
 * settings change. */
const TwBattleFrame *tw_survival_frame(const TwSurvival *survival);

/* Of a living tank. */
void tw_survival_crew_debug(const TwSurvival *survival, uint32_t slot, TwCrewDebug *debug);

typedef struct TwLifeEvent {
    bool death; /* else an arrival: a founder, a birth or a guest */
    uint32_t slot;
    TwPose pose;
    TwLife life;
    bool pooled;    /* of a death: it joined the pool */
    bool dismissed; /* of a death: it was a guest, and had energy left */
} TwLifeEvent;

/* What the last call that changed the crowd brought about, deaths first: tw_survival_create, _step,
 * _release or _dismiss. */
const TwLifeEvent *tw_survival_events(const TwSurvival *survival, uint32_t *count);

/* A guest lives by the same rules and sensor ranges, beside the crowd, and is not replaced when it
 * dies. With no crew it is a player's tank. Returns its slot; TW_NOBODY if there is no slot or no
 * spot. */
uint32_t tw_survival_release(TwSurvival *survival, const TwCrew *crew, const char *name,
                             TwError *error);

/* Ends the life of a guest at once. It does not join the pool. */
void tw_survival_dismiss(TwSurvival *survival, uint32_t slot);

/* Orders for a player's tank. They hold until the next call, or its death. */
void tw_survival_command(TwSurvival *survival, uint32_t slot, TwOrders orders);

/* From the next step on. Refuses another arena, number of tanks or shape of network. */
bool tw_survival_change(TwSurvival *survival, const TwSettings *settings, TwError *error);

#endif
