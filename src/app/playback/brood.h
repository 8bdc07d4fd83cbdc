/* The playback of a whole generation as ghosts. They fan out from one start towards a target, those
 * that selection favours light up, and these gather at the start again. */
#ifndef TW_APP_PLAYBACK_BROOD_H
#define TW_APP_PLAYBACK_BROOD_H

#include "app/playback/playback.h"
#include "battle/battle.h"
#include "evolve/trial.h"

enum {
    TW_MAX_GHOSTS = 128,
    TW_LIT_GHOSTS = 8,
    TW_GHOST_SPEED = 4, /* steps of its battle in one of the playback */
    /* The playback's steps at which things happen. */
    TW_BROOD_FLOWN = 48,
    TW_BROOD_LIT = 58,
    TW_BROOD_GATHERS = 78,
    TW_BROOD_ENDS = 98,
};

typedef struct TwGhostMoment {
    TwPose pose;
    TwShell shells[TW_MAX_SHELLS];
    uint32_t hits; /* on the target, so far */
} TwGhostMoment;

typedef struct TwGhost {
    uint32_t place, island;
    float
        lead; /* the points that its driver got in training, less those of its twin if it has one */
    float favour; /* from 0, for one that selection turns away from, to 1 */
    TwGhostMoment moments[TW_BROOD_FLOWN + 1];
} TwGhost;

typedef struct TwBrood {
    TwPlayback playback;   /* `last` is -1 until all ghosts have been played */
    TwEvolution evolution; /* its own copy */
    TwGeneration generation;
    TwTrial trial;
    TwArena pen;
    TwCrew target;
    TwPose starts[2]; /* of every ghost, and of the target */
    TwBattle *battle; /* which they take turns in */
    TwBody body;
    TwInk ink;
    bool has_twins;
    uint32_t count, played;
    TwGhost ghosts[TW_MAX_GHOSTS]; /* the most favoured first */
    uint32_t elder_count;
    TwGhost elders[TW_LIT_GHOSTS]; /* that were lit in the generation shown before */
} TwBrood;

TwBrood *tw_brood_create(void);
void tw_brood_destroy(TwBrood *brood);

/* Takes up the latest generation of a run of battles, which must always be the same run. */
void tw_brood_start(TwBrood *brood, const TwEvolution *evolution, TwInk ink);

/* How many of the first ghosts light up. */
uint32_t tw_brood_lit(const TwBrood *brood);

/* app/playback/brood_view.c */
void tw_brood_draw(const TwPlayback *playback, const TwSurface *surface,
                   const TwOverlays *overlays);

#endif
