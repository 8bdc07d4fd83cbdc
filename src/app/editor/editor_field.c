#include "app/editor/editor_field.h"

#include "ui/popup.h"
#include "view/arena_view.h"
#include "view/casing.h"

static TwPoint snapped(const TwArena *arena, TwPoint place) {
    return (TwPoint){tw_clampf(roundf(place.x), 0, arena->width),
                     tw_clampf(roundf(place.y), 0, arena->height)};
}

static void draw_corners(const TwUi *ui, const TwSurface *surface, TwPoint *corners, uint32_t count,
                         TwInk ink) {
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = tw_to_canvas(surface, corners[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        tw_draw_cased_line(surface->canvas, corners[i], corners[(i + 1) % count], ui->style.stroke,
                           ink);
    }
    for (uint32_t i = 0; i < count; i++) {
        tw_draw_cased_disc(surface->canvas, corners[i], 2 * ui->style.stroke, ink);
    }
}

static void draw_piece(const TwUi *ui, const TwSurface *surface, TwPiece piece, TwInk ink) {
    TwPoint corners[TW_ARENA_MAX_CORNERS];
    draw_corners(ui, surface, corners, tw_piece_corners(surface->arena, piece, corners), ink);
}

void tw_editor_close_outline(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    TwArena *arena = &editor->edit.arena;
    if (editor->outline_count > 0 &&
        tw_alarm_unless(
            ctx,
            tw_arena_add_wall(arena, editor->outline, editor->outline_count, ctx->error) ||
                tw_fail(ctx->error, "%s\nFinish the open wall, or take its corners back with Undo.",
                        ctx->error->message))) {
        editor->chosen = (TwPiece){.kind = TW_PIECE_WALL, .index = arena->wall_count - 1};
        editor->outline_count = 0;
        tw_arena_edit_commit(&editor->edit);
    }
}

static void add_corner(TwContext *ctx, TwPoint place, float reach) {
    TwEditor *editor = ctx->state;
    const uint32_t count = editor->outline_count;
    if (count == TW_MAX_OUTLINE || (count >= 3 && tw_apart(place, editor->outline[0]) <= reach)) {
        tw_editor_close_outline(ctx);
    } else if (count == 0 || tw_apart(place, editor->outline[count - 1]) > 0) {
        editor->outline[editor->outline_count++] = place;
    }
}

static bool add_rectangle(TwEditor *editor, TwPoint to, TwError *error) {
    TwArena *arena = &editor->edit.arena;
    const TwPoint from = editor->anchor;
    if (from.x == to.x || from.y == to.y) {
        return true;
    }
    const bool zone = editor->tool == TW_TOOL_ZONE;
    const TwPiece piece = {.kind = zone ? TW_PIECE_ZONE : TW_PIECE_WALL,
                           .index = zone ? arena->zone_count : arena->wall_count};
    TwPoint corners[4];
    tw_zone_corners((TwBounds){from, to}, corners);
    const bool added = zone ? tw_arena_add_zone(arena, from, to, error)
                            : tw_arena_add_wall(arena, corners, 4, error);
    editor->chosen = added ? piece : editor->chosen;
    return added;
}

/* Each frame of a drag starts again from the last version, so that all of it is one step. */
static void drag(TwContext *ctx, TwPoint place, bool released) {
    TwEditor *editor = ctx->state;
    tw_arena_edit_revert(&editor->edit);
    if (editor->tool == TW_TOOL_MOVE) {
        tw_piece_move(&editor->edit.arena, editor->chosen, tw_way(editor->anchor, place));
    } else {
        editor->chosen = (TwPiece){0};
        tw_alarm_unless(ctx, add_rectangle(editor, place, ctx->error));
    }
    if (released) {
        editor->dragging = false;
        tw_arena_edit_commit(&editor->edit);
    }
}

void tw_editor_field(TwContext *ctx, TwBox card) {
    TwEditor *editor = ctx->state;
    const TwUi *ui = ctx->ui;
    const TwArena *arena = &editor->edit.arena;
    tw_viewport_place(&editor->view, ctx->canvas, arena,
                      tw_box_inset(card, ui->style.spacing, ui->style.spacing));
    const TwSurface surface = editor->view.surface;
    const TwPoint exact = tw_from_canvas(&surface, ui->pointer.at);
    const TwPoint place = snapped(arena, exact);
    /* How near a corner must be, in the arena's units. */
    const float reach = (ui->pointer.is_finger ? ui->style.line : ui->style.letter) / surface.scale;
    const TwTouch touch = tw_ui_widget(ctx->ui, TW_WIDGET_FLOOR, "plan", card, NULL);
    const TwPiece under = touch.hovered && !editor->dragging && editor->tool == TW_TOOL_MOVE
                              ? tw_piece_at(arena, exact, reach)
                              : (TwPiece){0};
    if (touch.pressed) {
        editor->chosen = under;
        editor->anchor = place;
        editor->dragging = true;
    }
    const bool pinches = ui->pointer.fingers[1].down;
    if (editor->dragging && pinches) {
        tw_arena_edit_revert(&editor->edit);
        editor->chosen = (TwPiece){0};
        editor->dragging = false;
    } else if (editor->dragging && editor->tool != TW_TOOL_OUTLINE) {
        drag(ctx, place, !touch.held || touch.released);
    } else if (editor->dragging && (touch.released || !ui->pointer.is_finger)) {
        editor->dragging = false;
        add_corner(ctx, place, reach);
    }
    const bool pans =
        touch.held &&
        (pinches || (editor->tool == TW_TOOL_MOVE && editor->chosen.kind == TW_PIECE_NONE));
    tw_viewport_handle(&editor->view, ui, arena, (TwTouch){.hovered = touch.hovered, .held = pans});

    const TwRect clip = tw_canvas_clip(ctx->canvas, card);
    tw_draw_plan(&surface);
    draw_piece(ui, &surface, under, TW_INK_TEXT);
    draw_piece(ui, &surface, editor->chosen, TW_INK_ACCENT);
    TwPoint corners[TW_MAX_OUTLINE + 1];
    uint32_t count = 0;
    for (; count < editor->outline_count; count++) {
        corners[count] = editor->outline[count];
    }
    if (touch.hovered && editor->tool != TW_TOOL_MOVE) {
        corners[count++] = place;
        tw_ui_tooltip(ctx->ui, "%g, %g", place.x, place.y);
    }
    draw_corners(ui, &surface, corners, count, TW_INK_FIRE);
    ctx->canvas->clip = clip;
}
