#include "store/checkpoint.h"

#include <string.h>

#include "base/memory.h"
#include "platform/file.h"
#include "store/bytes.h"
#include "store/preamble.h"

#define MAX_BYTES UINT32_MAX

enum {
    FITNESS_FLOATS = 4 * TW_ROLES,
    ROW_FLOATS = FITNESS_FLOATS + 5,
    BATTLE_EXAM_FLOATS = sizeof(TwBattleExam) / sizeof(float),
    HAS_EXAM = 1, /* flags of a row */
    HAS_BATTLE_EXAM = 2,
    HAS_FOES = 4,
    MOST_MEMORY_ROWS = 65536,
};

/* The floats of a row in the order of the file, and how many of them it stores. */
static size_t list_floats(TwHistoryRow *row, float **fields) {
    size_t count = 0;
    for (int role = 0; role < TW_ROLES; role++) {
        fields[count++] = &row->fitness[role].best;
        fields[count++] = &row->fitness[role].mean;
        fields[count++] = &row->fitness[role].sd;
        fields[count++] = &row->fitness[role].diversity;
    }
    if (row->examined) {
        fields[count++] = &row->exam.steering;
        fields[count++] = &row->exam.steering_se;
        fields[count++] = &row->exam.aiming;
        fields[count++] = &row->exam.aiming_se;
        fields[count++] = &row->exam.contact;
    }
    return count;
}

static void put_row(TwBuffer *out, TwHistoryRow row) {
    const bool has_foes =
        memcmp(row.foe_losses, (float[TW_MAX_FOES]){0}, sizeof row.foe_losses) != 0;
    tw_bytes_put(out, row.tank_steps, 8);
    tw_bytes_put(out,
                 (row.examined ? HAS_EXAM : 0u) | (row.battle_examined ? HAS_BATTLE_EXAM : 0u) |
                     (has_foes ? HAS_FOES : 0u),
                 1);
    float *fields[ROW_FLOATS];
    const size_t count = list_floats(&row, fields);
    for (size_t i = 0; i < count; i++) {
        tw_bytes_put_floats(out, fields[i], 1);
    }
    float exam[BATTLE_EXAM_FLOATS];
    memcpy(exam, &row.battle_exam, sizeof exam);
    tw_bytes_put_floats(out, exam, row.battle_examined ? BATTLE_EXAM_FLOATS : 0);
    tw_bytes_put_floats(out, row.foe_losses, has_foes ? TW_MAX_FOES : 0);
}

static TwHistoryRow get_row(TwByteReader *in) {
    TwHistoryRow row = {.tank_steps = tw_bytes_get(in, 8)};
    const uint32_t flags = tw_bytes_get_count(in, 1, HAS_EXAM | HAS_BATTLE_EXAM | HAS_FOES);
    row.examined = flags & HAS_EXAM;
    row.battle_examined = flags & HAS_BATTLE_EXAM;
    float *fields[ROW_FLOATS];
    const size_t count = list_floats(&row, fields);
    for (size_t i = 0; i < count; i++) {
        tw_bytes_get_floats(in, fields[i], 1);
    }
    float exam[BATTLE_EXAM_FLOATS] = {0};
    tw_bytes_get_floats(in, exam, row.battle_examined ? BATTLE_EXAM_FLOATS : 0);
    memcpy(&row.battle_exam, exam, sizeof exam);
    tw_bytes_get_floats(in, row.foe_losses, flags & HAS_FOES ? TW_MAX_FOES : 0);
    return row;
}

static void put_champion(TwBuffer *out, const TwChampion *champion) {
    const TwShape *shape = champion->crew.shape;
    const uint32_t fields[] = {shape->layout, shape->neurons, shape->hidden, shape->symmetric,
                               shape->motor_time};
    tw_bytes_put(out, champion->generation, 4);
    for (size_t i = 0; i < TW_COUNT(fields); i++) {
        tw_bytes_put(out, fields[i], 1);
    }
    tw_bytes_put_varint(out, tw_shape_switches(shape));
    tw_bytes_put_floats(out, champion->crew.genes[TW_DRIVER],
                        tw_shape_networks(shape) * tw_shape_genes(shape));
}

typedef void AddCrew(TwHistory *history, uint32_t generation, TwCrewRef crew);

