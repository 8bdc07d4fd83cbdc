#include "battle/sharing.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/battles_play.h"
#include "platform/clock.h"

#define SHORTEST_TIMED 0.002 /* seconds; a browser's clock may count whole milliseconds */
#define ADAPTATION 0.05      /* of the weights, at each call */
#define LEAST_WEIGHT 0.2     /* of an equal share */

/* Its items are battles or fights. A peer's message has the results of its items, and then the
 * seconds that they took. */
typedef struct Call {
    uint32_t count;
    uint32_t cuts[TW_MAX_PEERS + 1]; /* peer p has the places from cuts[p] up to cuts[p + 1] */
    uint32_t *order;                 /* the battle in each place; NULL for fights */
    bool even;                       /* the items of all peers are alike, so their times compare */
    TwBuffer messages[TW_MAX_PEERS];
    bool whole;
} Call;

struct TwSharing {
    TwPeers peers;
    TwDelegate delegate;
    TwEngine *front, *player;
    double weights[TW_MAX_PEERS]; /* follow from the messages alone, so all peers agree on them */
    Call *calls;
    size_t count, capacity;
    size_t next; /* call of this try */
};

static uint32_t share_of(const Call *call, uint32_t peer) {
    return call->cuts[peer + 1] - call->cuts[peer];
}

static Call *add_call(TwSharing *sharing, uint32_t count) {
    sharing->calls = tw_grow(sharing->calls, &sharing->capacity, sharing->count + 1, sizeof(Call));
    Call *call = &sharing->calls[sharing->count++];
    *call = (Call){.count = count, .even = true};
    double total = 0;
    for (uint32_t peer = 0; peer < sharing->peers.count; peer++) {
        total += sharing->weights[peer];
    }
    double sum = 0;
    for (uint32_t peer = 0; peer < sharing->peers.count; peer++) {
        sum += sharing->weights[peer];
        call->cuts[peer + 1] = (uint32_t)lround(sum / total * count);
    }
    return call;
}

/* A peer on a slow core, or on one that also draws, gets less from now on. */
static void weigh(TwSharing *sharing, const Call *call) {
    const uint32_t peers = sharing->peers.count;
    double speeds[TW_MAX_PEERS];
    double total = 0;
    for (uint32_t peer = 0; peer < peers; peer++) {
        const TwBuffer *message = &call->messages[peer];
        double seconds;
        memcpy(&seconds, message->data + message->size - sizeof seconds, sizeof seconds);
        if (!call->even || share_of(call, peer) == 0 || seconds < SHORTEST_TIMED) {
            return;
        }
        total += speeds[peer] = share_of(call, peer) / seconds;
    }
    for (uint32_t peer = 0; peer < peers; peer++) {
        const double deserved = fmax(speeds[peer] / total * peers, LEAST_WEIGHT);
        sharing->weights[peer] += ADAPTATION * (deserved - sharing->weights[peer]);
    }
}

/* Says whether the latest call has all its results. */
static bool collect(TwSharing *sharing) {
    const TwPeers *peers = &sharing->peers;
    Call *call = sharing->count > 0 ? &sharing->calls[sharing->count - 1] : NULL;
    if (!call || call->whole) {
        return true;
    }
    for (uint32_t peer = 0; peer < peers->count; peer++) {
        if (!call->messages[peer].data &&
            !peers->take(peers->context, peer, &call->messages[peer])) {
            return false;
        }
    }
    call->whole = true;
    weigh(sharing, call);
    return true;
}

static void send_share(TwSharing *sharing, Call *call, double began) {
    TwBuffer *message = &call->messages[sharing->peers.own];
    const double seconds = tw_clock_now() - began;
    tw_buffer_append(message, &seconds, sizeof seconds);
    sharing->peers.send(sharing->peers.context, message);
    collect(sharing);
}

/* NULL if it lacks results. */
static const Call *take_call(TwSharing *sharing, uint32_t count) {
    const Call *call = &sharing->calls[sharing->next];
    if (!call->whole) {
        return NULL;
    }
    assert(call->count == count);
    sharing->next++;
    return call;
}

/* All cost the same, and neighbours may share a recording, so each peer takes a stretch. */
static void play_own_fights(TwSharing *sharing, const TwFights *fights) {
    const double began = tw_clock_now();
    const size_t tanks = fights->rules->tanks;
    Call *call = add_call(sharing, fights->count);
    const uint32_t own = sharing->peers.own;
    TwFights share = *fights;
    share.count = share_of(call, own);
    if (share.count > 0) {
        share.keys += call->cuts[own];
        share.crews += call->cuts[own] * tanks;
        TwScore *scores = tw_alloc(share.count * tanks, sizeof *scores);
        tw_engine_play(sharing->player, &share, scores);
        tw_buffer_append(&call->messages[own], scores, share.count * tanks * sizeof *scores);
        free(scores);
    }
    send_share(sharing, call, began);
}

static bool play_fights(void *context, const TwFights *fights, TwScore *scores) {
    TwSharing *sharing = context;
    const size_t tanks = fights->rules->tanks;
    if (sharing->next == sharing->count) {
        play_own_fights(sharing, fights);
    }
    const Call *call = take_call(sharing, fights->count);
    for (uint32_t peer = 0; call && peer < sharing->peers.count; peer++) {
        if (share_of(call, peer) > 0) {
            memcpy(scores + call->cuts[peer] * tanks, call->messages[peer].data,
                   share_of(call, peer) * tanks * sizeof *scores);
        }
    }
    return call;
}

