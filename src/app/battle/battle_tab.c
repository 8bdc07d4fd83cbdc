#include "app/battle/battle_tab.h"

#include "app/model/gauntlet.h"
#include "app/parts/generation_picker.h"
#include "base/ascii.h"
#include "view/battle_view.h"

enum {
    GAUNTLET_HITS = 5, /* so that the helpless early champions are soon done with */
    GAUNTLET_STEPS = 120 * TW_STEPS_PER_SECOND,
};

void tw_battle_pages(TwContext *ctx, TwBox *row) {
    static const char *const screens[] = {"battle", "teams", "gauntlet"};
    static const char *const labels[] = {"Field", "Teams", "Gauntlet"};
    uint32_t shown = 0;
    while (shown + 1 < TW_COUNT(screens) && !tw_same_word(screens[shown], ctx->screen->name)) {
        shown++;
    }
    const TwBox box = tw_cut_left(row, 206, TW_GAP);
    tw_draw_box(ctx->canvas, tw_box_inset(box, -1, -1), 7, TW_INK_CONTROL);
    if (tw_ui_choice(ctx->ui, "page", box, labels, TW_COUNT(labels), &shown, NULL)) {
        ctx->next.screen = screens[shown];
    }
}

void tw_gauntlet_update(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    TwSession *session = ctx->session;
    const char *folder = session->view.folder.text;
    if (session->trainer && tab->run_number != session->view.run_number) {
        tab->run_number = session->view.run_number;
        tab->challenged = 0;
        tw_alarm_unless(ctx, tw_gauntlet_load(folder, &tab->beaten, ctx->error));
    }
    if (tab->challenged > tab->beaten && tw_battle_outcome(tab->player->battle).winner == 0) {
        tab->beaten = tab->challenged;
        session->disposable = false;
        tw_alarm_unless(ctx,
                        !session->trainer || tw_gauntlet_save(folder, tab->beaten, ctx->error));
    }
}

/* In the arena that the champion was bred in. Whatever post the user leaves goes to the latest. */
void tw_gauntlet_challenge(TwContext *ctx, uint32_t generation) {
    const TwRecipe *recipe = &ctx->evolution->recipe;
    const TwSettings settings = tw_recipe_settings(recipe, generation ? generation : 1);
    const TwCrew ours = tw_champion_of(ctx->evolution, tw_picked_generation(ctx, 0));
    const TwCrew theirs = tw_champion_of(ctx->evolution, generation);
    TwTeams teams = {0};
    tw_teams_add(&teams, 0, &ours, 1);
    tw_teams_add(&teams, 1, &theirs, 1);
    TwBattleDef def = tw_session_battle(ctx->session, tw_recipe_arena(recipe, settings.arena));
    def.battle.hits = GAUNTLET_HITS;
    def.battle.steps = GAUNTLET_STEPS;
    if (tw_show_battle(ctx, def, &teams)) {
        ctx->next.join = true;
        ctx->next.generation = generation;
    }
}

void tw_battle_status(const TwContext *ctx, TwBuffer *out) {
    const TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    tw_buffer_printf(out, "battles = %u\nchallenged = %u\nbeaten = %u\n", tab->shown,
                     tab->challenged, tab->beaten);
    uint32_t waves = 0;
    if (player && player->battle) {
        tw_battle_waves(player->battle, &waves);
    }
    if (player) {
        tw_buffer_printf(
            out, "replay = %d\nfighters = %u\nfighter = %u\nshots = %u\nwaves = %u\nverdict = %s\n",
            !player->battle, player->playback.tanks, player->playback.chosen,
            tw_battle_player_chosen(player)->shots, waves, tw_battle_verdict(&player->cursor).text);
    }
}
