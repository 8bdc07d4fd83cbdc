/* All of the user's tanks: those with a history, which are runs of battles, and those that are only
 * a card, which are .tank files. Other windows may be changing them too. Whatever fails leaves them
 * as they were. Every rating and style that the window shows is from here. */
#ifndef TW_APP_MODEL_GARAGE_H
#define TW_APP_MODEL_GARAGE_H

#include "app/model/job.h"
#include "app/model/session.h"
#include "store/card.h"

enum {
    TW_GARAGE_MAX = 500 /* cards */
};

typedef struct TwGarageTank {
    TwCard card;
    TwPath file;         /* or the folder of its run */
    TwCard stored;       /* as this window last saw it in the file, or first had it */
    uint32_t generation; /* of its run, whose champion the card has; 0 if it is only a card */
} TwGarageTank;

/* Start from {0}, and open it. */
typedef struct TwGarage {
    TwDataFolder *folders;
    TwSession *session;  /* NULL leaves out the runs */
    TwGarageTank *tanks; /* the player's, the other runs, and then the cards, oldest first */
    size_t count, capacity;
    size_t bred;           /* how many are runs */
    size_t chosen;         /* the one that came last, unless the user has picked another */
    TwGarageTank *deleted; /* by this window */
    size_t deleted_count, deleted_capacity;
    uint32_t added;                /* since the start, which keeps those of one second in order */
    time_t listed_at, folder_time; /* when the folder was last read, and its time then */
    TwJob *measuring;              /* a card */
    TwJob *refreshing;             /* the card of a run */
    TwPath *stale;                 /* runs that have gone on since their card was made */
    size_t stale_count, stale_capacity;
    uint32_t runs_seen; /* the session's run_number when the runs were listed */
    double next_exam;   /* of the open run while it trains, by tw_clock_now */
} TwGarage;

/* A file that cannot be read is left as it is, and raises an alarm. */
void tw_garage_open(TwGarage *garage, TwDataFolder *folders, TwNotice *notice);
void tw_garage_free(TwGarage *garage);

/* Takes in what other windows have kept, changed and deleted, and measures new tanks in the
 * background. */
void tw_garage_poll(TwGarage *garage);

/* Keeps the runs' cards in step with them; that of the open run only if the screen `shows_figures`.
 * A checkpoint is read, in the background, only if its run has gone on since its card was made. */
void tw_garage_follow_runs(TwGarage *garage, bool shows_figures);

/* Takes in the runs that have come, gone or changed in the data folder. */
void tw_garage_list_runs(TwGarage *garage);

/* NULL unless that is a run of battles with a generation. */
TwGarageTank *tw_garage_tank_of_run(const TwGarage *garage, const char *folder);
TwGarageTank *tw_garage_open_tank(const TwGarage *garage);

/* These change only the list. A tank goes after the others of its kind. */
TwGarageTank *tw_garage_insert(TwGarage *garage, const TwGarageTank *tank);
void tw_garage_take_out(TwGarage *garage, size_t index);

/* Gives the figures that were just measured to every card that fights alike. */
void tw_garage_share_figures(TwGarage *garage, const TwCard *measured);

/* The one that is that crew and whose name begins so, or NULL. The open run is all its champions.
 * With NULL for a name it is any card that is that crew. */
TwGarageTank *tw_garage_find(const TwGarage *garage, TwCrewRef crew, const char *name);

/* The one that this card was added as: the same crew, with its name and perhaps a number. */
TwGarageTank *tw_garage_find_twin(const TwGarage *garage, const TwCard *card);

/* Whether it has that crew's genes, build and zone. */
bool tw_garage_tank_is(const TwGarageTank *kept, TwCrewRef crew);

/* As the last one. A name that is taken gets a number. */
bool tw_garage_add(TwGarage *garage, const TwCard *card, TwError *error);

/* In a file of that name if it is free, which gives the tank its old place at the next start. */
bool tw_garage_add_as(TwGarage *garage, const TwCard *card, const char *file_name, TwError *error);

/* Only what differs from the kept card goes into the file, and a record is added to the file's. */
void tw_garage_change(TwGarage *garage, TwGarageTank *kept, const TwCard *card);

/* The file, or the folder of a run that is not open, moves to garage/deleted. Restoring brings back
 * the latest, as the last one. */
bool tw_garage_delete(TwGarage *garage, size_t index, TwError *error);
bool tw_garage_restore(TwGarage *garage, TwError *error);

/* Gives a copy of the card its battle exam. */
TwJob *tw_job_measure(const TwCard *card);

#endif
