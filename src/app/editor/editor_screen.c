/* The arena editor: its keys, its buttons, and what becomes of the result. */
#include "app/battle/game.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"
#include "store/assignment.h"

static void let_go(TwEditor *editor) {
    editor->chosen = (TwPiece){0};
    editor->dragging = false;
    editor->outline_count = 0;
}

void tw_editor_open(TwEditor *editor, const TwArena *arena) {
    let_go(editor);
    editor->draft.arena = editor->kept = *arena;
    editor->file.text[0] = '\0';
    editor->camera = (TwCamera){0};
    tw_arena_edit_commit(&editor->draft);
}

static bool has_changes(const TwEditor *editor) {
    return !tw_arena_same_walls(&editor->draft.arena, &editor->kept);
}

/* Each version gets a file of its own, so that no save replaces another. */
static bool write_arena(TwApp *app, TwError *error) {
    TwEditor *editor = &app->game->editor;
    tw_arena_edit_revert(&editor->draft);
    let_go(editor);
    if (!editor->draft.usable) {
        *error = editor->draft.fault;
        return false;
    }
    if (editor->file.text[0] && !has_changes(editor)) {
        return true;
    }
    TwPath path;
    if (!tw_data_folder_new_path(&app->session.library, "arenas", "arena", ".ini", &path, error) ||
        !tw_arena_save(&editor->draft.arena, path.text, error)) {
        return false;
    }
    editor->file = path;
    editor->kept = editor->draft.arena;
    return true;
}

bool tw_editor_keep(TwApp *app, TwError *error) {
    const TwEditor *editor = &app->game->editor;
    return !has_changes(editor) || !editor->draft.usable || write_arena(app, error);
}

static void save(TwApp *app, int unused) {
    (void)unused;
    TwError error;
    if (tw_notice_unless(&app->notice, write_arena(app, &error), &error)) {
        tw_notice_say(&app->notice, "Saved in %s", app->game->editor.file.text);
    }
}

/* The change is tried on a copy first, so that a refusal leaves the user in the editor. */
static void train(TwApp *app, int unused) {
    (void)unused;
    TwError error;
    if (!tw_notice_unless(&app->notice, write_arena(app, &error), &error)) {
        return;
    }
    const TwEvolution *evolution = tw_app_evolution(app);
    TwBuffer change = {0};
    TwRecipe tried;
    tw_buffer_printf(&change, "arena=%s", app->game->editor.file.text);
    if (tw_notice_unless(&app->notice,
                         tw_recipe_with(&tried, &evolution->recipe,
                                        evolution->history.generations + 1,
                                        (const char *[]){change.data}, 1, &error),
                         &error)) {
        tw_recipe_free(&tried);
        tw_trainer_change(app->session.trainer, change.data);
        tw_session_pause(&app->session, false);
        tw_fight_picker_start_live(&app->match, evolution);
        tw_app_go(app, TW_SCREEN_ARENA);
        app->paused = false;
        tw_notice_say(&app->notice, "The run now trains in your arena, which is saved in %s",
                      app->game->editor.file.text);
    }
    tw_buffer_free(&change);
}

static void fight(TwApp *app, int unused) {
    (void)unused;
    TwArenaEdit *draft = &app->game->editor.draft;
    if (tw_notice_unless(&app->notice, draft->usable, &draft->fault)) {
        app->game->setup.arena = draft->versions[draft->current];
        tw_game_start(app);
    }
}

static void take_tool(TwApp *app, int tool) {
    tw_arena_edit_revert(&app->game->editor.draft);
    let_go(&app->game->editor);
    app->game->editor.tool = (TwTool)tool;
}

static bool has_tool(const TwApp *app, int tool) {
    return app->game->editor.tool == (TwTool)tool;
}

static void travel(TwApp *app, int way) {
    TwEditor *editor = &app->game->editor;
    if (way < 0 && editor->outline_count > 0) {
        editor->outline_count--;
        return;
    }
    let_go(editor);
    tw_arena_edit_revert(&editor->draft);
    tw_arena_edit_travel(&editor->draft, way);
}

static void erase(TwApp *app, int unused) {
    (void)unused;
    TwEditor *editor = &app->game->editor;
    tw_piece_remove(&editor->draft.arena, editor->chosen);
    let_go(editor);
    tw_arena_edit_commit(&editor->draft);
}

static void finish(TwApp *app, int unused) {
    (void)unused;
    tw_editor_close_outline(app);
}

static void start_afresh(TwApp *app, int with_walls) {
    TwEditor *editor = &app->game->editor;
    TwGeneratorDef def = tw_generator_default(tw_fresh_seed());
    def.width = editor->draft.arena.width;
    def.height = editor->draft.arena.height;
    TwArena arena;
    TwError error;
    if (tw_notice_unless(&app->notice,
                         with_walls ? tw_arena_generate(&arena, &def, &error)
                                    : tw_arena_init(&arena, "new", def.width, def.height, &error),
                         &error)) {
        tw_editor_open(editor, &arena);
    }
}

