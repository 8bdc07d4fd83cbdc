/* Settings: for this run as it goes, for a fork of it, or for a new one. */
#include <ctype.h>
#include <string.h>

#include "app/lab/panels.h"
#include "app/model/coaching.h"
#include "app/parts/parts.h"
#include "base/number.h"
#include "run/survival_run.h"
#include "store/recipe_file.h"

typedef enum Mode {
    MODE_THIS_RUN,
    MODE_FORK,
    MODE_NEW_RUN,
    MODES,
} Mode;

typedef struct State {
    uint32_t mode;
    const char *group;                      /* NULL for the main settings */
    TwSettingText pending[TW_MAX_SETTINGS]; /* by place in the table; empty if not changed */
    uint32_t fork_at;
    TwRecipe recipe; /* of a new run */
    uint64_t seed;
} State;

static void release(void *opaque) {
    tw_recipe_free(&((State *)opaque)->recipe);
}

static const TwRecipe *shown_recipe(const TwContext *ctx, const State *state) {
    return state->mode == MODE_NEW_RUN ? &state->recipe : &ctx->evolution->recipe;
}

/* The generation that changes would follow. */
static uint32_t shown_generation(const TwContext *ctx, const State *state) {
    if (state->mode == MODE_NEW_RUN) {
        return 0;
    }
    return tw_picked_generation(ctx, state->mode == MODE_FORK ? state->fork_at : 0);
}

static void commit(TwContext *ctx, const State *state) {
    TwAssignments assignments = {0};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (state->pending[i].text[0]) {
            tw_assignments_add(&assignments, tw_setting_at(i)->key, state->pending[i].text);
        }
    }
    TwRecipe recipe;
    const bool forking = state->mode == MODE_FORK;
    const uint32_t generation = shown_generation(ctx, state);
    if (!tw_recipe_with(&recipe, shown_recipe(ctx, state), generation + 1, assignments.items,
                        assignments.count, ctx->error)) {
        tw_notice_alarm(ctx->notice, ctx->error);
        return;
    }
    if (forking ? tw_session_fork(ctx->session, generation, assignments.items, assignments.count)
                : tw_session_new(ctx->session, &recipe, state->seed)) {
        ctx->destination.screen = forking ? "charts" : "arena";
    }
    tw_recipe_free(&recipe);
}

static void pick_recipe(TwContext *ctx, State *state, TwBox box) {
    const bool opens = tw_ui_dropdown(ctx->ui, "recipe", box, state->recipe.name);
    for (size_t i = 0; opens && i < TW_BUILTIN_RECIPES.count; i++) {
        if (strcmp(TW_BUILTIN_RECIPES.assets[i].name, TW_SURVIVAL_RECIPE) != 0) {
            tw_menu_add(&ctx->ui->menu, TW_BUILTIN_RECIPES.assets[i].name, "");
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, "recipe");
    TwRecipe recipe;
    if (!item || !tw_alarm_unless(ctx, tw_recipe_load(&recipe, item->label, ctx->error))) {
        return;
    }
    tw_recipe_free(&state->recipe);
    state->recipe = recipe;
    memset(state->pending, 0, sizeof state->pending);
}

static void new_run_row(TwContext *ctx, State *state, TwBox row) {
    TwUi *ui = ctx->ui;
    tw_ui_cut_label(ui, &row, TW_LEFT, TW_TEXT_BODY, "Recipe");
    pick_recipe(ctx, state, tw_ui_split(ui, &row, TW_LEFT, tw_ui_letters(ui, 24)));
    const TwBox label = tw_ui_cut(ui, &row, TW_LEFT, tw_ui_letters(ui, 5));
    tw_label(ctx, label, tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_END), "Seed");
    tw_ui_note(
        ui, "seed.label", label,
        "Seed\nIt decides all that is random. The same seed and settings give the same run.");
    const char *typed = tw_ui_field(ui, "seed", tw_cut(&row, TW_LEFT, tw_ui_letters(ui, 26)),
                                    tw_format("%llu", (unsigned long long)state->seed).text);
    tw_alarm_unless(ctx, !typed || tw_parse_whole(typed, 0, UINT64_MAX, &state->seed, ctx->error));
}

