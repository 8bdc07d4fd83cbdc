#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/command.h"
#include "cli/json.h"
#include "sim/arena/floor.h"
#include "store/arena_file.h"

static void print_json(const TwArena *arenas, size_t count) {
    TwJson json = tw_json_begin();
    tw_json_list(&json, "arenas");
    for (const TwArena *arena = arenas; arena < arenas + count; arena++) {
        tw_json_object(&json, NULL);
        tw_json_text(&json, "name", arena->name);
        tw_json_number(&json, "width", arena->width);
        tw_json_number(&json, "height", arena->height);
        tw_json_whole(&json, "walls", arena->wall_count - 1);
        tw_json_whole(&json, "start_zones", arena->zone_count);
        tw_json_bool(&json, "connected", tw_arena_is_connected(arena));
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_end(&json);
}

static void print_table(const TwArena *arenas, size_t count) {
    printf("%-16s %13s %6s %12s %10s\n", "", "size", "walls", "start zones", "connected");
    for (const TwArena *arena = arenas; arena < arenas + count; arena++) {
        printf("%-16s %6g x %-4g %6u %12u %10s\n", arena->name, arena->width, arena->height,
               arena->wall_count - 1, arena->zone_count,
               tw_arena_is_connected(arena) ? "yes" : "no");
    }
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwWords *named = &arguments->operands;
    const size_t count = named->count > 0 ? named->count : TW_BUILTIN_ARENAS.count;
    TwArena *arenas = tw_alloc(count, sizeof *arenas);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const char *name = named->count > 0 ? named->items[i] : TW_BUILTIN_ARENAS.assets[i].name;
        ok = tw_arena_load(&arenas[i], name, error) &&
             (tw_arena_check_usable(&arenas[i], error) || tw_fail_in(error, name));
    }
    if (ok) {
        (arguments->json ? print_json : print_table)(arenas, count);
    }
    free(arenas);
    return tw_exit_of(ok);
}

const TwCommand TW_COMMAND_ARENAS = {
    .name = "arenas",
    .usage = "[NAME|FILE]...",
    .summary = "List the built-in arenas, or check arena files.",
    .details = "An arena is connected if a tank can drive from any open place to any other.",
    .example = "tankwars arenas my-arena.ini",
    .max_operands = 1000,
    .shared = TW_TAKES_JSON,
    .run = run,
};