/* Returns its generation, which must be after `previous`. */
static uint32_t get_champion(TwByteReader *in, TwHistory *history, uint32_t previous,
                             AddCrew *add) {
    const uint32_t generation = tw_bytes_get_count(in, 4, history->generations);
    TwCrew crew = {0};
    TwShape *shape = &crew.shape;
    shape->layout = (TwLayout)tw_bytes_get_count(in, 1, TW_LAYOUT_SINGLE);
    shape->neurons = (TwNeurons)tw_bytes_get_count(in, 1, TW_NEURONS_REFLEX);
    shape->hidden = tw_bytes_get_count(in, 1, TW_MAX_HIDDEN);
    shape->symmetric = tw_bytes_get_count(in, 1, 1);
    shape->motor_time = (TwMotorTime)tw_bytes_get_count(in, 1, TW_MOTOR_TIME_ONCE);
    tw_bytes_expect(in, tw_shape_set_switches(shape, tw_bytes_get_varint(in)));
    TwError ignored;
    if (!tw_bytes_expect(in, generation > previous && shape->hidden > 0 &&
                                 tw_shape_check(shape, &ignored))) {
        return generation;
    }
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        tw_bytes_get_floats(in, crew.genes[role], tw_shape_genes(shape));
    }
    add(history, generation, tw_crew_ref(&crew));
    return generation;
}

static void put_champions(TwBuffer *out, const TwChampion *champions, uint32_t count) {
    tw_bytes_put(out, count, 4);
    for (uint32_t i = 0; i < count; i++) {
        put_champion(out, &champions[i]);
    }
}

static void get_champions(TwByteReader *in, TwHistory *history, AddCrew *add) {
    const uint32_t count = tw_bytes_get_count(in, 4, history->generations);
    for (uint32_t i = 0, previous = 0; i < count && !in->damaged; i++) {
        previous = get_champion(in, history, previous, add);
    }
}

static void put_history(TwBuffer *out, const TwHistory *history) {
    tw_bytes_put(out, history->generations, 4);
    for (uint32_t i = 0; i < history->generations; i++) {
        put_row(out, history->rows[i]);
    }
    put_champions(out, history->champions, history->champion_count);
    put_champions(out, history->exploiters, history->exploiter_count);
}

static void get_history(TwByteReader *in, TwHistory *history) {
    const uint32_t generations = tw_bytes_get_count(in, 4, TW_MAX_GENERATIONS);
    for (uint32_t i = 0; i < generations && !in->damaged; i++) {
        const TwHistoryRow row = get_row(in);
        tw_history_add_row(history, &row);
    }
    get_champions(in, history, tw_history_add_champion);
    if (in->format >= 2) {
        get_champions(in, history, tw_history_add_exploiter);
    }
}

/* Ends the file, writes it and frees it. */
static bool finish_with_populations(TwBuffer *out, const TwEvolution *evolution, const char *path,
                                    TwError *error) {
    for (int i = 0; i < 2 * TW_ROLES; i++) {
        const TwPopulation *population =
            i < TW_ROLES ? &evolution->populations[i] : &evolution->memory[i - TW_ROLES];
        tw_bytes_put(out, population->size, 4);
        if (population->size > 0) {
            tw_bytes_put(out, population->islands, 4);
            tw_bytes_put(out, population->gene_count, 4);
            tw_bytes_put_floats(out, population->fitness, population->size);
            tw_bytes_put_floats(out, population->genes,
                                (size_t)population->size * population->gene_count);
        }
    }
    tw_bytes_seal(out);
    return tw_file_write_and_free(path, out, error);
}

/* All but its size, which has been read. */
static void get_population(TwByteReader *in, TwPopulation *population, uint32_t size,
                           uint32_t islands, uint32_t genes) {
    if (size > 0 && tw_bytes_expect(in, tw_bytes_get(in, 4) == islands) &&
        tw_bytes_expect(in, tw_bytes_get(in, 4) == genes) &&
        tw_bytes_expect(in, (size_t)size * genes <= (size_t)(in->end - in->at))) {
        *population = tw_population_make(size, islands, genes);
        tw_bytes_get_floats(in, population->fitness, size);
        tw_bytes_get_floats(in, population->genes, (size_t)size * genes);
    }
}

