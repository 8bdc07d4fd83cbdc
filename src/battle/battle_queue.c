#include "battle/battle_queue.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"

/* The battles of a group that have networks in the same tanks, and of the same shapes. */
typedef struct Bucket {
    const TwBattleDef *model;
    uint32_t group, networks;
    uint32_t first, count; /* in `order` */
    atomic_uint taken;     /* can run past `count` */
} Bucket;

struct TwBattleQueue {
    uint32_t group_count, bucket_count;
    const TwArena **arenas; /* of each group */
    Bucket *buckets;
    uint32_t *order; /* numbers of battles, bucket after bucket */
};

static bool same_group(const TwBattleDef *a, const TwBattleDef *b) {
    for (uint32_t tank = 0; tank < a->tanks; tank++) {
        if (a->entries[tank].team != b->entries[tank].team) {
            return false;
        }
    }
    return a->arena == b->arena || tw_arena_same_walls(a->arena, b->arena);
}

static bool same_networks(const TwBattleDef *a, const TwBattleDef *b) {
    for (uint32_t tank = 0; tank < a->tanks; tank++) {
        const TwCrewRef *one = &a->entries[tank].crew;
        const TwCrewRef *other = &b->entries[tank].crew;
        if (!one->bot != !other->bot || (!one->bot && !tw_shape_equal(one->shape, other->shape))) {
            return false;
        }
    }
    return true;
}

/* Adds one if there is none. */
static uint32_t bucket_of(TwBattleQueue *queue, const TwBattleDef *battle) {
    uint32_t group = queue->group_count;
    for (uint32_t i = queue->bucket_count; i-- > 0;) {
        if (same_group(queue->buckets[i].model, battle)) {
            if (same_networks(queue->buckets[i].model, battle)) {
                return i;
            }
            group = queue->buckets[i].group;
        }
    }
    queue->group_count += group == queue->group_count;
    queue->arenas[group] = battle->arena;
    Bucket *bucket = &queue->buckets[queue->bucket_count];
    bucket->model = battle;
    bucket->group = group;
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        bucket->networks += !battle->entries[tank].crew.bot;
    }
    return queue->bucket_count++;
}

TwBattleQueue *tw_battle_queue_create(const TwBattleDef *battles, uint32_t count) {
    TwBattleQueue *queue = tw_alloc(1, sizeof *queue);
    queue->arenas = (const TwArena **)tw_alloc(count, sizeof(const TwArena *));
    queue->buckets = tw_alloc(count, sizeof *queue->buckets);
    queue->order = tw_alloc(count, sizeof *queue->order);
    uint32_t *buckets = tw_alloc(count, sizeof *buckets);
    for (uint32_t battle = 0; battle < count; battle++) {
        buckets[battle] = bucket_of(queue, &battles[battle]);
        queue->buckets[buckets[battle]].count++;
    }
    uint32_t end = 0;
    for (uint32_t i = 0; i < queue->bucket_count; i++) {
        queue->buckets[i].first = end += queue->buckets[i].count;
    }
    for (uint32_t battle = count; battle-- > 0;) {
        queue->order[--queue->buckets[buckets[battle]].first] = battle;
    }
    free(buckets);
    return queue;
}

void tw_battle_queue_destroy(TwBattleQueue *queue) {
    free((void *)queue->arenas);
    free(queue->buckets);
    free(queue->order);
    free(queue);
}

uint32_t tw_battle_queue_groups(const TwBattleQueue *queue) {
    return queue->group_count;
}

const TwArena *tw_battle_queue_arena(const TwBattleQueue *queue, uint32_t group) {
    return queue->arenas[group];
}

static uint32_t waiting_in(const Bucket *bucket, uint32_t group) {
    const uint32_t taken = atomic_load(&bucket->taken);
    return bucket->group == group && taken < bucket->count ? bucket->count - taken : 0;
}

uint32_t tw_battle_queue_waiting(const TwBattleQueue *queue, uint32_t group) {
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < queue->bucket_count; i++) {
        waiting += waiting_in(&queue->buckets[i], group);
    }
    return waiting;
}

static Bucket *best_bucket(TwBattleQueue *queue, uint32_t group, const TwBattleBatch *batch) {
    Bucket *best = NULL;
    for (Bucket *bucket = queue->buckets; bucket < queue->buckets + queue->bucket_count; bucket++) {
        if (waiting_in(bucket, group) > 0 && (!best || bucket->networks > best->networks) &&
            tw_battle_batch_admits(batch, bucket->model)) {
            best = bucket;
        }
    }
    return best;
}

bool tw_battle_queue_take(TwBattleQueue *queue, uint32_t group, const TwBattleBatch *batch,
                          uint32_t *battle) {
    for (Bucket *bucket; (bucket = best_bucket(queue, group, batch)) != NULL;) {
        const uint32_t place = atomic_fetch_add(&bucket->taken, 1);
        if (place < bucket->count) { /* else another thread has just taken the last */
            *battle = queue->order[bucket->first + place];
            return true;
        }
    }
    return false;
}
