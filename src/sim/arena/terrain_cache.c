#include "sim/arena/terrain_cache.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/generator.h"

struct TwKeptTerrain {
    TwArena arena;
    float proximity_range, vision_range;
    TwTerrain terrain;
    TwAttachment attachment;
};

static void drop_terrain(TwKeptTerrain *kept) {
    if (kept) {
        tw_attachment_drop(&kept->attachment);
        tw_terrain_free(&kept->terrain);
        free(kept);
    }
}

static bool suits(const TwKeptTerrain *kept, const TwArena *arena, const TwRules *rules) {
    return kept && kept->proximity_range == rules->proximity_range &&
           kept->vision_range == rules->vision_range && tw_arena_same_walls(&kept->arena, arena);
}

const TwTerrain *tw_terrain_cache_get(TwTerrainCache *cache, const TwArena *arena,
                                      const TwRules *rules) {
    TwKeptTerrain **row = cache->kept[tw_arena_seems_generated(arena)];
    uint32_t place = 0;
    while (place < TW_KEPT_TERRAINS - 1 && !suits(row[place], arena, rules)) {
        place++;
    }
    TwKeptTerrain *kept = row[place];
    if (!suits(kept, arena, rules)) {
        drop_terrain(kept);
        kept = tw_alloc(1, sizeof *kept);
        kept->arena = *arena;
        kept->proximity_range = rules->proximity_range;
        kept->vision_range = rules->vision_range;
        tw_terrain_build(&kept->terrain, arena, rules, !cache->test_every_edge, cache->pool);
    }
    for (; place > 0; place--) {
        row[place] = row[place - 1];
    }
    cache->latest = row[0] = kept;
    return &kept->terrain;
}

TwAttachment *tw_terrain_cache_attachment(TwTerrainCache *cache) {
    return &cache->latest->attachment;
}

void tw_terrain_cache_free(TwTerrainCache *cache) {
    for (uint32_t i = 0; i < TW_KEPT_TERRAINS; i++) {
        drop_terrain(cache->kept[0][i]);
        drop_terrain(cache->kept[1][i]);
    }
}
