#include "store/checkpoint.h"

#include <math.h>
#include <string.h>

#include "platform/file.h"
#include "sim/bytes.h"
#include "store/preamble.h"

#define MAX_BYTES UINT32_MAX

enum {
    HAS_EXAM = 1, /* flags of a row */
    HAS_BATTLE_EXAM = 2,
    HAS_FOES = 4,
    HAS_MORE_EXAM_FOES = 8,
    HAS_MORE_FOES = 16,
    FIRST_FOES = 12, /* whose losses a row has without that flag */
    MOST_MEMORY_ROWS = 65536,
};

/* Of a struct of floats alone. */
static void code_figures(TwCodec *codec, void *figures, size_t size) {
    tw_code_floats(codec, figures, size / sizeof(float), INFINITY);
}

_Static_assert(sizeof(TwFitnessSummary) == 4 * sizeof(float) &&
                   sizeof(TwExamSummary) == 5 * sizeof(float),
               "the file has these figures");

static TwHistoryRow code_row(TwCodec *codec, TwHistoryRow row) {
    const bool has_foes =
        memcmp(row.foe_losses, (float[TW_MAX_FOES]){0}, sizeof row.foe_losses) != 0;
    const bool has_more_foes = memcmp(row.foe_losses + FIRST_FOES, (float[TW_MAX_FOES]){0},
                                      (TW_MAX_FOES - FIRST_FOES) * sizeof(float)) != 0;
    uint32_t exam_foes = TW_EXAM_FOES - row.battle_exam.foes_left_out;
    uint32_t flags =
        (row.examined ? HAS_EXAM : 0u) | (row.battle_examined ? HAS_BATTLE_EXAM : 0u) |
        (has_foes ? HAS_FOES : 0u) | (has_more_foes ? HAS_MORE_FOES : 0u) |
        (row.battle_examined && exam_foes > TW_FIRST_EXAM_FOES ? HAS_MORE_EXAM_FOES : 0u);
    tw_code_long(codec, &row.tank_steps, UINT64_MAX);
    tw_code_count(codec, &flags, 1, 2 * HAS_MORE_FOES - 1);
    row.examined = flags & HAS_EXAM;
    row.battle_examined = flags & HAS_BATTLE_EXAM;
    code_figures(codec, row.fitness, sizeof row.fitness);
    code_figures(codec, &row.exam, row.examined ? sizeof row.exam : 0);
    if (row.battle_examined) {
        exam_foes = flags & HAS_MORE_EXAM_FOES ? tw_code_choice(codec, exam_foes, TW_EXAM_FOES)
                                               : TW_FIRST_EXAM_FOES;
        tw_code_expect(codec, exam_foes >= TW_FIRST_EXAM_FOES);
        row.battle_exam.foes_left_out = TW_EXAM_FOES - exam_foes;
        code_figures(codec, row.battle_exam.figures, sizeof row.battle_exam.figures);
        tw_code_floats(codec, row.battle_exam.foe_wins, exam_foes, INFINITY);
    }
    tw_code_floats(codec, row.foe_losses,
                   flags & HAS_MORE_FOES ? TW_MAX_FOES
                   : flags & HAS_FOES    ? FIRST_FOES
                                         : 0,
                   INFINITY);
    return row;
}

/* Their generations rise. In reading, `add` takes each. */
static void code_champions(TwCodec *codec, TwHistory *history, const TwChampion *champions,
                           uint32_t count, void (*add)(TwHistory *, uint32_t, TwCrewRef)) {
    tw_code_count(codec, &count, 4, history->generations);
    for (uint32_t i = 0, previous = 0; i < count && !codec->damaged; i++) {
        TwCrew crew = {0};
        uint32_t generation = 0;
        if (codec->out) {
            tw_crew_copy(&crew, champions[i].crew);
            generation = champions[i].generation;
        }
        tw_code_count(codec, &generation, 4, history->generations);
        const TwShape shape = tw_code_shape(codec, crew.shape, false);
        tw_code_genes(codec, &crew, &shape);
        if (!codec->out && tw_code_expect(codec, generation > previous)) {
            add(history, generation, tw_crew_ref(&crew));
        }
        previous = generation;
    }
}

static void code_history(TwCodec *codec, TwHistory *history) {
    uint32_t generations = history->generations;
    tw_code_count(codec, &generations, 4, TW_MAX_GENERATIONS);
    for (uint32_t i = 0; i < generations && !codec->damaged; i++) {
        const TwHistoryRow row = code_row(codec, codec->out ? history->rows[i] : (TwHistoryRow){0});
        if (!codec->out) {
            tw_history_add_row(history, &row);
        }
    }
    code_champions(codec, history, history->champions, history->champion_count,
                   tw_history_add_champion);
    if (codec->format >= 2) {
        code_champions(codec, history, history->exploiters, history->exploiter_count,
                       tw_history_add_exploiter);
    }
}

/* One that is read must have those islands and genes. */
static void code_population(TwCodec *codec, TwPopulation *population, uint32_t most,
                            uint32_t islands, uint32_t genes) {
    TwPopulation sizes = *population;
    tw_code_count(codec, &sizes.size, 4, most);
    if (sizes.size == 0) {
        return;
    }
    tw_code_count(codec, &sizes.islands, 4, UINT32_MAX);
    tw_code_count(codec, &sizes.gene_count, 4, UINT32_MAX);
    if (!codec->out &&
        tw_code_expect(codec, sizes.islands == islands && sizes.gene_count == genes &&
                                  (size_t)sizes.size * genes <= tw_codec_left(codec))) {
        *population = tw_population_make(sizes.size, islands, genes);
    }
    tw_code_floats(codec, population->fitness, population->size, INFINITY);
    tw_code_floats(codec, population->genes, (size_t)population->size * population->gene_count,
                   INFINITY);
}

