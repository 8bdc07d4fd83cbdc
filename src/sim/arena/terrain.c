#include "sim/arena/terrain.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "sim/arena/edge_lists.h"
#include "sim/arena/faces.h"
#include "sim/arena/plane.h"
#include "sim/isa.h"
#include "sim/kernel/kernel.h"

enum {
    MAX_CELLS = 40000,
    MAX_EDGE_TESTS = 40000000,  /* roughly, for one table; cells grow to stay below it */
    MAX_FINE_EDGES = 1000000,   /* stored; from then on a cell has one list for all directions */
    MAX_STORED_EDGES = 2000000, /* from then on that list is the whole arena */
    MAX_PARTS = 16,             /* of a table, each of which is some rows that one thread fills */
};

typedef struct Table {
    TwEdgeTable *table;
    float cell_side;
    float reach;       /* of a body from its centre, or of a ray from its start */
    const TwRay *rays; /* NULL for a body */
    uint32_t bands;
    TwTablePart parts[MAX_PARTS];
} Table;

typedef struct Job {
    const TwArena *arena;
    TwTerrain *terrain;
    uint32_t face_count, part_count;
    TwEdge faces[TW_MAX_FACES];
    uint64_t signatures[TW_MAX_FACES];
    Table tables[TW_EDGE_TABLES];
} Job;

/* What a thread needs to fill a part. */
typedef struct Filler {
    const Job *job;
    const Table *table;
    TwEdgeLists *lists;
    const TwKernel *kernel;
    TwBeams *beams;
    float spread; /* how far from a cell's middle a body can be, or a ray can start */
    uint32_t row_count, near_count;
    uint16_t *in_row, *near; /* the faces that may be within reach of a row, and those of a cell */
    TwCellFace *seen;        /* the latter */
} Filler;

static bool is_past(float a, float b, float reach) {
    return (a > reach && b > reach) || (a < -reach && b < -reach);
}

static void survey_row(Filler *filler, float y) {
    const TwEdge *faces = filler->job->faces;
    filler->row_count = 0;
    for (uint32_t i = 0; i < filler->job->face_count; i++) {
        filler->in_row[filler->row_count] = (uint16_t)i;
        filler->row_count +=
            !is_past(faces[i].from.y - y, faces[i].to.y - y, filler->table->reach + filler->spread);
    }
}

static void survey_cell(Filler *filler, TwPoint middle) {
    const float reach = filler->table->reach + filler->spread;
    filler->near_count = 0;
    for (const uint16_t *i = filler->in_row; i < filler->in_row + filler->row_count; i++) {
        const TwEdge face = {tw_way(middle, filler->job->faces[*i].from),
                             tw_way(middle, filler->job->faces[*i].to)};
        if (is_past(face.from.x, face.to.x, reach)) {
            continue;
        }
        /* A ray cannot meet a face from behind, unless rounding turns a short one round. */
        const float length = tw_apart(face.from, face.to);
        const bool faces_away =
            filler->table->rays && length >= TW_SHORT_FACE &&
            tw_cross_product(face.from, face.to) < -(filler->spread + 1) * length;
        filler->near[filler->near_count] = *i;
        filler->seen[filler->near_count].edge = face;
        filler->seen[filler->near_count].signature = filler->job->signatures[*i];
        filler->near_count +=
            !faces_away & (tw_edge_distance_squared(face, (TwPoint){0, 0}) < reach * reach);
    }
}

static uint32_t list_all_near(const Filler *filler) {
    uint64_t signature = 0;
    for (uint32_t i = 0; i < filler->near_count; i++) {
        signature ^= filler->seen[i].signature;
    }
    uint32_t entry;
    return tw_edge_lists_find(filler->lists, signature, &entry)
               ? entry
               : tw_edge_lists_add(filler->lists, signature, filler->near, filler->near_count);
}

static uint32_t list_direction(const Filler *filler, uint32_t direction, float reach,
                               uint64_t signature) {
    uint16_t list[TW_MAX_FACES];
    uint32_t length = 0;
    for (uint32_t i = 0; i < filler->near_count; i++) {
        list[length] = filler->near[i];
        length += filler->seen[i].nearest[direction] < reach;
    }
    return tw_edge_lists_add(filler->lists, signature, list, length);
}

