/* Replays of an environment's battles, and the game's window on one of them.
 *
 * Both begin with the slot's present battle if that has had no step, and else with its next. So
 * they do after tw_env_restore. They change no result, but tw_env_step then allocates. A copy of an
 * environment has neither, and nor do classic fights.
 */
#ifndef TANKWARS_WATCH_H
#define TANKWARS_WATCH_H

#include "tankwars/env.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Starts to record a slot, or stops and forgets what it has recorded. Any number of slots can be
 * recorded. A replay ends after 2,000,000 steps or 256 MiB. */
TW_API bool tw_env_record(TwEnv *env, uint32_t slot, bool on, TwError *error);

/* Saves the slot's latest battle that has had a step, as far as it has come. So one that has ended
 * can be saved until the first step of the next. The name must end in ".twr", and a file that
 * exists is refused unless `replace` is set. */
TW_API bool tw_env_save_replay(TwEnv *env, uint32_t slot, const char *path, bool replace,
                               TwError *error);

/* Shows a slot live, in place of any that was shown. It starts the program that the environment
 * variable TANKWARS_PROGRAM names, or else `tankwars` from PATH.
 *
 * Each tw_env_step then waits until the window wants that step: twenty times a second, not while it
 * is paused, and not while it shows a result or a countdown. The wait heeds interrupt.h.
 *
 * `person` is -1, or the tank that the user of the window drives, overruling its crew or your
 * actions. Once that user has closed the window, steps go on without it; but with a person they
 * fail, and nothing moves, until you call this or tw_env_close_window. */
TW_API bool tw_env_open_window(TwEnv *env, uint32_t slot, int32_t person, TwError *error);

/* tw_env_close does this too. */
TW_API void tw_env_close_window(TwEnv *env);

/* Whether a window was opened, and a step has since found that its user closed it. */
TW_API bool tw_env_window_was_closed(const TwEnv *env);

#ifdef __cplusplus
}
#endif

#endif
