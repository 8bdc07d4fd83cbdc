/* Shares the calls of an engine among peers that have no memory in common and cannot wait for each
 * other, as a browser's workers are. All of them do the same work on the same data. At each call a
 * peer plays only its share, sends the results to the others, and gives up if it lacks theirs. When
 * those have come it does the work again, and the call now returns at once. */
#ifndef TW_BATTLE_SHARING_H
#define TW_BATTLE_SHARING_H

#include "base/buffer.h"
#include "sim/engine.h"

enum {
    TW_MAX_PEERS = 16
};

typedef struct TwSharing TwSharing;

typedef struct TwPeers {
    uint32_t own, count; /* `own` counts from 0 */
    /* To each of the others, who get a peer's messages in order. */
    void (*send)(void *context, const TwBuffer *message);
    /* Fills an empty buffer with the next message of that peer. False if none has come. */
    bool (*take)(void *context, uint32_t peer, TwBuffer *message);
    void *context;
} TwPeers;

/* A peer plays its shares on an engine of that kind. No crew may be a policy. */
TwSharing *tw_sharing_create(TwPeers peers, const TwEngineDef *def, TwError *error);
void tw_sharing_destroy(TwSharing *sharing);

/* The engine for a try at the work, or NULL while the last try still lacks results. The work must
 * make the same calls as in the tries before. */
TwEngine *tw_sharing_try(TwSharing *sharing);

/* Forgets the results of work that is done. The next try is at other work. */
void tw_sharing_move_on(TwSharing *sharing);

#endif
