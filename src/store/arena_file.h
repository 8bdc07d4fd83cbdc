/* Arena files, and the built-in arenas of assets/arenas. */
#ifndef TW_STORE_ARENA_FILE_H
#define TW_STORE_ARENA_FILE_H

#include "base/asset.h"
#include "sim/arena/arena.h"
#include "store/ini_file.h"

extern const TwAssetList TW_BUILTIN_ARENAS;

/* An arena from a file is named after that file. */
bool tw_arena_load(TwArena *arena, const char *name_or_path, TwError *error);

/* For a name that the program itself chose. */
void tw_arena_builtin(TwArena *arena, const char *name);

/* The same for the editor, which also takes a wall with no area so that it can be mended. */
bool tw_arena_load_drawing(TwArena *arena, const char *name_or_path, TwError *error);
/* Fails for such a wall, and if there is no room for two tanks. */
bool tw_arena_check_usable(const TwArena *arena, TwError *error);

typedef enum TwArenaSource {
    TW_ARENA_TYPED,
    TW_ARENA_DRAWN,
    TW_ARENA_STORED, /* with a run, and so not checked for slips of the hand */
} TwArenaSource;

/* Builds an arena from the keys under a heading. Errors name file and line. */
bool tw_arena_from_section(TwArena *arena, const char *name, const TwIniEntry *heading,
                           TwArenaSource source, TwError *error);

/* Atomic, and replaces the file if there is one. Refuses one that is not usable. */
bool tw_arena_save(const TwArena *arena, const char *path, TwError *error);

/* Appends the keys of an arena file. */
void tw_arena_write(TwBuffer *out, const TwArena *arena);

/* The built-in arenas of the battle exam, which last as long as the program. */
const TwArena *tw_exam_arenas(void);

#endif
