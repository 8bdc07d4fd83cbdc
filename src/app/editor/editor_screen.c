/* The arena editor: its keys, its buttons, and what becomes of the result. */
#include <string.h>

#include "app/editor/editor_field.h"
#include "app/parts/menus.h"
#include "app/screen/screen.h"
#include "base/memory.h"
#include "base/number.h"
#include "platform/file.h"
#include "platform/system.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"

static void deselect(TwEditor *editor) {
    editor->chosen = (TwPiece){0};
    editor->dragging = false;
}

/* Ends a drag, and closes the wall that is being drawn. Fails, with an alarm, if it cannot. */
static bool finish_drawing(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    tw_arena_edit_revert(&editor->edit);
    tw_editor_close_outline(ctx);
    deselect(editor);
    return editor->outline_count == 0;
}

/* The same on turning to something else, which gives up a corner or two that make no wall. */
static bool turn_from_drawing(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    editor->outline_count = editor->outline_count < 3 ? 0 : editor->outline_count;
    return finish_drawing(ctx);
}

static bool has_changes(const TwEditor *editor) {
    return !tw_arena_same_drawing(&editor->edit.arena, &editor->kept);
}

/* Each version gets a file of its own, so that no save replaces another. */
static bool write_file(TwContext *ctx, TwEditor *editor, TwError *error) {
    TwPath path;
    if (!tw_data_folder_new_path(&ctx->session->folders, TW_ARENAS_FOLDER, "arena", ".ini", &path,
                                 error)) {
        return false;
    }
    TwBuffer text = {0};
    tw_arena_write(&text, &editor->edit.arena);
    if (!tw_file_write_and_free(path.text, &text, error)) {
        return false;
    }
    editor->file = path;
    editor->kept = editor->edit.arena;
    return true;
}

/* Saves a drawing that is about to be lost, usable or not. */
static bool keep(TwContext *ctx, TwError *error) {
    TwEditor *editor = ctx->state;
    tw_arena_edit_revert(&editor->edit);
    if (!has_changes(editor) || write_file(ctx, editor, error)) {
        return true;
    }
    return tw_fail(error, "%s\nYour arena is not saved.", error->message);
}

/* As one step that can be undone. A drawing that cannot be saved first stays. */
static void open_arena(TwContext *ctx, const TwArena *arena) {
    TwEditor *editor = ctx->state;
    if (!turn_from_drawing(ctx)) {
        return;
    }
    const bool changed = has_changes(editor);
    if (tw_alarm_unless(ctx, keep(ctx, ctx->error)) && changed) {
        tw_notice_say(ctx->notice, "The arena before it is saved in %s", editor->file.text);
    }
    if (!has_changes(editor)) {
        editor->edit.arena = editor->kept = *arena;
        editor->file.text[0] = '\0';
        editor->view = (TwViewport){0};
        tw_arena_edit_commit(&editor->edit);
    }
}

static bool finish_usable(TwContext *ctx) {
    const TwArenaEdit *edit = &((TwEditor *)ctx->state)->edit;
    return finish_drawing(ctx) && tw_notice_unless(ctx->notice, edit->usable, &edit->fault);
}

static bool save_usable(TwContext *ctx, TwEditor *editor) {
    return finish_usable(ctx) && ((editor->file.text[0] && !has_changes(editor)) ||
                                  tw_alarm_unless(ctx, write_file(ctx, editor, ctx->error)));
}

static void save(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    if (save_usable(ctx, editor)) {
        tw_notice_say(ctx->notice, "Saved in %s", tw_system_hand_out(editor->file.text).text);
    }
}

static void train(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    if (!save_usable(ctx, editor)) {
        return;
    }
    TwBuffer change = {0};
    tw_buffer_printf(&change, "arena=%s", editor->file.text);
    const bool battles = tw_trains_for_battle(ctx);
    const TwAmendment amendment = {
        .name = battles ? "In an arena from the editor" : NULL,
        .assignments = (const char *[]){change.data, "arenas=1", "generated_arenas=0"},
        .count = battles ? 3 : 2};
    if (tw_session_amend(ctx->session, &amendment)) {
        tw_fight_picker_start_live(ctx->picker, ctx->evolution);
        ctx->destination.screen = battles ? "coach" : "arena";
        ctx->transport.paused = false;
        tw_notice_say(ctx->notice, "The run now trains in your arena, which is saved in %s",
                      editor->file.text);
    }
    tw_buffer_free(&change);
}

