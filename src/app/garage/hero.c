/* The chosen tank: its portrait, name, figures and paint. */
#include "app/garage/garage_panels.h"
#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "base/memory.h"
#include "ui/gallery.h"
#include "ui/widgets.h"
#include "view/card_view.h"

/* Cut from a row, if there is room for it. */
static void draw_tag(const TwUi *ui, TwBox *row, TwBoxEdge edge, TwInk ink, const char *text) {
    const float width = tw_ui_button_width(ui, text);
    if (width <= row->width) {
        const TwBox box = tw_ui_cut(ui, row, edge, width);
        tw_draw_box(ui->canvas, box, box.height, tw_ink_faded(TW_INK_BACKDROP, 0.7f));
        tw_draw_text_in(ui->canvas, box,
                        tw_text_inked(tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE), ink), text);
    }
}

void tw_hero_portrait(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    const TwGarageTank *tank = tw_chosen_in_garage(ctx);
    const TwFoe foe = tw_foe_of_card(&tank->card);
    const bool mine = tw_is_my_tank(ctx, tank);
    tw_draw_foe_portrait(ui, box, &foe);
    box = tw_box_inset(box, ui->style.gap, ui->style.gap);
    TwBox row = tw_cut(&box, TW_TOP, tw_ui_lines(ui, 1.4f));
    draw_tag(
        ui, &row, TW_LEFT, mine ? TW_INK_ACCENT : TW_INK_TEXT,
        tank->generation == 0
            ? "Card"
            : tw_format(mine ? "Mine, generation %u" : "Generation %u", tank->generation).text);
    row = tw_cut(&box, TW_BOTTOM, row.height);
    draw_tag(ui, &row, TW_LEFT, tw_build_is_custom(foe.build) ? TW_INK_FIRE : TW_INK_TEXT,
             tw_foe_build(&foe).text);
    if (foe.zone != TW_ZONE_NONE) {
        draw_tag(ui, &row, TW_RIGHT, TW_INK_TEXT,
                 tw_format("Bred for the %s", TW_ZONE_NAMES[foe.zone]).text);
    }
}

void tw_hero_figures(TwContext *ctx, TwBox *box) {
    TwUi *ui = ctx->ui;
    TwGarageTank *kept = tw_chosen_in_garage(ctx);
    TwCard card = kept->card;
    const char *typed = tw_ui_name_field(
        ui, "card-name", tw_ui_cut(ui, box, TW_TOP, ui->style.main_control), card.crew.name);
    if (typed && tw_alarm_unless(ctx, tw_card_rename(&card, typed, ctx->error))) {
        tw_garage_change(ctx->garage, kept, &card);
    }
    const TwBox figures = tw_box_inset(
        tw_ui_split(ui, box, TW_TOP, ui->style.line + ui->style.spacing + TW_FIGURES_HEIGHT),
        ui->style.spacing, 0);
    tw_draw_box(ui->canvas, tw_box_inset(figures, -ui->style.spacing, -ui->style.stroke),
                TW_CONTROL_CORNER, TW_INK_PANEL);
    TwBox rest = figures;
    tw_draw_text_in(ui->canvas, tw_ui_cut(ui, &rest, TW_TOP, ui->style.line),
                    tw_text_inked(TW_TEXT_BODY, tw_ink_of(card.hull)), tw_card_style(&card).text);
    tw_draw_figures(ui->canvas, rest, &card);
    tw_ui_note(
        ui, "shown-card", figures,
        tw_build_is_custom(card.crew.build)
            ? "A custom tank has other numbers than its hull and gun. It can battle, but has no "
              "rating, and stays out of tournaments and the campaign."
            : "Its rating and style come from test battles. The veteran's rating is about 1500, "
              "and a lead of 400 is odds of ten to one. Its record counts the battles that you saw "
              "in Play and in tournaments, and not those of Watch.");
}

static float label_width(const TwUi *ui) {
    return tw_ui_letters(ui, 6);
}