static void fill_cell(const Filler *filler, uint32_t *entries) {
    const Table *table = filler->table;
    if (!table->rays || filler->lists->count >= MAX_FINE_EDGES / filler->job->part_count) {
        const uint32_t entry = list_all_near(filler);
        for (uint32_t i = 0; i < table->table->lists_per_cell; i++) {
            entries[i] = entry;
        }
        return;
    }
    filler->kernel->cast_beams(filler->beams, filler->seen, filler->near_count);
    for (uint32_t band = 0; band < table->bands; band++) {
        const float end = (float)((band + 1) * TW_BAND_WIDTH);
        const float reach = band + 1 < table->bands && end < table->reach ? end : table->reach;
        uint32_t halves[2][TW_BEAMS];
        filler->kernel->sign_beams(filler->seen, filler->near_count, reach, halves);
        for (uint32_t direction = 0; direction < TW_BEAMS; direction++) {
            const uint64_t signature = (uint64_t)halves[1][direction] << 32 | halves[0][direction];
            uint32_t *entry = &entries[direction * table->bands + band];
            if (!tw_edge_lists_find(filler->lists, signature, entry)) {
                *entry = list_direction(filler, direction, reach, signature);
            }
        }
    }
}

static void fill_part(const Job *job, Table *table, uint32_t index) {
    const TwEdgeTable *grid = table->table;
    const uint32_t rows = (uint32_t)grid->last_row + 1;
    const uint32_t first = rows * index / job->part_count;
    const uint32_t end = rows * (index + 1) / job->part_count;
    const size_t each = grid->lists_per_cell;
    TwTablePart *part = &table->parts[index];
    *part = (TwTablePart){tw_edge_lists_make(job->face_count, MAX_STORED_EDGES / job->part_count),
                          grid->lists + ((size_t)first * grid->columns + 1) * each,
                          (size_t)(end - first) * grid->columns * each};
    const TwKernel *kernel = tw_kernel_for(tw_isa_best());
    Filler filler = {
        .job = job,
        .table = table,
        .lists = &part->lists,
        .kernel = kernel,
        .beams = table->rays ? kernel->create_beams(table->rays, table->cell_side, job->face_count)
                             : NULL,
        .spread =
            (table->rays ? TW_HULL_RADIUS : 0.0f) + 0.7072f * table->cell_side + TW_CULL_MARGIN,
        .in_row = tw_alloc(job->face_count, sizeof(uint16_t)),
        .near = tw_alloc(job->face_count, sizeof(uint16_t)),
        .seen = tw_alloc(job->face_count, sizeof(TwCellFace))};
    uint32_t *entries = part->entries;
    for (uint32_t row = first; row < end; row++) {
        const float y = ((float)row + 0.5f - grid->border) * table->cell_side;
        survey_row(&filler, y);
        for (uint32_t column = 0; column < grid->columns; column++, entries += each) {
            survey_cell(&filler,
                        (TwPoint){((float)column + 0.5f - grid->border) * table->cell_side, y});
            fill_cell(&filler, entries);
        }
    }
    tw_free_aligned(filler.beams);
    free(filler.in_row);
    free(filler.near);
    free(filler.seen);
}

/* The floor cannot be divided, so it goes first. */
static void do_task(void *context, uint32_t task, uint32_t worker) {
    (void)worker;
    Job *job = context;
    if (task == 0) {
        job->terrain->floor = tw_floor_make(job->arena);
    } else {
        fill_part(job, &job->tables[(task - 1) / job->part_count], (task - 1) % job->part_count);
    }
}

