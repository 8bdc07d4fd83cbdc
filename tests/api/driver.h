/* What test_export_battles.c hands to driver.in. */
#ifndef TW_TESTS_DRIVER_H
#define TW_TESTS_DRIVER_H

#include <stdio.h>

#include "tankwars/fight.h"

enum {
    MOST_EDGES = 64,
    MOST_OTHERS = 8,
};

/* What a game knows of a tank's battle, beside its observation. */
typedef struct Scene {
    int edge_count, other_count;
    TwWallEdge edges[MOST_EDGES];
    TwBodyView others[MOST_OTHERS]; /* in the order of the observation */
    float medium_hits;
    const TwZoneView *zone;
    int seat;
    FILE *trace; /* NULL, or where the step goes as a line of JSON, for engines.sh */
} Scene;

/* Vision rays that met an enemy, in the game or when cast as the header says. */
typedef struct Tally {
    unsigned rays, bounced, different;
} Tally;

/* `memory` starts as zeros. Returns how many of the two ways to ask say that the gun was to fire
 * in the step just played: the last orders, and crew_step. */
typedef int Drive(void *memory, const float *seen, const Scene *scene, float *action, Tally *tally);

#endif
