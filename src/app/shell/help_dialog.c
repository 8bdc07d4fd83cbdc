/* The list of keys, and the introduction. */
#include <string.h>

#include "app/screen/browser_keys.h"
#include "app/screen/key_places.h"
#include "app/screen/screen.h"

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
void tw_help_dialog(TwContext *ctx) {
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
    tw_ui_paragraph(ui, &list.room, TW_TEXT_NOTE, ctx->screen->hints ? ctx->screen->hints : HINTS);
    tw_ui_scroll_end(ui, &list);
}

void tw_introduction_dialog(TwContext *ctx) {
    tw_dialog_of_text(
        ctx, "Introduction",
        "Nobody programmed your tank. It has two tiny neural networks, a driver and a gunner, and "
        "they began as random numbers. Behind this window many such tanks battle, and those that "
        "do a little better have children, with small random changes.\n"
        "Watch shows it learn. In the workshop you choose its hull and gun, and whom and where it "
        "fights, and see what evolution makes of that. The garage has all your tanks, and a card "
        "of each to send to a friend. In Play you drive one yourself, and the Lab looks inside.",
        0);
}
