/* The tabs, and the buttons beside them. */

#include "app/screens.h"
#include "base/memory.h"
#include "view/tank_view.h"

static void draw_logo(TwCanvas *canvas, TwBox box) {
    const TwArena patch = {.width = 8, .height = 8};
    const TwLens lens = tw_camera_lens((TwCamera){0}, &patch, tw_cut_left(&box, 30, 6));
    tw_draw_tank(canvas, &lens, &(TwTankLook){.pose = {4, 4, 0, -0.6f}, .ink = tw_tank_ink(0)});
    tw_draw_text_in(canvas, box, (TwTextStyle){TW_FACE_STRONG, 16, TW_INK_TEXT, TW_ANCHOR_START},
                    "Tank Wars");
}

/* Where they would not fit, each gives up some of its margin. */
static void draw_tabs(TwContext *ctx, TwBox row) {
    const TwAction *tabs[TW_MAX_SCREENS];
    uint32_t count = 0;
    float excess = -row.width;
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if (!(*screen)->parent) {
            tabs[count] = tw_action(ctx, (*screen)->name);
            excess += tw_ui_button_width(ctx->ui, tabs[count++]->label) + 1;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const float width =
            tw_ui_button_width(ctx->ui, tabs[i]->label) - tw_greater(excess, 0) / (float)count;
        tw_action_button(ctx, tw_cut_left(&row, width, 1), tabs[i]->name,
                         (TwButton){.label = tabs[i]->label, .emphasis = TW_BUTTON_FLAT});
    }
}

void tw_top_bar(TwContext *ctx, TwBox box, bool recording) {
    static const struct {
        const char *action;
        TwIcon icon;
    } tools[] = {{"full-screen", TW_ICON_EXPAND},
                 {"record", TW_ICON_FILM},
                 {"picture", TW_ICON_CAMERA},
                 {"save", TW_ICON_SAVE},
                 {"load", TW_ICON_FOLDER}};
    box = tw_box_inset(box, TW_GAP, (box.height - 30) / 2);
    draw_logo(ctx->canvas, tw_cut_left(&box, 126, 4));
    TwBox help = tw_cut_right(&box, 74, 6);
    tw_action_button(ctx, help, "help", (TwButton){0});
    tw_ui_key_cap(ctx->ui, tw_cut_left(&help, 32, 1), tw_action(ctx, "help")->key);
    tw_label(ctx, help, TW_TEXT_BODY, "Help");
    for (size_t i = 0; i < TW_COUNT(tools); i++) {
        const TwBox button = tw_cut_right(&box, 32, 2);

        tw_action_button(ctx, button, tools[i].action,
                         (TwButton){.icon = tools[i].icon, .emphasis = TW_BUTTON_FLAT});
        if (tools[i].icon == TW_ICON_FILM && recording) {
            tw_draw_disc(ctx->canvas, (TwPoint){button.x + 27, button.y + 5}, 4.5f, TW_INK_ALARM);
        }
    }
    draw_tabs(ctx, tw_box_inset(box, 4, 0));
}
