/* Going to a fight or a battle. */
#include <string.h>

#include "app/parts/parts.h"
#include "store/arena_file.h"
#include "view/card_view.h"

void tw_show_fight(TwContext *ctx, uint32_t generation, const TwCrew *first, const TwCrew *second) {
    tw_fight_picker_start_picked(ctx->picker, ctx->evolution, generation, first, second);
    ctx->destination = (TwDestination){"arena", .returns = true};
}

bool tw_show_battle(TwContext *ctx, TwBattleDef def, const TwTeams *teams) {
    TwTeams painted = *teams;
    for (uint32_t tank = 0; tank < teams->tanks; tank++) {
        const TwGarageTank *kept =
            tw_garage_find(ctx->garage, teams->entries[tank].crew, teams->names[tank]);
        if (kept) {
            painted.paints[tank] =
                (TwPaint){tw_ink_of(kept->card.hull), tw_ink_of(kept->card.turret)};
        }
    }
    TwBattlePlayer *battle = tw_battle_player_create(def, &painted, ctx->error);
    if (battle) {
        tw_battle_player_destroy(ctx->destination.battle);
        ctx->destination = (TwDestination){"battle", .returns = true, .battle = battle};
    }
    return tw_alarm_unless(ctx, battle != NULL);
}

void tw_show_duel(TwContext *ctx, const TwCard *foe, bool by_hand) {
    TwCard own = tw_own_tank(ctx, 0);
    TwTeams teams = {.face_off = true, .own = true};
    TwArena arena;
    tw_arena_builtin(&arena, "pillars");
    const TwGarageTank *kept = tw_garage_find(ctx->garage, tw_crew_ref(&foe->crew), foe->crew.name);
    const bool itself = kept && kept == tw_garage_open_tank(ctx->garage);
    if (!itself && strcmp(own.crew.name, foe->crew.name) == 0) {
        tw_text_copy(own.crew.name, sizeof own.crew.name, "Your tank");
    }
    if (own.hull == foe->hull) {
        own.hull = TW_CARD_PALETTE[foe->hull == TW_CARD_PALETTE[1] ? 0 : 1];
    }
    tw_teams_add_card(&teams, 0, by_hand ? tw_as_player(&own, "You") : &own, 1);
    tw_teams_add_card(&teams, 1, foe, 1);
    TwRuleSet rules = tw_rule_set_game();
    rules.battle.zone = foe->crew.bred.zone;
    ctx->destination.join =
        tw_show_battle(ctx, tw_session_battle(ctx->session, rules, &arena), &teams) && by_hand;
}
