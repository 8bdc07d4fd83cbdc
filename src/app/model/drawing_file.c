#include "app/model/drawing_file.h"

#include <string.h>

#include "app/model/versioned_ini.h"
#include "base/number.h"
#include "store/arena_file.h"

enum {
    FORMAT = 1
};

static bool read_top(void *context, const TwIniEntry *entry, TwError *error) {
    TwDrawing *drawing = context;
    uint32_t on = drawing->changed;
    const bool read =
        strcmp(entry->key, "changed") != 0 || tw_ini_parse_count(entry, 0, 1, &on, error);
    drawing->changed = on;
    return read;
}

static bool read_coordinate(const TwIniEntry *heading, const char *key, float *value,
                            TwError *error) {
    const TwIniEntry *entry = tw_ini_find(heading, key);
    if (!entry) {
        return tw_fail_at(error, heading->file, heading->line, "the corner has no %s", key);
    }
    return (tw_parse_float(entry->value, value, error) &&
            ((*value >= 0 && *value <= TW_ARENA_MAX_SIDE) ||
             tw_fail(error, "%s must be from 0 to %d", key, TW_ARENA_MAX_SIDE))) ||
           tw_ini_blame(entry, error);
}

static bool read_section(TwDrawing *drawing, const TwIniEntry *heading, TwError *error) {
    if (strcmp(heading->section, "arena") == 0) {
        return tw_arena_from_section(&drawing->arena, heading->label, heading, TW_ARENA_STORED,
                                     error);
    }
    if (strcmp(heading->section, "corner") != 0) {
        return tw_ini_read_keys(heading, read_top, drawing, error);
    }
    if (drawing->outline_count == TW_MAX_OUTLINE) {
        return tw_fail_at(error, heading->file, heading->line, "over the limit of %d corners",
                          TW_MAX_OUTLINE);
    }
    TwPoint *corner = &drawing->outline[drawing->outline_count++];
    return read_coordinate(heading, "x", &corner->x, error) &&
           read_coordinate(heading, "y", &corner->y, error);
}

static bool read_file(void *drawing, const TwIniFile *file, TwError *error) {
    TwDrawing read = {.changed = true};
    for (size_t i = 0; i < file->count; i += 1 + file->entries[i].key_count) {
        if (!read_section(&read, &file->entries[i], error)) {
            return false;
        }
    }
    if (read.arena.wall_count == 0) {
        return tw_fail_at(error, file->text.name, 0, "it has no [arena]");
    }
    *(TwDrawing *)drawing = read;
    return true;
}

bool tw_drawing_load(TwDrawing *drawing, const char *path, TwError *error) {
    return tw_versioned_ini_load_whole(path, FORMAT, read_file, drawing, error);
}

void tw_drawing_write(TwBuffer *out, const TwDrawing *drawing) {
    tw_versioned_ini_begin(out, FORMAT, "What the editor shows, with the corners of an open wall.");
    tw_buffer_printf(out, "changed = %d\n", drawing->changed);
    for (uint32_t i = 0; i < drawing->outline_count; i++) {
        tw_ini_write_heading(out, "corner", "");
        tw_ini_write(out, "x", tw_float_text(drawing->outline[i].x).text);
        tw_ini_write(out, "y", tw_float_text(drawing->outline[i].y).text);
    }
    tw_ini_write_heading(out, "arena", drawing->arena.name);
    tw_arena_write(out, &drawing->arena);
}

bool tw_drawing_same(const TwDrawing *a, const TwDrawing *b) {
    bool same = a->changed == b->changed && a->outline_count == b->outline_count &&
                tw_arena_same_drawing(&a->arena, &b->arena);
    for (uint32_t i = 0; same && i < a->outline_count; i++) {
        same = a->outline[i].x == b->outline[i].x && a->outline[i].y == b->outline[i].y;
    }
    return same;
}
