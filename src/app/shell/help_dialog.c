/* How to play, and the list of keys. */
#include <string.h>

#include "app/parts/hud.h"
#include "app/screen/browser_keys.h"
#include "app/screen/key_places.h"
#include "app/screen/screen.h"
#include "app/shell/panels.h"

enum {
    MAX_COLUMNS = 4
};

static const char HINTS[] =
    "In the arena the wheel zooms, and you can drag the floor or a "
    "tank. Click a chart to watch that generation, or a neuron to silence it.\n"
    "Drop a run's folder, or drivers.txt and gunners.txt, on the window to load it.";

/* The one of its keys that works here, or NULL. */
static const char *key_in_force(const TwContext *ctx, const TwAction *action) {
    if (tw_action_of_key(ctx, tw_features(ctx), action->key) == action) {
        return action->key;
    }
    return action->also && tw_action_of_key(ctx, tw_features(ctx), action->also) == action
               ? action->also
               : NULL;
}

static void help_row(TwContext *ctx, TwBox row, const TwAction *action) {
    TwUi *ui = ctx->ui;
    const bool clicked = tw_ui_button(ui, row,
                                      (TwButton){.name = tw_format("help.%s", action->name).text,
                                                 .tip = tw_name_places(action->help).text,
                                                 .emphasis = TW_BUTTON_FLAT});
    const bool on = tw_action_is_on(ctx, action);
    const TwFormatted key = tw_name_places(key_in_force(ctx, action));
    const float letters = tw_maxf(1.15f * (float)strlen(key.text) + 1, 10);
    const TwBox cap = tw_cut(&row, TW_LEFT, tw_ui_letters(ui, letters));
    if (!tw_key_is_browsers(key_in_force(ctx, action))) {
        tw_ui_key_cap(ui, cap, key.text);
    }
    tw_label(ctx, row, tw_text_inked(TW_TEXT_BODY, on ? TW_INK_ACCENT : TW_INK_TEXT), "%s",
             action->label);
    if (clicked) {
        /* The help makes way for the action, unless closing it is all that the action does. */
        if (action != tw_action(ctx, "help") && action != tw_action(ctx, "back")) {
            ctx->dialog = (TwDialog){0};
        }
        tw_action_run(ctx, action, action->argument);
    }
}

static void help_group(TwContext *ctx, TwBox *column, const TwKeyGroup *group) {
    const TwUiStyle *style = &ctx->ui->style;
    bool titled = false;
    for (size_t i = 0; i < group->count; i++) {
        if (!key_in_force(ctx, &group->actions[i])) {
            continue;
        }
        if (!titled) {
            tw_label(ctx, tw_box_inset(tw_ui_line(ctx->ui, column), style->spacing, 0),
                     tw_text_inked(TW_TEXT_TITLE, TW_INK_MUTED), "%s", group->title);
        }
        titled = true;
        help_row(ctx, tw_cut(column, TW_TOP, style->list_row), &group->actions[i]);
    }
    tw_cut(column, TW_TOP, titled ? style->gap : 0);
}

/* Each group goes under the shortest column so far. */
static void draw_keys(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    const float column_width = tw_ui_letters(ui, 31);
    TwScroll list =
        tw_ui_scroll_begin(ui, "keys",
                           tw_dialog_begin(ctx, MAX_COLUMNS * (column_width + 2 * ui->style.gap),
                                           tw_ui_lines(ui, 37), "Keys"));
    const uint32_t fitting = tw_ui_fitting(ui, list.room.width, column_width);
    const uint32_t count = fitting < MAX_COLUMNS ? fitting : MAX_COLUMNS;
    TwBox columns[MAX_COLUMNS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        columns[i] = tw_ui_cell(ui, list.room, count, 1, i);
    }
    for (const TwKeyGroup *group = ctx->keys; group->title; group++) {
        TwBox *shortest = columns;
        for (uint32_t i = 1; i < count; i++) {
            shortest = columns[i].y < shortest->y ? &columns[i] : shortest;
        }
        help_group(ctx, shortest, group);
        list.room.y = tw_maxf(list.room.y, shortest->y);
    }
    tw_ui_paragraph(
        ui, &list.room, TW_TEXT_NOTE,
        "Every line above is also a button. Rest the pointer or a finger on anything to "
        "have it explained. Up and Down, or a gamepad's cross, go from button to "
        "button, and Return or A presses one.");
    if (!ctx->host) {
        tw_ui_paragraph(ui, &list.room, TW_TEXT_NOTE,
                        ctx->screen->hints ? ctx->screen->hints : HINTS);
    }
    tw_ui_scroll_end(ui, &list);
}

