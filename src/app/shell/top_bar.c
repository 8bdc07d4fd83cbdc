/* The tabs, and the buttons beside them. */
#include "app/screens.h"
#include "app/shell/panels.h"
#include "base/memory.h"
#include "view/tank_view.h"

static void draw_logo(TwCanvas *canvas, TwBox box) {
    const TwArena patch = {.width = 8, .height = 8};
    const TwSurface surface =
        tw_camera_surface((TwCamera){0}, canvas, &patch, tw_cut_left(&box, 30, 6));
    tw_draw_tank(&surface, &(TwTankLook){.pose = {4, 4, 0, -0.6f}, .ink = tw_tank_ink(0)});
    tw_draw_text_in(canvas, box, (TwTextStyle){TW_FACE_STRONG, 16, TW_INK_TEXT, TW_ANCHOR_START},
                    "Tank Wars");
}

/* A tab leads to its first screen. */
static void draw_tabs(TwContext *ctx, TwBox row) {
    static const char *const labels[] = {
        [TW_TAB_WATCH] = "Watch", [TW_TAB_COACH] = "Coach",   [TW_TAB_GARAGE] = "Garage",
        [TW_TAB_PLAY] = "Play",   [TW_TAB_EDITOR] = "Editor", [TW_TAB_LAB] = "Lab"};
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        const TwTab tab = (*screen)->tab;
        if (screen > TW_SCREENS && screen[-1]->tab == tab) {
            continue;
        }
        const TwFormatted tip =
            tab == TW_TAB_LAB
                ? tw_format("Lab\nThe instruments: brains, charts, genes and every setting.")
                : tw_action_tip(tw_action(ctx, (*screen)->name));
        if (tw_ui_button(ctx->ui, tw_cut_left(&row, tw_ui_button_width(ctx->ui, labels[tab]), 2),
                         (TwButton){tw_format("tab.%s", labels[tab]).text, labels[tab], tip.text,
                                    .emphasis = TW_BUTTON_FLAT, .on = tab == ctx->screen->tab})) {
            ctx->destination.screen = (*screen)->name;
        }
    }
}

void tw_page_bar(TwContext *ctx, TwBox *box) {
    const TwTab tab = ctx->screen->tab;
    if (tab != TW_TAB_LAB && tab != TW_TAB_PLAY) {
        return;
    }
    TwBox row = tw_cut_top(box, 24, 6);
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if ((*screen)->tab == tab) {
            tw_action_button(
                ctx, tw_cut_left(&row, tw_ui_button_width(ctx->ui, (*screen)->label) - 2, 1),
                (*screen)->name, (*screen)->label, TW_BUTTON_FLAT);
        }
    }
}

void tw_top_bar(TwContext *ctx, TwBox box, bool recording) {
    static const struct {
        const char *action;
        TwIcon icon;
    } tools[] = {{"full-screen", TW_ICON_EXPAND},
#ifndef TW_NO_GIF
                 {"record", TW_ICON_FILM},
#endif
                 {"picture", TW_ICON_CAMERA},
                 {"save", TW_ICON_SAVE},
                 {"load", TW_ICON_FOLDER}};
    box = tw_box_inset(box, TW_GAP, (box.height - 30) / 2);
    draw_logo(ctx->canvas, tw_cut_left(&box, 122, 4));
    TwBox help = tw_cut_right(&box, 74, 6);
    tw_action_icon(ctx, help, "help", TW_ICON_NONE, TW_BUTTON_PLAIN);
    tw_ui_key_cap(ctx->ui, tw_cut_left(&help, 32, 1), tw_action(ctx, "help")->key);
    tw_label(ctx, help, TW_TEXT_BODY, "Help");
    for (size_t i = 0; i < TW_COUNT(tools); i++) {
        const TwBox button = tw_cut_right(&box, 32, 2);
        tw_action_icon(ctx, button, tools[i].action, tools[i].icon, TW_BUTTON_FLAT);
        if (tools[i].icon == TW_ICON_FILM && recording) {
            tw_draw_disc(ctx->canvas, (TwPoint){button.x + 27, button.y + 5}, 4.5f, TW_INK_ALARM);
        }
    }
    draw_tabs(ctx, tw_box_inset(box, 4, 0));
}
