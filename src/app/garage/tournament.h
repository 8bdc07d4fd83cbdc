/* A tournament of the garage's tanks, played in the background, and its table. */
#ifndef TW_APP_GARAGE_TOURNAMENT_H
#define TW_APP_GARAGE_TOURNAMENT_H

#include "app/screen/context.h"

/* Start from {0}, and end the job. */
typedef struct TwTournament {
    TwJob *job; /* NULL unless one is under way or on show */
    uint32_t entrants;
    size_t custom; /* tanks that stay out */
    TwZoneKind zone;
} TwTournament;

/* Of the first TW_MAX_RATED tanks that are not custom, in their zone if all have the same. With
 * fewer than two it says so. */
void tw_tournament_start(TwContext *ctx, TwTournament *tournament);

void tw_tournament_panel(TwContext *ctx, TwBox box, TwTournament *tournament);

/* For tw_status_write: how far it is, and at its end the points of each tank. */
void tw_tournament_status(const TwTournament *tournament, TwBuffer *out);

#endif
