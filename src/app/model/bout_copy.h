/* A copy of the player's run that is bred for one bout, with one hull and gun. It has no folder,
 * and the run that it came from stays as it was. */
#ifndef TW_APP_MODEL_BOUT_COPY_H
#define TW_APP_MODEL_BOUT_COPY_H

#include "app/model/job.h"
#include "app/model/session.h"
#include "campaign/bout.h"

/* How a champion did in rounds with other starts than the real ones. */
typedef struct TwPractice {
    uint64_t spent;
    float share; /* of them, that it won */
} TwPractice;

typedef struct TwBoutCopy {
    const TwBout *bout;
    TwTrainer *trainer;
    TwTrainerView view;
    TwCard identity;
    TwParts parts;
    uint32_t copied; /* the generation that it began from */
    uint64_t spent;
    bool running;
    uint64_t stop;         /* the run's tank-steps at which it pauses, as a star is at stake */
    double allowed, speed; /* those that it may have by now, and how many more each second */

    TwPractice *practice; /* of the tank that it began from, and of the champions since */
    size_t practice_count, practice_capacity;
    TwJob *job;
    uint32_t practised; /* the generation that the latest of those champions is of */
    uint32_t failures_seen;
} TwBoutCopy;

/* Of the open run, which must be one of battles. It is paused. The bout must outlast it. */
TwBoutCopy *tw_bout_copy_create(const TwSession *session, const TwBout *bout, TwParts parts,
                                TwError *error);
void tw_bout_copy_destroy(TwBoutCopy *copy);

/* Breeds until the next star is at stake, at a pace that can be followed. False if the budget is
 * spent. */
bool tw_bout_copy_go_on(TwBoutCopy *copy);
void tw_bout_copy_pause(TwBoutCopy *copy);

/* Once a frame. False, and only once, if the breeding has failed. */
bool tw_bout_copy_pass(TwBoutCopy *copy, double seconds, TwError *error);

/* How many generations it has been bred for. */
uint32_t tw_bout_copy_age(const TwBoutCopy *copy);

/* Its champion, with the name and the colours of the player's tank. */
TwCard tw_bout_copy_tank(const TwBoutCopy *copy);

/* That of its champion, or NULL while that is being played. */
const TwPractice *tw_bout_copy_practice(const TwBoutCopy *copy);

#endif
