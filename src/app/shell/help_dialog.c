/* The keys that are in force, each as a button. */
#include "app/parts/parts.h"

#include <string.h>

#define HELP_ROW 25.0f

static const char HINTS[] =
    "In the arena the wheel zooms, and you can drag the floor or a "
    "tank. Click a chart to watch that generation, or a neuron to silence it.\n"
    "Drop a run's folder, or drivers.txt and gunners.txt, on the window to load it.";
static const char CROWD_HINTS[] =
    "Click a tank, a slice of the gene pool or an ancestor. Turn the wheel to zoom, and drag the "
    "floor to pan.\n"
    "Drop a crowd's folder on the window to go on with it, or any crew to release it.";

static void help_row(TwApp *app, TwBox row, const TwAction *action) {
    const bool clicked = tw_ui_button(&app->ui, row,
                                      (TwButton){.name = tw_phrase("help.%s", action->name).text,
                                                 .tip = action->help,
                                                 .emphasis = TW_BUTTON_FLAT});
    const bool on = action->is_on && action->is_on(app, action->argument);
    tw_ui_key_cap(&app->ui, tw_cut_left(&row, 66, 6), action->key);
    tw_draw_text_in(&app->canvas, row,
                    tw_text_inked(TW_TEXT_BODY, on ? TW_INK_ACCENT : TW_INK_TEXT), action->label);
    if (clicked) {
        /* The help makes way for the action, unless closing it is all that the action does. */
        if (action != tw_action("help") && action != tw_action("back")) {
            app->dialog = TW_DIALOG_NONE;
        }
        action->run(app, action->argument);
    }
}

static size_t group_size(const TwAction *const *actions, size_t count, size_t first) {
    size_t end = first;
    while (end < count && strcmp(actions[end]->group, actions[first]->group) == 0) {
        end++;
    }
    return end - first;
}

void tw_help_dialog(TwApp *app) {
    TwBox box = tw_dialog_begin(app, 940, 560, "Keys");
    tw_draw_paragraph(&app->canvas, tw_cut_bottom(&box, 56, 8),
                      tw_text_inked(TW_TEXT_BODY, TW_INK_MUTED),
                      tw_phrase("Every line above is also a button. Rest the pointer on anything "
                                "to have it explained.\n%s",
                                app->screen == TW_SCREEN_SURVIVAL ? CROWD_HINTS : HINTS)
                          .text);
    const TwAction *actions[TW_MAX_ACTIONS];
    const size_t count = tw_actions_in_force(app, actions);
    uint32_t columns = 0;
    TwBox column = {0};
    for (size_t first = 0, size = 0; first < count; first += size) {
        size = group_size(actions, count, first);
        if (column.height < HELP_ROW * (float)(size + 1)) {
            column = tw_box_cell(box, 4, 1, columns++, TW_GAP);
        }
        tw_draw_text_in(&app->canvas, tw_box_inset(tw_cut_top(&column, HELP_ROW, 0), 72, 0),
                        tw_text_inked(TW_TEXT_TITLE, TW_INK_MUTED), actions[first]->group);
        for (size_t i = first; i < first + size; i++) {
            help_row(app, tw_cut_top(&column, HELP_ROW, 0), actions[i]);
        }
        tw_cut_top(&column, 12, 0);
    }
}
