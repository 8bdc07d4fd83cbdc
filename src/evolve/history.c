#include "evolve/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* What a champion points to, in one allocation. */
typedef struct Networks {
    TwShape shape;
    float genome[];
} Networks;

void tw_history_add_row(TwHistory *history, const TwHistoryRow *row) {
    history->rows = tw_grow(history->rows, &history->row_capacity, (size_t)history->generations + 1,
                            sizeof *row);
    history->rows[history->generations++] = *row;
}

void tw_history_add_champion(TwHistory *history, uint32_t generation, TwCrewRef crew) {
    const size_t count = tw_shape_genes(crew.shape);
    const uint32_t networks = tw_shape_networks(crew.shape);
    Networks *own = tw_alloc(1, sizeof *own + count * networks * sizeof(float));
    own->shape = *crew.shape;
    for (uint32_t role = 0; role < networks && crew.genes[role]; role++) {
        memcpy(own->genome + role * count, crew.genes[role], count * sizeof(float));
    }
    const TwChampion champion = {generation, tw_crew_of_genome(&own->shape, own->genome)};
    history->champions = tw_grow(history->champions, &history->champion_capacity,
                                 (size_t)history->champion_count + 1, sizeof champion);
    history->champions[history->champion_count++] = champion;
}

const TwChampion *tw_history_champion(const TwHistory *history, uint32_t generation) {
    uint32_t elected = 0; /* by then, at least */
    uint32_t at_most = history->champion_count;
    while (elected < at_most) {
        const uint32_t middle = elected + (at_most - elected) / 2;
        if (history->champions[middle].generation <= generation) {
            elected = middle + 1;
        } else {
            at_most = middle;
        }
    }
    return elected > 0 ? &history->champions[elected - 1] : NULL;
}

void tw_history_catch_up(TwHistory *copy, const TwHistory *history) {
    while (copy->generations < history->generations) {
        tw_history_add_row(copy, &history->rows[copy->generations]);
    }
    while (copy->champion_count < history->champion_count) {
        const TwChampion *champion = &history->champions[copy->champion_count];
        tw_history_add_champion(copy, champion->generation, champion->crew);
    }
}

void tw_history_truncate(TwHistory *history, uint32_t generation) {
    if (history->generations > generation) {
        history->generations = generation;
    }
    while (history->champion_count > 0 &&
           history->champions[history->champion_count - 1].generation > generation) {
        free((void *)history->champions[--history->champion_count].crew.shape);
    }
}

void tw_history_free(TwHistory *history) {
    for (uint32_t i = 0; i < history->champion_count; i++) {
        free((void *)history->champions[i].crew.shape);
    }
    free(history->champions);
    free(history->rows);
    *history = (TwHistory){0};
}
