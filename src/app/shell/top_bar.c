/* The tabs, their pages, and the buttons beside them. What has no room goes into a menu. */
#include <string.h>

#include "app/screens.h"
#include "app/shell/panels.h"
#include "base/memory.h"
#include "view/tank_view.h"

enum {
    TITLED_LETTERS = 116 /* of a bar that has room for the game's name */
};

static const char *const TAB_LABELS[] = {
    [TW_TAB_WATCH] = "Watch", [TW_TAB_WORKSHOP] = "Workshop", [TW_TAB_GARAGE] = "Garage",
    [TW_TAB_PLAY] = "Play",   [TW_TAB_EDITOR] = "Editor",     [TW_TAB_LAB] = "Lab"};

static const struct {
    const char *action;
    TwIcon icon;
} TOOLS[] = {{"full-screen", TW_ICON_EXPAND},
#ifndef TW_NO_GIF
             {"record", TW_ICON_FILM},
#endif
             {"picture", TW_ICON_CAMERA},
             {"save", TW_ICON_SAVE},
             {"load", TW_ICON_FOLDER}};

static bool is_full(const TwUi *ui) {
    return ui->style.layout == TW_LAYOUT_FULL;
}

static float rim(const TwUi *ui) {
    return is_full(ui) ? ui->style.spacing : ui->style.stroke;
}

float tw_top_bar_height(const TwUi *ui) {
    return ui->style.control + 2 * rim(ui);
}

static void draw_logo(const TwUi *ui, TwBox *row) {
    const TwArena patch = {.width = 8, .height = 8};
    const TwSurface surface =
        tw_camera_surface((TwCamera){0}, ui->canvas, &patch, tw_ui_cut_icon(ui, row, TW_LEFT));
    tw_draw_tank(&surface, &(TwTankLook){.pose = {4, 4, 0, -0.6f}, .ink = tw_tank_ink(0)});
    if (!ui->style.touch && row->width >= tw_ui_letters(ui, TITLED_LETTERS)) {
        tw_ui_cut_label(ui, row, TW_LEFT, TW_TEXT_HEADING, "Tank Wars");
        tw_cut(row, TW_LEFT, ui->style.gap);
    }
}

static bool has_tab_button(const TwUi *ui, const TwScreen *screen) {
    return is_full(ui) || !tw_needs_full_layout(screen);
}

static void draw_tabs(TwContext *ctx, TwBox *row) {
    TwUi *ui = ctx->ui;
    float spare = row->width + ui->style.stroke;
    float count = 0;
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if (tw_begins_tab(screen) && has_tab_button(ui, *screen)) {
            spare -= tw_ui_button_width(ui, TAB_LABELS[(*screen)->tab]) + ui->style.stroke;
            count++;
        }
    }
    const float extra = ui->style.layout == TW_LAYOUT_TALL ? spare / count : 0;
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        const TwTab tab = (*screen)->tab;
        if (!tw_begins_tab(screen) || !has_tab_button(ui, *screen)) {
            continue;
        }
        const char *label = TAB_LABELS[tab];
        const TwFormatted tip =
            tab == TW_TAB_LAB
                ? tw_format("Lab\nThe instruments: brains, charts, genes and every setting.")
                : tw_action_tip(tw_action(ctx, (*screen)->name));
        if (tw_ui_button(ui,
                         tw_cut_left(row, tw_ui_button_width(ui, label) + extra, ui->style.stroke),
                         (TwButton){tw_format("tab.%s", label).text, label, tip.text,
                                    .emphasis = TW_BUTTON_FLAT, .on = tab == ctx->screen->tab})) {
            ctx->destination.screen = (*screen)->name;
        }
    }
}

static float pages_width(const TwContext *ctx) {
    float width = 0;
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        width +=
            (*screen)->tab == ctx->screen->tab ? tw_ui_button_width(ctx->ui, (*screen)->label) : 0;
    }
    return width;
}

static void run_chosen(TwContext *ctx, const char *menu) {
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, menu);
    if (item) {
        const TwAction *action = tw_action(ctx, item->value);
        tw_action_run(ctx, action, action->argument);
    }
}

static void draw_pages(TwContext *ctx, TwBox row) {
    TwUi *ui = ctx->ui;
    const bool fits = pages_width(ctx) <= row.width;
    const float stretch = ui->style.layout == TW_LAYOUT_TALL ? row.width / pages_width(ctx) : 1;
    const bool opens = !fits && tw_ui_dropdown(ui, "pages", row, ctx->screen->label);
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        const char *label = (*screen)->label;
        if ((*screen)->tab == ctx->screen->tab && opens) {
            tw_menu_add(&ui->menu, label, (*screen)->name);
        } else if ((*screen)->tab == ctx->screen->tab && fits) {
            tw_action_button(ctx, tw_cut(&row, TW_LEFT, stretch * tw_ui_button_width(ui, label)),
                             (*screen)->name, label, TW_BUTTON_FLAT);
        }
    }
    run_chosen(ctx, "pages");
}

