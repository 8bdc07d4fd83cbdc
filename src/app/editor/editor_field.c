/* What the pointer does in the editor's arena. Everything snaps to whole units. */
#include "app/battle/game.h"

#include "view/arena_view.h"

#define REACH 8.0f /* points from a corner */

static TwPoint snapped(const TwArena *arena, TwPoint place) {
    return (TwPoint){tw_within(roundf(place.x), 0, arena->width),
                     tw_within(roundf(place.y), 0, arena->height)};
}

static void draw_corners(TwCanvas *canvas, const TwLens *lens, TwPoint *corners, uint32_t count,
                         TwInk ink) {
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = tw_lens_show(lens, corners[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        tw_draw_line(canvas, corners[i], corners[(i + 1) % count], 1.5f, ink);
        tw_draw_disc(canvas, corners[i], 4, ink);
    }
}

static void draw_piece(TwCanvas *canvas, const TwLens *lens, const TwArena *arena, TwPiece piece,
                       TwInk ink) {
    TwPoint corners[TW_ARENA_MAX_CORNERS];
    draw_corners(canvas, lens, corners, tw_piece_corners(arena, piece, corners), ink);
}

void tw_editor_close_outline(TwApp *app) {
    TwEditor *editor = &app->game->editor;
    TwArena *arena = &editor->draft.arena;
    TwError error;
    if (editor->outline_count > 0 &&
        tw_notice_unless(&app->notice,
                         tw_arena_add_wall(arena, editor->outline, editor->outline_count, &error),
                         &error)) {
        editor->chosen = (TwPiece){.kind = TW_PIECE_WALL, .index = arena->wall_count - 1};
        editor->outline_count = 0;
        tw_arena_edit_commit(&editor->draft);
    }
}

static void add_corner(TwApp *app, TwPoint place, float reach) {
    TwEditor *editor = &app->game->editor;
    const uint32_t count = editor->outline_count;
    if (count == TW_MAX_OUTLINE || (count >= 3 && tw_apart(place, editor->outline[0]) <= reach)) {
        tw_editor_close_outline(app);
    } else if (count == 0 || tw_apart(place, editor->outline[count - 1]) > 0) {
        editor->outline[editor->outline_count++] = place;
    }
}

static bool add_rectangle(TwEditor *editor, TwPoint to, TwError *error) {
    TwArena *arena = &editor->draft.arena;
    const TwPoint from = editor->anchor;
    if (from.x == to.x || from.y == to.y) {
        return true;
    }
    const bool zone = editor->tool == TW_TOOL_ZONE;
    const TwPiece piece = {.kind = zone ? TW_PIECE_ZONE : TW_PIECE_WALL,
                           .index = zone ? arena->zone_count : arena->wall_count};
    TwPoint corners[4];
    tw_zone_corners((TwZone){from, to}, corners);
    const bool added = zone ? tw_arena_add_zone(arena, from, to, error)
                            : tw_arena_add_wall(arena, corners, 4, error);
    editor->chosen = added ? piece : editor->chosen;
    return added;
}

/* Each frame of a drag starts again from the last version, so that all of it is one step. */
static void drag(TwApp *app, TwPoint place, bool released) {
    TwEditor *editor = &app->game->editor;
    TwError error;
    tw_arena_edit_revert(&editor->draft);
    if (editor->tool == TW_TOOL_MOVE) {
        tw_piece_move(&editor->draft.arena, editor->chosen, tw_way(editor->anchor, place));
    } else {
        editor->chosen = (TwPiece){0};
        tw_notice_unless(&app->notice, add_rectangle(editor, place, &error), &error);
    }
    if (released) {
        editor->dragging = false;
        tw_arena_edit_commit(&editor->draft);
    }
}

void tw_editor_field(TwApp *app, TwBox card) {
    TwEditor *editor = &app->game->editor;
    const TwUi *ui = &app->ui;
    const TwArena *arena = &editor->draft.arena;
    const TwBox box = tw_box_inset(card, 6, 6);
    const TwLens lens = tw_camera_lens(editor->camera, arena, box);
    const TwPoint exact = tw_lens_place(&lens, ui->pointer.at);
    const TwPoint place = snapped(arena, exact);
    const TwTouch touch = tw_ui_touch(&app->ui, "plan", card, NULL);
    const TwPiece under = touch.hovered && !editor->dragging && editor->tool == TW_TOOL_MOVE
                              ? tw_piece_at(arena, exact, REACH / lens.scale)
                              : (TwPiece){0};
    if (touch.pressed) {
        editor->chosen = under;
        editor->anchor = place;
        editor->dragging = editor->tool != TW_TOOL_OUTLINE;
    }
    if (touch.pressed && editor->tool == TW_TOOL_OUTLINE) {
        add_corner(app, place, REACH / lens.scale);
    } else if (editor->dragging) {
        drag(app, place, !touch.held || touch.released);
    }
    if (touch.held && editor->tool == TW_TOOL_MOVE && editor->chosen.kind == TW_PIECE_NONE) {
        tw_camera_look_at(&editor->camera, arena,
                          tw_lens_place(&lens, tw_along(tw_box_middle(box), ui->moved, -1)));
    }
    if (touch.hovered && ui->pointer.wheel != 0) {
        tw_camera_zoom(&editor->camera, arena, box, ui->pointer.at, ui->pointer.wheel / 4);
    }

    const TwRect clip = tw_canvas_clip(&app->canvas, card);
    tw_draw_plan(&app->canvas, &lens, arena);
    draw_piece(&app->canvas, &lens, arena, under, TW_INK_MUTED);
    draw_piece(&app->canvas, &lens, arena, editor->chosen, TW_INK_ACCENT);
    TwPoint corners[TW_MAX_OUTLINE + 1];
    uint32_t count = 0;
    for (; count < editor->outline_count; count++) {
        corners[count] = editor->outline[count];
    }
    if (touch.hovered && editor->tool != TW_TOOL_MOVE) {
        corners[count++] = place;
        tw_ui_hint(&app->ui, "%g, %g", place.x, place.y);
    }
    draw_corners(&app->canvas, &lens, corners, count, TW_INK_FIRE);
    app->canvas.clip = clip;
}
