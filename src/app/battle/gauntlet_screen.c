/* The ladder of the gauntlet. */
#include "app/battle/battle_tab.h"
#include "app/model/gauntlet.h"
#include "app/parts/generation_picker.h"
#include "view/tank_view.h"

enum {
    COLUMNS = 6
};

static void go_on(TwContext *ctx, int unused) {
    (void)unused;
    const TwLadder ladder = tw_ladder_of(ctx->evolution);
    const uint32_t next = tw_ladder_next(&ladder, ((TwBattleTab *)ctx->state)->beaten);
    if (ladder.count > 0) {
        tw_gauntlet_challenge(ctx, ladder.generations[next < ladder.count ? next : next - 1]);
    }
}

static const TwAction KEYS[] = {
    {"challenge", "Return", "Fight the next one", "The earliest champion that you have not beaten.",
     .run = go_on},
};

static void rung(TwContext *ctx, TwBox box, uint32_t index, uint32_t generation, uint32_t next) {
    const bool open = index <= next;
    const TwInk ink = index < next ? tw_role_ink(TW_DRIVER) : open ? tw_tank_ink(1) : TW_INK_EDGE;
    if (!open) {
        tw_draw_rim(ctx->canvas, box, 6, 1, TW_INK_CONTROL);
    } else if (tw_ui_button(
                   ctx->ui, box,
                   (TwButton){.name = tw_phrase("rung.%u", index).text, .on = index == next})) {
        tw_gauntlet_challenge(ctx, generation);
    }
    box = tw_box_inset(box, 4, 8);
    tw_label(ctx, tw_cut_bottom(&box, 16, 0), TW_TEXT_NOTE_MIDDLE, "%s",
             index < next ? "beaten"
             : open       ? "next"
                          : "waiting");
    tw_label(ctx, tw_cut_bottom(&box, 20, 0), tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE),
             "Generation %u", generation);
    const TwArena patch = {.width = 10, .height = 10};
    const TwLens lens = tw_camera_lens((TwCamera){0}, &patch, box);
    tw_draw_tank(ctx->canvas, &lens, &(TwTankLook){.pose = {5, 5, -0.3f, -2.6f}, .ink = ink});
}

static TwPhrase record(const TwLadder *ladder, uint32_t beaten) {
    if (beaten == 0) {
        return tw_phrase("How far can you get against what you bred?");
    }
    return tw_ladder_next(ladder, beaten) == ladder->count
               ? tw_phrase("You have beaten them all. Let it evolve, and come back.")
               : tw_phrase("You have got past generation %u", beaten);
}

static void draw(TwContext *ctx, TwBox box) {
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    tw_battle_pages(ctx, &row);
    if (tw_awaits_generation(ctx, box)) {
        return;
    }
    tw_gauntlet_update(ctx);
    const TwBattleTab *tab = ctx->state;
    const TwLadder ladder = tw_ladder_of(ctx->evolution);
    box = tw_box_inset(tw_ui_card(ctx->ui, box, NULL), 8, 8);
    row = tw_cut_top(&box, 36, 2);
    tw_action_button(ctx, tw_cut_right(&row, 120, TW_GAP), "challenge",
                     (TwButton){.label = "Fight", .emphasis = TW_BUTTON_MAIN});
    tw_label(ctx, row, (TwTextStyle){TW_FACE_STRONG, 20, TW_INK_TEXT, TW_ANCHOR_START}, "%s",
             record(&ladder, tab->beaten).text);
    tw_label(ctx, tw_cut_top(&box, 20, 14), tw_text_inked(TW_TEXT_BODY, TW_INK_MUTED),
             "One against one, five hits each, against ever later champions of this run. "
             "The run remembers how far you got.");
    const uint32_t rows = (ladder.count + COLUMNS - 1) / COLUMNS;
    box.height = tw_lesser(box.height, 160 * (float)rows);
    for (uint32_t i = 0; i < ladder.count; i++) {
        rung(ctx, tw_box_cell(box, COLUMNS, rows, i, TW_GAP), i, ladder.generations[i],
             tw_ladder_next(&ladder, tab->beaten));
    }
}

const TwScreen TW_GAUNTLET_SCREEN = {.name = "gauntlet",
                                     .key = "F9",
                                     .label = "Gauntlet",
                                     .help = "You, against ever later champions of this run.",
                                     .parent = &TW_BATTLE_SCREEN,
                                     .features = TW_HAS_RUN,
                                     .keys = {{"Gauntlet", TW_ACTIONS(KEYS)}},
                                     .draw = draw,
                                     .status = tw_battle_status};
