/* The editor's arena, and what the pointer does in it. Everything snaps to whole units. */
#ifndef TW_APP_EDITOR_EDITOR_FIELD_H
#define TW_APP_EDITOR_EDITOR_FIELD_H

#include "app/editor/arena_edit.h"
#include "app/model/drawing_file.h"
#include "app/screen/context.h"

typedef enum TwTool {
    TW_TOOL_MOVE,
    TW_TOOL_BLOCK,
    TW_TOOL_OUTLINE,
    TW_TOOL_ZONE,
} TwTool;

typedef struct TwEditor {
    TwArenaEdit edit;
    TwArena kept; /* as it was last opened or saved */
    TwPath file;  /* that `kept` was saved in; empty if it was opened */
    TwTool tool;
    TwPiece chosen;
    TwViewport view;
    bool dragging;
    TwPoint anchor; /* where the drag began */
    TwPoint outline[TW_MAX_OUTLINE];
    uint32_t outline_count;
    TwDrawing remembered; /* as it is in its file */
    TwPath drawing_file;  /* empty if it is not to be written */
} TwEditor;

/* For both, ctx->state is a TwEditor. */
void tw_editor_field(TwContext *ctx, TwBox card);
void tw_editor_close_outline(TwContext *ctx);

#endif
