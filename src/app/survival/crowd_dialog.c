/* Starts a new crowd, or goes back to a saved one. */
#include "app/parts/menus.h"
#include "app/survival/survival_state.h"
#include "base/memory.h"
#include "store/crowd_file.h"
#include "store/recipe_file.h"
#include "ui/widgets.h"

enum {
    MIN_TANKS = 8,
    MAX_TANKS = TW_MAX_TANKS - TW_MAX_GUESTS,
    LABEL_LETTERS = 7,
};

/* Any arena is about as crowded as the recipe's own. */
static bool apply_choices(TwRecipe *recipe, const TwSurvivalState *state, TwError *error) {
    const TwArena *usual = tw_recipe_arena(recipe, recipe->first.arena);
    const float room =
        state->new_arena.width * state->new_arena.height / (usual->width * usual->height);
    TwSettings *settings = &recipe->first;
    settings->rules.tanks =
        (uint32_t)tw_clampf(rintf(room * (float)settings->rules.tanks), MIN_TANKS, MAX_TANKS);
    settings->shape.neurons = (TwNeurons)state->new_neurons;
    return tw_recipe_add_arena(recipe, &state->new_arena, error) &&
           tw_recipe_change(recipe, 1, tw_setting_find("arena", error), state->new_arena.name,
                            error) &&
           tw_recipe_check(recipe, NULL, error);
}

static bool start(TwContext *ctx, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, error)) {
        return false;
    }
    const bool started = apply_choices(&recipe, ctx->state, error) &&
                         tw_saved_crowds_start(ctx, &recipe, tw_fresh_seed(), error);
    tw_recipe_free(&recipe);
    return started;
}

/* Draws a label, and a note under its control, and returns the room for that. */
static TwBox noted_row(const TwUi *ui, TwBox box, const char *label, const char *note) {
    TwBox margin = tw_cut(&box, TW_LEFT, tw_ui_letters(ui, LABEL_LETTERS));
    tw_draw_text_in(ui->canvas, tw_ui_row(ui, &margin), TW_TEXT_BODY, label);
    const TwBox control = tw_ui_row(ui, &box);
    tw_draw_paragraph(ui->canvas, box, TW_TEXT_NOTE, note);
    return control;
}

static void draw(TwContext *ctx) {
    static const char *const brains[] = {
        [TW_NEURONS_CTRNN] = "CTRNN", [TW_NEURONS_FEEDFORWARD] = "Feed-forward"};
    static const char *const notes[] = {
        [TW_NEURONS_CTRNN] = "Neurons feed each other, and so have a short memory.",
        [TW_NEURONS_FEEDFORWARD] = "No memory: the motors follow from what it senses now."};
    TwSurvivalState *state = ctx->state;
    TwUi *ui = ctx->ui;
    const float notes_height = tw_ui_lines(ui, ui->style.layout == TW_LAYOUT_TALL ? 4.5f : 3);
    TwBox box = tw_dialog_begin(ctx, tw_ui_letters(ui, 60), tw_ui_controls(ui, 3) + notes_height,
                                "New crowd");
    TwBox row = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control);
    tw_ui_choice(ui, "brains",
                 noted_row(ui, tw_ui_cell(ui, box, 1, 2, 0), "Brains", notes[state->new_neurons]),
                 brains, TW_COUNT(brains), &state->new_neurons, NULL);
    tw_arena_menu(
        ctx, "crowd-arena",
        noted_row(ui, tw_ui_cell(ui, box, 1, 2, 1), "Arena", "A smaller arena gets fewer tanks."),
        state->new_arena.name, false, &state->new_arena);

    const bool started = tw_ui_button(ui, tw_ui_split(ui, &row, TW_RIGHT, row.width / 4),
                                      (TwButton){.name = "start",
                                                 .label = "Start",
                                                 .tip = "The present crowd stays saved.",
                                                 .emphasis = TW_BUTTON_MAIN});
    if (tw_ui_dropdown(ctx->ui, "crowds", row, "Go back to a saved crowd")) {
        tw_menu_add_files(ctx, TW_CROWDS_FOLDER, "", tw_crowd_folder_holds_crowd);
    }
    const TwMenuItem *saved = tw_ui_chosen(ctx->ui, "crowds");
    if ((started || saved) &&
        tw_alarm_unless(ctx, saved ? tw_saved_crowds_open(ctx, saved->value, ctx->error)
                                   : start(ctx, ctx->error))) {
        ctx->dialog = (TwDialog){0};
    }
}

void tw_crowd_dialog(TwContext *ctx) {
    TwSurvivalState *state = ctx->state;
    const bool feedforward = state->player.crowd->settings.shape.neurons == TW_NEURONS_FEEDFORWARD;
    state->new_neurons = feedforward ? TW_NEURONS_FEEDFORWARD : TW_NEURONS_CTRNN;
    state->new_arena = state->player.crowd->arena;
    ctx->dialog = (TwDialog){"crowd", .draw = draw};
}
