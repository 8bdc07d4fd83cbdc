#include "store/arena_file.h"

#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "evolve/battle_exam.h"
#include "platform/file.h"
#include "sim/arena/deploy.h"
#include "sim/arena/start.h"

#define LEAST_THICKNESS 1e-4f /* of a wall; less is rounding */

static const char *const SECTIONS[] = {"arena", NULL};
static const char *const KEYS[] = {"width", "height", "wall", "start", "theme", NULL};

/* A way to write a list of corners. A comma that neither set names is a decimal comma. */
typedef struct Notation {
    const char *between_corners;
    const char *between_numbers;
    bool comma_and_space_ends_corner;
} Notation;

static const Notation NOTATIONS[] = {
    {";", " ", true},    /* 40 60, 40,5 40 */
    {",", " ", false},   /* 40 60,40 40 */
    {" ;", ",", false},  /* 40,60 40,40 */
    {")", " ,;(", false} /* (40, 60), (40, 40) */
};

typedef struct Corners {
    TwPoint size; /* of the arena */
    TwPoint points[TW_ARENA_MAX_CORNERS];
    uint32_t count;
    bool stored;   /* we wrote it, so a point is a decimal point */
    TwError doubt; /* about a number that can be read in two ways; "" if there is none */
} Corners;

static bool check_not_thousands(const char *text, TwError *error) {
    return tw_check_not_thousands(text, ',', error) && tw_check_not_thousands(text, '.', error);
}

/* 1,200 and 1.200 are in doubt only where 1200 would be inside the arena. */
static bool parse_coordinate(const char *text, float side, float *value, Corners *corners,
                             TwError *error) {
    if (!tw_parse_float(text, value, error)) {
        return false;
    }
    if (roundf(*value * 1000) <= side && !corners->stored) {
        check_not_thousands(text, &corners->doubt);
    }
    return true;
}

static bool parse_corner(char *text, const char *separators, Corners *corners, TwError *error) {
    char *rest;
    const char *x = strtok_r(text, separators, &rest);
    if (!x) {
        return true;
    }
    const char *y = strtok_r(NULL, separators, &rest);
    if (!y || strtok_r(NULL, separators, &rest)) {
        return tw_fail(error, "corner %u is not two numbers; write 'wall = 40 60, 40 40, 20 20'",
                       corners->count + 1);
    }
    if (corners->count == TW_ARENA_MAX_CORNERS) {
        return tw_fail(error, "over the limit of %d corners", TW_ARENA_MAX_CORNERS);
    }
    TwPoint *point = &corners->points[corners->count++];
    return parse_coordinate(x, corners->size.x, &point->x, corners, error) &&
           parse_coordinate(y, corners->size.y, &point->y, corners, error);
}

static bool parse_corners(const char *value, const Notation *notation, Corners *corners,
                          TwError *error) {
    char *text = tw_duplicate_text(value);
    for (char *c = text; notation->comma_and_space_ends_corner && *c; c++) {
        if (c[0] == ',' && (c[1] == ' ' || c[1] == '\0')) {
            *c = ';';
        }
    }
    corners->count = 0;
    corners->doubt.message[0] = '\0';
    bool ok = true;
    char *rest;
    for (char *corner = strtok_r(text, notation->between_corners, &rest); ok && corner;
         corner = strtok_r(NULL, notation->between_corners, &rest)) {
        ok = parse_corner(corner, notation->between_numbers, corners, error);
    }
    free(text);
    return ok;
}

/* One corner is never enough, so 5,10 20,70 is two. If no notation fits, the usual one decides. */
static bool read_corners(const char *value, Corners *corners, TwError *error) {
    for (size_t i = 0; i < TW_COUNT(NOTATIONS); i++) {
        if (parse_corners(value, &NOTATIONS[i], corners, error) && corners->count > 1) {
            return corners->doubt.message[0] == '\0' ||
                   tw_fail(error, "%s", corners->doubt.message);
        }
    }
    return parse_corners(value, &NOTATIONS[0], corners, error);
}

static bool has_corners(const TwIniEntry *entry) {
    return entry->key && (strcmp(entry->key, "wall") == 0 || strcmp(entry->key, "start") == 0);
}

/* False if all the corners are on one line. */
static bool has_area(const TwPoint *p, uint32_t count) {
    TwPoint along = {0, 0};
    for (uint32_t i = 1; i < count; i++) {
        const TwPoint to = {p[i].x - p[0].x, p[i].y - p[0].y};
        if (fabsf(along.x * to.y - along.y * to.x) >
            LEAST_THICKNESS * (fabsf(along.x) + fabsf(along.y))) {
            return true;
        }
        along = fabsf(to.x) + fabsf(to.y) > fabsf(along.x) + fabsf(along.y) ? to : along;
    }
    return false;
}

