/* What the user has chosen in the workshop, and the run does not have yet. */
#ifndef TW_APP_MODEL_DRAFT_H
#define TW_APP_MODEL_DRAFT_H

#include "app/model/fitting.h"
#include "app/model/session.h"
#include "store/assignment.h"

/* {0} changes nothing. Its functions take the run, and mean its next generation. */
typedef struct TwDraft {
    TwFitting fitting;
    TwPick zone;
    TwPick self_play; /* 0 or 1 */
    TwCrew *joining;  /* the sparring partners that are to come */
    size_t joining_count, joining_capacity;
    char leaving[TW_MAX_FOES][TW_NAME_MAX]; /* and the run's names of those that are to go */
    uint32_t leaving_count;
    bool leaves_team; /* of a bout, which had taken the place of them all */
    bool moves;       /* to `arenas`, or with none to ever new ones */
    TwArena arenas[TW_MAX_MIX];
    uint32_t arena_count;
} TwDraft;

void tw_draft_clear(TwDraft *draft);
bool tw_draft_is_empty(const TwDraft *draft);

/* Forgets each choice that the run has by now. */
void tw_draft_settle(TwDraft *draft, const TwEvolution *run);

/* The sparring partners of a generation, each once. Returns how many. */
uint32_t tw_partners_at(const TwRecipe *recipe, uint32_t generation,
                        const TwCrew *partners[TW_MAX_FOES]);

/* Likewise its arenas; none if they are ever new. */
uint32_t tw_arenas_at(const TwRecipe *recipe, uint32_t generation,
                      const TwArena *arenas[TW_MAX_MIX]);

bool tw_draft_self_play(const TwDraft *draft, const TwEvolution *run);

/* For one of the run's partners. */
bool tw_draft_drops(const TwDraft *draft, const TwCrew *partner);
void tw_draft_flip_partner(TwDraft *draft, const TwCrew *partner);

bool tw_draft_add_partner(TwDraft *draft, const TwEvolution *run, const TwCrew *crew,
                          TwError *error);
void tw_draft_take_back_partner(TwDraft *draft, size_t index);

/* Goes back to the partners, the rules, the zone and the arenas from before the foe team. */
void tw_draft_leave_team(TwDraft *draft, const TwEvolution *run);

/* As tw_arenas_at, with the draft. */
uint32_t tw_draft_arenas(const TwDraft *draft, const TwEvolution *run,
                         const TwArena *arenas[TW_MAX_MIX]);

/* Takes it out if it is among them, and else adds it. */
bool tw_draft_flip_arena(TwDraft *draft, const TwEvolution *run, const TwArena *arena,
                         TwError *error);

/* Such as "Heavy hull, with Ace, in maze". */
TwFormatted tw_draft_words(const TwDraft *draft, const TwEvolution *run);

/* Makes it one change to the session's run, or raises an alarm. */
bool tw_draft_apply(const TwDraft *draft, TwSession *session);

#endif
