/* The playback of a whole generation as ghosts. Each fights its own copy of one training battle,
 * from the same start. The best of those that selection favours light up, and gather at the start
 * again. */
#ifndef TW_APP_PLAYBACK_BROOD_H
#define TW_APP_PLAYBACK_BROOD_H

#include "app/playback/playback.h"
#include "battle/battle.h"
#include "evolve/trial.h"

enum {
    TW_MAX_GHOSTS = 128,
    TW_LIT_GHOSTS = 6,
    TW_GHOST_SPEED = 4, /* steps of its battle in one of the playback, which is a moment */
    TW_MOST_MOMENTS = 110,
    /* The playback's steps, after the battles are left, at which things happen. */
    TW_BROOD_LIT = 10,
    TW_BROOD_GATHERS = 50,
    TW_BROOD_ENDS = 72,
};

typedef struct TwGhostTank {
    TwPose pose;
    float health; /* as a share of its armour */
    uint32_t hits;
    TwShell shells[TW_MAX_SHELLS];
} TwGhostTank;

typedef enum TwGhostFate {
    TW_GHOST_FIGHTS,
    TW_GHOST_WON,
    TW_GHOST_OUT, /* it was destroyed, or lost otherwise */
    TW_GHOST_FATES,
} TwGhostFate;

typedef struct TwGhost {
    uint32_t place;
    bool favoured;    /* selection moves the next generation towards it */
    TwGhostFate fate; /* from the moment `decided` on */
    uint32_t decided;
    float merit;        /* of what is shown of its battle */
    TwGhostTank *tanks; /* all of its battle, moment after moment; its own is the first */
} TwGhost;

/* The battle that all ghosts get. */
typedef struct TwBroodBattle {
    TwArena arena;
    TwBattleDef def;
    uint32_t generation; /* that was scored on it */
    uint32_t own, foe;   /* how many of the first tanks are the ghost's; the first enemy */
    TwThing zones[TW_MOST_MOMENTS + 1]; /* the ring or the hill; with neither, of no radius */
    TwEntry entries[TW_MAX_TANKS];
    TwCrew *crews;  /* for those entries */
    TwBattle *host; /* which they take turns in */
} TwBroodBattle;

typedef struct TwBrood {
    TwPlayback playback;   /* `last` is -1 until all ghosts have been played */
    TwEvolution evolution; /* its own copy */
    TwGeneration generation;
    TwTrial trial;
    TwBroodBattle battle;
    TwBody bodies[TW_MAX_TANKS];
    TwInk ink;
    uint32_t count, played, lit;
    uint32_t flown;                /* the moment at which the battles are left */
    TwGhost ghosts[TW_MAX_GHOSTS]; /* once played, the lit ones first, and all by merit */
    TwGhostTank *moments;          /* that they point into */
    bool has_elders;               /* it follows a generation whose lit ghosts were shown */
} TwBrood;

TwBrood *tw_brood_create(void);
void tw_brood_destroy(TwBrood *brood);

/* Takes up the latest generation of a run of battles, which must always be the same run. It gets
 * one of its own battles, or else, with `rematch`, that of the generation shown before. */
void tw_brood_start(TwBrood *brood, const TwEvolution *evolution, TwInk ink, bool rematch);

/* The steps that have been shown since the battles were left; negative before that. */
int64_t tw_brood_since_flown(const TwBrood *brood);

/* All tanks of a ghost's battle. They stand still once that is decided. */
const TwGhostTank *tw_ghost_tanks(const TwBrood *brood, const TwGhost *ghost, uint32_t moment);

static inline TwGhostFate tw_ghost_fate(const TwGhost *ghost, uint32_t moment) {
    return moment < ghost->decided ? TW_GHOST_FIGHTS : ghost->fate;
}

/* How many ghosts have met that fate by the shown step. */
uint32_t tw_brood_tally(const TwBrood *brood, TwGhostFate fate);

/* app/playback/brood_view.c */
const char *tw_brood_foe(const TwBrood *brood);
void tw_brood_draw(const TwPlayback *playback, const TwSurface *surface,
                   const TwOverlays *overlays);

#endif
