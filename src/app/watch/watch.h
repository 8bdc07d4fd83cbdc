/* What Watch and the workshop share: the show of a run as it is bred. */
#ifndef TW_APP_WATCH_WATCH_H
#define TW_APP_WATCH_WATCH_H

#include "app/parts/stage.h"
#include "app/playback/brood.h"
#include "app/playback/ladder.h"
#include "app/screen/screen.h"
#include "app/watch/workshop.h"

extern const TwScreen TW_WATCH_SCREEN;

/* What the shown duel means for the ladder. */
typedef enum TwVerdict {
    TW_VERDICT_NONE,
    TW_VERDICT_OPEN, /* until its end has been seen */
    TW_VERDICT_HELD,
    TW_VERDICT_CLIMBED,
} TwVerdict;

/* Of the campaign. */
typedef enum TwOffer {
    TW_OFFER_NOT_YET,
    TW_OFFER_STANDS, /* until it is taken or closed */
    TW_OFFER_OVER,
} TwOffer;

typedef struct TwWatchedRun {
    bool breeds;
    TwPace pace;
    size_t changes;
} TwWatchedRun;

typedef struct TwWatch {
    TwViewport view;          /* on one of the next two */
    TwBattlePlayer *player;   /* the latest duel, or NULL */
    TwBrood *brood;           /* the latest generation of ghosts, or NULL */
    uint32_t generation;      /* that is shown */
    uint32_t battles, broods; /* so far */
    uint32_t wanted;          /* a generation for the next duel, or 0 */
    bool picked;              /* the shown duel is of such a one */
    double over_for;          /* steps since what is shown played out */

    uint32_t broods_left;      /* before the next duel */
    uint32_t elder_generation; /* of the brood before this one */
    uint32_t bred_to;          /* the generation of the next, once that is being bred; else 0 */
    uint32_t changed_at;       /* the latest generation before the user's last change, or 0 */
    bool awaits_change;        /* no generation that was bred under that has been shown yet */
    TwWatchedRun seen;
    double led_at; /* the time of its latest frame */

    TwLadder ladder;
    bool has_match; /* that of the ladder is the latest tank's */
    TwVerdict verdict;
    uint32_t shown_match, shown_rung, shown_wins; /* the first is its challenger's generation */
    uint32_t showings;                            /* of that match, before this duel */

    TwOffer offer;
    float lift; /* of a duel's picture, off the bar */

    bool progress; /* that panel is open */
    TwRole shown_network;
    TwWorkshop workshop;
} TwWatch;

/* Starts the next battle: in the workshop, against a sparring partner. */
void tw_watch_next(TwContext *ctx);

/* Shows the latest generation as ghosts, and then those after it. */
void tw_watch_call_brood(TwContext *ctx);
bool tw_watch_shows_brood(const TwWatch *watch);

/* Whether the tank in the shown duel is an earlier one than the run's latest. */
bool tw_watch_shows_ancestor(const TwContext *ctx);

/* After a match: offers the campaign if the ladder has stalled or is growing long. The offer is cut
 * from the top of the room. */
void tw_watch_consider_offer(TwContext *ctx);
void tw_watch_offer(TwContext *ctx, TwBox *room);

void tw_watch_free(TwWatch *watch);

/* False, with a card that offers a way on, if the run is not one of battles or has no generation
 * yet. */
bool tw_watch_is_ready(TwContext *ctx, TwBox box);

/* Plays a frame of the show, and paces the run to it. A change of the run's settings brings on the
 * generations that answer it. False while there is nothing to show. */
bool tw_watch_play(TwContext *ctx);

/* The battle with its narration; and then, over whatever the screen adds, its result and names. */
void tw_watch_field_begin(TwContext *ctx, const TwStage *stage);
void tw_watch_field_end(TwContext *ctx, const TwStage *stage);

/* The tank's name and rating, whether it trains, and the way back if it is not the player's. They
 * are cut from the top of the column. */
void tw_training_rows(TwContext *ctx, TwBox *column);

/* The run's tank as the garage has it; one that is not measured if it has none. */
const TwGarageTank *tw_shown_tank(const TwContext *ctx);

/* The rungs, at the edge of the room, or from the top of a column. */
void tw_ladder_beside(TwContext *ctx, TwBox room);
void tw_ladder_list(TwContext *ctx, TwBox *column);

/* How often it wins, and the ladder. */
void tw_progress_panel(TwContext *ctx, TwBox panel);

/* The buttons that pause evolution and send it flat out, cut from the right of a row. The first
 * has words if `worded`. */
void tw_pace_buttons(TwContext *ctx, TwBox *box, bool worded);

/* Those, and one with its state and a small curve, which opens that panel. */
void tw_progress_button(TwContext *ctx, TwBox box, bool worded);

/* That of its card, if the run knows it by tw_partner_key. */
const char *tw_partner_name(const TwContext *ctx, const TwCrew *partner);

void tw_watch_status(const TwContext *ctx, TwBuffer *out);

#endif
