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
};

#define LABEL_WIDTH 64.0f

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

static TwBox labelled_row(TwContext *ctx, TwBox *box, const char *label) {
    TwBox row = tw_cut_top(box, 30, 4);
    tw_label(ctx, tw_cut_left(&row, LABEL_WIDTH, 0), TW_TEXT_BODY, "%s", label);
    return row;
}

static void note(TwContext *ctx, TwBox *box, const char *text) {
    TwBox row = tw_cut_top(box, 18, 12);
    tw_cut_left(&row, LABEL_WIDTH, 0);
    tw_label(ctx, row, TW_TEXT_NOTE, "%s", text);
}

static void draw(TwContext *ctx) {
    static const char *const brains[] = {
        [TW_NEURONS_CTRNN] = "CTRNN", [TW_NEURONS_FEEDFORWARD] = "Feed-forward"};
    static const char *const notes[] = {
        [TW_NEURONS_CTRNN] = "Neurons feed each other, and so have a short memory.",
        [TW_NEURONS_FEEDFORWARD] = "No memory: the motors follow from what it senses now."};
    TwSurvivalState *state = ctx->state;
    TwBox box = tw_dialog_begin(ctx, 460, 244, "New crowd");
    tw_ui_choice(ctx->ui, "brains", labelled_row(ctx, &box, "Brains"), brains, TW_COUNT(brains),
                 &state->new_neurons, NULL);
    note(ctx, &box, notes[state->new_neurons]);
    tw_arena_menu(ctx, "crowd-arena", labelled_row(ctx, &box, "Arena"), state->new_arena.name,
                  false, &state->new_arena);
    note(ctx, &box, "A smaller arena gets fewer tanks.");

    TwBox row = tw_cut_bottom(&box, 30, 0);
    const bool started = tw_ui_button(ctx->ui, tw_cut_right(&row, 110, 60),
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
