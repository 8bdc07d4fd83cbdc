/* What gives the trainer its turns, and breeds its generations. breeder_thread.c does both on a
 * thread of low priority. On the web page, breeder_page.c gives the turns on the page's own thread,
 * and has the generations bred by workers. */
#ifndef TW_RUN_BREEDER_H
#define TW_RUN_BREEDER_H

#include "run/run.h"

typedef struct TwBreeder TwBreeder;

/* Does one thing. Returns when the next turn is due by tw_clock_now, which may be INFINITY. */
typedef double TwTurn(void *context);

/* Whether the thread that takes the turns is the one that draws. */
extern const bool TW_TURNS_HOLD_UP_FRAMES;

/* The first turn comes after tw_breeder_wake. */
TwBreeder *tw_breeder_start(TwTurn *turn, void *context, const TwEngineDef *engine, TwError *error);

/* Lets the present turn end, and frees the breeder. */
void tw_breeder_stop(TwBreeder *breeder);

/* Makes a turn due now. */
void tw_breeder_wake(TwBreeder *breeder);

/* Returns once `done` holds, which turns must bring about without breeding. */
void tw_breeder_await(TwBreeder *breeder, bool (*done)(void *context));

/* While set, its stepper waits for no generation. */
void tw_breeder_interrupt(TwBreeder *breeder, bool interrupted);

/* For use within turns. If it has no generation yet, a turn comes when it has. */
TwStepper tw_breeder_stepper(TwBreeder *breeder);

/* Within a turn: drops what has been bred ahead. It must be called before the stepper is given
 * anything but the evolution that it last had, as it left that. */
void tw_breeder_forget(TwBreeder *breeder);

#endif
