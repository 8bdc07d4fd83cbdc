#include "app/model/setup_file.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/ascii.h"
#include "base/format.h"
#include "base/memory.h"
#include "sim/zone.h"
#include "store/arena_file.h"

enum {
    FORMAT = 3,
    PLAYERS = 2,
};

static const char OWN[] = "own";

/* The key is that of a setting, whose choices it has besides "own". */
static bool read_pick(const TwIniEntry *entry, TwPick *pick, TwError *error) {
    const TwSetting *setting = tw_setting_find(entry->key, error);
    TwSettings settings = {0};
    *pick = (TwPick){.made = !tw_same_word(entry->value, OWN)};
    if (pick->made && !tw_setting_parse(setting, &settings, entry->value, error)) {
        return false;
    }
    pick->id = (uint32_t)tw_setting_value(setting, &settings);
    return true;
}

static bool read_zone(void *zone, const TwIniEntry *entry, TwError *error) {
    return strcmp(entry->key, "zone") != 0 || read_pick(entry, zone, error);
}

static bool read_top(void *context, const TwIniEntry *entry, TwError *error) {
    TwSetup *setup = context;
    return strcmp(entry->key, "free_for_all") == 0
               ? tw_ini_parse_switch(entry, &setup->free_for_all, error)
               : read_zone(&setup->zone, entry, error);
}

static bool read_fitting(void *context, const TwIniEntry *entry, TwError *error) {
    TwFitting *fitting = context;
    if (strcmp(entry->key, "hull") == 0) {
        return read_pick(entry, &fitting->hull, error);
    }
    return strcmp(entry->key, "gun") != 0 || read_pick(entry, &fitting->gun, error);
}

static bool read_crew(void *context, const TwIniEntry *entry, TwError *error) {
    TwCrewChoice *crew = context;
    if (strcmp(entry->key, "generation") == 0) {
        return tw_ini_parse_count(entry, 0, TW_MAX_GENERATIONS, &crew->generation, error);
    }
    if (strcmp(entry->key, "crew") == 0) {
        return tw_text_copy(crew->source.text, TW_PATH_MAX, entry->value) ||
               tw_fail(error, "the crew is over the limit of %d bytes", TW_PATH_MAX - 1);
    }
    return read_fitting(&crew->fitting, entry, error);
}

static bool read_squad(void *context, const TwIniEntry *entry, TwError *error) {
    TwSquad *squad = context;
    if (strcmp(entry->key, "team") == 0) {
        return tw_ini_parse_count(entry, 0, TW_MAX_TEAMS - 1, &squad->team, error);
    }
    if (strcmp(entry->key, "tanks") == 0) {
        return tw_ini_parse_count(entry, 1, TW_MAX_TANKS, &squad->tanks, error);
    }
    return read_crew(&squad->crew, entry, error);
}

static bool read_player(TwSetup *game, const TwIniEntry *heading, TwError *error) {
    uint32_t number = 0;
    if (!tw_ini_parse_count(heading, 1, PLAYERS, &number, error)) {
        return tw_ini_blame(heading, error);
    }
    return tw_ini_read_keys(heading, read_fitting, &game->squads[number - 1].crew.fitting, error);
}

