/* The list of keys, and the introduction. */
#include "app/screen/browser_keys.h"
#include "app/screen/key_places.h"
#include "app/screen/screen.h"

#define HELP_ROW 21.0f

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
    const bool clicked = tw_ui_button(ctx->ui, row,
                                      (TwButton){.name = tw_format("help.%s", action->name).text,
                                                 .tip = tw_name_places(action->help).text,
                                                 .emphasis = TW_BUTTON_FLAT});
    const bool on = tw_action_is_on(ctx, action);
    const TwBox cap = tw_cut_left(&row, 66, 4);
    if (!tw_key_is_browsers(key_in_force(ctx, action))) {
        tw_ui_key_cap(ctx->ui, cap, tw_name_places(key_in_force(ctx, action)).text);
    }
    tw_label(ctx, row,
             tw_text_inked(row.width < 150 ? TW_TEXT_NOTE : TW_TEXT_BODY,
                           on ? TW_INK_ACCENT : TW_INK_TEXT),
             "%s", action->label);
    if (clicked) {
        /* The help makes way for the action, unless closing it is all that the action does. */
        if (action != tw_action(ctx, "help") && action != tw_action(ctx, "back")) {
            ctx->dialog = (TwDialog){0};
        }
        tw_action_run(ctx, action, action->argument);
    }
}

void tw_help_dialog(TwContext *ctx) {
    TwBox box = tw_dialog_begin(ctx, tw_minf(ctx->ui->area.width - 4, 940), 584, "Keys");
    const TwTextStyle style =
        tw_text_inked(box.width < 800 ? TW_TEXT_NOTE : TW_TEXT_BODY, TW_INK_MUTED);
    tw_draw_paragraph(ctx->canvas, tw_cut_bottom(&box, 56, 8), style,
                      tw_format("Every line above is also a button. Rest the pointer on anything "
                                "to have it explained.\n%s",
                                ctx->screen->hints ? ctx->screen->hints : HINTS)
                          .text);

    uint32_t columns = 0;
    TwBox column = {0};
    for (const TwKeyGroup *group = ctx->keys; group->title; group++) {
        float rows = 0;
        for (size_t i = 0; i < group->count; i++) {
            rows += key_in_force(ctx, &group->actions[i]) ? 1 : 0;
        }
        if (rows == 0) {
            continue;
        }
        if (column.height < HELP_ROW * (rows + 1)) {
            column = tw_box_cell(box, 4, 1, columns++, 2);
        }
        tw_label(ctx, tw_box_inset(tw_cut_top(&column, HELP_ROW, 0), 8, 0),
                 tw_text_inked(TW_TEXT_TITLE, TW_INK_MUTED), "%s", group->title);
        for (size_t i = 0; i < group->count; i++) {
            if (key_in_force(ctx, &group->actions[i])) {
                help_row(ctx, tw_cut_top(&column, HELP_ROW, 0), &group->actions[i]);
            }
        }
        tw_cut_top(&column, 12, 0);
    }
}

void tw_introduction_dialog(TwContext *ctx) {
    static const char text[] =
        "Nobody programmed your tank. It has two tiny neural networks, a driver and a gunner, and "
        "they began as random numbers. Behind this window many such tanks battle, and those that "
        "do a little better have children, with small random changes.\n"
        "Watch shows it learn. Coach teaches it a style. The garage has all your tanks, and a card "
        "of each to send to a friend. In Play you drive one yourself, and the Lab looks inside.";
    const float height = tw_paragraph_box(ctx->canvas, 480, TW_TEXT_BODY, text).height;
    tw_draw_paragraph(ctx->canvas, tw_dialog_begin(ctx, 520, height + 76, "Introduction"),
                      TW_TEXT_BODY, text);
}
