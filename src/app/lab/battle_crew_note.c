/* The strip that offers a battle. */

#include "app/parts/generation_picker.h"
#include "bots/bot.h"
#include "ui/widgets.h"

/* The champion's team against as many veterans, where it trains. */
static void watch_battle(TwContext *ctx, const TwSettings *settings) {
    const TwCrew champion = tw_champion_of(ctx->evolution, tw_picked_generation(ctx, 0));
    const TwCrew veteran = {.bot = &TW_BOT_VETERAN, .name = "veteran"};
    const TwArena *arena = tw_recipe_arena(&ctx->evolution->recipe, settings->arena);
    TwTeams teams = {0};
    tw_teams_add(&teams, 0, &champion, settings->team_size);
    tw_teams_add(&teams, 1, &veteran, settings->team_size);
    tw_show_battle(ctx, tw_session_battle(ctx->session, arena), &teams);
}

bool tw_battle_crew_note(TwContext *ctx, TwBox *box) {
    const TwSettings settings =
        tw_recipe_settings(&ctx->evolution->recipe, tw_picked_generation(ctx, 0));
    bool needs_battle = false;
    for (uint32_t i = 0; i < tw_shape_inputs(&settings.shape); i++) {
        needs_battle =
            needs_battle || !tw_sense_has_rays(tw_input_at(&settings.shape, TW_DRIVER, i).sense);
    }
    if (!needs_battle && settings.scoring != TW_SCORING_BATTLES) {
        return false;
    }
    TwBox row = tw_cut_top(box, TW_ROW, 6);
    tw_draw_box(ctx->canvas, row, TW_CORNER, tw_ink_between(TW_INK_PANEL, TW_INK_ACCENT, 0.12f));
    if (tw_ui_button(ctx->ui, tw_cut_right(&row, 124, 6),
                     (TwButton){.name = "watch-battle",
                                .label = "Watch it battle",
                                .tip = "Against the veteran, with its networks at work beside it.",
                                .emphasis = TW_BUTTON_MAIN})) {
        watch_battle(ctx, &settings);
    }
    tw_label(
        ctx, tw_box_inset(row, 10, 0), TW_TEXT_BODY, "%s",
        needs_battle
            ? "This crew is made for battles. In these classic fights its battle senses read 0."
            : "This crew is bred in battles, and these are classic fights.");
    return true;
}
