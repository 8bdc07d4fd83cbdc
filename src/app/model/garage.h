/* The tanks that the user keeps: a .tank file each, in the data folder. Other windows may be
 * changing them too. Whatever fails leaves them as they were. */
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
    TwCard stored; /* as this window last saw it in the file, or first had it */
} TwGarageTank;

/* Start from {0}, and open it. */
typedef struct TwGarage {
    TwDataFolder *folders;
    TwGarageTank *tanks; /* oldest first */
    size_t count, capacity;
    size_t chosen;         /* the one that came last, unless the user has picked another */
    TwGarageTank *deleted; /* by this window */
    size_t deleted_count, deleted_capacity;
    uint32_t added;                /* since the start, which keeps those of one second in order */
    time_t listed_at, folder_time; /* when the folder was last read, and its time then */
    TwJob *measuring;
} TwGarage;

/* A file that cannot be read is left as it is, and raises an alarm. */
void tw_garage_open(TwGarage *garage, TwDataFolder *folders, TwNotice *notice);
void tw_garage_free(TwGarage *garage);

/* Takes in what other windows have kept, changed and deleted, and measures new tanks in the
 * background. */
void tw_garage_poll(TwGarage *garage);

/* The one with those genes whose name begins so, unless that is NULL; or NULL. */
TwGarageTank *tw_garage_find(const TwGarage *garage, TwCrewRef crew, const char *name);

/* The one that this card was added as: with its genes and its name, and perhaps a number. */
TwGarageTank *tw_garage_find_twin(const TwGarage *garage, const TwCard *card);
bool tw_garage_tank_has_genes(const TwGarageTank *kept, TwCrewRef crew);

/* As the last one. A name that is taken gets a number. */
bool tw_garage_add(TwGarage *garage, const TwCard *card, TwError *error);

/* In a file of that name if it is free, which gives the tank its old place at the next start. */
bool tw_garage_add_as(TwGarage *garage, const TwCard *card, const char *file_name, TwError *error);

/* Only what differs from the kept card goes into the file, and a record is added to the file's. */
void tw_garage_change(TwGarage *garage, TwGarageTank *kept, const TwCard *card);

/* The file moves to garage/deleted. Restoring brings back the latest, as the last one. */
bool tw_garage_delete(TwGarage *garage, size_t index, TwError *error);
bool tw_garage_restore(TwGarage *garage, TwError *error);

#endif
