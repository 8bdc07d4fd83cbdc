#include "app/battle/battle_field.h"

#include "app/parts/hud.h"
#include "view/battle_view.h"

enum {
    SHAKE_STEPS = 6
};

/* From 1, as the user is hit, to 0. */
static float jolt(const TwBattlePlayer *player) {
    float strongest = 0;
    for (size_t i = 0; player->playback.player.aboard && i < player->cursor.effect_count; i++) {
        const TwEffect *effect = &player->cursor.effects[i];
        if (effect->event.victim == player->playback.chosen) {
            strongest =
                tw_greater(strongest, 1 - tw_effect_age(&player->cursor, effect) / SHAKE_STEPS);
        }
    }
    return strongest;
}

static void announce(TwContext *ctx, const TwBattleTab *tab) {
    const TwBattlePlayer *player = tab->player;
    const TwPhrase verdict = tw_battle_verdict(&player->cursor);
    const bool won = tw_replay_outcome(player->cursor.replay).winner == 0;
    if (ctx->ui->now < tab->starts_at) {
        tw_banner(ctx, tw_phrase("%.0f", ceil(tab->starts_at - ctx->ui->now)).text,
                  tw_phrase("You are blue, against generation %u", tab->challenged).text);
    } else if (verdict.text[0] && tab->challenged) {
        tw_banner(
            ctx,
            tw_phrase(won ? "Generation %u is beaten" : "Generation %u holds", tab->challenged)
                .text,
            won ? "Return goes on" : "Return tries again");
    } else if (verdict.text[0]) {
        tw_banner(ctx, verdict.text,
                  player->battle ? "Return starts another battle" : "Return plays it again");
    } else if (tw_is_aboard(ctx) && tw_battle_player_chosen(player)->hits_left == 0) {
        tw_banner(ctx, "You are destroyed", "Return takes over another tank");
    } else if (tw_is_aboard(ctx) && ctx->transport.paused) {
        tw_banner(ctx, "Paused", "P goes on");
    }
}

void tw_battle_field(TwContext *ctx, const TwBattleTab *tab, TwBox card) {
    const TwBattlePlayer *player = tab->player;
    const char *advice =
        tw_is_aboard(ctx) ? tw_hud_advice(&player->playback.player)
        : player->battle
            ? "Click a tank to see what it thinks, or the floor to make a wave. The wheel zooms."
            : "A replay. Drag along the bar to go to any moment.";
    const TwPointed pointed = tw_hud_field(ctx, card, advice, jolt(player));
    const TwPoint place = tw_lens_place(&tab->view.lens, ctx->ui->pointer.at);
    if (pointed.tank != TW_NOBODY) {
        tw_ui_hint(ctx->ui, "%s", player->header->names[pointed.tank]);
    } else if (pointed.floor.pressed && tw_battle_player_is_live(player) &&
               tw_arena_is_clear(player->playback.arena, place, 0)) {
        tw_battle_stamp(player->battle, place);
    }
    announce(ctx, tab);
}
