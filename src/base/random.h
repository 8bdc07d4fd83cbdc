/* Random numbers that are the same bits on every machine. */
#ifndef TW_BASE_RANDOM_H
#define TW_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* What a stream is for. The values are part of the rules: add to the end. */
typedef enum TwPurpose {
    TW_FOR_FOUNDERS,
    TW_FOR_BREEDING,
    TW_FOR_FIGHT,
    TW_FOR_RECORDING,
    TW_FOR_PLAYOFF,
    TW_FOR_EXAM,
    TW_FOR_RUN_EXAM,
    TW_FOR_START,
    TW_FOR_NOISE,
    TW_FOR_SHOW,    /* fights that are only watched or traced */
    TW_FOR_EFFECTS, /* sparks and smoke */
    TW_FOR_ISLANDS, /* the play-off between them */
    TW_FOR_ARENA,
    TW_FOR_BATTLE,  /* those of `battle` and `tournament`, which no run trains on */
    TW_FOR_CHOICES, /* of scripted crews */
    TW_FOR_BIRTH,   /* in survival: the genes and the noise of one life */
    TW_FOR_SPOTS,   /* and where the births of one step appear */
    TW_FOR_FOE,
    TW_FOR_EXPLOITER,
    TW_FOR_BATTLE_EXAM,
    TW_FOR_RESTART, /* in an environment: the later fights of a slot, and its arenas */
    TW_FOR_BOUT,
    TW_FOR_CHALLENGE,
} TwPurpose;

/* Names one stream. It is all that a fight needs to happen again. */
uint64_t tw_random_key(uint64_t seed, TwPurpose purpose, uint32_t generation, uint32_t index);

/* SplitMix64. Start one as (TwRandom){key}, and draw once per statement: C does not fix the order
 * of two calls in one expression. */
typedef struct TwRandom {
    uint64_t state;
} TwRandom;

uint64_t tw_random_bits(TwRandom *random);

/* A whole number in [0, bound). */
uint32_t tw_random_below(TwRandom *random, uint32_t bound);

/* In [low, high). */
float tw_random_uniform(TwRandom *random, float low, float high);

/* In [low, high), with every ratio as likely as any other of its size. */
float tw_random_log_uniform(TwRandom *random, float low, float high);

/* Mean 0, standard deviation 1. */
float tw_random_gaussian(TwRandom *random);
/* The same numbers as that many calls give, but sooner. */
void tw_random_gaussians(TwRandom *random, float *values, size_t count);

#endif
