/* What a frame of each screen costs while evolution runs flat out, for `bench`. */
#ifndef TW_BENCH_FRAME_COSTS_H
#define TW_BENCH_FRAME_COSTS_H

#include "recipe/recipe.h"
#include "sim/engine.h"

enum {
    TW_MOST_FRAME_COSTS = 27,
    TW_FRAME_WIDTH = 1280,
    TW_FRAME_HEIGHT = 720,
    TW_FRAME_RATE = 60,
};

/* Milliseconds of the drawing thread's CPU time. */
typedef struct TwFrameTime {
    double median, p99;
} TwFrameTime;

typedef struct TwFrameCost {
    const char *screen;
    TwFrameTime build; /* news from the trainer, the shown fights, widgets and the list of draws */
    TwFrameTime paint; /* from that list to pixels */
} TwFrameCost;

typedef struct TwFrameCosts {
    TwFrameCost rows[TW_MOST_FRAME_COSTS];
    uint32_t count; /* 0 in a build without the window */
    uint32_t frames;
} TwFrameCosts;

typedef struct TwFrameDef {
    const TwRecipe *recipe;
    uint64_t seed;
    TwEngineDef engine;
    double seconds; /* the more, the more frames */
} TwFrameDef;

/* It needs no display. */
bool tw_measure_frames(const TwFrameDef *asked, TwFrameCosts *costs, TwError *error);

#endif
