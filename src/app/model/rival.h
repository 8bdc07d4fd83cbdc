/* The fair rival: the generation of a run that matches a player's rating. */
#ifndef TW_APP_MODEL_RIVAL_H
#define TW_APP_MODEL_RIVAL_H

#include "evolve/state.h"

typedef enum TwRivalFit {
    TW_RIVAL_UNRATED,   /* the run has had no battle exam, so this is its latest */
    TW_RIVAL_EVEN,      /* the first to reach the player's rating */
    TW_RIVAL_WEAKEST,   /* its first exam is above the player already */
    TW_RIVAL_BUILTIN,   /* far above, as after breeding from a card; a built-in crew takes its place
                         */
    TW_RIVAL_STRONGEST, /* no exam reaches the player */
} TwRivalFit;

typedef struct TwRival {
    TwRivalFit fit;
    uint32_t generation;
    /* 0 if it is unrated. An even rival has the player's own, however far its champion is from
     * that: wins and losses then move the player alike, and so come equally often. */
    float rating;
    const char *builtin; /* the name of that crew, or NULL */
} TwRival;

TwRival tw_rival_for(const TwEvolution *evolution, float rating);

#endif
