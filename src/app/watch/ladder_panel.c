/* The ladder of foes: beside the field, and as a list. */
#include "app/parts/foe_tile.h"
#include "app/parts/hud.h"
#include "app/watch/watch.h"

enum {
    NAME_LETTERS = 10
};

static TwFoe foe_on(uint32_t rung) {
    TwFoe foe = {0};
    tw_builtin_foe(TW_LADDER[rung], &foe);
    return foe;
}

static TwFormatted standing(const TwLadder *ladder, uint32_t rung) {
    if (rung < ladder->rung) {
        return ladder->wins[rung]
                   ? tw_format("Beaten, %u of %d", ladder->wins[rung], TW_MATCH_DUELS)
                   : tw_format("Beaten");
    }
    if (rung > ladder->rung) {
        return tw_format("Rated %.0f", foe_on(rung).rating);
    }
    return ladder->failures ? tw_format("Next, won %u of %d", ladder->wins[rung], TW_MATCH_DUELS)
                            : tw_format("Next");
}

static void portrait(TwContext *ctx, TwBox box, uint32_t rung) {
    const TwUi *ui = ctx->ui;
    const uint32_t reached = ((const TwWatch *)ctx->state)->ladder.rung;
    const TwFoe foe = foe_on(rung);
    tw_draw_foe_portrait(ui, box, &foe);
    if (rung == reached) {
        tw_draw_border(ctx->canvas, box, 2 * ui->style.stroke, ui->style.stroke, TW_INK_MAIN);
    } else if (rung < reached) {
        tw_draw_box(ctx->canvas, box, ui->style.stroke, tw_ink_faded(TW_INK_BACKDROP, 0.55f));
        tw_draw_disc(ctx->canvas, tw_box_middle(box), ui->style.line / 2, TW_INK_GOOD);
        tw_draw_icon(ctx->canvas, tw_box_middle(box), TW_ICON_TICK, TW_INK_BACKDROP);
    }
}

void tw_ladder_beside(TwContext *ctx, TwBox room) {
    TwUi *ui = ctx->ui;
    const TwLadder *ladder = &((const TwWatch *)ctx->state)->ladder;
    const float rim = ui->style.spacing / 2;
    const float pitch = floorf(tw_minf(tw_ui_lines(ui, 2) + rim, (room.height - rim) / TW_RUNGS));
    const float side = pitch - rim;
    if (side < ui->style.line) {
        return;
    }
    TwBox box = tw_box_around(tw_box_middle(tw_cut(&room, TW_LEFT, pitch + rim)), pitch + rim,
                              TW_RUNGS * pitch + rim);
    tw_hud_plate(ui, box);
    box = tw_box_inset(box, rim, rim);
    for (uint32_t rung = 0; rung < TW_RUNGS; rung++) {
        const TwBox cell = tw_cut(&box, TW_BOTTOM, side);
        const TwFoe foe = foe_on(rung);
        tw_cut(&box, TW_BOTTOM, rim);
        portrait(ctx, cell, rung);
        tw_ui_note(ui, tw_format("rung.%u", rung).text, cell,
                   tw_format("%s, rung %u of %d\n%s. %s.", foe.name, rung + 1, TW_RUNGS, foe.habit,
                             standing(ladder, rung).text)
                       .text);
        if (rung == ladder->rung && ((const TwWatch *)ctx->state)->verdict) { /* not a friendly */
            const TwBox label = {cell.x + pitch + rim, cell.y + (side - ui->style.line) / 2 - rim,
                                 ceilf(tw_text_width(ctx->canvas, TW_TEXT_TITLE, foe.name)) +
                                     4 * rim,
                                 ui->style.line + 2 * rim};
            tw_hud_plate(ui, label);
            tw_draw_text_in(
                ctx->canvas, label,
                tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE), TW_INK_MAIN),
                foe.name);
        }
    }
}

void tw_ladder_list(TwContext *ctx, TwBox *column) {
    TwUi *ui = ctx->ui;
    const TwLadder *ladder = &((const TwWatch *)ctx->state)->ladder;
    tw_label(ctx, tw_ui_line(ui, column), TW_TEXT_TITLE, "The ladder: %u of %d beaten",
             ladder->rung, TW_RUNGS);
    for (uint32_t rung = 0; rung < TW_RUNGS; rung++) {
        const TwFoe foe = foe_on(rung);
        TwBox row = tw_ui_cut(ui, column, TW_TOP, tw_ui_lines(ui, 1.5f));
        tw_ui_note(ui, tw_format("foe.%s", TW_LADDER[rung]).text, row,
                   tw_format("%s\n%s.", foe.name, foe.habit).text);
        portrait(ctx, tw_ui_cut(ui, &row, TW_LEFT, row.height), rung);
        tw_label(ctx, tw_ui_cut(ui, &row, TW_LEFT, tw_ui_letters(ui, NAME_LETTERS)),
                 rung == ladder->rung ? tw_text_inked(TW_TEXT_TITLE, TW_INK_MAIN) : TW_TEXT_BODY,
                 "%s", foe.name);
        tw_label(ctx, row,
                 tw_text_inked(TW_TEXT_NOTE_END, rung < ladder->rung ? TW_INK_GOOD : TW_INK_MUTED),
                 "%s", standing(ladder, rung).text);
    }
}