static void fight(TwContext *ctx) {
    const TwArenaEdit *edit = &((TwEditor *)ctx->state)->edit;
    if (finish_usable(ctx)) {
        ctx->destination =
            (TwDestination){"battle", .returns = true, .arena = &edit->versions[edit->current]};
    }
}

static void take_tool(TwContext *ctx, int tool) {
    TwEditor *editor = ctx->state;
    if (editor->tool != (TwTool)tool && turn_from_drawing(ctx)) {
        editor->tool = (TwTool)tool;
    }
}

static bool has_tool(const TwContext *ctx, int tool) {
    return ((const TwEditor *)ctx->state)->tool == (TwTool)tool;
}

static void undo_redo(TwContext *ctx, int way) {
    TwEditor *editor = ctx->state;
    if (way < 0 && editor->outline_count > 0) {
        editor->outline_count--;
        return;
    }
    deselect(editor);
    tw_arena_edit_revert(&editor->edit);
    tw_arena_edit_undo_redo(&editor->edit, way);
}

static void erase(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    if (editor->outline_count > 0) {
        editor->outline_count--;
        return;
    }
    tw_piece_remove(&editor->edit.arena, editor->chosen);
    deselect(editor);
    tw_arena_edit_commit(&editor->edit);
}

static void start_afresh(TwContext *ctx, int with_walls) {
    TwEditor *editor = ctx->state;
    TwGeneratorDef def = tw_generator_default(tw_fresh_seed());
    def.width = editor->edit.arena.width;
    def.height = editor->edit.arena.height;
    TwArena arena;
    if (tw_alarm_unless(
            ctx, with_walls ? tw_arena_generate(&arena, &def, ctx->error)
                            : tw_arena_init(&arena, "new", def.width, def.height, ctx->error))) {
        open_arena(ctx, &arena);
    }
}

static const TwAction TOOLS[] = {
    {"move", "V", "Move",
     "Drag a wall, a start zone or one of their corners. The wheel or a pinch zooms, and the floor "
     "pans.",
     .run_with = take_tool, .is_on_with = has_tool, .argument = TW_TOOL_MOVE},
    {"block", "B", "Block", "Drag out a rectangular wall.", .run_with = take_tool,
     .is_on_with = has_tool, .argument = TW_TOOL_BLOCK},
    {"outline", "W", "Wall", "Click the corners of a wall of any shape, then the first one again.",
     .run_with = take_tool, .is_on_with = has_tool, .argument = TW_TOOL_OUTLINE},
    {"zone", "Z", "Start zone",
     "Drag out the place where a team starts a battle. Each team needs one.", .run_with = take_tool,
     .is_on_with = has_tool, .argument = TW_TOOL_ZONE},
    {"finish", "Return", "Close the wall", "After three corners or more.",
     .run = tw_editor_close_outline},
    {"erase", "Delete", "Delete",
     "The chosen wall or start zone, or the last corner of an open wall.", .run = erase,
     .also = "Backspace"},
    {"undo", "Ctrl+Z", "Undo", "Also brings back an arena that another replaced.",
     .run_with = undo_redo, .argument = -1},
    {"redo", "Ctrl+Y", "Redo", "What was undone.", .run_with = undo_redo, .argument = 1},
};

static const TwAction KEYS[] = {
    {"clear", "N", "Empty", "An arena of this size with no walls.", .run_with = start_afresh,
     .argument = false},
    {"generate", "R", "Random", "An arena of this size from a fresh seed.",
     .run_with = start_afresh, .argument = true},
    {"save-arena", "Ctrl+S", "Save", "As a new text file.", .run = save},
    {"fight-here", "F", "Battle here", "With the teams that are set up.", .run = fight},
    {"train-here", "T", "Train here",
     "Saves it, and the open run goes on in it from the next generation.", .run = train},
};