static const TwAction KEYS[] = {
    {"move", "Tools", "V", NULL, "Move",
     "Drag a wall, a start zone or one of their corners. The wheel zooms, and the floor pans.",
     take_tool, has_tool, TW_TOOL_MOVE},
    {"block", "Tools", "B", NULL, "Block", "Drag out a rectangular wall.", take_tool, has_tool,
     TW_TOOL_BLOCK},
    {"outline", "Tools", "W", NULL, "Wall",
     "Click the corners of a wall of any shape, then the first one again.", take_tool, has_tool,
     TW_TOOL_OUTLINE},
    {"zone", "Tools", "Z", NULL, "Start zone",
     "Drag out the place where a team starts a battle. Each team needs one.", take_tool, has_tool,
     TW_TOOL_ZONE},
    {"finish", "Tools", "Return", "Keypad Enter", "Close the wall", "After three corners or more.",
     finish, NULL, 0},
    {"erase", "Tools", "Delete", "Backspace", "Delete", "The chosen wall or start zone.", erase,
     NULL, 0},
    {"undo", "Tools", "Ctrl+Z", NULL, "Undo", "Also brings back an arena that another replaced.",
     travel, NULL, -1},
    {"redo", "Tools", "Ctrl+Y", NULL, "Redo", "What was undone.", travel, NULL, 1},
    {"clear", "Arena", "N", NULL, "Empty", "An arena of this size with no walls.", start_afresh,
     NULL, false},
    {"generate", "Arena", "R", NULL, "Random", "An arena of this size from a fresh seed.",
     start_afresh, NULL, true},
    {"save-arena", "Arena", "Ctrl+S", NULL, "Save", "As a new text file.", save, NULL, 0},
    {"fight-here", "Arena", "F", NULL, "Battle here", "With the teams that are set up.", fight,
     NULL, 0},
    {"train-here", "Arena", "T", NULL, "Train here",
     "Saves it, and the open run goes on in it from the next generation.", train, NULL, 0},
};

static void labelled_button(TwApp *app, TwBox *row, const char *name) {
    const char *label = tw_action(name)->label;
    tw_action_button(app, tw_cut_left(row, tw_ui_button_width(&app->ui, label), 4), name,
                     (TwButton){.label = label});
}

static void toolbar(TwApp *app, TwBox row) {
    static const char *const groups[][5] = {{"move", "block", "outline", "zone"},
                                            {"erase", "undo", "redo"}};
    for (size_t group = 0; group < TW_COUNT(groups); group++) {
        for (const char *const *name = groups[group]; *name; name++) {
            labelled_button(app, &row, *name);
        }
        tw_cut_left(&row, 14, 0);
    }
    tw_game_button(app, &row, "train-here", "Train here", TW_BUTTON_MAIN);
    tw_game_button(app, &row, "fight-here", "Battle here", TW_BUTTON_PLAIN);
    tw_game_button(app, &row, "save-arena", "Save", TW_BUTTON_PLAIN);
}

static void size_field(TwApp *app, TwBox *row, bool across) {
    TwEditor *editor = &app->game->editor;
    TwPoint size = {editor->draft.arena.width, editor->draft.arena.height};
    float *side = across ? &size.x : &size.y;
    const char *name = across ? "width" : "height";
    tw_draw_text_in(&app->canvas, tw_cut_left(row, 46, 6),
                    tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END), name);
    const char *typed = tw_ui_field(&app->ui, tw_phrase("arena.%s", name).text,
                                    tw_cut_left(row, 72, 0), tw_phrase("%g", *side).text);
    TwError error;
    if (typed) {
        tw_notice_unless(&app->notice,
                         tw_parse_float(typed, side, &error) &&
                             tw_arena_edit_resize(&editor->draft, size.x, size.y, &error),
                         &error);
    }
}

static void footer(TwApp *app, TwBox row) {
    TwEditor *editor = &app->game->editor;
    const TwArenaEdit *draft = &editor->draft;
    TwArena arena;
    if (tw_arena_menu(app, "open", tw_cut_left(&row, 200, 4), "Open an arena", &arena)) {
        tw_editor_open(editor, &arena);
    }
    labelled_button(app, &row, "clear");
    labelled_button(app, &row, "generate");
    size_field(app, &row, true);
    size_field(app, &row, false);
    tw_draw_text_in(&app->canvas, row, tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END),
                    tw_phrase("walls: %u   start zones: %u%s", draft->arena.wall_count - 1,
                              draft->arena.zone_count, has_changes(editor) ? "   not saved" : "")
                        .text);
}

static void verdict(TwApp *app, TwBox row) {
    const TwEditor *editor = &app->game->editor;
    const TwArenaEdit *draft = &editor->draft;
    const TwInk ink = !draft->usable ? TW_INK_ALARM : draft->connected ? TW_INK_MUTED : TW_INK_FIRE;
    const char *text = !draft->usable     ? draft->fault.message
                       : draft->connected ? KEYS[editor->tool].help
                                          : "Some open places are cut off: tanks may never meet.";
    tw_draw_text_in(&app->canvas, row,
                    tw_text_anchored(tw_text_inked(TW_TEXT_BODY, ink), TW_ANCHOR_MIDDLE), text);
}

static void draw(TwApp *app, void *state, TwBox box) {
    (void)state;
    toolbar(app, tw_cut_top(&box, TW_ROW, 6));
    footer(app, tw_cut_bottom(&box, TW_ROW, 6));
    box = tw_ui_card(&app->ui, box, NULL);
    const TwBox line = tw_cut_bottom(&box, 18, 6);
    tw_editor_field(app, box);
    verdict(app, line);
}

const TwScreen TW_EDITOR_SCREEN = {
    .name = "editor", .keys = KEYS, .key_count = TW_COUNT(KEYS), .draw = draw};
