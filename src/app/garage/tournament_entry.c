/* Choosing who enters a tournament, its arena and its zone. */
#include <string.h>

#include "app/garage/tournament.h"
#include "app/parts/builds.h"
#include "app/parts/menus.h"
#include "ui/gallery.h"
#include "view/card_view.h"

static TwPath *place_among_left_out(const TwCupTab *tab, const TwGarageTank *tank) {
    for (size_t i = 0; i < tab->left_out_count; i++) {
        if (strcmp(tab->left_out[i].text, tank->file.text) == 0) {
            return &tab->left_out[i];
        }
    }
    return NULL;
}

static void admit(TwCupTab *tab, const TwGarageTank *tank, bool enters) {
    TwPath *place = place_among_left_out(tab, tank);
    if (enters && place) {
        *place = tab->left_out[--tab->left_out_count];
    } else if (!enters && !place) {
        tab->left_out = tw_grow(tab->left_out, &tab->left_out_capacity, tab->left_out_count + 1,
                                sizeof(TwPath));
        tab->left_out[tab->left_out_count++] = tank->file;
    }
}

uint32_t tw_entrants(const TwContext *ctx, const TwCard **cards) {
    uint32_t count = 0;
    for (size_t i = 0; i < ctx->garage->count && count < TW_MAX_RATED; i++) {
        const TwGarageTank *tank = &ctx->garage->tanks[i];
        if (!tw_build_is_custom(tank->card.crew.build) && !place_among_left_out(ctx->state, tank)) {
            cards[count++] = &tank->card;
        }
    }
    return count;
}

TwZoneKind tw_entry_zone(const TwContext *ctx) {
    const TwCard *cards[TW_MAX_RATED];
    const uint32_t count = tw_entrants(ctx, cards);
    TwZoneKind zone = count > 0 ? cards[0]->crew.bred.zone : TW_ZONE_NONE;
    for (uint32_t i = 1; i < count; i++) {
        zone = cards[i]->crew.bred.zone == zone ? zone : TW_ZONE_NONE;
    }
    return (TwZoneKind)tw_picked_or(((const TwCupTab *)ctx->state)->zone, zone);
}

static TwFormatted note_on(const TwGarageTank *tank) {
    const TwCrew *crew = &tank->card.crew;
    if (tw_build_is_custom(crew->build)) {
        return tw_format("Custom tanks stay out");
    }
    return tank->generation > 0
               ? tw_format("A run, at generation %u", tank->generation)
               : tw_format("%s%s", tw_capitalised(tw_build_words(crew->build).text).text,
                           tw_with_zone(crew->bred.zone));
}

static void tile(TwContext *ctx, TwBox box, size_t index, bool enters, bool full) {
    TwUi *ui = ctx->ui;
    const TwGarageTank *tank = &ctx->garage->tanks[index];
    const TwCard *card = &tank->card;
    if (tw_ui_tile(ui, tw_format("entrant.%zu", index).text, &box, enters, NULL)) {
        if (tw_build_is_custom(card->crew.build)) {
            tw_notice_say(
                ctx->notice,
                "Custom tanks stay out, since their numbers are not those of their parts.");
        } else if (full && !enters) {
            tw_notice_say(ctx->notice, "A tournament has room for %d tanks. Take one out first.",
                          TW_MAX_RATED);
        } else {
            admit(ctx->state, tank, !enters);
        }
    }
    const float opacity = ui->canvas->opacity;
    ui->canvas->opacity = enters ? opacity : opacity / 2;
    tw_draw_stage(ui->canvas, tw_ui_cut(ui, &box, TW_LEFT, box.height), card->crew.build.parts,
                  tw_ink_of(card->hull), tw_ink_of(card->turret), false);
    tw_draw_icon(ui->canvas, tw_box_middle(tw_cut(&box, TW_RIGHT, ui->style.line)),
                 enters ? TW_ICON_TICK : TW_ICON_PLUS, enters ? TW_INK_GOOD : TW_INK_MUTED);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 2));
    tw_draw_sized(ui, tw_ui_line(ui, &box), TW_TEXT_TITLE, TW_FONT_LARGE, card->crew.name);
    tw_draw_text_in(ui->canvas, box, TW_TEXT_NOTE, note_on(tank).text);
    ui->canvas->opacity = opacity;
}

