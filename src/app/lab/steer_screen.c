/* Settings: for this run as it goes, for a fork of it, or for a new one. */
#include "app/parts/parts.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "app/parts/setting_row.h"
#include "base/memory.h"
#include "base/number.h"
#include "run/survival_run.h"
#include "store/assignment.h"
#include "store/recipe_file.h"

enum {
    MOST_SETTINGS = 128
};

typedef enum Mode {
    MODE_THIS_RUN,
    MODE_FORK,
    MODE_NEW_RUN,
    MODES,
} Mode;

typedef struct State {
    uint32_t mode;
    const char *group;                   /* NULL for the main settings */
    TwSettingText drafts[MOST_SETTINGS]; /* by place in the table; empty if not changed */
    uint32_t fork_at;
    TwRecipe recipe; /* of a new run, once has_recipe */
    bool has_recipe;
    uint64_t seed;
} State;

typedef struct Assignments {
    char texts[MOST_SETTINGS][2 * TW_NAME_MAX];
    const char *items[MOST_SETTINGS];
    size_t count;
} Assignments;

static void release(void *opaque) {
    tw_recipe_free(&((State *)opaque)->recipe);
}

static void gather(Assignments *assignments, const State *state) {
    assignments->count = 0;
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (state->drafts[i].text[0]) {
            char *text = assignments->texts[assignments->count];
            (void)snprintf(text, sizeof assignments->texts[0], "%s=%s", tw_setting_at(i)->key,
                           state->drafts[i].text);
            assignments->items[assignments->count++] = text;
        }
    }
}

static const TwRecipe *shown_recipe(const TwApp *app, const State *state) {
    return state->mode == MODE_NEW_RUN ? &state->recipe : &tw_app_evolution(app)->recipe;
}

/* The generation that changes would follow. */
static uint32_t shown_generation(const TwApp *app, const State *state) {
    if (state->mode == MODE_NEW_RUN) {
        return 0;
    }
    return tw_picked_generation(app, state->mode == MODE_FORK ? state->fork_at : 0);
}

static void commit(TwApp *app, const State *state) {
    Assignments assignments;
    gather(&assignments, state);
    TwRecipe recipe;
    TwError error;
    const bool forking = state->mode == MODE_FORK;
    const uint32_t generation = shown_generation(app, state);
    if (!tw_recipe_with(&recipe, shown_recipe(app, state), generation + 1, assignments.items,
                        assignments.count, &error)) {
        tw_notice_alarm(&app->notice, &error);
        return;
    }
    if (forking ? tw_session_fork(&app->session, generation, assignments.items, assignments.count)
                : tw_session_new(&app->session, &recipe, state->seed)) {
        tw_app_go(app, forking ? TW_SCREEN_CHARTS : TW_SCREEN_ARENA);
    }
    tw_recipe_free(&recipe);
}

static void pick_recipe(TwApp *app, State *state, TwBox box) {
    TwMenuItems recipes = {0};
    for (size_t i = 0; i < TW_BUILTIN_RECIPES.count; i++) {
        if (strcmp(TW_BUILTIN_RECIPES.assets[i].name, TW_SURVIVAL_RECIPE) != 0) {
            tw_menu_add(&recipes, TW_BUILTIN_RECIPES.assets[i].name);
        }
    }
    uint32_t choice = 0;
    if (!tw_ui_dropdown(&app->ui, "recipe", box, state->recipe.name, &recipes, &choice)) {
        return;
    }
    TwRecipe recipe;
    TwError error;
    if (!tw_recipe_load(&recipe, recipes.names[choice], &error)) {
        tw_notice_alarm(&app->notice, &error);
        return;
    }
    tw_recipe_free(&state->recipe);
    state->recipe = recipe;
    memset(state->drafts, 0, sizeof state->drafts);
}

static void new_run_row(TwApp *app, State *state, TwBox row) {
    tw_draw_text_in(&app->canvas, tw_cut_left(&row, 46, 6), TW_TEXT_BODY, "Recipe");
    pick_recipe(app, state, tw_cut_left(&row, 170, 20));
    const TwBox label = tw_cut_left(&row, 34, 6);
    tw_draw_text_in(&app->canvas, label, TW_TEXT_BODY, "Seed");
    tw_ui_touch(
        &app->ui, "seed.label", label,
        "Seed\nIt decides all that is random. The same seed and settings give the same run.");
    const char *typed = tw_ui_field(&app->ui, "seed", tw_cut_left(&row, 180, 0),
                                    tw_phrase("%llu", (unsigned long long)state->seed).text);
    TwError error;
    if (typed && !tw_parse_whole(typed, 0, UINT64_MAX, &state->seed, &error)) {
        tw_notice_alarm(&app->notice, &error);
    }
}

