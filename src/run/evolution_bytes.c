#include "run/evolution_bytes.h"

#include <assert.h>

#include "base/memory.h"
#include "sim/bytes.h"
#include "store/arena_file.h"

/* One list of fields serves for packing and for unpacking, as in a file. */

/* Unpacking allocates them. */
static void *code_items(TwCodec *codec, void *items, size_t count, size_t size) {
    items = codec->out ? items : tw_alloc(count, size);
    if (count > 0) {
        tw_code_bytes(codec, items, count * size);
    }
    return items;
}

static void code_recipe(TwCodec *codec, TwRecipe *recipe) {
    TwRecipe own = *recipe;
    tw_code_bytes(codec, &own, sizeof own);
    own.changes = code_items(codec, own.changes, own.change_count, sizeof *own.changes);
    own.arenas = code_items(codec, own.arenas, own.arena_count, sizeof *own.arenas);
    own.crews = code_items(codec, own.crews, own.crew_count, sizeof *own.crews);
    if (!codec->out) {
        *recipe = own;
        recipe->exam_arenas = tw_exam_arenas(); /* each instance has to load its own */
    }
}

static void code_population(TwCodec *codec, TwPopulation *population) {
    TwPopulation sizes = *population;
    tw_code_bytes(codec, &sizes, sizeof sizes);
    if (!codec->out) {
        tw_population_free(population);
    }
    if (sizes.size == 0) {
        return;
    }
    if (!codec->out) {
        *population = tw_population_make(sizes.size, sizes.islands, sizes.gene_count);
    }
    tw_code_bytes(codec, population->fitness, sizes.size * sizeof(float));
    tw_code_bytes(codec, population->genes, (size_t)sizes.size * sizes.gene_count * sizeof(float));
}

/* Those of a list that are later than generation `known`. In unpacking, `add` takes each. */
static void code_champions(TwCodec *codec, TwHistory *history, uint32_t known,
                           const TwChampion *list, uint32_t count,
                           void (*add)(TwHistory *, uint32_t, TwCrewRef)) {
    uint32_t later = 0;
    while (codec->out && later < count && list[count - later - 1].generation > known) {
        later++;
    }
    tw_code_bytes(codec, &later, sizeof later);
    for (; later > 0; later--) {
        TwCrew crew = {0};
        uint32_t generation = 0;
        if (codec->out) {
            tw_crew_copy(&crew, list[count - later].crew);
            generation = list[count - later].generation;
        }
        tw_code_bytes(codec, &generation, sizeof generation);
        tw_code_bytes(codec, &crew.shape, sizeof crew.shape);
        for (uint32_t role = 0; role < tw_shape_networks(&crew.shape); role++) {
            tw_code_bytes(codec, crew.genes[role], tw_shape_genes(&crew.shape) * sizeof(float));
        }
        if (!codec->out) {
            add(history, generation, tw_crew_ref(&crew));
        }
    }
}

/* All that has changed after generation `known`. */
static void code_generations(TwCodec *codec, TwEvolution *evolution, uint32_t known) {
    TwHistory *history = &evolution->history;
    uint32_t generations = history->generations;
    tw_code_bytes(codec, &generations, sizeof generations);
    for (uint32_t i = known; i < generations; i++) {
        TwHistoryRow row = codec->out ? history->rows[i] : (TwHistoryRow){0};
        tw_code_bytes(codec, &row, sizeof row);
        if (!codec->out) {
            tw_history_add_row(history, &row);
        }
    }
    code_champions(codec, history, known, history->champions, history->champion_count,
                   tw_history_add_champion);
    code_champions(codec, history, known, history->exploiters, history->exploiter_count,
                   tw_history_add_exploiter);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        code_population(codec, &evolution->populations[role]);
        code_population(codec, &evolution->memory[role]);
    }
    assert(codec->out || (!codec->damaged && tw_codec_left(codec) == 0));
}

static void code_evolution(TwCodec *codec, TwEvolution *evolution) {
    tw_code_bytes(codec, &evolution->seed, sizeof evolution->seed);
    code_recipe(codec, &evolution->recipe);
    code_generations(codec, evolution, 0);
}

void tw_evolution_pack(TwBuffer *out, const TwEvolution *evolution) {
    code_evolution(&(TwCodec){.out = out}, (TwEvolution *)evolution);
}

void tw_evolution_unpack(TwEvolution *evolution, const char *bytes, size_t size) {
    TwCodec in = tw_codec_reader(bytes, size);
    *evolution = (TwEvolution){0};
    code_evolution(&in, evolution);
}

void tw_evolution_pack_latest(TwBuffer *out, const TwEvolution *evolution) {
    code_generations(&(TwCodec){.out = out}, (TwEvolution *)evolution,
                     evolution->history.generations - 1);
}

void tw_evolution_unpack_latest(TwEvolution *evolution, const char *bytes, size_t size) {
    TwCodec in = tw_codec_reader(bytes, size);
    code_generations(&in, evolution, evolution->history.generations);
}
