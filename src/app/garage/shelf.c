/* Choosing among the garage's tanks. */
#include <string.h>

#include "app/garage/garage_panels.h"
#include "app/parts/foe_tile.h"
#include "ui/gallery.h"
#include "ui/widgets.h"

static float tile_height(const TwUi *ui) {
    return tw_clampf(ui->area.height / 5.4f, tw_ui_lines(ui, 6), tw_ui_lines(ui, 8));
}

static uint32_t columns_in(const TwUi *ui, TwBox box) {
    return tw_ui_fitting(ui, box.width, tw_ui_letters(ui, 23));
}

/* A row that is partly in view tells that there are more. */
float tw_shelf_height(const TwContext *ctx, TwBox room) {
    const TwUi *ui = ctx->ui;
    const float row = tile_height(ui) + ui->style.spacing;
    const float rows = ceilf((float)ctx->garage->count / (float)columns_in(ui, room));
    return tw_clampf(rows * row - ui->style.spacing, tile_height(ui),
                     tw_clampf(room.height - tw_ui_lines(ui, 25), 1.1f * row, 2.2f * row));
}

static void tile(TwContext *ctx, TwBox box, size_t index) {
    TwUi *ui = ctx->ui;
    const TwGarageTank *tank = &ctx->garage->tanks[index];
    const TwFoe foe = tw_foe_of_card(&tank->card);
    if (tw_ui_tile(ui, tw_format("kept.%zu", index).text, &box, index == ctx->garage->chosen,
                   NULL)) {
        ctx->garage->chosen = index;
    }
    const TwBox strength = tw_cut(&box, TW_BOTTOM, ui->style.line);
    const TwTextStyle title = tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE);
    tw_draw_text_in(ui->canvas, tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.line),
                    tw_text_fitted(ui->canvas, title, foe.name, box.width), foe.name);
    tw_draw_strength(
        ui, tw_box_around(tw_box_middle(strength), tw_strength_width(ui, &foe), strength.height),
        &foe);
    tw_draw_foe_portrait(ui, box, &foe);
    const bool mine = tw_is_my_tank(ctx, tank);
    box = tw_box_inset(box, ui->style.spacing, ui->style.stroke);
    tw_draw_text_in(ui->canvas, tw_ui_line(ui, &box),
                    tw_text_inked(TW_TEXT_NOTE, mine ? TW_INK_ACCENT : TW_INK_MUTED),
                    mine                   ? "Mine"
                    : tank->generation > 0 ? "Run"
                                           : "Card");
}

void tw_shelf(TwContext *ctx, TwBox box, bool reveal) {
    TwUi *ui = ctx->ui;
    const size_t count = ctx->garage->count;
    const uint32_t columns = columns_in(ui, box);
    TwScroll list = tw_ui_scroll_begin(ui, "shelf", box);
    TwFlow flow = {&list.room, .height = tile_height(ui)};
    for (size_t i = 0; i < count || i % columns != 0 || i == 0; i++) {
        const TwBox cell = tw_ui_flow_cell(ui, &flow, columns);
        if (i >= count) {
            tw_draw_border(ui->canvas, cell, TW_CONTROL_CORNER, ui->style.stroke, TW_INK_PANEL);
        } else if (tw_scroll_shows(&list, cell)) {
            tile(ctx, cell, i);
        }
        if (reveal && i == ctx->garage->chosen) {
            tw_scroll_reveal(&list, cell);
        }
    }
    tw_ui_scroll_end(ui, &list);
}

static void list_tanks(TwContext *ctx) {
    const TwGarage *garage = ctx->garage;
    ctx->ui->menu.gallery = tw_foe_gallery(ctx->ui, "Your tanks");
    for (size_t i = 0; i < garage->count; i++) {
        const TwGarageTank *tank = &garage->tanks[i];
        tw_menu_add_foe(&ctx->ui->menu, i < garage->bred ? "With a history" : "Cards",
                        tank->card.crew.name, tank->file.text, tw_foe_of_card(&tank->card))
            ->current = i == garage->chosen;
    }
}

static void arrow(TwContext *ctx, TwBox box, bool next) {
    TwGarage *garage = ctx->garage;
    if (tw_ui_button(ctx->ui, box,
                     (TwButton){next ? "next-tank" : "previous-tank",
                                .icon = next ? TW_ICON_RIGHT : TW_ICON_LEFT})) {
        garage->chosen = (garage->chosen + (next ? 1 : garage->count - 1)) % garage->count;
    }
}

void tw_tank_switcher(TwContext *ctx, TwBox row) {
    TwUi *ui = ctx->ui;
    TwGarage *garage = ctx->garage;
    arrow(ctx, tw_ui_cut_icon(ui, &row, TW_LEFT), false);
    const TwBox next = tw_ui_cut_icon(ui, &row, TW_RIGHT);
    if (tw_ui_dropdown(ui, "all-tanks", row,
                       tw_format("Tank %zu of %zu", garage->chosen + 1, garage->count).text)) {
        list_tanks(ctx);
    }
    arrow(ctx, next, true);
    const TwMenuItem *item = tw_ui_chosen(ui, "all-tanks");
    for (size_t i = 0; item && i < garage->count; i++) {
        garage->chosen = strcmp(garage->tanks[i].file.text, item->value) == 0 ? i : garage->chosen;
    }
}