/* Big or crowded arenas get bigger cells, which bounds the memory and the time to build. */
static float cell_side_for(const TwArena *arena, const Table *table) {
    const float area = arena->width * arena->height;
    const float share_in_reach = fminf(1.0f, 3.0f * table->reach * table->reach / area);
    const float tests = (float)arena->corner_count *
                        (1.0f + (table->rays ? share_in_reach * TW_BEAMS * TW_RAYS : 0.0f));
    const float cells = fminf(MAX_CELLS, MAX_EDGE_TESTS / tests);
    return fmaxf(table->cell_side, sqrtf(area / cells));
}

static void lay_out_grid(Table *table, const TwArena *arena) {
    TwEdgeTable *grid = table->table;
    table->cell_side = cell_side_for(arena, table);
    grid->scale = 1.0f / table->cell_side;
    /* A shell is tested up to one step's flight past the outer wall; tanks stay inside it. */
    grid->border = 0.5f + (table->rays ? 0.0f : ceilf(TW_SHELL_SPEED * grid->scale));
    grid->last_column = floorf(arena->width * grid->scale + 2 * grid->border);
    grid->last_row = floorf(arena->height * grid->scale + 2 * grid->border);
    grid->columns = (uint32_t)grid->last_column + 1;
    const size_t cells = (size_t)grid->columns * ((uint32_t)grid->last_row + 1);
    grid->lists = tw_alloc((cells + 1) * grid->lists_per_cell, sizeof *grid->lists);
}

/* One cell, whose lists are all the whole arena. */
static void fill_without_culling(const Job *job, Table *table) {
    const uint32_t each = table->table->lists_per_cell;
    table->table->columns = 1;
    uint32_t *lists = table->table->lists = tw_alloc((size_t)2 * each, sizeof *lists);
    table->parts[0] = (TwTablePart){tw_edge_lists_make(job->face_count, 0), lists + each, each};
    for (uint32_t i = 0; i < each; i++) {
        lists[each + i] = tw_edge_lists_whole_arena(&table->parts[0].lists);
    }
}

void tw_terrain_build(TwTerrain *terrain, const TwArena *arena, const TwRules *rules, bool culled,
                      TwPool *pool) {
    *terrain = (TwTerrain){0};
    Job *job = tw_alloc(1, sizeof *job);
    job->arena = arena;
    job->terrain = terrain;
    job->face_count = tw_faces_of(arena, job->faces);
    const uint32_t threads = culled ? tw_pool_threads(pool) : 1;
    job->part_count = threads < MAX_PARTS ? threads : MAX_PARTS;
    TwRandom random = {0};
    for (uint32_t i = 0; i < job->face_count; i++) {
        job->signatures[i] = tw_random_bits(&random);
    }
    Table *tables = job->tables; /* the slowest first */
    tables[0] =
        (Table){&terrain->vision, 6.0f, rules->vision_range, TW_VISION_RAYS, .bands = TW_BANDS};
    tables[1] =
        (Table){&terrain->proximity, 3.0f, rules->proximity_range, TW_PROXIMITY_RAYS, .bands = 1};
    tables[2] = (Table){&terrain->hulls, 2.0f, TW_HULL_RADIUS + TW_HULL_LEEWAY, .bands = 1};
    tables[3] = (Table){&terrain->shells, 2.0f, TW_SHELL_HALF_LENGTH, .bands = 1};
    for (Table *table = tables; table < tables + TW_EDGE_TABLES; table++) {
        table->table->lists_per_cell = table->rays ? TW_BEAMS * table->bands : 1;
        if (culled) {
            lay_out_grid(table, arena);
        } else {
            fill_without_culling(job, table);
        }
    }
    tw_pool_run(pool, do_task, job, culled ? 1 + TW_EDGE_TABLES * job->part_count : 1);
    for (Table *table = tables; table < tables + TW_EDGE_TABLES; table++) {
        tw_edge_table_join(table->table, job->faces, table->parts, job->part_count);
    }
    free(job);
}

void tw_terrain_free(TwTerrain *terrain) {
    for (uint32_t kind = 0; kind < TW_EDGE_TABLES; kind++) {
        free(terrain->tables[kind].lists);
        tw_free_aligned(terrain->tables[kind].edges);
    }
    tw_floor_free(&terrain->floor);
    *terrain = (TwTerrain){0};
}
