/* Tank Wars as a library. This header includes all the others, and they are the manual:
 *
 *   crew.h      open, refit, save and export crews, and make one from a function of your own
 *   fight.h     step a classic fight or a battle, and look at it
 *   env.h       step many of them together, through arrays
 *   watch.h     record their replays, and show one live in the game's window
 *   policy.h    make a crew of a function that acts in such an environment
 *   exam.h      score one crew over many fights
 *   training.h  evolve crews in a run folder, by the recipe's fitness or your own
 *   scorer.h    score batches of genomes for an optimiser of your own
 *   interrupt.h stop a long call
 *
 * Take a definition from its tw_default_..._def() and change what you need: later versions may add
 * fields. A call that returns false or NULL fills in the TwError, which may be NULL. Strings are
 * UTF-8, and the locale does not matter. The library copies what it keeps, so your strings, arrays
 * and crews can go after the call; only the context of a callback must last.
 *
 * One thread at a time may use an object; different objects are independent, and threads may share
 * a crew. Callbacks run on the thread that called the library. They must return (no exceptions, no
 * longjmp), and must not close the object that is calling them. A forked child may use and close
 * its copy of any object that was not in a call at the fork, but must leave a training alone.
 *
 * Running out of memory ends the process. So that a seed gives the same bits everywhere, leave the
 * floating-point mode as C sets it: round to nearest, and no flush to zero.
 */
#ifndef TANKWARS_TANKWARS_H
#define TANKWARS_TANKWARS_H

#include "tankwars/crew.h"
#include "tankwars/env.h"
#include "tankwars/exam.h"
#include "tankwars/fight.h"
#include "tankwars/interrupt.h"
#include "tankwars/policy.h"
#include "tankwars/scorer.h"
#include "tankwars/training.h"
#include "tankwars/version.h"
#include "tankwars/watch.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The TW_VERSION of the library that is running. */
TW_API const char *tw_version(void);

#ifdef __cplusplus
}
#endif

#endif
