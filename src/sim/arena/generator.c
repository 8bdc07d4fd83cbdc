#include "sim/arena/generator.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "sim/arena/deploy.h"
#include "sim/arena/plane.h"

#define NAME_START "random-"

#define ROAD 13.0f        /* two tanks can pass */
#define START_WIDTH 20.0f /* kept free at the west and east ends */
#define PARTITION_WIDTH 4.0f
#define AREA_A_WALL 650.0f
#define AREA_A_TRY 25.0f

enum {
    MAX_CORNERS = 6
};

typedef struct Block {
    uint32_t count;
    TwPoint corners[MAX_CORNERS];
} Block;

TwGeneratorDef tw_generator_default(uint64_t seed) {
    return (TwGeneratorDef){seed, 140.0f, 80.0f, 0.7f, false};
}

/* A regular polygon, stretched and turned, and so convex. Corners are rounded to a quarter of a
 * unit, which is too little to dent it. */
static Block draw_block(const TwArena *arena, TwRandom *random) {
    static const uint32_t COUNTS[] = {3, 4, 4, 4, 5, 6};
    Block block = {.count = COUNTS[tw_random_below(random, sizeof COUNTS / sizeof *COUNTS)]};
    const float x = tw_random_uniform(random, 0.0f, arena->width / 2);
    const float y = tw_random_uniform(random, 0.0f, arena->height);
    const float length = tw_random_uniform(random, 7.0f, 24.0f);
    const float width = tw_random_uniform(random, 4.0f, 10.0f);
    const TwPoint forward = tw_direction(45 * TW_DEGREE * (float)tw_random_below(random, 8));
    for (uint32_t i = 0; i < block.count; i++) {
        const TwPoint spoke =
            tw_direction(360 * TW_DEGREE * ((float)i + 0.5f) / (float)block.count);
        const TwPoint offset = tw_turned(forward, (TwPoint){spoke.x * length, spoke.y * width});
        block.corners[i] =
            (TwPoint){floorf(4 * (x + offset.x)) / 4, floorf(4 * (y + offset.y)) / 4};
    }
    return block;
}

static Block opposite_of(const TwArena *arena, Block block) {
    for (uint32_t i = 0; i < block.count; i++) {
        block.corners[i] = tw_way(block.corners[i], (TwPoint){arena->width, arena->height});
    }
    return block;
}

/* Whether the block keeps a road from every wall there is, the outer one too. A wall cannot lie
 * wholly inside it, as no block is two roads wide. */
static bool fits(const TwArena *arena, const Block *block) {
    for (uint32_t i = 0; i < block->count; i++) {
        const TwEdge edge = {block->corners[i], block->corners[(i + 1) % block->count]};
        if (edge.from.x < START_WIDTH || edge.from.x > arena->width - START_WIDTH ||
            !tw_arena_is_clear(arena, edge.from, ROAD) ||
            tw_arena_hides(arena, edge.from, edge.to)) {
            return false;
        }
        for (uint32_t corner = 0; corner < arena->corner_count; corner++) {
            if (tw_edge_distance_squared(edge, arena->corners[corner]) < ROAD * ROAD) {
                return false;
            }
        }
    }
    return true;
}

static bool add_block(TwArena *arena, const Block *block) {
    TwError full;
    return fits(arena, block) && tw_arena_add_wall(arena, block->corners, block->count, &full);
}

/* Two, which look the same from both ends. Each is two walls, with a door between. */
static void add_partitions(TwArena *arena, TwRandom *random) {
    const float room = arena->width / 2 - ROAD - START_WIDTH - PARTITION_WIDTH;
    if (room < 0.0f || arena->height < 4 * ROAD) {
        return;
    }
    const float x = floorf(START_WIDTH + tw_random_uniform(random, 0.0f, 1.0f) * room);
    const float door = floorf(tw_random_uniform(random, ROAD, 2.5f * ROAD));
    const float sill = floorf(tw_random_uniform(random, 4.0f, arena->height - door - 4.0f));
    const float spans[2][2] = {{0.0f, sill}, {sill + door, arena->height}};
    for (uint32_t i = 0; i < 4; i++) {
        const float *y = spans[i % 2];
        Block wall = {
            4, {{x, y[0]}, {x + PARTITION_WIDTH, y[0]}, {x + PARTITION_WIDTH, y[1]}, {x, y[1]}}};
        wall = i < 2 ? wall : opposite_of(arena, wall);
        tw_arena_add_wall(arena, wall.corners, wall.count, TW_IGNORE_ERROR);
    }
}

