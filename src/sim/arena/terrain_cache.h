/* The culled terrains that were used last, since one takes far longer to build than to use. */
#ifndef TW_SIM_ARENA_TERRAIN_CACHE_H
#define TW_SIM_ARENA_TERRAIN_CACHE_H

#include "sim/arena/terrain.h"

enum {
    TW_KEPT_TERRAINS = 8
};

typedef struct TwKeptTerrain TwKeptTerrain;

/* What a higher layer has worked out, and has kept with a terrain or an engine. */
typedef struct TwAttachment {
    void *data;
    void (*destroy)(void *data);
} TwAttachment;

static inline void tw_attachment_drop(const TwAttachment *attachment) {
    if (attachment->data) {
        attachment->destroy(attachment->data);
    }
}

/* Start from {0}. */
typedef struct TwTerrainCache {
    bool test_every_edge; /* no culling */
    TwPool *pool;         /* that builds them, or NULL */
    /* The latest used first. Generated arenas have the second row, or a stream of them would push
     * out those that come back. */
    TwKeptTerrain *kept[2][TW_KEPT_TERRAINS];
    TwKeptTerrain *latest;
} TwTerrainCache;

/* It lasts until TW_KEPT_TERRAINS others have been asked for. */
const TwTerrain *tw_terrain_cache_get(TwTerrainCache *cache, const TwArena *arena,
                                      const TwRules *rules);
/* Of the terrain that was asked for last. */
TwAttachment *tw_terrain_cache_attachment(TwTerrainCache *cache);
void tw_terrain_cache_free(TwTerrainCache *cache);

#endif
