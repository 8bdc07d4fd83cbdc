#include "evolve/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* What a champion points to, in one allocation. */
typedef struct Networks {
    TwShape shape;
    float genome[];
} Networks;

bool tw_history_rows_agree(const TwHistoryRow *a, const TwHistoryRow *b) {
    return a->tank_steps == b->tank_steps && memcmp(a->fitness, b->fitness, sizeof a->fitness) == 0;
}

void tw_history_add_row(TwHistory *history, const TwHistoryRow *row) {
    history->rows = tw_grow(history->rows, &history->row_capacity, (size_t)history->generations + 1,
                            sizeof *row);
    history->rows[history->generations++] = *row;
}

static TwChampion copy_of(uint32_t generation, TwCrewRef crew) {
    const size_t count = tw_shape_genes(crew.shape);
    const uint32_t networks = tw_shape_networks(crew.shape);
    Networks *own = tw_alloc(1, sizeof *own + count * networks * sizeof(float));
    own->shape = *crew.shape;
    for (uint32_t role = 0; role < networks && crew.genes[role]; role++) {
        memcpy(own->genome + role * count, crew.genes[role], count * sizeof(float));
    }
    return (TwChampion){generation, tw_crew_of_genome(&own->shape, own->genome)};
}

void tw_history_add_champion(TwHistory *history, uint32_t generation, TwCrewRef crew) {
    const TwChampion champion = copy_of(generation, crew);
    history->champions = tw_grow(history->champions, &history->champion_capacity,
                                 (size_t)history->champion_count + 1, sizeof champion);
    history->champions[history->champion_count++] = champion;
}

void tw_history_add_exploiter(TwHistory *history, uint32_t generation, TwCrewRef crew) {
    const TwChampion exploiter = copy_of(generation, crew);
    history->exploiters = tw_grow(history->exploiters, &history->exploiter_capacity,
                                  (size_t)history->exploiter_count + 1, sizeof exploiter);
    history->exploiters[history->exploiter_count++] = exploiter;
}

/* How many of a list are from `generation` or earlier. */
static uint32_t count_until(const TwChampion *list, uint32_t count, uint32_t generation) {
    uint32_t at_least = 0;
    while (at_least < count) {
        const uint32_t middle = at_least + (count - at_least) / 2;
        if (list[middle].generation <= generation) {
            at_least = middle + 1;
        } else {
            count = middle;
        }
    }
    return at_least;
}

const TwChampion *tw_history_champion(const TwHistory *history, uint32_t generation) {
    const uint32_t count = count_until(history->champions, history->champion_count, generation);
    return count > 0 ? &history->champions[count - 1] : NULL;
}

uint32_t tw_history_exploiters(const TwHistory *history, uint32_t generation) {
    return count_until(history->exploiters, history->exploiter_count, generation);
}

void tw_history_catch_up(TwHistory *copy, const TwHistory *history) {
    while (copy->generations < history->generations) {
        tw_history_add_row(copy, &history->rows[copy->generations]);
    }
    while (copy->champion_count < history->champion_count) {
        const TwChampion *champion = &history->champions[copy->champion_count];
        tw_history_add_champion(copy, champion->generation, champion->crew);
    }
    while (copy->exploiter_count < history->exploiter_count) {
        const TwChampion *exploiter = &history->exploiters[copy->exploiter_count];
        tw_history_add_exploiter(copy, exploiter->generation, exploiter->crew);
    }
}

static void shorten(const TwChampion *list, uint32_t *count, uint32_t kept) {
    while (*count > kept) {
        free((void *)list[--*count].crew.shape);
    }
}

void tw_history_truncate(TwHistory *history, uint32_t generation) {
    if (history->generations > generation) {
        history->generations = generation;
    }
    shorten(history->champions, &history->champion_count,
            count_until(history->champions, history->champion_count, generation));
    shorten(history->exploiters, &history->exploiter_count,
            tw_history_exploiters(history, generation));
}

void tw_history_free(TwHistory *history) {
    shorten(history->champions, &history->champion_count, 0);
    shorten(history->exploiters, &history->exploiter_count, 0);
    free(history->champions);
    free(history->exploiters);
    free(history->rows);
    *history = (TwHistory){0};
}

const TwHistoryRow *tw_history_battle_exam(const TwHistory *history, uint32_t generation) {
    for (uint32_t i = generation < history->generations ? generation : history->generations; i > 0;
         i--) {
        if (history->rows[i - 1].battle_examined) {
            return &history->rows[i - 1];
        }
    }
    return NULL;
}