static bool read_section(TwSetups *setups, const TwIniEntry *heading, TwError *error) {
    TwSetup *setup = &setups->teams;
    TwSetup *game = &setups->quick;
    if (strcmp(heading->section, "arena") == 0) {
        return tw_arena_from_section(&setup->arena, heading->label, heading, TW_ARENA_STORED,
                                     error);
    }
    if (strcmp(heading->section, "game") == 0) {
        return tw_ini_read_keys(heading, read_zone, &game->zone, error);
    }
    if (strcmp(heading->section, "player") == 0) {
        return read_player(game, heading, error);
    }
    if (strcmp(heading->section, "foe") == 0) {
        TwCrewChoice *foe = &game->squads[TW_QUICK_FOE].crew;
        *foe = (TwCrewChoice){0};
        tw_text_copy(foe->label, sizeof foe->label, heading->label);
        return tw_ini_read_keys(heading, read_crew, foe, error);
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

static bool read_file(void *setups, const TwIniFile *file, TwError *error) {
    TwSetups read = {.quick = ((TwSetups *)setups)->quick};
    for (size_t i = 0; i < file->count; i += 1 + file->entries[i].key_count) {
        if (!read_section(&read, &file->entries[i], error)) {
            return false;
        }
    }
    if (read.teams.squad_count == 0 || read.teams.arena.wall_count == 0) {
        return tw_fail_at(error, file->text.name, 0, "it has no [%s]",
                          read.teams.squad_count == 0 ? "squad" : "arena");
    }
    *(TwSetups *)setups = read;
    return true;
}

bool tw_setups_load(TwSetups *setups, const char *path, TwError *error) {
    return tw_versioned_ini_load_whole(path, FORMAT, read_file, setups, error);
}

static void write_pick(TwBuffer *out, const char *key, TwPick pick, const char *const *names) {
    tw_ini_write(out, key, pick.made ? names[pick.id] : OWN);
}

static void write_fitting(TwBuffer *out, TwFitting fitting) {
    write_pick(out, "hull", fitting.hull, TW_HULL_NAMES);
    write_pick(out, "gun", fitting.gun, TW_GUN_NAMES);
}

static void write_crew(TwBuffer *out, const char *section, const TwCrewChoice *crew) {
    tw_ini_write_heading(out, section, crew->label);
    tw_ini_write(out, "crew", crew->source.text);
    tw_buffer_printf(out, "generation = %u\n", crew->generation);
    write_fitting(out, crew->fitting);
}

void tw_setups_write(TwBuffer *out, const TwSetups *setups) {
    const TwSetup *setup = &setups->teams;
    const TwSetup *game = &setups->quick;
    tw_versioned_ini_begin(out, FORMAT, "The battles that are set up in Teams and in Quick game.");
    tw_buffer_printf(out, "free_for_all = %d\n", setup->free_for_all);
    write_pick(out, "zone", setup->zone, TW_ZONE_NAMES);
    for (const TwSquad *squad = setup->squads; squad < setup->squads + setup->squad_count;
         squad++) {
        write_crew(out, "squad", &squad->crew);
        tw_buffer_printf(out, "team = %u\ntanks = %u\n", squad->team, squad->tanks);
    }
    tw_ini_write_heading(out, "arena", setup->arena.name);
    tw_arena_write(out, &setup->arena);
    tw_buffer_printf(out, "\n[game]\n");
    write_pick(out, "zone", game->zone, TW_ZONE_NAMES);
    for (size_t i = 0; i < PLAYERS; i++) {
        tw_ini_write_heading(out, "player", tw_format("%zu", i + 1).text);
        write_fitting(out, game->squads[i].crew.fitting);
    }
    write_crew(out, "foe", &game->squads[TW_QUICK_FOE].crew);
}

static bool same_fitting(TwFitting a, TwFitting b) {
    return tw_pick_equal(a.hull, b.hull) && tw_pick_equal(a.gun, b.gun);
}

static bool same_crew(const TwCrewChoice *a, const TwCrewChoice *b) {
    return a->generation == b->generation && same_fitting(a->fitting, b->fitting) &&
           strcmp(a->label, b->label) == 0 && strcmp(a->source.text, b->source.text) == 0;
}

static bool same_game(const TwSetup *a, const TwSetup *b) {
    return same_fitting(a->squads[TW_QUICK_FIRST].crew.fitting,
                        b->squads[TW_QUICK_FIRST].crew.fitting) &&
           same_fitting(a->squads[TW_QUICK_SECOND].crew.fitting,
                        b->squads[TW_QUICK_SECOND].crew.fitting) &&
           same_crew(&a->squads[TW_QUICK_FOE].crew, &b->squads[TW_QUICK_FOE].crew) &&
           tw_pick_equal(a->zone, b->zone);
}

static bool same_teams(const TwSetup *a, const TwSetup *b) {
    bool same = a->squad_count == b->squad_count && a->free_for_all == b->free_for_all &&
                tw_pick_equal(a->zone, b->zone) && strcmp(a->arena.name, b->arena.name) == 0 &&
                tw_arena_same_drawing(&a->arena, &b->arena);
    for (uint32_t i = 0; same && i < a->squad_count; i++) {
        const TwSquad *one = &a->squads[i];
        const TwSquad *other = &b->squads[i];
        same = one->team == other->team && one->tanks == other->tanks &&
               same_crew(&one->crew, &other->crew);
    }
    return same;
}

bool tw_setups_same(const TwSetups *a, const TwSetups *b) {
    return same_teams(&a->teams, &b->teams) && same_game(&a->quick, &b->quick);
}
