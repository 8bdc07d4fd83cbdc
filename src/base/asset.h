/* Files from assets/ that cmake/Embed.cmake compiled into the program. */
#ifndef TW_BASE_ASSET_H
#define TW_BASE_ASSET_H

#include <stddef.h>

typedef struct TwAsset {
    const char *name; /* the file's, without its extension */
    const char *data; /* followed by a NUL */
    size_t size;
} TwAsset;

typedef struct TwAssetList {
    const TwAsset *assets;
    size_t count;
} TwAssetList;

/* Ignores letter case. NULL if there is none. */
const TwAsset *tw_asset_find(const TwAssetList *list, const char *name);

#endif
