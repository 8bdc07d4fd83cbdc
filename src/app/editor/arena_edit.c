#include "app/editor/arena_edit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/arena/floor.h"
#include "sim/arena/plane.h"
#include "store/arena_file.h"

void tw_arena_edit_free(TwArenaEdit *edit) {
    free(edit->versions);
    *edit = (TwArenaEdit){0};
}

void tw_arena_edit_revert(TwArenaEdit *edit) {
    edit->arena = edit->versions[edit->current];
}

static void go_to_version(TwArenaEdit *edit, size_t version) {
    edit->current = version;
    tw_arena_edit_revert(edit);
    edit->usable = tw_arena_check_usable(&edit->arena, &edit->fault);
    edit->connected = edit->usable && tw_arena_is_connected(&edit->arena);
}

void tw_arena_edit_commit(TwArenaEdit *edit) {
    if (edit->count > 0 && tw_arena_same_drawing(&edit->arena, &edit->versions[edit->current])) {
        return;
    }
    edit->count = edit->count > 0 ? edit->current + 1 : 0;
    if (edit->count == TW_ARENA_EDIT_VERSIONS) {
        memmove(edit->versions, edit->versions + 1, --edit->count * sizeof(TwArena));
    }
    edit->versions = tw_grow(edit->versions, &edit->capacity, edit->count + 1, sizeof(TwArena));
    edit->versions[edit->count] = edit->arena;
    go_to_version(edit, edit->count++);
}

void tw_arena_edit_undo_redo(TwArenaEdit *edit, int way) {
    if (way < 0 ? edit->current > 0 : edit->current + 1 < edit->count) {
        go_to_version(edit, way < 0 ? edit->current - 1 : edit->current + 1);
    }
}

bool tw_arena_edit_resize(TwArenaEdit *edit, float width, float height, TwError *error) {
    const TwArena *old = &edit->versions[edit->current];
    bool fits = tw_arena_init(&edit->arena, old->name, width, height, error);
    edit->arena.theme = old->theme;
    for (uint32_t i = 1; fits && i < old->wall_count; i++) {
        fits = tw_arena_add_wall(&edit->arena, old->corners + old->walls[i].first,
                                 old->walls[i].count, error);
    }
    for (uint32_t i = 0; fits && i < old->zone_count; i++) {
        fits = tw_arena_add_zone(&edit->arena, old->zones[i].low, old->zones[i].high, error);
    }
    if (!fits) {
        tw_arena_edit_revert(edit);
    }
    tw_arena_edit_commit(edit);
    return fits;
}

void tw_zone_corners(TwBounds zone, TwPoint corners[4]) {
    corners[0] = zone.low;
    corners[1] = (TwPoint){zone.high.x, zone.low.y};
    corners[2] = zone.high;
    corners[3] = (TwPoint){zone.low.x, zone.high.y};
}

uint32_t tw_piece_corners(const TwArena *arena, TwPiece piece, TwPoint *corners) {
    if (piece.kind == TW_PIECE_ZONE) {
        tw_zone_corners(arena->zones[piece.index], corners);
        return 4;
    }
    const TwWall wall = piece.kind == TW_PIECE_WALL ? arena->walls[piece.index] : (TwWall){0, 0};
    memcpy(corners, arena->corners + wall.first, wall.count * sizeof *corners);
    return wall.count;
}

static bool encloses(const TwPoint *corners, uint32_t count, TwPoint place) {
    bool inside = false;
    for (uint32_t i = 0; i < count; i++) {
        const TwPoint from = corners[i];
        const TwPoint to = corners[(i + 1) % count];
        const bool left = tw_cross_product(tw_way(from, to), tw_way(from, place)) > 0;
        inside ^= (from.y > place.y) != (to.y > place.y) && left == (to.y > place.y);
    }
    return inside;
}

TwPiece tw_piece_at(const TwArena *arena, TwPoint place, float reach) {
    TwPiece found = {0};
    TwPoint corners[TW_ARENA_MAX_CORNERS];
    for (uint32_t i = 1; i < arena->wall_count + arena->zone_count; i++) {
        const bool wall = i < arena->wall_count;
        const TwPiece piece = {.kind = wall ? TW_PIECE_WALL : TW_PIECE_ZONE,
                               .index = wall ? i : i - arena->wall_count};
        const uint32_t count = tw_piece_corners(arena, piece, corners);
        if (!found.by_corner && encloses(corners, count, place)) {
            found = piece;
        }
        for (uint32_t corner = 0; corner < count; corner++) {
            if (tw_apart(corners[corner], place) <= reach) {
                reach = tw_apart(corners[corner], place);
                found = (TwPiece){piece.kind, piece.index, true, corner};
            }
        }
    }
    return found;
}

void tw_piece_move(TwArena *arena, TwPiece piece, TwPoint way) {
    TwPoint corners[TW_ARENA_MAX_CORNERS];
    const uint32_t count = tw_piece_corners(arena, piece, corners);
    if (count == 0) {
        return;
    }
    const uint32_t first = piece.by_corner ? piece.corner : 0;
    const uint32_t end = piece.by_corner ? first + 1 : count;
    for (uint32_t i = first; i < end; i++) {
        way.x = tw_bounded(way.x, -corners[i].x, arena->width - corners[i].x);
        way.y = tw_bounded(way.y, -corners[i].y, arena->height - corners[i].y);
    }
    for (uint32_t i = first; i < end; i++) {
        corners[i] = (TwPoint){fminf(corners[i].x + way.x, arena->width),
                               fminf(corners[i].y + way.y, arena->height)};
    }
    if (piece.kind == TW_PIECE_WALL) {
        memcpy(arena->corners + arena->walls[piece.index].first, corners, count * sizeof *corners);
        return;
    }
    const TwPoint a = corners[first];
    const TwPoint b = corners[(first + 2) % 4];
    arena->zones[piece.index] =
        (TwBounds){{fminf(a.x, b.x), fminf(a.y, b.y)}, {fmaxf(a.x, b.x), fmaxf(a.y, b.y)}};
}

void tw_piece_remove(TwArena *arena, TwPiece piece) {
    if (piece.kind == TW_PIECE_WALL) {
        tw_arena_remove_wall(arena, piece.index);
    } else if (piece.kind == TW_PIECE_ZONE) {
        tw_arena_remove_zone(arena, piece.index);
    }
}