/* They must be as the recipe says for the last generation of the history, and end the file. */
static void code_populations(TwCodec *codec, TwEvolution *evolution) {
    const uint32_t generation = evolution->history.generations;
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation ? generation : 1);
    const uint32_t genes = tw_shape_genes(&settings.shape);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const bool exists = generation > 0 && role < tw_shape_networks(&settings.shape);
        const uint32_t size = exists ? settings.population * settings.islands : 0;
        code_population(codec, &evolution->populations[role], size, settings.islands, genes);
        tw_code_expect(codec, evolution->populations[role].size == size);
    }
    for (uint32_t role = 0; codec->format >= 2 && role < TW_ROLES; role++) {
        code_population(codec, &evolution->memory[role], MOST_MEMORY_ROWS, 1, genes);
    }
    tw_code_expect(codec, tw_codec_left(codec) == 0);
}

/* Ends the file, writes it and frees it. */
static bool finish_with_populations(TwCodec *codec, const TwEvolution *evolution, const char *path,
                                    TwError *error) {
    code_populations(codec, (TwEvolution *)evolution);
    tw_bytes_seal(codec->out);
    return tw_file_write_and_free(path, codec->out, error);
}

bool tw_checkpoint_write(const char *path, const TwEvolution *evolution, uint32_t rules_version,
                         TwError *error) {
    TwCodec out = tw_codec_create(&(TwBuffer){0}, TW_KIND_CHECKPOINT);
    tw_preamble_put(&out, rules_version, evolution->seed, &evolution->recipe);
    code_history(&out, (TwHistory *)&evolution->history);
    return finish_with_populations(&out, evolution, path, error);
}

static bool fail_damaged(TwError *error) {
    return tw_fail(error, TW_DAMAGED
                   "; move it away, and the run goes on from drivers.txt and gunners.txt");
}

static bool decode_checkpoint(const TwBuffer *file, TwEvolution *evolution, uint32_t *rules_version,
                              TwError *error) {
    TwCodec in;
    uint64_t seed;
    TwRecipe recipe;
    if (!tw_codec_open(&in, file, TW_KIND_CHECKPOINT, error)) {
        return false;
    }
    if (!tw_preamble_get(&in, rules_version, &seed, &recipe, error)) {
        return in.damaged && fail_damaged(error);
    }
    tw_evolution_init(evolution, &recipe, seed);
    tw_recipe_free(&recipe);
    code_history(&in, &evolution->history);
    code_populations(&in, evolution);
    if (in.damaged) {
        tw_evolution_free(evolution);
    }
    return !in.damaged || fail_damaged(error);
}

bool tw_checkpoint_read(const char *path, TwEvolution *evolution, uint32_t *rules_version,
                        TwError *error) {
    TwBuffer file = {0};
    const bool ok =
        tw_file_read(path, MAX_BYTES, &file, error) &&
        (decode_checkpoint(&file, evolution, rules_version, error) || tw_fail_in(error, path));
    tw_buffer_free(&file);
    return ok;
}

/* All that comes before the populations. The generation's row ties the snapshot to its run. */
static void put_identity(TwCodec *out, const TwEvolution *run, uint32_t generation) {
    tw_code_whole(out, run->seed, 8, UINT64_MAX);
    tw_code_whole(out, generation, 4, UINT32_MAX);
    code_row(out, run->history.rows[generation - 1]);
}

bool tw_snapshot_write(const char *path, const TwEvolution *evolution, TwError *error) {
    TwCodec out = tw_codec_create(&(TwBuffer){0}, TW_KIND_SNAPSHOT);
    put_identity(&out, evolution, evolution->history.generations);
    return finish_with_populations(&out, evolution, path, error);
}

static bool decode_snapshot(const TwBuffer *file, const TwEvolution *run, uint32_t generation,
                            TwEvolution *earlier, TwError *error) {
    TwCodec in;
    if (!tw_codec_open(&in, file, TW_KIND_SNAPSHOT, error)) {
        return false;
    }
    TwBuffer wanted = {0};
    put_identity(&(TwCodec){.out = &wanted}, run, generation);
    const void *stored = tw_codec_take(&in, wanted.size);
    tw_code_expect(&in, stored && memcmp(stored, wanted.data, wanted.size) == 0);
    tw_buffer_free(&wanted);
    tw_evolution_init(earlier, &run->recipe, run->seed);
    tw_history_catch_up(&earlier->history, &run->history);
    tw_history_truncate(&earlier->history, generation);
    code_populations(&in, earlier);
    if (in.damaged) {
        tw_evolution_free(earlier);
    }
    return !in.damaged || tw_fail(error, "the file is damaged, or belongs to another run");
}

bool tw_snapshot_read(const char *path, const TwEvolution *run, uint32_t generation,
                      TwEvolution *earlier, TwError *error) {
    TwBuffer file = {0};
    const bool ok =
        tw_file_read(path, MAX_BYTES, &file, error) &&
        (decode_snapshot(&file, run, generation, earlier, error) || tw_fail_in(error, path));
    tw_buffer_free(&file);
    return ok;
}
