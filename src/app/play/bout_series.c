/* A bout of the campaign, as the screen Battle plays it. */
#include <stdlib.h>

#include "app/model/roster.h"
#include "app/play/battle_tab.h"
#include "bots/builtin.h"
#include "store/arena_file.h"

/* From 1. */
static uint32_t number_of(const TwSeries *series) {
    return *(const uint32_t *)series->def.data;
}

static TwBattlePlayer *make_round(TwContext *ctx, const TwSeries *series) {
    const TwBout *plan = &TW_CAMPAIGN[number_of(series) - 1];
    TwCard own = tw_own_tank(ctx, 0);
    if (!series->def.by_hand && tw_build_is_custom(own.crew.build)) {
        tw_fail(ctx->error,
                "%s is a custom tank, and the campaign is for the usual parts.\nChoose a hull "
                "and a gun in the workshop, or fight the bout yourself.",
                own.crew.name);
        return NULL;
    }
    own.crew.build = (TwBuild){.parts = own.crew.build.parts};
    TwCard others[TW_MAX_BOUT_FOES + 1];
    TwTeams teams = {.own = true};
    TwArena arena;
    tw_arena_builtin(&arena, plan->arena);
    tw_teams_add_card(&teams, 0, series->def.by_hand ? tw_as_player(&own, "You") : &own, 1);
    for (uint32_t i = 0; i <= TW_MAX_BOUT_FOES; i++) {
        const char *name = i == 0 ? plan->ally : plan->foes[i - 1];
        TwFoe foe;
        if (name && tw_builtin_foe(name, &foe)) {
            others[i] = (TwCard){tw_builtin_crew(name), .hull = foe.hull, .turret = foe.turret};
            tw_teams_add_card(&teams, plan->free_for_all ? i : i > 0, &others[i], 1);
        }
    }
    return tw_round_create(ctx, tw_session_battle(ctx->session, tw_bout_rules(plan), &arena),
                           &teams);
}

static void round_ended(TwContext *ctx, const TwSeries *series) {
    const uint32_t bit = 1u << (number_of(series) - 1);
    if (tw_series_is_over(series) && tw_series_winner(series) == 0) {
        tw_campaign_add(&((TwBattleTab *)ctx->state)->campaign,
                        series->def.by_hand ? (TwCampaign){.by_hand = bit}
                                            : (TwCampaign){.by_tank = bit},
                        &ctx->session->folders);
    }
}

static void word(const TwContext *ctx, const TwSeries *series, TwSeriesWords *words) {
    (void)ctx;
    if (tw_series_winner(series) != 0) {
        words->buttons[0].label = "Try again";
        return;
    }
    words->buttons[2] = words->buttons[1];
    words->buttons[1] = (TwButton){"rematch", .label = "Again"};
    words->buttons[0] =
        (TwButton){"next-bout", number_of(series) == TW_BOUTS ? "Finish" : "Next bout",
                   .emphasis = TW_BUTTON_MAIN};
}

static void answer(TwContext *ctx, const TwSeries *series, const char *button) {
    (void)button;
    if (number_of(series) == TW_BOUTS) {
        ctx->destination.screen = "campaign";
    } else {
        tw_campaign_start(ctx, number_of(series) + 1, series->def.by_hand);
    }
}

static const TwSeriesKind BOUT = {make_round, round_ended, word, answer, free};

void tw_campaign_start(TwContext *ctx, uint32_t bout, bool by_hand) {
    const TwBout *plan = &TW_CAMPAIGN[bout - 1];
    tw_show_series(ctx, &(TwSeriesDef){&BOUT, tw_duplicate(&bout, 1, sizeof bout), .rounds = 1,
                                       .by_hand = by_hand, .keeps_seats = true,
                                       .title = tw_format("%s", plan->title),
                                       .story = tw_format("%s", plan->story)});
}

uint32_t tw_campaign_bout(const TwBattleTab *tab) {
    return tab->series && tab->series->def.kind == &BOUT ? number_of(tab->series) : 0;
}
