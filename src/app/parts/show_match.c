/* Going to a fight or a battle. */
#include <string.h>

#include "app/model/roster.h"
#include "app/parts/parts.h"
#include "store/arena_file.h"
#include "view/card_view.h"

void tw_show_fight(TwContext *ctx, uint32_t generation, const TwCrew *first, const TwCrew *second) {
    tw_fight_picker_start_picked(ctx->picker, ctx->evolution, generation, first, second);
    ctx->destination = (TwDestination){"arena", .returns = true};
}

void tw_show_duel(TwContext *ctx, const TwCard *foe, bool by_hand) {
    TwCard own = tw_own_tank(ctx, 0);
    TwTeams teams = {.face_off = true, .own = true, .foe_rating = tw_foe_of_card(foe).rating};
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
    tw_show_battle(ctx, tw_session_battle(ctx->session, rules, &arena), &teams, by_hand);
}
