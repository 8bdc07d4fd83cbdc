#include "support/hash.h"

/* FNV-1a. */
static void mix(uint64_t *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *hash = (*hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    }
}

uint64_t hash_run(const TwEvolution *evolution) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const TwPopulation *population = &evolution->populations[role];
        mix(&hash, population->genes, sizeof(float) * population->size * population->gene_count);
        mix(&hash, population->fitness, sizeof(float) * population->size);
    }
    const TwHistory *history = &evolution->history;
    for (uint32_t i = 0; i < history->generations; i++) {
        const TwHistoryRow *row = &history->rows[i];
        mix(&hash, &row->tank_steps, sizeof row->tank_steps);
        mix(&hash, row->fitness, sizeof row->fitness);
        mix(&hash, &row->exam, sizeof row->exam);
    }
    for (uint32_t i = 0; i < history->champion_count; i++) {
        const TwChampion *champion = &history->champions[i];
        const uint32_t genes =
            tw_shape_networks(champion->crew.shape) * tw_shape_genes(champion->crew.shape);
        mix(&hash, &champion->generation, sizeof champion->generation);
        mix(&hash, champion->crew.genes[TW_DRIVER], sizeof(float) * genes);
    }
    return hash;
}