static void mode_card(TwContext *ctx, State *state, TwBox box) {
    static const char *const modes[MODES] = {"This run", "Fork", "New run"};
    const char *const notes[MODES] = {
        "A change takes effect at the next generation.",
        "A copy of this run as it was then goes on with these settings.", state->recipe.about};
    TwUi *ui = ctx->ui;
    box = tw_ui_card(ui, box, NULL);
    TwBox row = tw_ui_row(ui, &box);
    const TwBox choice = tw_ui_split(ui, &row, TW_LEFT, tw_ui_choice_width(ui, modes, MODES));
    if (tw_ui_choice(ui, "mode", choice, modes, MODES, &state->mode, NULL)) {
        memset(state->pending, 0, sizeof state->pending);
    }
    tw_label(ctx, row, TW_TEXT_NOTE, "%s", notes[state->mode]);
    row = tw_ui_row(ui, &box);
    if (state->mode == MODE_THIS_RUN) {
        tw_action_button_right(ctx, &row, "restart", "New population", TW_BUTTON_PLAIN);
        tw_label(
            ctx, row, TW_TEXT_NOTE,
            "Changes are marked on the charts and recorded, so the run can still be reproduced.");
        return;
    }
    const TwBox button = tw_ui_split(ui, &row, TW_RIGHT, tw_ui_letters(ui, 14));
    if (state->mode == MODE_FORK) {
        tw_ui_cut_label(ui, &row, TW_LEFT, TW_TEXT_BODY, "After generation");
        tw_generation_picker(ctx, "fork-at", row, TW_INK_ACCENT, &state->fork_at);
    } else {
        new_run_row(ctx, state, row);
    }
    if (tw_ui_button(ctx->ui, button,
                     (TwButton){.name = "start",
                                .label = state->mode == MODE_FORK ? "Fork" : "Start",
                                .tip = "The present run stays saved.",
                                .emphasis = TW_BUTTON_MAIN})) {
        commit(ctx, state);
    }
}

/* A run's length means nothing to the window, nor the rules of survival to a run. */
static bool is_hidden(const char *group) {
    return strcmp(group, "run") == 0 || strcmp(group, "survival") == 0;
}

static void group_tab(TwContext *ctx, State *state, TwBox *column, const char *group) {
    const char *name = group ? group : "main";
    const bool on =
        group && state->group ? strcmp(group, state->group) == 0 : group == state->group;
    if (tw_ui_button(
            ctx->ui, tw_cut(column, TW_TOP, ctx->ui->style.control),
            (TwButton){.name = tw_format("group.%s", name).text,
                       .label = tw_format("%c%s", toupper((unsigned char)name[0]), name + 1).text,
                       .emphasis = TW_BUTTON_FLAT,
                       .on = on})) {
        state->group = group;
        tw_ui_scroll_reset(ctx->ui, "settings");
    }
}

static bool is_listed(const State *state, const TwSetting *setting, const TwSettings *settings) {
    static const char *const classic[] = {"arena",    "steering_reward", "fights",    "population",
                                          "mutation", "sigma",           "sigma_max", NULL};
    static const char *const battles[] = {
        "fights",           "population", "sigma", "learning_rate", "team_size", "battle_steps",
        "generated_arenas", "hull",       "gun",   "zone",          NULL};
    for (const char *const *key = settings->scoring == TW_SCORING_BATTLES ? battles : classic;
         !state->group && *key; key++) {
        if (strcmp(setting->key, *key) == 0) {
            return true;
        }
    }
    return state->group && strcmp(state->group, setting->group) == 0;
}

static void change(TwContext *ctx, State *state, size_t index, TwSettingText value) {
    const TwSetting *setting = tw_setting_at(index);
    TwSettings tried = {0};
    if (!tw_setting_parse(setting, &tried, value.text, ctx->error)) {
        tw_notice_alarm(ctx->notice, ctx->error);
    } else if (state->mode != MODE_THIS_RUN) {
        state->pending[index] = value;
    } else if (tw_session_change(
                   ctx->session,
                   (const char *[]){tw_format("%s=%s", setting->key, value.text).text}, 1)) {
        tw_notice_say(ctx->notice, "From the next generation on, %s = %s", setting->key,
                      value.text);
    }
}

static float help_height(const TwContext *ctx, TwBox box, const TwSetting *setting) {
    return tw_paragraph_box(ctx->canvas, box.width, TW_TEXT_NOTE, setting->help).height;
}

/* As many of the last ones as fit. Those still to come are dimmed. */
static void stages_card(TwContext *ctx, const State *state, TwBox box) {
    const TwRecipe *recipe = shown_recipe(ctx, state);
    const float pitch = ctx->ui->style.list_row;
    box = tw_ui_card(ctx->ui, box, "Stages and changes, by generation");
    const size_t room = (size_t)tw_maxf(box.height / pitch, 0);
    if (recipe->change_count == 0) {
        tw_label(ctx, tw_cut(&box, TW_TOP, pitch), TW_TEXT_NOTE, "None so far.");
    }
    for (size_t i = recipe->change_count > room ? recipe->change_count - room : 0;
         i < recipe->change_count; i++) {
        const TwChange *stage = &recipe->changes[i];
        const TwInk ink =
            stage->generation > shown_generation(ctx, state) ? TW_INK_MUTED : TW_INK_TEXT;
        TwBox row = tw_cut(&box, TW_TOP, pitch);
        tw_label(ctx, tw_ui_split(ctx->ui, &row, TW_LEFT, tw_ui_letters(ctx->ui, 9)),
                 tw_text_inked(TW_TEXT_FIGURE, ink), "%u", stage->generation);
        tw_label(ctx, row, tw_text_inked(TW_TEXT_BODY, ink), "%s = %s", stage->setting->key,
                 stage->value.text);
    }
}

