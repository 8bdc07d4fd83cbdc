#include "app/model/setup_file.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "store/arena_file.h"

enum {
    FORMAT = 1
};

static bool read_top(void *context, const TwIniEntry *entry, TwError *error) {
    TwSetup *setup = context;
    uint32_t on = setup->free_for_all;
    const bool read =
        strcmp(entry->key, "free_for_all") != 0 || tw_ini_parse_count(entry, 0, 1, &on, error);
    setup->free_for_all = on;
    return read;
}

static bool read_squad(void *context, const TwIniEntry *entry, TwError *error) {
    TwSquad *squad = context;
    if (strcmp(entry->key, "team") == 0) {
        return tw_ini_parse_count(entry, 0, TW_MAX_TEAMS - 1, &squad->team, error);
    }
    if (strcmp(entry->key, "tanks") == 0) {
        return tw_ini_parse_count(entry, 1, TW_MAX_TANKS, &squad->tanks, error);
    }
    if (strcmp(entry->key, "generation") == 0) {
        return tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, &squad->crew.generation, error);
    }
    return strcmp(entry->key, "crew") != 0 ||
           tw_text_copy(squad->crew.source.text, TW_PATH_MAX, entry->value) ||
           tw_fail(error, "the crew is over the limit of %d bytes", TW_PATH_MAX - 1);
}

static bool read_section(TwSetup *setup, const TwIniEntry *heading, TwError *error) {
    if (strcmp(heading->section, "arena") == 0) {
        return tw_arena_from_section(&setup->arena, heading->label, heading, TW_ARENA_STORED,
                                     error);
    }
    if (strcmp(heading->section, "squad") != 0) {
        return tw_ini_read_keys(heading, read_top, setup, error);
    }
    if (setup->squad_count == TW_MAX_SQUADS) {
        return tw_fail_at(error, heading->file, heading->line, "over the limit of %d squads",
                          TW_MAX_SQUADS);
    }
    TwSquad *squad = &setup->squads[setup->squad_count++];
    squad->tanks = 1;
    tw_text_copy(squad->crew.label, sizeof squad->crew.label, heading->label);
    return tw_ini_read_keys(heading, read_squad, squad, error);
}

static bool read_file(void *setup, const TwIniFile *file, TwError *error) {
    TwSetup read = {0};
    for (size_t i = 0; i < file->count; i += 1 + file->entries[i].key_count) {
        if (!read_section(&read, &file->entries[i], error)) {
            return false;
        }
    }
    if (read.squad_count == 0 || read.arena.wall_count == 0) {
        return tw_fail_at(error, file->text.name, 0, "it has no [%s]",
                          read.squad_count == 0 ? "squad" : "arena");
    }
    *(TwSetup *)setup = read;
    return true;
}

bool tw_setup_load(TwSetup *setup, const char *path, TwError *error) {
    return tw_versioned_ini_load_whole(path, FORMAT, read_file, setup, error);
}

void tw_setup_write(TwBuffer *out, const TwSetup *setup) {
    tw_versioned_ini_begin(out, FORMAT, "The battle that is set up on the Teams screen.");
    tw_buffer_printf(out, "free_for_all = %d\n", setup->free_for_all);
    for (const TwSquad *squad = setup->squads; squad < setup->squads + setup->squad_count;
         squad++) {
        tw_ini_write_heading(out, "squad", squad->crew.label);
        tw_ini_write(out, "crew", squad->crew.source.text);
        tw_buffer_printf(out, "generation = %u\nteam = %u\ntanks = %u\n", squad->crew.generation,
                         squad->team, squad->tanks);
    }
    tw_ini_write_heading(out, "arena", setup->arena.name);
    tw_arena_write(out, &setup->arena);
}

bool tw_setup_same(const TwSetup *a, const TwSetup *b) {
    bool same = a->squad_count == b->squad_count && a->free_for_all == b->free_for_all &&
                strcmp(a->arena.name, b->arena.name) == 0 &&
                tw_arena_same_walls(&a->arena, &b->arena);
    for (uint32_t i = 0; same && i < a->squad_count; i++) {
        const TwSquad *one = &a->squads[i];
        const TwSquad *other = &b->squads[i];
        same = one->team == other->team && one->tanks == other->tanks &&
               one->crew.generation == other->crew.generation &&
               strcmp(one->crew.label, other->crew.label) == 0 &&
               strcmp(one->crew.source.text, other->crew.source.text) == 0;
    }
    return same;
}
