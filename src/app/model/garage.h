/* The tanks that the user keeps: a .tank file each, in the data folder. Whatever fails leaves them
 * as they were. */
#ifndef TW_APP_MODEL_GARAGE_H
#define TW_APP_MODEL_GARAGE_H

#include "app/model/data_folder.h"
#include "app/model/job.h"
#include "ui/notice.h"

enum {
    TW_GARAGE_MAX = 500
};

typedef struct TwGarageTank {
    TwCard card;
    TwPath file;
} TwGarageTank;

/* Start from {0}, and open it. */
typedef struct TwGarage {
    const TwDataFolder *folders;
    TwGarageTank *tanks; /* oldest first */
    size_t count, capacity;
    size_t chosen;   /* the one that came last, unless the user has picked another */
    TwPath *deleted; /* where each tank that was deleted since the start had been */
    size_t deleted_count, deleted_capacity;
    uint32_t added; /* since the start, so that no file gets the name of a deleted one */
    TwJob *measuring;
} TwGarage;

/* A file that cannot be read is left as it is, and raises an alarm. */
void tw_garage_open(TwGarage *garage, const TwDataFolder *folders, TwNotice *notice);
void tw_garage_free(TwGarage *garage);

/* Measures, in the background, the tanks that are new. */
void tw_garage_poll(TwGarage *garage);

/* The one with those genes whose name begins so, unless that is NULL; or NULL. */
TwGarageTank *tw_garage_find(const TwGarage *garage, TwCrewRef crew, const char *name);

/* As the last one. A name that is taken gets a number. */
bool tw_garage_add(TwGarage *garage, const TwCard *card, TwError *error);
bool tw_garage_replace(TwGarageTank *kept, const TwCard *card, TwError *error);

/* The file moves to garage/deleted. Restoring brings back the latest, as the last one. */
bool tw_garage_delete(TwGarage *garage, size_t index, TwError *error);
bool tw_garage_restore(TwGarage *garage, TwError *error);

#endif
