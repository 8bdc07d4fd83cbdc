/* A crew that is bred for battles cannot show in a classic fight what it has learnt. */
#include "app/battle/game.h"

#include "bots/bot.h"
#include "sim/arena/deploy.h"

/* The champion's team against as many veterans, where it trains. */
static void show_off(TwApp *app, const TwSettings *settings) {
    const TwEvolution *evolution = tw_app_evolution(app);
    const TwMember champion = tw_member_of_generation(evolution, tw_picked_generation(app, 0));
    TwBattleDef def = tw_game_battle_in(app, tw_recipe_arena(&evolution->recipe, settings->arena));
    TwEntry entries[TW_MAX_TANKS];
    const char *names[TW_MAX_TANKS];
    for (def.tanks = 0; def.tanks < 2 * settings->team_size; def.tanks++) {
        const bool ours = def.tanks < settings->team_size;
        entries[def.tanks] = ours ? (TwEntry){0, tw_crew_ref(&champion.crew)}
                                  : (TwEntry){.team = 1, .crew.bot = &TW_BOT_VETERAN};
        names[def.tanks] = ours ? champion.label : "veteran";
    }
    def.entries = entries;
    TwError error;
    if (tw_notice_unless(&app->notice, tw_deploy_check(def.arena, def.tanks, &error), &error)) {
        tw_game_stage(app, &def, names);
    }
}

bool tw_battle_crew_note(TwApp *app, TwBox *box) {
    const TwSettings settings =
        tw_recipe_settings(&tw_app_evolution(app)->recipe, tw_picked_generation(app, 0));
    const bool numb = settings.shape.battle_senses || settings.shape.neurons == TW_NEURONS_REFLEX;
    if (!numb && settings.scoring != TW_SCORING_BATTLES) {
        return false;
    }
    TwBox row = tw_cut_top(box, TW_ROW, 6);
    tw_draw_box(&app->canvas, row, TW_CORNER, tw_ink_between(TW_INK_PANEL, TW_INK_ACCENT, 0.12f));
    if (tw_ui_button(&app->ui, tw_cut_right(&row, 124, 6),
                     (TwButton){.name = "show-off",
                                .label = "Watch it battle",
                                .tip = "Against the veteran, with its networks at work beside it.",
                                .emphasis = TW_BUTTON_MAIN})) {
        show_off(app, &settings);
    }
    tw_draw_text_in(
        &app->canvas, tw_box_inset(row, 10, 0), TW_TEXT_BODY,
        numb ? "This crew is made for battles. In these classic fights its battle senses read 0."
             : "This crew is bred in battles, and these are classic fights.");
    return true;
}
