/* What a program that plays battles, and the window that shows them, say to each other.
 *
 * The window begins with READY. A BATTLE may come at any time, and ends the one before. The window
 * asks for each STEP with ORDERS, so it sets the pace. If it fails, it says why.
 * A message is its size, and then a sealed file of sim/bytes.h. */
#ifndef TW_STORE_LIVE_LINK_H
#define TW_STORE_LIVE_LINK_H

#include "battle/replay.h"
#include "platform/pipes.h"

#define TW_LIVE_ARGUMENT "--live" /* which makes `tankwars` such a window */

typedef struct TwLiveLink {
    TwPipes *pipes;
    TwBuffer received;
    size_t taken; /* of that, by the last message */
    bool refused; /* the failure is in the other side's own words */
} TwLiveLink;

typedef enum TwLiveKind {
    TW_LIVE_READY,
    TW_LIVE_BATTLE,
    TW_LIVE_ORDERS,
    TW_LIVE_STEP,
    TW_LIVE_REFUSAL, /* is received as TW_LIVE_FAILURE */
} TwLiveKind;

typedef struct TwLiveMessage {
    TwLiveKind kind;
    uint32_t battle;            /* the number of a BATTLE, and of the one that ORDERS are for */
    uint32_t person;            /* a BATTLE's tank that the user drives, or TW_NOBODY */
    TwReplay *replay;           /* a BATTLE's first frame, which the receiver owns; else NULL */
    TwOrdersOverride orders;    /* for that tank */
    const void *frame, *brains; /* of a STEP, until the next message */
    size_t frame_size, brains_size;
} TwLiveMessage;

typedef enum TwLiveNews {
    TW_LIVE_NOTHING,
    TW_LIVE_MESSAGE,
    TW_LIVE_END,     /* the other side has gone */
    TW_LIVE_FAILURE, /* only this fills in the error */
} TwLiveNews;

/* How much of a replay has been sent. */
typedef struct TwLiveProgress {
    size_t stream_size, brains_size;
} TwLiveProgress;

/* Waits up to so many seconds. */
TwLiveNews tw_live_receive(TwLiveLink *link, double seconds, TwLiveMessage *message,
                           TwError *error);

/* Adds a STEP to the replay of its battle. After a failure that must not be played on. */
bool tw_live_apply_step(const TwLiveMessage *step, TwReplay *replay, TwError *error);

/* If the other side has gone, tw_live_receive says so. */
void tw_live_send_ready(TwLiveLink *link);
void tw_live_send_battle(TwLiveLink *link, uint32_t number, uint32_t person, TwReplay *replay,
                         TwLiveProgress *sent);
void tw_live_send_orders(TwLiveLink *link, uint32_t battle, TwOrdersOverride orders);
void tw_live_send_step(TwLiveLink *link, TwReplay *replay, TwLiveProgress *sent);
void tw_live_send_refusal(TwLiveLink *link, const TwError *why);

/* It may be closed again. */
void tw_live_close(TwLiveLink *link);

#endif