/* Buttons for the actions up to a NULL, and then a gap. */
static void button_group(TwContext *ctx, TwBox *row, const char *const *names) {
    for (; *names; names++) {
        tw_action_button_left(ctx, row, *names, tw_action(ctx, *names)->label);
    }
    tw_cut(row, TW_LEFT, ctx->ui->style.gap);
}

static void toolbar(TwContext *ctx, TwBox row) {
    button_group(ctx, &row, (const char *[]){"move", "block", "outline", "zone", NULL});
    button_group(ctx, &row, (const char *[]){"erase", "undo", "redo", NULL});
    tw_action_button_right(ctx, &row, "train-here", "Train here", TW_BUTTON_MAIN);
    tw_action_button_right(ctx, &row, "fight-here", "Battle here", TW_BUTTON_PLAIN);
    tw_action_button_right(ctx, &row, "save-arena", "Save", TW_BUTTON_PLAIN);
}

static void size_field(TwContext *ctx, TwBox *row, bool across) {
    TwEditor *editor = ctx->state;
    TwPoint size = {editor->edit.arena.width, editor->edit.arena.height};
    float *side = across ? &size.x : &size.y;
    const char *name = across ? "width" : "height";
    tw_ui_cut_label(ctx->ui, row, TW_LEFT, TW_TEXT_NOTE, across ? "size" : "×");
    const TwBox field = tw_ui_cut(ctx->ui, row, TW_LEFT, tw_ui_letters(ctx->ui, 8));
    const char *typed =
        tw_ui_field(ctx->ui, tw_format("arena.%s", name).text, field, tw_format("%g", *side).text);
    if (typed) {
        tw_alarm_unless(ctx, tw_parse_float(typed, side, ctx->error) &&
                                 tw_arena_edit_resize(&editor->edit, size.x, size.y, ctx->error));
    }
}

