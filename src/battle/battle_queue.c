#include "battle/battle_queue.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"

/* The battles of a group that have networks in the same tanks, and of the same shapes. */
typedef struct Lineup {
    const TwBattleDef *model;
    uint32_t group, networks;
    uint32_t first, count; /* in `order` */
    atomic_uint taken;     /* can run past `count` */
} Lineup;

struct TwBattleQueue {
    uint32_t group_count, lineup_count;
    const TwArena **arenas; /* of each group */
    Lineup *lineups;
    uint32_t *order; /* numbers of battles, lineup after lineup */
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
static uint32_t lineup_of(TwBattleQueue *queue, const TwBattleDef *battle) {
    uint32_t group = queue->group_count;
    for (uint32_t i = queue->lineup_count; i-- > 0;) {
        if (same_group(queue->lineups[i].model, battle)) {
            if (same_networks(queue->lineups[i].model, battle)) {
                return i;
            }
            group = queue->lineups[i].group;
        }
    }
    queue->group_count += group == queue->group_count;
    queue->arenas[group] = battle->arena;
    Lineup *lineup = &queue->lineups[queue->lineup_count];
    lineup->model = battle;
    lineup->group = group;
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        lineup->networks += !battle->entries[tank].crew.bot;
    }
    return queue->lineup_count++;
}

TwBattleQueue *tw_battle_queue_create(const TwBattleDef *battles, uint32_t count) {
    TwBattleQueue *queue = tw_alloc(1, sizeof *queue);
    queue->arenas = (const TwArena **)tw_alloc(count, sizeof(const TwArena *));
    queue->lineups = tw_alloc(count, sizeof *queue->lineups);
    queue->order = tw_alloc(count, sizeof *queue->order);
    uint32_t *lineups = tw_alloc(count, sizeof *lineups);
    for (uint32_t battle = 0; battle < count; battle++) {
        lineups[battle] = lineup_of(queue, &battles[battle]);
        queue->lineups[lineups[battle]].count++;
    }
    uint32_t end = 0;
    for (uint32_t i = 0; i < queue->lineup_count; i++) {
        queue->lineups[i].first = end += queue->lineups[i].count;
    }
    for (uint32_t battle = count; battle-- > 0;) {
        queue->order[--queue->lineups[lineups[battle]].first] = battle;
    }
    free(lineups);
    return queue;
}

void tw_battle_queue_destroy(TwBattleQueue *queue) {
    free((void *)queue->arenas);
    free(queue->lineups);
    free(queue->order);
    free(queue);
}

uint32_t tw_battle_queue_groups(const TwBattleQueue *queue) {
    return queue->group_count;
}

const TwArena *tw_battle_queue_arena(const TwBattleQueue *queue, uint32_t group) {
    return queue->arenas[group];
}

static uint32_t waiting_in(const Lineup *lineup, uint32_t group) {
    const uint32_t taken = atomic_load(&lineup->taken);
    return lineup->group == group && taken < lineup->count ? lineup->count - taken : 0;
}

uint32_t tw_battle_queue_waiting(const TwBattleQueue *queue, uint32_t group) {
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < queue->lineup_count; i++) {
        waiting += waiting_in(&queue->lineups[i], group);
    }
    return waiting;
}

static Lineup *best_lineup(TwBattleQueue *queue, uint32_t group, const TwBattleBatch *batch) {
    Lineup *best = NULL;
    for (Lineup *lineup = queue->lineups; lineup < queue->lineups + queue->lineup_count; lineup++) {
        if (waiting_in(lineup, group) > 0 && (!best || lineup->networks > best->networks) &&
            tw_battle_batch_admits(batch, lineup->model)) {
            best = lineup;
        }
    }
    return best;
}

bool tw_battle_queue_take(TwBattleQueue *queue, uint32_t group, const TwBattleBatch *batch,
                          uint32_t *battle) {
    for (Lineup *lineup; (lineup = best_lineup(queue, group, batch)) != NULL;) {
        const uint32_t place = atomic_fetch_add(&lineup->taken, 1);
        if (place < lineup->count) { /* else another thread has just taken the last */
            *battle = queue->order[lineup->first + place];
            return true;
        }
    }
    return false;
}
