/* What a frame of each screen costs while evolution runs flat out, for `bench`. */
#ifndef TW_BENCH_FRAME_COSTS_H
#define TW_BENCH_FRAME_COSTS_H

#include "cli/command.h"
#include "cli/json.h"

enum {
    TW_MOST_FRAME_COSTS = 26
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

/* The more `seconds`, the more frames. It needs no display. */
bool tw_measure_frames(const TwArguments *arguments, double seconds, TwFrameCosts *costs,
                       TwError *error);
void tw_describe_frames(TwJson *json, const TwFrameCosts *costs);
void tw_print_frames(const TwFrameCosts *costs);

#endif
