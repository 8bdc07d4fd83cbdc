/* Bringing another data folder into this one. Nothing is overwritten, and nothing added twice. */
#ifndef TW_APP_MODEL_BACKUP_H
#define TW_APP_MODEL_BACKUP_H

#include "app/model/garage.h"

/* Whether the folder is laid out as a data folder. */
bool tw_backup_is(const char *folder);

/* Adds its tanks, runs, crowds, arenas, replays, pictures and bouts won, and says how many. Each
 * that fails raises an alarm, and the rest go on. */
void tw_backup_merge(TwDataFolder *folders, TwGarage *garage, const char *backup, TwNotice *notice);

/* Copies one crowd among the user's own, unless it is there. `kept` is then its folder. */
bool tw_backup_keep_crowd(const TwDataFolder *folders, const char *crowd, TwPath *kept,
                          TwError *error);

#endif