/* Not even two triangles would fit the limits. */
static bool is_full(const TwArena *arena) {
    return arena->wall_count + 2 > TW_ARENA_MAX_WALLS ||
           arena->corner_count + 2 * 3 > TW_ARENA_MAX_CORNERS;
}

TwGeneratorDef tw_generator_draw(TwRandom *random, float size, float density) {
    TwGeneratorDef def = {.seed = tw_random_bits(random)};
    def.width = floorf(size * tw_random_uniform(random, 0.7f, 1.0f));
    def.height = floorf(def.width * tw_random_uniform(random, 0.55f, 1.0f));
    def.height = def.height > TW_ARENA_MIN_SIDE ? def.height : TW_ARENA_MIN_SIDE;
    def.density = density * tw_random_uniform(random, 0.3f, 1.0f);
    def.partitioned = tw_random_uniform(random, 0.0f, 2.5f) < density;
    return def;
}

bool tw_arena_generate(TwArena *arena, const TwGeneratorDef *def, TwError *error) {
    char name[TW_NAME_MAX];
    snprintf(name, sizeof name, NAME_START "%" PRIu64, def->seed);
    if (!tw_arena_init(arena, name, def->width, def->height, error)) {
        return false;
    }
    const float area = def->width * def->height;
    const float wanted = def->density * area / AREA_A_WALL;
    const uint32_t tries = (uint32_t)tw_bounded(def->density * area / AREA_A_TRY, 0, 8000);
    TwRandom random = {tw_random_key(def->seed, TW_FOR_ARENA, 0, 0)};
    if (def->partitioned) {
        add_partitions(arena, &random);
    }
    for (uint32_t i = 0; i < tries && (float)(arena->wall_count - 1) < wanted && !is_full(arena);
         i++) {
        const Block block = draw_block(arena, &random);
        const Block twin = opposite_of(arena, block);
        if (add_block(arena, &block) && !add_block(arena, &twin)) {
            tw_arena_remove_wall(arena, arena->wall_count - 1);
        }
    }
    const TwBounds west = tw_deploy_zone(arena, 0, 2);
    const TwBounds east = tw_deploy_zone(arena, 1, 2);
    return tw_arena_add_zone(arena, west.low, west.high, error) &&
           tw_arena_add_zone(arena, east.low, east.high, error);
}

bool tw_arena_seems_generated(const TwArena *arena) {
    return strncmp(arena->name, NAME_START, strlen(NAME_START)) == 0;
}

bool tw_arena_tile(TwArena *tiled, const TwArena *tile, uint32_t across, uint32_t up, float scale,
                   TwError *error) {
    bool ok = tw_arena_init(tiled, "tiled", tile->width * (float)across * scale,
                            tile->height * (float)up * scale, error);
    TwPoint corners[TW_ARENA_MAX_CORNERS];
    for (uint32_t at = 0; at < across * up; at++) {
        const uint32_t row = at / across;
        const TwPoint shift = {(float)(at % across) * tile->width, (float)row * tile->height};
        for (uint32_t i = 0; i < tile->corner_count; i++) {
            corners[i] = (TwPoint){(tile->corners[i].x + shift.x) * scale,
                                   (tile->corners[i].y + shift.y) * scale};
        }
        for (uint32_t i = 1; ok && i < tile->wall_count; i++) {
            ok = tw_arena_add_wall(tiled, corners + tile->walls[i].first, tile->walls[i].count,
                                   error);
        }
    }
    return ok;
}
