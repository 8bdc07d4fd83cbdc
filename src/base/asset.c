#include "base/asset.h"

#include <strings.h>

const TwAsset *tw_asset_find(const TwAssetList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcasecmp(list->assets[i].name, name) == 0) {
            return &list->assets[i];
        }
    }
    return NULL;
}
