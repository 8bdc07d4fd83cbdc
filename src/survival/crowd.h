/* The whole state of a survival run. Its future follows from this alone, bit for bit. */
#ifndef TW_SURVIVAL_CROWD_H
#define TW_SURVIVAL_CROWD_H

#include "sim/crew.h"
#include "sim/tank_state.h"
#include "survival/census.h"
#include "survival/gene_pool.h"

#define TW_MAX_SURVIVAL_STEPS UINT64_C(1000000000000)

enum {
    TW_MAX_GUESTS = 8
};

typedef struct TwIndividual {
    bool alive; /* else the slot is empty, and the rest means nothing */
    TwLife life;
    char name[TW_NAME_MAX]; /* of a guest */
    TwCrew crew;
    float energy;
    TwPoint recent_place; /* trails behind it: where it has been of late */
    TwTankState tank;     /* up to date only after tw_survival_settle */
} TwIndividual;

/* A plain value, of several megabytes. */
typedef struct TwCrowd {
    uint64_t seed;
    TwSettings settings;
    TwArena arena;
    uint64_t steps;
    uint64_t arrivals; /* the last id that was given out */
    uint64_t births;   /* founders and guests are not born */
    uint32_t founded;  /* founders who have found a spot */
    /* The first settings.rules.tanks are the crowd's own: an empty one is a birth that waits for a
     * free spot. The guests' follow. */
    TwIndividual slots[TW_MAX_TANKS];
    TwGenePool pool;
    TwCensus census;
} TwCrowd;

/* With no tanks yet. The settings must have passed tw_settings_check. Release it with free(). */
TwCrowd *tw_crowd_create(const TwSettings *settings, const TwArena *arena, uint64_t seed);

/* The crowd's own and the guests'. */
uint32_t tw_crowd_slots(const TwCrowd *crowd);

/* Names the stream of one life's genes and noise. */
uint64_t tw_crowd_key(const TwCrowd *crowd, uint64_t id);

/* The births that wait for a free spot. */
uint32_t tw_crowd_waiting(const TwCrowd *crowd);

/* A slot, or TW_NOBODY. Guests are never the eldest. */
uint32_t tw_crowd_eldest(const TwCrowd *crowd);
uint32_t tw_crowd_find(const TwCrowd *crowd, uint64_t id);

/* Founders who still live count with their age. */
TwLifeMeans tw_crowd_founders(const TwCrowd *crowd);

/* The crew that has lived longest, in the pool or still alive; NULL if there is nobody. */
const TwCrew *tw_crowd_best(const TwCrowd *crowd);

/* Whether a guest's genes join the pool when it dies: they must be of the crowd's shape. */
bool tw_crowd_breeds_with(const TwCrowd *crowd, const TwCrew *crew);

#endif