static void choose_many(TwContext *ctx, TwBox row, uint32_t entered) {
    TwUi *ui = ctx->ui;
    const TwGarage *garage = ctx->garage;
    const bool none =
        tw_ui_button_from(ui, &row, TW_RIGHT, (TwButton){"enter-none", .label = "None"});
    const bool cards =
        tw_ui_button_from(ui, &row, TW_RIGHT,
                          (TwButton){"enter-cards", "Only cards",
                                     .tip = "Leaves out the tanks that you are breeding."});
    const bool all = tw_ui_button_from(ui, &row, TW_RIGHT, (TwButton){"enter-all", .label = "All"});
    for (size_t i = 0; (none || cards || all) && i < garage->count; i++) {
        admit(ctx->state, &garage->tanks[i], all || (cards && i >= garage->bred));
    }
    tw_draw_sized(ui, row, TW_TEXT_HEADING, TW_FONT_LARGE,
                  tw_format("%u of %zu enter", entered, garage->count).text);
}

static void choose_place(TwContext *ctx, TwBox arena, TwBox zone) {
    TwCupTab *tab = ctx->state;
    tw_arena_picker(ctx, "cup.arena", arena, &tab->arena);
    tw_picker(ctx, zone, (TwPicker){"cup", TW_PICK_ZONE, .own = TW_ZONE_NAMES[tw_entry_zone(ctx)]},
              &tab->zone);
}

void tw_entry_page(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    const bool beside = ui->style.layout == TW_LAYOUT_FULL && box.width > box.height;
    if (beside) {
        TwBox side = tw_ui_split(ui, &box, TW_RIGHT, 0.34f * box.width);
        const TwBox arena =
            tw_ui_cut(ui, &side, TW_TOP, tw_minf(0.8f * side.width, side.height / 2));
        choose_place(ctx, arena, tw_ui_cut(ui, &side, TW_TOP, tw_ui_lines(ui, 5)));
        tw_ui_paragraph(ui, &side, TW_TEXT_NOTE,
                        "Each tank meets each other one, which makes the table. The table seeds a "
                        "knockout, whose ties you watch one by one.");
    }
    TwScroll list = tw_ui_scroll_begin(ui, "entrants", box);
    if (!beside) {
        const TwBox row = tw_ui_cut(ui, &list.room, TW_TOP, tw_ui_lines(ui, 3));
        choose_place(ctx, tw_ui_cell(ui, row, 2, 1, 0), tw_ui_cell(ui, row, 2, 1, 1));
    }
    const TwCard *cards[TW_MAX_RATED];
    const uint32_t count = tw_entrants(ctx, cards);
    choose_many(ctx, tw_ui_row(ui, &list.room), count);
    const uint32_t columns = tw_ui_fitting(ui, list.room.width, tw_ui_letters(ui, 38));
    TwFlow flow = {&list.room, .height = tw_ui_lines(ui, 3)};
    for (size_t i = 0, next = 0; i < ctx->garage->count; i++) {
        const TwBox cell = tw_ui_flow_cell(ui, &flow, columns);
        const bool enters = next < count && cards[next] == &ctx->garage->tanks[i].card;
        next += enters;
        if (tw_scroll_shows(&list, cell)) {
            tile(ctx, cell, i, enters, count == TW_MAX_RATED);
        }
    }
    tw_ui_paragraph(ui, &list.room, TW_TEXT_NOTE,
                    "To add tanks, keep cards of your own in the garage, paste a friend's link "
                    "there, or drop cards or a folder of them on the window.");
    tw_ui_scroll_end(ui, &list);
}