/* They must be as the recipe says for the last generation of the history, and end the file. */
static void get_populations(TwByteReader *in, TwEvolution *evolution) {
    const uint32_t generation = evolution->history.generations;
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation ? generation : 1);
    const uint32_t genes = tw_shape_genes(&settings.shape);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const bool exists = generation > 0 && role < tw_shape_networks(&settings.shape);
        const uint32_t size = exists ? settings.population * settings.islands : 0;
        tw_bytes_expect(in, tw_bytes_get(in, 4) == size);
        get_population(in, &evolution->populations[role], size, settings.islands, genes);
    }
    for (uint32_t role = 0; in->format >= 2 && role < TW_ROLES; role++) {
        get_population(in, &evolution->memory[role], tw_bytes_get_count(in, 4, MOST_MEMORY_ROWS), 1,
                       genes);
    }
    tw_bytes_expect(in, in->at == in->end);
}

bool tw_checkpoint_write(const char *path, const TwEvolution *evolution, uint32_t rules_version,
                         TwError *error) {
    TwBuffer out = {0};
    tw_bytes_begin(&out, TW_KIND_CHECKPOINT);
    tw_preamble_put(&out, rules_version, evolution->seed, &evolution->recipe);
    put_history(&out, &evolution->history);
    return finish_with_populations(&out, evolution, path, error);
}

static bool fail_damaged(TwError *error) {
    return tw_fail(error, TW_DAMAGED
                   "; move it away, and the run goes on from drivers.txt and gunners.txt");
}

static bool decode_checkpoint(const TwBuffer *file, TwEvolution *evolution, uint32_t *rules_version,
                              TwError *error) {
    TwByteReader in;
    if (!tw_bytes_open(&in, file, TW_KIND_CHECKPOINT, error)) {
        return false;
    }
    uint64_t seed;
    TwRecipe recipe;
    if (!tw_preamble_get(&in, rules_version, &seed, &recipe, error)) {
        return in.damaged && fail_damaged(error);
    }
    tw_evolution_init(evolution, &recipe, seed);
    tw_recipe_free(&recipe);
    get_history(&in, &evolution->history);
    get_populations(&in, evolution);
    if (in.damaged) {
        tw_evolution_free(evolution);
    }
    return !in.damaged || fail_damaged(error);
}

bool tw_checkpoint_read(const char *path, TwEvolution *evolution, uint32_t *rules_version,
                        TwError *error) {
    TwBuffer file = {0};
    const bool ok = tw_file_read(path, MAX_BYTES, &file, error) &&
                    (decode_checkpoint(&file, evolution, rules_version, error) ||
                     tw_fail_at(error, path, 0, "%s", error->message));
    tw_buffer_free(&file);
    return ok;
}

/* All that comes before the populations. The generation's row ties the snapshot to its run. */
static TwBuffer snapshot_header(const TwEvolution *run, uint32_t generation) {
    TwBuffer out = {0};
    tw_bytes_put(&out, run->seed, 8);
    tw_bytes_put(&out, generation, 4);
    put_row(&out, run->history.rows[generation - 1]);
    return out;
}

bool tw_snapshot_write(const char *path, const TwEvolution *evolution, TwError *error) {
    TwBuffer header = snapshot_header(evolution, evolution->history.generations);
    TwBuffer out = {0};
    tw_bytes_begin(&out, TW_KIND_SNAPSHOT);
    tw_buffer_append(&out, header.data, header.size);
    tw_buffer_free(&header);
    return finish_with_populations(&out, evolution, path, error);
}

static bool decode_snapshot(const TwBuffer *file, const TwEvolution *run, uint32_t generation,
                            TwEvolution *earlier, TwError *error) {
    TwByteReader in;
    if (!tw_bytes_open(&in, file, TW_KIND_SNAPSHOT, error)) {
        return false;
    }
    TwBuffer header = snapshot_header(run, generation);
    const void *stored = tw_bytes_take(&in, header.size);
    tw_bytes_expect(&in, stored && memcmp(stored, header.data, header.size) == 0);
    tw_buffer_free(&header);
    tw_evolution_init(earlier, &run->recipe, run->seed);
    tw_history_catch_up(&earlier->history, &run->history);
    tw_history_truncate(&earlier->history, generation);
    get_populations(&in, earlier);
    if (in.damaged) {
        tw_evolution_free(earlier);
    }
    return !in.damaged || tw_fail(error, "the file is damaged, or belongs to another run");
}

bool tw_snapshot_read(const char *path, const TwEvolution *run, uint32_t generation,
                      TwEvolution *earlier, TwError *error) {
    TwBuffer file = {0};
    const bool ok = tw_file_read(path, MAX_BYTES, &file, error) &&
                    (decode_snapshot(&file, run, generation, earlier, error) ||
                     tw_fail_at(error, path, 0, "%s", error->message));
    tw_buffer_free(&file);
    return ok;
}