static bool has_pages(const TwScreen *screen) {
    return (screen->tab == TW_TAB_LAB || screen->tab == TW_TAB_PLAY) &&
           !(screen->features & TW_FILLS_WINDOW);
}

void tw_page_bar(TwContext *ctx, TwBox *box) {
    if (has_pages(ctx->screen) && ctx->ui->style.layout != TW_LAYOUT_WIDE) {
        draw_pages(
            ctx, tw_ui_cut(ctx->ui, box, TW_TOP, ctx->ui->style.list_row + ctx->ui->style.stroke));
    }
}

static void list_action(TwContext *ctx, const char *name, const char *label) {
    const TwAction *action = tw_action(ctx, name);
    const char *state = tw_action_is_on(ctx, action) ? "on" : "off";
    tw_menu_add_noted(&ctx->ui->menu, label ? label : action->label,
                      !label && (action->is_on || action->is_on_with) ? state : "", name);
}

static void more_menu(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    const TwButton button = {"more", .tip = "Sound, motion and more.", .icon = TW_ICON_MORE,
                             .emphasis = TW_BUTTON_FLAT};
    if (tw_ui_menu_of(ui, button.name, box, tw_ui_button(ui, box, button))) {
        for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
            if (tw_begins_tab(screen) && !has_tab_button(ui, *screen)) {
                list_action(ctx, (*screen)->name, TAB_LABELS[(*screen)->tab]);
            }
        }
        list_action(ctx, "mute", NULL);
        list_action(ctx, "reduce-motion", NULL);
        for (size_t i = TW_COUNT(TOOLS); !is_full(ui) && i-- > 0;) {
            list_action(ctx, TOOLS[i].action, NULL);
        }
        list_action(ctx, "larger", NULL);
        list_action(ctx, "smaller", NULL);
        list_action(ctx, "introduction", NULL);
        list_action(ctx, "help", NULL);
#ifndef TW_PAGE
        list_action(ctx, "quit", NULL);
#endif
    }
    run_chosen(ctx, button.name);
}

static void draw_tools(TwContext *ctx, TwBox *row, bool recording) {
    TwUi *ui = ctx->ui;
    if (!ui->style.touch) {
        const char *label = "Help";
        TwBox help =
            tw_ui_cut(ui, row, TW_RIGHT, tw_ui_button_width(ui, label) + ui->style.list_row);
        tw_action_icon(ctx, help, "help", TW_ICON_NONE, TW_BUTTON_FLAT);
        tw_ui_key_cap(ui, tw_cut(&help, TW_LEFT, tw_ui_controls(ui, 1) + ui->style.spacing),
                      tw_action(ctx, "help")->key);
        tw_label(ctx, help, TW_TEXT_BODY, "%s", label);
    }
    for (size_t i = 0; i < TW_COUNT(TOOLS); i++) {
        const TwBox button = tw_ui_cut_icon(ui, row, TW_RIGHT);
        tw_action_icon(ctx, button, TOOLS[i].action, TOOLS[i].icon, TW_BUTTON_FLAT);
        if (TOOLS[i].icon == TW_ICON_FILM && recording) {
            const float radius = 2 * ui->style.stroke;
            tw_draw_disc(ctx->canvas,
                         (TwPoint){button.x + button.width - radius, button.y + radius}, radius,
                         TW_INK_ALARM);
        }
    }
}

void tw_top_bar(TwContext *ctx, TwBox box, bool recording) {
    TwUi *ui = ctx->ui;
    tw_ui_bars_begin(ui);
    if (ctx->screen->features & TW_FILLS_WINDOW) {
        tw_draw_box(ctx->canvas, box, 0, tw_ink_faded(TW_INK_BACKDROP, TW_OVERLAY_OPACITY));
        tw_ui_cover(ui, box);
    }
    TwBox row = tw_box_inset(box, ui->style.gap, rim(ui));
    if (is_full(ui)) {
        draw_logo(ui, &row);
    }
    const TwBox more = tw_ui_cut_icon(ui, &row, TW_RIGHT);
    draw_tabs(ctx, &row);
    if (is_full(ui)) {
        draw_tools(ctx, &row, recording);
    } else if (has_pages(ctx->screen) && ui->style.layout == TW_LAYOUT_WIDE) {
        tw_cut(&row, TW_LEFT, ui->style.padding);
        draw_pages(ctx, tw_cut(&row, TW_RIGHT, tw_minf(pages_width(ctx), row.width)));
    }
    more_menu(ctx, more);
    tw_ui_bars_end(ui);
}
