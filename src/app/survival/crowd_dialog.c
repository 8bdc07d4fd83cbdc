/* Starts a new crowd, or goes back to a saved one. */
#include "app/survival/saved_crowds.h"
#include "app/survival/survival_parts.h"
#include "base/memory.h"
#include "store/recipe_file.h"

enum {
    LEAST_TANKS = 8,
    MOST_TANKS = TW_MAX_TANKS - TW_MAX_GUESTS,
};

#define LABEL_WIDTH 64.0f

void tw_crowd_dialog_open(TwApp *app) {
    const TwCrowd *crowd = tw_survival_session_crowd(app->colony);
    const bool feedforward = crowd->settings.shape.neurons == TW_NEURONS_FEEDFORWARD;
    app->colony->plan =
        (TwCrowdPlan){feedforward ? TW_NEURONS_FEEDFORWARD : TW_NEURONS_CTRNN, crowd->arena};
    app->dialog = TW_DIALOG_CROWD;
}

/* Any arena is about as crowded as the recipe's own. */
static bool follow_plan(TwRecipe *recipe, const TwCrowdPlan *plan, TwError *error) {
    const TwArena *usual = tw_recipe_arena(recipe, recipe->first.arena);
    const float room = plan->arena.width * plan->arena.height / (usual->width * usual->height);
    TwSettings *settings = &recipe->first;
    settings->rules.tanks =
        (uint32_t)tw_within(rintf(room * (float)settings->rules.tanks), LEAST_TANKS, MOST_TANKS);
    settings->shape.neurons = (TwNeurons)plan->neurons;
    return tw_recipe_add_arena(recipe, &plan->arena, error) &&
           tw_recipe_change(recipe, 1, tw_setting_find("arena", error), plan->arena.name, error) &&
           tw_recipe_check(recipe, NULL, error);
}

static bool start(TwApp *app, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, error)) {
        return false;
    }
    const bool started = follow_plan(&recipe, &app->colony->plan, error) &&
                         tw_saved_crowds_start(app, &recipe, tw_fresh_seed(), error);
    tw_recipe_free(&recipe);
    return started;
}

static TwBox labelled_row(TwApp *app, TwBox *box, const char *label) {
    TwBox row = tw_cut_top(box, 30, 4);
    tw_draw_text_in(&app->canvas, tw_cut_left(&row, LABEL_WIDTH, 0), TW_TEXT_BODY, label);
    return row;
}

static void note(TwApp *app, TwBox *box, const char *text) {
    TwBox row = tw_cut_top(box, 18, 12);
    tw_cut_left(&row, LABEL_WIDTH, 0);
    tw_draw_text_in(&app->canvas, row, TW_TEXT_NOTE, text);
}

void tw_crowd_dialog(TwApp *app) {
    static const char *const brains[] = {
        [TW_NEURONS_CTRNN] = "CTRNN", [TW_NEURONS_FEEDFORWARD] = "Feed-forward"};
    static const char *const notes[] = {
        [TW_NEURONS_CTRNN] = "Neurons feed each other, and so have a short memory.",
        [TW_NEURONS_FEEDFORWARD] = "No memory: the motors follow from what it senses now."};
    TwCrowdPlan *plan = &app->colony->plan;
    TwBox box = tw_dialog_begin(app, 460, 244, "New crowd");
    tw_ui_choice(&app->ui, "brains", labelled_row(app, &box, "Brains"), brains, TW_COUNT(brains),
                 &plan->neurons, NULL);
    note(app, &box, notes[plan->neurons]);
    TwArena arena;
    if (tw_arena_menu(app, "crowd-arena", labelled_row(app, &box, "Arena"), plan->arena.name,
                      &arena)) {
        plan->arena = arena;
    }
    note(app, &box, "A smaller arena gets fewer tanks.");

    TwBox row = tw_cut_bottom(&box, 30, 0);
    TwError error;
    const bool started = tw_ui_button(&app->ui, tw_cut_right(&row, 110, 60),
                                      (TwButton){.name = "start",
                                                 .label = "Start",
                                                 .tip = "The present crowd stays saved.",
                                                 .emphasis = TW_BUTTON_MAIN});
    const TwPagedMenuItem *saved =
        tw_paged_menu_menu(app, "crowds", row, "Go back to a saved crowd", tw_saved_crowds_list);
    if (started || saved) {
        tw_notice_unless(
            &app->notice,
            saved ? tw_saved_crowds_open(app, saved->source, &error) : start(app, &error), &error);
    }
}