static void mode_card(TwApp *app, State *state, TwBox box) {
    static const char *const modes[MODES] = {"This run", "Fork", "New run"};
    const char *const notes[MODES] = {
        "A change takes effect at the next generation.",
        "A copy of this run as it was then goes on with these settings.", state->recipe.about};
    box = tw_ui_card(&app->ui, box, NULL);
    TwBox row = tw_cut_top(&box, 30, 8);
    if (tw_ui_choice(&app->ui, "mode", tw_cut_left(&row, 240, 14), modes, MODES, &state->mode,
                     NULL)) {
        memset(state->drafts, 0, sizeof state->drafts);
    }
    tw_draw_text_in(&app->canvas, row, TW_TEXT_NOTE, notes[state->mode]);
    row = tw_cut_top(&box, TW_ROW, 0);
    if (state->mode == MODE_THIS_RUN) {
        tw_action_button(app, tw_cut_right(&row, 130, 10), "restart",
                         (TwButton){.label = "New population"});
        tw_draw_text_in(
            &app->canvas, row, TW_TEXT_NOTE,
            "Changes are marked on the charts and recorded, so the run can still be reproduced.");
        return;
    }
    const TwBox button = tw_cut_right(&row, 130, 20);
    if (state->mode == MODE_FORK) {
        tw_draw_text_in(&app->canvas, tw_cut_left(&row, 104, 4), TW_TEXT_BODY, "After generation");
        tw_generation_picker(app, "fork-at", row, TW_INK_ACCENT, &state->fork_at);
    } else {
        new_run_row(app, state, row);
    }
    if (tw_ui_button(&app->ui, button,
                     (TwButton){.name = "start",
                                .label = state->mode == MODE_FORK ? "Fork" : "Start",
                                .tip = "The present run stays saved.",
                                .emphasis = TW_BUTTON_MAIN})) {
        commit(app, state);
    }
}

/* A run's length means nothing to the window, nor the rules of survival to a run. */
static bool is_hidden(const char *group) {
    return strcmp(group, "run") == 0 || strcmp(group, "survival") == 0;
}

static void group_tab(TwApp *app, State *state, TwBox *column, const char *group) {
    const char *name = group ? group : "main";
    const bool on =
        group && state->group ? strcmp(group, state->group) == 0 : group == state->group;
    if (tw_ui_button(
            &app->ui, tw_cut_top(column, 30, 2),
            (TwButton){.name = tw_phrase("group.%s", name).text,
                       .label = tw_phrase("%c%s", toupper((unsigned char)name[0]), name + 1).text,
                       .emphasis = TW_BUTTON_FLAT,
                       .on = on})) {
        state->group = group;
    }
}

static bool is_listed(const State *state, const TwSetting *setting) {
    static const char *const main_keys[] = {"arena",    "steering_reward", "fights",   "population",
                                            "mutation", "sigma",           "sigma_max"};
    for (size_t i = 0; !state->group && i < TW_COUNT(main_keys); i++) {
        if (strcmp(setting->key, main_keys[i]) == 0) {
            return true;
        }
    }
    return state->group && strcmp(state->group, setting->group) == 0;
}

static void change(TwApp *app, State *state, size_t index, TwSettingText value) {
    const TwSetting *setting = tw_setting_at(index);
    TwSettings tried = {0};
    TwError error;
    if (!tw_setting_parse(setting, &tried, value.text, &error)) {
        tw_notice_alarm(&app->notice, &error);
    } else if (state->mode == MODE_THIS_RUN) {
        tw_trainer_change(app->session.trainer, tw_phrase("%s=%s", setting->key, value.text).text);
        tw_notice_say(&app->notice, "From the next generation on, %s = %s", setting->key,
                      value.text);
    } else {
        state->drafts[index] = value;
    }
}

static float help_height(const TwApp *app, TwBox box, const TwSetting *setting) {
    return tw_paragraph_box(&app->canvas, box.width, TW_TEXT_NOTE, setting->help).height;
}