static void theme_menu(TwContext *ctx, TwBox box) {
    TwArenaEdit *edit = &((TwEditor *)ctx->state)->edit;
    if (tw_ui_dropdown(ctx->ui, "theme", box,
                       tw_format("Theme: %s", TW_THEME_NAMES[edit->arena.theme]).text)) {
        for (const char *const *name = TW_THEME_NAMES; *name; name++) {
            tw_menu_add(&ctx->ui->menu, *name, *name);
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, "theme");
    for (TwArenaTheme theme = TW_THEME_AUTO; item && theme < TW_THEMES; theme++) {
        if (strcmp(item->value, TW_THEME_NAMES[theme]) == 0) {
            edit->arena.theme = theme;
            tw_arena_edit_commit(edit);
        }
    }
}

static void footer(TwContext *ctx, TwBox row) {
    TwEditor *editor = ctx->state;
    const TwArenaEdit *edit = &editor->edit;
    TwArena arena;
    const TwBox menu =
        tw_ui_cut(ctx->ui, &row, TW_LEFT, tw_ui_dropdown_width(ctx->ui, "Open an arena"));
    if (tw_arena_menu(ctx, "open", menu, "Open an arena", true, &arena)) {
        open_arena(ctx, &arena);
    }
    button_group(ctx, &row, (const char *[]){"clear", "generate", NULL});
    theme_menu(ctx, tw_ui_split(ctx->ui, &row, TW_LEFT, tw_ui_letters(ctx->ui, 20)));
    size_field(ctx, &row, true);
    size_field(ctx, &row, false);
    tw_label(ctx, row, TW_TEXT_NOTE_END, "walls: %u   zones: %u%s", edit->arena.wall_count - 1,
             edit->arena.zone_count,
             has_changes(editor) || editor->outline_count > 0 ? "   not saved" : "");
}

static void verdict(TwContext *ctx, TwBox row) {
    const TwEditor *editor = ctx->state;
    const TwArenaEdit *edit = &editor->edit;
    const TwInk ink = !edit->usable ? TW_INK_ALARM : edit->connected ? TW_INK_MUTED : TW_INK_FIRE;
    const char *text = !edit->usable     ? edit->fault.message
                       : edit->connected ? TOOLS[editor->tool].help
                                         : "Some open places are cut off: tanks may never meet.";
    tw_label(ctx, row, tw_text_anchored(tw_text_inked(TW_TEXT_BODY, ink), TW_ANCHOR_MIDDLE), "%s",
             text);
}

static void init(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    TwDrawing *drawing = &editor->remembered;
    TwPath *file = &editor->drawing_file;
    *file = tw_state_path(ctx, "drawing.ini");
    tw_arena_builtin(&drawing->arena, "maze");
    tw_state_loaded(ctx, file, !file->text[0] || tw_drawing_load(drawing, file->text, ctx->error));
    editor->edit.arena = drawing->arena;
    tw_arena_edit_commit(&editor->edit);
    if (!drawing->changed) {
        editor->kept = drawing->arena;
    }
    memcpy(editor->outline, drawing->outline, sizeof editor->outline);
    editor->outline_count = drawing->outline_count;
    editor->tool = drawing->outline_count > 0 ? TW_TOOL_OUTLINE : TW_TOOL_MOVE;
}

/* Saves the drawing for the next start, if it has changed. A drag counts once it has ended. */
static void remember(TwContext *ctx) {
    TwEditor *editor = ctx->state;
    const TwArena *arena = &editor->edit.versions[editor->edit.current];
    TwDrawing drawing = {*arena, !tw_arena_same_drawing(arena, &editor->kept),
                         .outline_count = editor->outline_count};
    memcpy(drawing.outline, editor->outline, sizeof drawing.outline);
    if (!editor->drawing_file.text[0] || tw_drawing_same(&drawing, &editor->remembered)) {
        return;
    }
    editor->remembered = drawing;
    TwBuffer text = {0};
    tw_drawing_write(&text, &drawing);
    tw_saving_write(&ctx->session->folders.saving, "your drawing", editor->drawing_file.text,
                    text.data, text.size);
    tw_buffer_free(&text);
}

/* Changes also go among the arenas, since another window may replace the remembered drawing. An
 * open wall stays open, unless nothing would remember it. */
static bool save_at_end(TwContext *ctx, TwError *error) {
    if (!((TwEditor *)ctx->state)->drawing_file.text[0]) {
        turn_from_drawing(ctx);
    }
    const bool kept = keep(ctx, error);
    remember(ctx);
    return kept;
}

static void release(void *state) {
    tw_arena_edit_free(&((TwEditor *)state)->edit);
}

/* On other screens, a .ini file that is no arena may be a part of a run. */
static bool drop(TwContext *ctx, const char *path) {
    const bool shown = ctx->screen->tab == TW_TAB_EDITOR;
    TwArena arena;
    if (!tw_path_ends_in(path, ".ini")) {
        return false;
    }
    if (!tw_arena_load_drawing(&arena, path, ctx->error)) {
        tw_alarm_unless(ctx, !shown);
        return shown;
    }
    open_arena(ctx, &arena);
    ctx->destination.screen = "editor";
    return true;
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    if (destination->path) {
        drop(ctx, destination->path);
    }
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwEditor *editor = ctx->state;
    const TwArenaEdit *edit = &editor->edit;
    tw_buffer_printf(out, "walls = %u\nzones = %u\nusable = %d\ncorners = %u\n",
                     edit->arena.wall_count - 1, edit->arena.zone_count, edit->usable,
                     editor->outline_count);
}

static void draw(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    toolbar(ctx, tw_ui_row(ui, &box));
    footer(ctx, tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control));
    box = tw_ui_card(ui, box, NULL);
    const TwBox line = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.line);
    tw_editor_field(ctx, box);
    verdict(ctx, line);
}

const TwScreen TW_EDITOR_SCREEN = {
    .name = "editor",
    .tab = TW_TAB_EDITOR,
    .key = "F10",
    .label = "Editor",
    .help = "Draw an arena, and train or fight in it.",
    .features = TW_HAS_RUN,
    .keys = {{"Tools", TW_ACTIONS(TOOLS)}, {"Arena", TW_ACTIONS(KEYS)}},
    .state_size = sizeof(TwEditor),
    .outlasts_run = true,
    .draw = draw,
    .init = init,
    .poll = remember,
    .drop = drop,
    .save = save_at_end,
    .release = release,
    .enter = enter,
    .status = status};
