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
    const TwBattleDef *battles;
    uint32_t count, group_count, bucket_count;
    bool merged;
    uint32_t *first_groups; /* of each battle */
    const TwArena **arenas; /* of each group */
    Bucket *buckets;
    uint32_t *order; /* numbers of battles, bucket after bucket */
};

static bool same_teams(const TwBattleDef *a, const TwBattleDef *b) {
    for (uint32_t tank = 0; tank < a->tanks; tank++) {
        if (a->entries[tank].team != b->entries[tank].team) {
            return false;
        }
    }
    return true;
}

static bool same_group(const TwBattleQueue *queue, const TwBattleDef *a, const TwBattleDef *b) {
    return queue->merged ||
           (same_teams(a, b) && (a->arena == b->arena || tw_arena_same_walls(a->arena, b->arena)));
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
        if (same_group(queue, queue->buckets[i].model, battle)) {
            if (same_networks(queue->buckets[i].model, battle)) {
                return i;
            }
            group = queue->buckets[i].group;
        }
    }
    queue->group_count += group == queue->group_count;
    queue->arenas[group] = battle->arena;
    Bucket *bucket = &queue->buckets[queue->bucket_count];
    *bucket = (Bucket){.model = battle, .group = group};
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        bucket->networks += !battle->entries[tank].crew.bot;
    }
    return queue->bucket_count++;
}

static void sort(TwBattleQueue *queue) {
    const uint32_t count = queue->count;
    uint32_t *buckets = tw_alloc(count, sizeof *buckets);
    queue->group_count = queue->bucket_count = 0;
    for (uint32_t battle = 0; battle < count; battle++) {
        buckets[battle] = bucket_of(queue, &queue->battles[battle]);
        queue->buckets[buckets[battle]].count++;
        if (!queue->merged) {
            queue->first_groups[battle] = queue->buckets[buckets[battle]].group;
        }
    }
    uint32_t end = 0;
    for (uint32_t i = 0; i < queue->bucket_count; i++) {
        queue->buckets[i].first = end += queue->buckets[i].count;
    }
    for (uint32_t battle = count; battle-- > 0;) {
        queue->order[--queue->buckets[buckets[battle]].first] = battle;
    }
    free(buckets);
}

TwBattleQueue *tw_battle_queue_create(const TwBattleDef *battles, uint32_t count) {
    TwBattleQueue *queue = tw_alloc(1, sizeof *queue);
    queue->battles = battles;
    queue->count = count;
    queue->first_groups = tw_alloc(count, sizeof *queue->first_groups);
    queue->arenas = (const TwArena **)tw_alloc(count, sizeof(const TwArena *));
    queue->buckets = tw_alloc(count, sizeof *queue->buckets);
    queue->order = tw_alloc(count, sizeof *queue->order);
    sort(queue);
    return queue;
}

void tw_battle_queue_destroy(TwBattleQueue *queue) {
    free((void *)queue->arenas);
    free(queue->buckets);
    free(queue->order);
    free(queue->first_groups);
    free(queue);
}

uint32_t tw_battle_queue_groups(const TwBattleQueue *queue) {
    return queue->group_count;
}

const TwArena *tw_battle_queue_arena(const TwBattleQueue *queue, uint32_t group) {
    return queue->arenas[group];
}

uint32_t tw_battle_queue_first_group(const TwBattleQueue *queue, uint32_t battle) {
    return queue->first_groups[battle];
}

bool tw_battle_queue_is_thin(const TwBattleQueue *queue, uint32_t lanes) {
    bool alike = true;
    for (uint32_t i = 1; i < queue->bucket_count; i++) {
        alike = alike && same_teams(queue->buckets->model, queue->buckets[i].model);
    }
    return alike && queue->group_count > 1 && queue->count < (uint64_t)queue->bucket_count * lanes;
}

void tw_battle_queue_merge(TwBattleQueue *queue) {
    queue->merged = true;
    sort(queue);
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
