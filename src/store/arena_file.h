/* Arena files, and the built-in arenas of assets/arenas. */
#ifndef TW_STORE_ARENA_FILE_H
#define TW_STORE_ARENA_FILE_H

#include "base/asset.h"
#include "sim/arena.h"

extern const TwAssetList TW_BUILTIN_ARENAS;

bool tw_arena_load(TwArena *arena, const char *name_or_path, TwError *error);

#endif