static void heading(const TwUi *ui, TwBox *room, const char *text) {
    tw_draw_text_in(ui->canvas, tw_ui_line(ui, room), tw_text_inked(TW_TEXT_TITLE, TW_INK_ACCENT),
                    text);
}

static void tell_controls(const TwUi *ui, TwBox *room) {
    const TwPlayer player = {.by_touch = tw_ui_by_finger(ui),
                             .controls.has_gamepad = ui->input == TW_INPUT_GAMEPAD};
    heading(ui, room, "To drive and fire");
    tw_ui_paragraph(ui, room, TW_TEXT_BODY,
                    tw_format("%s %s", tw_name_places(tw_hud_advice(&player)).text,
                              player.by_touch               ? "The button with two bars pauses."
                              : player.controls.has_gamepad ? "Back pauses."
                                                            : "P or Escape pauses.")
                        .text);
}

static void tell_tabs(const TwUi *ui, TwBox *room) {
    static const char *const tabs[][2] = {
        {"Watch", "See your tank learn, and climb a ladder of foes."},
        {"Workshop", "Choose its hull and gun, and whom and where it fights."},
        {"Garage", "Name and paint your tanks, swap them, hold a tournament."},
        {"Play", "Send your tank through the campaign, or drive one yourself."},
        {"Editor", "Draw an arena."},
        {"Lab", "Look into brains, charts and genes, and change any setting."}};
    for (size_t i = 0; i < TW_COUNT(tabs); i++) {
        TwBox words = *room;
        TwBox name = tw_cut(&words, TW_LEFT, tw_ui_letters(ui, 12));
        const float height =
            tw_paragraph_box(ui->canvas, words.width, TW_TEXT_BODY, tabs[i][1]).height;
        tw_draw_paragraph(ui->canvas, tw_cut(&name, TW_TOP, height), TW_TEXT_TITLE, tabs[i][0]);
        tw_draw_paragraph(ui->canvas, tw_cut(&words, TW_TOP, height), TW_TEXT_BODY, tabs[i][1]);
        tw_ui_cut(ui, room, TW_TOP, height);
    }
}

static void close_guide(TwContext *ctx) {
    ctx->dialog = (TwDialog){0};
}

static void draw_guide(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    TwBox box = tw_dialog_begin(ctx, tw_ui_letters(ui, 80),
                                tw_ui_lines(ui, ui->style.layout == TW_LAYOUT_TALL ? 30 : 21),
                                "How to play");
    TwBox foot = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control);
    TwScroll page = tw_ui_scroll_begin(ui, "guide", box);
    tw_ui_paragraph(ui, &page.room, TW_TEXT_BODY,
                    "Nobody programmed your tank. It has two tiny neural networks, a driver and a "
                    "gunner. Many copies of it battle, and those that do "
                    "better have children, with small random changes.");
    heading(ui, &page.room, "The game");
    tw_ui_paragraph(ui, &page.room, TW_TEXT_BODY,
                    "Meet a foe that beats your tank, and work out why. Change its parts or its "
                    "training, watch evolution answer, and win. Begin with Campaign, in Play.");
    tell_controls(ui, &page.room);
    heading(ui, &page.room, "The tabs");
    tell_tabs(ui, &page.room);
    tw_ui_scroll_end(ui, &page);
    if (tw_ui_button_from(ui, &foot, TW_RIGHT,
                          (TwButton){"help.done", "Got it", .emphasis = TW_BUTTON_MAIN})) {
        close_guide(ctx);
    }
    if (tw_ui_button_from(ui, &foot, TW_RIGHT,
                          (TwButton){"help.keys", "All keys",
                                     .tip = "Those of this screen, with a button for each."})) {
        ctx->dialog = (TwDialog){"keys", .draw = draw_keys};
    }
}

void tw_toggle_help(TwContext *ctx) {
    tw_dialog_toggle(ctx, ctx->dialog.draw == draw_keys || ctx->host
                              ? (TwDialog){"keys", .draw = draw_keys}
                              : (TwDialog){"help", draw_guide, close_guide});
}
