/* An arena that is being edited, with undo. */
#ifndef TW_APP_EDITOR_ARENA_EDIT_H
#define TW_APP_EDITOR_ARENA_EDIT_H

#include <stddef.h>

#include "sim/arena/arena.h"

enum {
    TW_ARENA_EDIT_VERSIONS = 200 /* the oldest are forgotten */
};

typedef enum TwPieceKind {
    TW_PIECE_NONE,
    TW_PIECE_WALL,
    TW_PIECE_ZONE,
} TwPieceKind;

typedef struct TwPiece {
    TwPieceKind kind;
    uint32_t index;
    bool by_corner; /* only that corner is held */
    uint32_t corner;
} TwPiece;

/* Start from {0}, and commit a first arena. */
typedef struct TwArenaEdit {
    TwArena arena; /* change it freely, then commit or revert */
    TwArena *versions;
    size_t count, capacity, current;
    bool usable, connected; /* the current version */
    TwError fault;          /* why it is not usable */
} TwArenaEdit;

void tw_arena_edit_free(TwArenaEdit *edit);

/* Makes edit->arena the current version, unless it is no different. */
void tw_arena_edit_commit(TwArenaEdit *edit);
void tw_arena_edit_revert(TwArenaEdit *edit);

/* -1 undoes and 1 redoes, if there is such a version. */
void tw_arena_edit_undo_redo(TwArenaEdit *edit, int way);

/* Fails if a wall or a zone would be left outside. */
bool tw_arena_edit_resize(TwArenaEdit *edit, float width, float height, TwError *error);

/* A corner within `reach`, else the zone or the wall that the place is in. */
TwPiece tw_piece_at(const TwArena *arena, TwPoint place, float reach);

/* Returns how many. */
uint32_t tw_piece_corners(const TwArena *arena, TwPiece piece, TwPoint *corners);

/* As far as the outer wall allows. */
void tw_piece_move(TwArena *arena, TwPiece piece, TwPoint way);
void tw_piece_remove(TwArena *arena, TwPiece piece);

/* Anticlockwise from the south-west. */
void tw_zone_corners(TwBounds zone, TwPoint corners[4]);

#endif
