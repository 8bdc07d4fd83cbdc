/* A tie of the knockout, as the screen Battle plays it: the very battles that decided it. */
#include <stdlib.h>

#include "app/garage/tournament.h"
#include "app/parts/series.h"

/* It has copies, since it may be watched after another tournament has begun. */
typedef struct ShownTie {
    TwCupTab *tab;
    uint32_t serial, index;
    TwTie tie;
    TwFormatted prize; /* for whoever goes through */
    TwArena arena;
    TwCard cards[2];
    TwBattleDef battles[TW_TIE_BATTLES]; /* which lack their tanks */
} ShownTie;

static TwBattlePlayer *make_round(TwContext *ctx, const TwSeries *series) {
    const ShownTie *shown = series->def.data;
    TwTeams teams = {0};
    for (uint32_t side = 0; side < 2; side++) {
        tw_teams_add_card(&teams, side, &shown->cards[side], 1);
    }
    return tw_round_create(ctx, shown->battles[series->played], &teams);
}

static void round_ended(TwContext *ctx, const TwSeries *series) {
    const ShownTie *shown = series->def.data;
    if (tw_series_is_over(series) && shown->serial == shown->tab->serial) {
        tw_reveal_tie(ctx, shown->tab, shown->index);
    }
}

static void word(const TwContext *ctx, const TwSeries *series, TwSeriesWords *words) {
    const ShownTie *shown = series->def.data;
    const TwTie *tie = &shown->tie;
    (void)ctx;
    tw_word_winner(&words->result, series->player, tie->through);
    words->result.why =
        tw_format("It ends %u – %u%s, and %s%s.", tie->wins[tie->through],
                  tie->wins[1 - tie->through], tw_series_draws(series).text, shown->prize.text,
                  tie->wins[0] == tie->wins[1] ? " as the higher seed" : "");
    words->result.figures = series->def.title;
    words->buttons[0] = (TwButton){"to-bracket", "Go on", .emphasis = TW_BUTTON_MAIN};
    words->buttons[1] = (TwButton){"rematch", .label = "Watch again"};
}

static void answer(TwContext *ctx, const TwSeries *series, const char *button) {
    (void)series;
    (void)button;
    ctx->destination.screen = "tournament";
}

void tw_watch_tie(TwContext *ctx, uint32_t tie) {
    static const TwSeriesKind kind = {make_round, round_ended, word, answer, .release = free};
    TwCupTab *tab = ctx->state;
    const TwCup *cup = tw_cup_of(tab);
    const TwTournament *tournament = &cup->tournament;
    const uint32_t round = tw_round_of(tournament, tie);
    ShownTie *shown = tw_alloc(1, sizeof *shown);
    *shown = (ShownTie){tab,
                        tab->serial,
                        tie,
                        tournament->ties[tie],
                        .arena = cup->arena,
                        .cards = {*tw_cup_card(cup, tie, 0), *tw_cup_card(cup, tie, 1)}};
    shown->prize = tw_format("%s %s", shown->cards[shown->tie.through].crew.name,
                             tie == tw_final(tournament) ? "is the champion" : "goes through");
    TwCrewRef crews[TW_MAX_RATED];
    const TwContest contest = tw_cup_contest(cup, crews);
    for (uint32_t i = 0; i < TW_TIE_BATTLES; i++) {
        TwEntry entries[2];
        shown->battles[i] = tw_tie_battle(tournament, &contest, tie, i, entries);
        shown->battles[i].arena = &shown->arena;
        shown->battles[i].entries = NULL;
    }
    ctx->transport.paused = false;
    tw_show_series(ctx, &(TwSeriesDef){&kind, shown, .first_to = TW_TIE_BATTLES / 2 + 1,
                                       .rounds = TW_TIE_BATTLES, .keeps_seats = true,
                                       .title = tw_format("%s", tw_round_name(tournament, round))});
}
