#include "app/parts/generation_picker.h"

#include "app/playback/teams.h"
#include "base/number.h"
#include "store/arena_file.h"
#include "ui/widgets.h"
#include "view/card_view.h"

void tw_number_field(TwContext *ctx, const char *name, TwBox box, const char *shown, uint32_t least,
                     uint32_t most, uint32_t *value) {
    const char *typed = tw_ui_field(ctx->ui, name, box, shown);
    uint64_t number = 0;
    if (typed && tw_alarm_unless(ctx, tw_parse_whole(typed, least, most, &number, ctx->error))) {
        *value = (uint32_t)number;
    }
}

/* The slider's scale is a square one, since most is learnt early. */
void tw_generation_picker(TwContext *ctx, const char *name, TwBox row, TwInk ink,
                          uint32_t *generation) {
    const TwBox field = tw_cut_right(&row, 76, 6);
    const float span = tw_greater((float)tw_latest_generation(ctx) - 1, 1);
    float share = sqrtf(((float)tw_picked_generation(ctx, *generation) - 1) / span);
    if (tw_ui_slider(ctx->ui, name, row, &share, ink).held) {
        *generation = share < 1 ? 1 + (uint32_t)lroundf(share * share * span) : 0;
    }
    tw_number_field(ctx, tw_phrase("%s.field", name).text, field,
                    tw_phrase("%u", tw_picked_generation(ctx, *generation)).text, 1,
                    tw_latest_generation(ctx), generation);
}

bool tw_awaits_generation(TwContext *ctx, TwBox box) {
    if (tw_has_crews(ctx->evolution)) {
        return false;
    }
    tw_label(ctx, tw_ui_card(ctx->ui, box, NULL), tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE),
             "Scoring the first generation…");
    return true;
}

void tw_show_fight(TwContext *ctx, uint32_t generation, const TwCrew *first, const TwCrew *second) {
    tw_fight_picker_start_picked(ctx->picker, ctx->evolution, generation, first, second);
    ctx->next = (TwDestination){"arena", .returns = true};
}

bool tw_show_battle(TwContext *ctx, TwBattleDef def, const TwTeams *teams) {
    TwTeams painted = *teams;
    for (uint32_t tank = 0; tank < teams->tanks; tank++) {
        const TwKept *kept =
            tw_garage_find(ctx->garage, teams->entries[tank].crew, teams->names[tank]);
        if (kept) {
            painted.paints[tank] =
                (TwPaint){tw_ink_of(kept->card.hull), tw_ink_of(kept->card.turret)};
        }
    }
    TwBattlePlayer *battle = tw_battle_player_create(def, &painted, ctx->error);
    if (battle) {
        tw_battle_player_destroy(ctx->next.battle);
        ctx->next = (TwDestination){"battle", .returns = true, .battle = battle};
    }
    return tw_alarm_unless(ctx, battle != NULL);
}

void tw_show_duel(TwContext *ctx, const TwCard *foe, bool by_hand) {
    TwCard own = tw_own_tank(ctx, 0);
    TwTeams teams = {.face_off = true, .own = true};
    TwArena arena;
    tw_arena_load(&arena, "pillars", TW_IGNORE_ERROR);
    tw_teams_add_card(&teams, 0, by_hand ? tw_as_player(&own, "You") : &own, 1);
    tw_teams_add_card(&teams, 1, foe, 1);
    ctx->next.join = tw_show_battle(ctx, tw_session_game(ctx->session, &arena), &teams) && by_hand;
}