static void palette(TwUi *ui, TwBox row, const char *part, uint32_t *colour) {
    tw_cut(&row, TW_LEFT, ui->style.spacing);
    tw_draw_text_in(ui->canvas, tw_cut(&row, TW_LEFT, label_width(ui)), TW_TEXT_NOTE, part);
    for (uint32_t i = 0; i < TW_CARD_COLOURS; i++) {
        const TwBox cell = tw_box_cell(row, TW_CARD_COLOURS, 1, i, 0);
        const TwTouch touch = tw_ui_touch(ui, tw_format("%s.%u", part, i).text, cell, NULL);
        const float radius = cell.height / 2 - 2.5f * ui->style.stroke;
        *colour = touch.clicked ? TW_CARD_PALETTE[i] : *colour;
        tw_draw_disc(ui->canvas, tw_box_middle(cell), radius, tw_ink_of(TW_CARD_PALETTE[i]));
        if (*colour == TW_CARD_PALETTE[i] || touch.hovered) {
            tw_draw_ring(ui->canvas, tw_box_middle(cell), radius + 1.5f * ui->style.stroke,
                         ui->style.stroke, touch.hovered ? TW_INK_MUTED : TW_INK_WHITE);
        }
    }
}

static void draw_painted(TwUi *ui, TwBox box, TwMenuItem *item) {
    tw_draw_foe_portrait(ui, box, item->data);
}

/* In place of a palette that has no room: a gallery of the tank in each colour. */
static void paint_tile(TwUi *ui, TwBox box, TwCard *card, bool hull) {
    const char *name = hull ? "paint.Hull" : "paint.Turret";
    uint32_t *colour = hull ? &card->hull : &card->turret;
    if (tw_ui_menu_of(ui, name, box, tw_ui_closed_tile(ui, name, &box, NULL))) {
        ui->menu.gallery = (TwGallery){hull ? "Paint the hull" : "Paint the turret",
                                       {tw_ui_letters(ui, 15), tw_ui_lines(ui, 5.5f)},
                                       draw_painted};
        TwFoe foe = tw_foe_of_card(card);
        for (uint32_t i = 0; i < TW_CARD_COLOURS; i++) {
            TwMenuItem *item = tw_menu_add(&ui->menu, tw_format("%u", i).text, "");
            *(hull ? &foe.hull : &foe.turret) = TW_CARD_PALETTE[i];
            item->data = tw_duplicate(&foe, 1, sizeof foe);
            item->current = *colour == TW_CARD_PALETTE[i];
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ui, name);
    *colour = item ? TW_CARD_PALETTE[item->index] : *colour;
    tw_draw_disc(ui->canvas, tw_box_middle(tw_cut(&box, TW_LEFT, box.height)), box.height / 3,
                 tw_ink_of(*colour));
    tw_draw_text_in(ui->canvas, box, TW_TEXT_BODY, hull ? "Hull paint" : "Turret paint");
}

void tw_hero_paints(TwContext *ctx, TwBox *box) {
    TwUi *ui = ctx->ui;
    TwGarageTank *kept = tw_chosen_in_garage(ctx);
    TwCard card = kept->card;
    if (box->width - ui->style.spacing - label_width(ui) >= TW_CARD_COLOURS * ui->style.control) {
        palette(ui, tw_cut(box, TW_TOP, ui->style.control), "Hull", &card.hull);
        palette(ui, tw_ui_split(ui, box, TW_TOP, ui->style.control), "Turret", &card.turret);
    } else {
        const TwBox row = tw_ui_row(ui, box);
        paint_tile(ui, tw_ui_cell(ui, row, 2, 1, 0), &card, true);
        paint_tile(ui, tw_ui_cell(ui, row, 2, 1, 1), &card, false);
    }
    if (card.hull != kept->card.hull || card.turret != kept->card.turret) {
        tw_garage_change(ctx->garage, kept, &card);
    }
}
