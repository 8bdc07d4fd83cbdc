/* The record of one tank of a crowd, living or dead. */
#ifndef TW_SURVIVAL_LIFE_H
#define TW_SURVIVAL_LIFE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TW_ANCESTORS = 14, /* 2 parents, 4 grandparents and 8 great-grandparents */
};

typedef enum TwOrigin {
    TW_ORIGIN_FOUNDER,
    TW_ORIGIN_BORN,
    TW_ORIGIN_GUEST,  /* a crew that was released among them */
    TW_ORIGIN_PLAYER, /* a guest that takes its orders from outside */
} TwOrigin;

/* What drains energy. */
typedef enum TwDrain {
    TW_DRAIN_LIVING,
    TW_DRAIN_IDLING,
    TW_DRAIN_COLLISIONS,
    TW_DRAIN_SHELLS,
    TW_DRAINS,
} TwDrain;

/* What a life has come to so far, or several added up. */
typedef struct TwLifeTotals {
    uint64_t steps;      /* alive: the fitness */
    uint64_t collisions; /* steps in which a wall or a tank blocked its move */
    double distance;
} TwLifeTotals;

typedef struct TwAncestor {
    uint64_t id; /* 0: there was none */
    uint64_t family;
    uint64_t lifetime;
} TwAncestor;

typedef struct TwLife {
    uint64_t id; /* from 1, in order of arrival */
    TwOrigin origin;
    /* A family is named by the id of its first member, and passes down from the mother. */
    uint64_t family;
    uint32_t generation;        /* one more than its mother's; 0 with no parents */
    uint32_t family_generation; /* that of the first of its family */
    uint64_t founder;           /* at the head of its line of mothers */
    uint64_t born;              /* the step */
    TwLifeTotals totals;
    float drained[TW_DRAINS];
    /* The mother is 0 and the father 1. Those of ancestor i are 2i + 2 and 2i + 3. */
    TwAncestor ancestors[TW_ANCESTORS];
} TwLife;

/* `father` may be NULL, and so may both. */
TwLife tw_life_begin(uint64_t id, TwOrigin origin, uint64_t step, const TwLife *mother,
                     const TwLife *father);

/* Whether it is one of the crowd, and not a guest. */
bool tw_life_is_native(const TwLife *life);

/* What has taken most of its energy: of the dead, the cause. */
TwDrain tw_life_chief_drain(const TwLife *life);

/* "age", "idling", "collisions" or "shells". */
const char *tw_drain_name(TwDrain drain);

void tw_life_totals_add(TwLifeTotals *sum, TwLifeTotals more);

/* Means over some lives. All 0 if there are none. */
typedef struct TwLifeMeans {
    uint64_t lives;
    double lifetime, distance;
    double distance_per_minute, collisions_per_minute; /* at normal speed */
} TwLifeMeans;

TwLifeMeans tw_life_means(TwLifeTotals sum, uint64_t lives);

#endif