static bool read_entry_corners(const TwIniEntry *entry, Corners *corners, TwError *error) {
    TwBuffer list = tw_ini_number_list(entry);
    bool ok;
    if (list.size > strlen(entry->value) && read_corners(entry->value, corners, error) &&
        corners->count > 1) {
        ok = tw_fail(error, "the ';' may begin a comment or part corners; write '#' or ','");
    } else if (list.size > 0 && list.data[list.size - 1] == ',') {
        ok = tw_fail(error, "the %s ends in a comma, so it may have been cut short", entry->key);
    } else {
        ok = read_corners(list.data, corners, error);
    }
    tw_buffer_free(&list);
    return ok;
}

typedef struct Reader {
    TwArena *arena;
    TwArenaSource source;
} Reader;

static bool read_wall_or_zone(void *context, const TwIniEntry *entry, TwError *error) {
    const Reader *reader = context;
    TwArena *arena = reader->arena;
    if (!has_corners(entry)) {
        return true;
    }
    Corners corners = {.size = {arena->width, arena->height},
                       .stored = reader->source == TW_ARENA_STORED};
    if (!read_entry_corners(entry, &corners, error)) {
        return false;
    }
    if (strcmp(entry->key, "wall") == 0) {
        return tw_arena_add_wall(arena, corners.points, corners.count, error) &&
               (reader->source != TW_ARENA_TYPED || has_area(corners.points, corners.count) ||
                tw_fail(error, "the wall has no area: its corners are on one line"));
    }
    return corners.count == 2
               ? tw_arena_add_zone(arena, corners.points[0], corners.points[1], error)
               : tw_fail(error,
                         "a start zone is two opposite corners, such as 'start = 5 10, 20 70'");
}

static bool parse_side(const TwIniEntry *entry, float *side, TwError *error) {
    float value;
    if (!tw_parse_float(entry->value, &value, error) ||
        (value < TW_ARENA_MIN_SIDE && !check_not_thousands(entry->value, error))) {
        return false;
    }
    if (value < TW_ARENA_MIN_SIDE || value > TW_ARENA_MAX_SIDE) {
        return tw_fail(error, "%s must be from %d to %d, not '%.40s'", entry->key,
                       TW_ARENA_MIN_SIDE, TW_ARENA_MAX_SIDE, entry->value);
    }
    if (*side != 0 && *side != value) {
        return tw_fail(error, "%s is set twice", entry->key);
    }
    *side = value;
    return true;
}

/* The keys that an arena has once. */
typedef struct Outline {
    TwPoint size;
    TwArenaTheme theme;
    bool has_theme;
} Outline;

static bool parse_theme(const TwIniEntry *entry, Outline *outline, TwError *error) {
    TwFormatted word = tw_format("%s", entry->value);
    const char *name = tw_ini_normal_word(tw_ini_unquote(word.text));
    for (TwArenaTheme theme = TW_THEME_AUTO; theme < TW_THEMES; theme++) {
        if (strcmp(name, TW_THEME_NAMES[theme]) == 0) {
            const bool clash = outline->has_theme && outline->theme != theme;
            outline->theme = theme;
            outline->has_theme = true;
            return !clash || tw_fail(error, "theme is set twice");
        }
    }
    tw_fail(error, "unknown theme '%.40s'; choose from %s", entry->value, TW_THEME_NAMES[0]);
    for (const char *const *known = TW_THEME_NAMES + 1; *known; known++) {
        tw_fail(error, "%s, %s", error->message, *known);
    }
    return tw_suggest(name, TW_THEME_NAMES, error);
}

static bool read_outline(void *context, const TwIniEntry *entry, TwError *error) {
    Outline *outline = context;
    TwPoint *size = &outline->size;
    if (!entry->key) {
        return strcmp(entry->section, "arena") == 0 ||
               tw_fail(error, "an arena has no section [%.40s]", entry->section) ||
               tw_suggest(entry->section, SECTIONS, error);
    }
    if (strcmp(entry->key, "width") == 0) {
        return parse_side(entry, &size->x, error);
    }
    if (strcmp(entry->key, "height") == 0) {
        return parse_side(entry, &size->y, error);
    }
    if (strcmp(entry->key, "theme") == 0) {
        return parse_theme(entry, outline, error);
    }
    return has_corners(entry) ||
           tw_fail(error, "unknown key '%.40s'; an arena has width, height, wall, start and theme",
                   entry->key) ||
           tw_suggest(entry->key, KEYS, error);
}