static uint32_t common_divisor(uint32_t a, uint32_t b) {
    return b == 0 ? a : common_divisor(b, a % b);
}

/* Steps of this length, round `count` places, reach all of them, and any few are spread evenly. */
static uint32_t golden_stride(uint32_t count) {
    uint32_t stride = (uint32_t)(0.618 * count);
    while (common_divisor(stride, count) != 1) {
        stride++;
    }
    return stride;
}

/* Arena by arena, so that a peer builds the tables of few. Within an arena they are mixed, so that
 * each peer gets its part of the long and of the short ones. */
static void order_battles(Call *call, const TwBattleDef *battles) {
    const uint32_t count = call->count;
    call->order = tw_alloc(count, sizeof *call->order);
    uint32_t *alike = tw_alloc(count, sizeof *alike);
    bool *placed = tw_alloc(count, sizeof *placed);
    for (uint32_t first = 0, place = 0; place < count; first++) {
        if (placed[first]) {
            continue;
        }
        uint32_t found = 0;
        for (uint32_t battle = first; battle < count; battle++) {
            if (battles[battle].arena == battles[first].arena) {
                placed[battle] = true;
                alike[found++] = battle;
            }
        }
        const uint64_t stride = golden_stride(found);
        for (uint32_t i = 0; i < found; i++) {
            call->order[place++] = alike[i * stride % found];
        }
        call->even = found == count;
    }
    free(alike);
    free(placed);
}

static int rising(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* The results of a battle are its outcome, and then `records` records. */
static void play_own_battles(TwSharing *sharing, const TwBattleDef *battles, uint32_t count,
                             size_t records) {
    const double began = tw_clock_now();
    Call *call = add_call(sharing, count);
    order_battles(call, battles);
    for (uint32_t peer = 0; peer < sharing->peers.count; peer++) { /* as the caller had them */
        qsort(call->order + call->cuts[peer], share_of(call, peer), sizeof *call->order, rising);
    }
    const uint32_t own = sharing->peers.own;
    const uint32_t size = share_of(call, own);
    TwBattleDef *share = tw_alloc(size, sizeof *share);
    TwOutcome *outcomes = tw_alloc(size, sizeof *outcomes);
    TwRecord *recorded = tw_alloc(size * records, sizeof *recorded);
    for (uint32_t i = 0; i < size; i++) {
        share[i] = battles[call->order[call->cuts[own] + i]];
    }
    if (size > 0) {
        tw_battles_play(sharing->player, share, size, outcomes, records > 0 ? recorded : NULL);
    }
    for (uint32_t i = 0; i < size; i++) {
        tw_buffer_append(&call->messages[own], &outcomes[i], sizeof *outcomes);
        tw_buffer_append(&call->messages[own], recorded + i * records, records * sizeof *recorded);
    }
    free(share);
    free(outcomes);
    free(recorded);
    send_share(sharing, call, began);
}

static bool play_battles(void *context, const TwBattleDef *battles, uint32_t count,
                         TwOutcome *outcomes, TwRecord *records) {
    TwSharing *sharing = context;
    const size_t each = records && count > 0 ? battles->tanks : 0;
    if (sharing->next == sharing->count) {
        play_own_battles(sharing, battles, count, each);
    }
    const Call *call = take_call(sharing, count);
    for (uint32_t peer = 0; call && peer < sharing->peers.count; peer++) {
        const char *from = call->messages[peer].data;
        for (uint32_t place = call->cuts[peer]; place < call->cuts[peer + 1]; place++) {
            const uint32_t battle = call->order[place];
            memcpy(&outcomes[battle], from, sizeof *outcomes);
            from += sizeof *outcomes;
            if (records) {
                memcpy(records + battle * each, from, each * sizeof *records);
                from += each * sizeof *records;
            }
        }
    }
    return call;
}

TwSharing *tw_sharing_create(TwPeers peers, const TwEngineDef *def, TwError *error) {
    assert(peers.own < peers.count && peers.count <= TW_MAX_PEERS);
    TwEngine *player = tw_engine_create(def, error);
    if (!player) {
        return NULL;
    }
    TwSharing *sharing = tw_alloc(1, sizeof *sharing);
    sharing->peers = peers;
    sharing->player = player;
    sharing->delegate = (TwDelegate){play_fights, play_battles, sharing};
    sharing->front =
        tw_engine_create(&(TwEngineDef){.threads = 1, .delegate = &sharing->delegate}, error);
    for (uint32_t peer = 0; peer < peers.count; peer++) {
        sharing->weights[peer] = 1;
    }
    return sharing;
}

void tw_sharing_destroy(TwSharing *sharing) {
    tw_sharing_move_on(sharing);
    tw_engine_destroy(sharing->front);
    tw_engine_destroy(sharing->player);
    free(sharing->calls);
    free(sharing);
}

TwEngine *tw_sharing_try(TwSharing *sharing) {
    sharing->next = 0;
    return collect(sharing) ? sharing->front : NULL;
}

void tw_sharing_move_on(TwSharing *sharing) {
    for (; sharing->count > 0; sharing->count--) {
        Call *call = &sharing->calls[sharing->count - 1];
        free(call->order);
        for (uint32_t peer = 0; peer < sharing->peers.count; peer++) {
            tw_buffer_free(&call->messages[peer]);
        }
    }
}