/* As many of the last ones as fit. Those still to come are dimmed. */
static void stages_card(TwApp *app, const State *state, TwBox box) {
    const TwRecipe *recipe = shown_recipe(app, state);
    const float pitch = 24;
    box = tw_ui_card(&app->ui, box, "Stages and changes, by generation");
    const size_t room = (size_t)tw_greater(box.height / pitch, 0);
    if (recipe->change_count == 0) {
        tw_draw_text_in(&app->canvas, tw_cut_top(&box, pitch, 0), TW_TEXT_NOTE, "None so far.");
    }
    for (size_t i = recipe->change_count > room ? recipe->change_count - room : 0;
         i < recipe->change_count; i++) {
        const TwChange *stage = &recipe->changes[i];
        const TwInk ink =
            stage->generation > shown_generation(app, state) ? TW_INK_MUTED : TW_INK_TEXT;
        TwBox row = tw_cut_top(&box, pitch, 0);
        tw_draw_text_in(&app->canvas, tw_cut_left(&row, 64, 14), tw_text_inked(TW_TEXT_FIGURE, ink),
                        tw_phrase("%u", stage->generation).text);
        tw_draw_text_in(&app->canvas, row, tw_text_inked(TW_TEXT_BODY, ink),
                        tw_phrase("%s = %s", stage->setting->key, stage->value.text).text);
    }
}

static void setting_rows(TwApp *app, State *state, TwBox box) {
    const TwRecipe *recipe = shown_recipe(app, state);
    TwSettings settings = tw_recipe_settings(recipe, shown_generation(app, state) + 1);
    float rows = 0;
    float helps = 0; /* their height */
    for (size_t i = 0; i < tw_setting_count(); i++) {
        TwError checked_before;
        if (state->drafts[i].text[0]) {
            tw_setting_parse(tw_setting_at(i), &settings, state->drafts[i].text, &checked_before);
        }
        if (is_listed(state, tw_setting_at(i))) {
            rows++;
            helps += help_height(app, box, tw_setting_at(i));
        }
    }
    /* Where the help does not fit under each row, tooltips still have it. */
    const bool helped = rows * (TW_ROW + 4) + helps <= box.height;
    const float pitch = tw_lesser((box.height - (helped ? helps : 0)) / tw_greater(rows, 1), 48);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (!is_listed(state, setting)) {
            continue;
        }
        TwBox lines = tw_cut_top(&box, pitch + (helped ? help_height(app, box, setting) : 0), 0);
        const TwBox row = tw_cut_top(&lines, tw_lesser(TW_ROW, pitch - 3), 1);
        if (helped) {
            tw_draw_paragraph(&app->canvas, lines, TW_TEXT_NOTE, setting->help);
        }
        TwSettingText value;
        if (tw_setting_row(&app->ui, row, setting, &settings, recipe, state->drafts[i].text[0],
                           &value)) {
            change(app, state, i, value);
        }
    }
}

static void draw(TwApp *app, void *opaque, TwBox box) {
    State *state = opaque;
    assert(tw_setting_count() <= MOST_SETTINGS);
    if (!state->has_recipe) {
        tw_recipe_copy(&state->recipe, &app->session.recipe);
        state->seed = tw_fresh_seed();
        state->has_recipe = true;
    }
    if (app->fork_at > 0) {
        state->mode = MODE_FORK;
        state->fork_at = app->fork_at;
        app->fork_at = 0;
    }
    mode_card(app, state, tw_cut_top(&box, 86, TW_GAP));
    if (box.width >= 980) {
        stages_card(app, state, tw_cut_right(&box, 0.27f * box.width, TW_GAP));
    }
    box = tw_box_inset(tw_ui_card(&app->ui, box, NULL), 0, 3);
    TwBox tabs = tw_cut_left(&box, 96, 20);
    group_tab(app, state, &tabs, NULL);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const char *group = tw_setting_at(i)->group;
        if (!is_hidden(group) && (i == 0 || strcmp(group, tw_setting_at(i - 1)->group) != 0)) {
            group_tab(app, state, &tabs, group);
        }
    }

    setting_rows(app, state, box);
}

const TwScreen TW_STEER_SCREEN = {
    .name = "steer", .state_size = sizeof(State), .draw = draw, .release = release};