bool tw_arena_from_section(TwArena *arena, const char *name, const TwIniEntry *heading,
                           TwArenaSource source, TwError *error) {
    Outline outline = {0};
    if (!tw_ini_read_keys(heading, read_outline, &outline, error)) {
        return false;
    }
    const TwPoint size = outline.size;
    if (size.x == 0 || size.y == 0) {
        return tw_fail_at(error, heading->file, heading->line, "the arena has no %s",
                          size.x == 0 ? "width" : "height");
    }
    if (!tw_arena_init(arena, name, size.x, size.y, error)) {
        return tw_ini_blame(heading, error);
    }
    arena->theme = outline.theme;
    return tw_ini_read_keys(heading, read_wall_or_zone, &(Reader){arena, source}, error);
}

static bool load(TwArena *arena, const char *name_or_path, TwArenaSource source, TwError *error) {
    TwIniFile file;
    if (!tw_ini_open(&file, &TW_BUILTIN_ARENAS, "arena", name_or_path, error)) {
        return false;
    }
    char name[TW_NAME_MAX];
    tw_text_stem(name, sizeof name, file.text.name);
    file.entries->key_count = file.count - 1; /* an [arena] heading begins nothing new */
    const bool ok = tw_arena_from_section(arena, name, file.entries, source, error);
    tw_ini_close(&file);
    return ok;
}

bool tw_arena_load(TwArena *arena, const char *name_or_path, TwError *error) {
    return load(arena, name_or_path, TW_ARENA_TYPED, error);
}

void tw_arena_builtin(TwArena *arena, const char *name) {
    TwError error;
    const bool loaded =
        tw_asset_find(&TW_BUILTIN_ARENAS, name) && tw_arena_load(arena, name, &error);
    assert(loaded);
}

bool tw_arena_load_drawing(TwArena *arena, const char *name_or_path, TwError *error) {
    return load(arena, name_or_path, TW_ARENA_DRAWN, error);
}

bool tw_arena_check_usable(const TwArena *arena, TwError *error) {
    for (const TwWall *wall = arena->walls; wall < arena->walls + arena->wall_count; wall++) {
        const TwPoint *corners = arena->corners + wall->first;
        if (!has_area(corners, wall->count)) {
            return tw_fail(error, "the wall at %g, %g has no area: its corners are on one line",
                           corners->x, corners->y);
        }
    }
    return tw_deploy_check_zones(arena, error) &&
           tw_start_area_check((TwStartArea){.arena = arena}, 2, error);
}

static void write_corners(TwBuffer *out, const char *key, const TwPoint *corners, uint32_t count) {
    tw_buffer_printf(out, "%s =", key);
    for (uint32_t i = 0; i < count; i++) {
        tw_buffer_printf(out, " %s %s%s", tw_float_text(corners[i].x).text,
                         tw_float_text(corners[i].y).text, i + 1 < count ? "," : "\n");
    }
}

void tw_arena_write(TwBuffer *out, const TwArena *arena) {
    tw_ini_write(out, "width", tw_float_text(arena->width).text);
    tw_ini_write(out, "height", tw_float_text(arena->height).text);
    if (arena->theme != TW_THEME_AUTO) {
        tw_ini_write(out, "theme", TW_THEME_NAMES[arena->theme]);
    }
    for (const TwBounds *zone = arena->zones; zone < arena->zones + arena->zone_count; zone++) {
        write_corners(out, "start", (TwPoint[]){zone->low, zone->high}, 2);
    }
    for (uint32_t w = 1; w < arena->wall_count; w++) {
        write_corners(out, "wall", &arena->corners[arena->walls[w].first], arena->walls[w].count);
    }
}

bool tw_arena_save(const TwArena *arena, const char *path, TwError *error) {
    if (!tw_arena_check_usable(arena, error)) {
        return false;
    }
    TwBuffer out = {0};
    tw_arena_write(&out, arena);
    return tw_file_write_and_free(path, &out, error);
}

static TwArena exam_arenas[TW_EXAM_ARENAS];

static void load_exam_arenas(void) {
    for (uint32_t i = 0; i < TW_EXAM_ARENAS; i++) {
        tw_arena_builtin(&exam_arenas[i], TW_EXAM_ARENA_NAMES[i]);
    }
}

const TwArena *tw_exam_arenas(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_exam_arenas);
    return exam_arenas;
}