static void setting_rows(TwContext *ctx, State *state, TwBox box) {
    const TwRecipe *recipe = shown_recipe(ctx, state);
    TwSettings settings = tw_recipe_settings(recipe, shown_generation(ctx, state) + 1);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (state->pending[i].text[0]) { /* which was checked when it was entered */
            tw_setting_parse(tw_setting_at(i), &settings, state->pending[i].text, TW_IGNORE_ERROR);
        }
    }
    TwUi *ui = ctx->ui;
    float rows = 0;
    float helps = 0; /* their height, and that of the longest */
    float longest = 0;
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (is_listed(state, tw_setting_at(i), &settings)) {
            const float help = help_height(ctx, box, tw_setting_at(i));
            rows++;
            helps += help + ui->style.spacing;
            longest = tw_maxf(longest, help);
        }
    }
    /* Where the help does not fit under each row, the foot of the card has it for one. */
    const bool helped = tw_ui_controls(ui, rows) + helps <= box.height;
    const TwBox foot = helped ? box : tw_ui_cut(ui, &box, TW_BOTTOM, longest);
    if (!helped) {
        tw_draw_box(ctx->canvas, tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.stroke / 2), 0,
                    TW_INK_CONTROL);
    }
    const float spare = box.height - tw_ui_controls(ui, rows) - (helped ? helps : 0);
    const char *help = "Point at a setting to read what it does.";
    TwScroll list = tw_ui_scroll_begin(ui, "settings", box);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (!is_listed(state, setting, &settings)) {
            continue;
        }
        const TwBox row = tw_ui_row(ui, &list.room);
        if (helped) {
            tw_ui_paragraph(ui, &list.room, TW_TEXT_NOTE, setting->help);
        } else if (tw_box_contains(row, ui->pointer.at) && (list.hovered || ui->focus.shown)) {
            help = setting->help;
        }
        tw_cut(&list.room, TW_TOP, floorf(tw_clampf(spare / rows, 0, ui->style.gap)));
        TwSettingText value;
        if (tw_setting_row(ui, row, setting, &settings, recipe, state->pending[i].text[0],
                           &value)) {
            change(ctx, state, i, value);
        }
    }
    tw_ui_scroll_end(ui, &list);
    if (!helped) {
        tw_draw_paragraph(ctx->canvas, foot, TW_TEXT_NOTE, help);
    }
}

static void init(TwContext *ctx) {
    State *state = ctx->state;
    tw_recipe_copy(&state->recipe, &ctx->session->recipe);
    state->seed = tw_fresh_seed();
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    State *state = ctx->state;
    if (destination->generation > 0) {
        state->mode = MODE_FORK;
        state->fork_at = destination->generation;
    }
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    TwUi *ui = ctx->ui;
    const float modes = tw_ui_card_height(ui, tw_ui_controls(ui, 2), false);
    mode_card(ctx, state, tw_ui_split(ui, &box, TW_TOP, modes));
    if (box.width >= tw_ui_letters(ui, 140)) {
        stages_card(ctx, state, tw_ui_split(ui, &box, TW_RIGHT, 0.27f * box.width));
    }
    box = tw_ui_card(ui, box, NULL);
    TwBox tabs = tw_ui_split(ui, &box, TW_LEFT, tw_ui_letters(ui, 13));
    tw_cut(&box, TW_LEFT, ui->style.gap);
    group_tab(ctx, state, &tabs, NULL);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const char *group = tw_setting_at(i)->group;
        if (!is_hidden(group) && (i == 0 || strcmp(group, tw_setting_at(i - 1)->group) != 0)) {
            group_tab(ctx, state, &tabs, group);
        }
    }

    setting_rows(ctx, state, box);
}

const TwScreen TW_STEER_SCREEN = {.name = "steer",
                                  .key = "F7",
                                  .label = "Steer",
                                  .help = "Change this run's settings, fork it, or start another.",
                                  .features = TW_HAS_LAB,
                                  .state_size = sizeof(State),
                                  .draw = draw,
                                  .init = init,
                                  .release = release,
                                  .enter = enter};
