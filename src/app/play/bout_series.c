/* A try at a bout, as the screen Battle plays it. */
#include <stdlib.h>
#include <string.h>

#include "app/play/campaign.h"
#include "campaign/bout_file.h"
#include "campaign/breeding.h"
#include "store/text.h"

/* The tank stays as it was sent, while its run goes on. */
typedef struct Try {
    TwCampaign *campaign; /* which lasts as long as the window */
    TwPath source;
    TwBout bout;
    TwCard tank;
    uint64_t spent;
    bool bred; /* it is a copy */
} Try;

TwBattlePlayer *tw_bout_round_create(TwContext *ctx, const TwBout *bout, const TwCard *own,
                                     TwBoutMatch match, uint32_t round) {
    TwEntry entries[TW_BOUT_MAX_TANKS];
    const TwBattleDef def = tw_bout_round(bout, tw_crew_ref(&own->crew), match, round, entries);
    TwCard *cards = tw_alloc(def.tanks, sizeof *cards);
    TwTeams teams = {.own = true};
    tw_teams_add_card(&teams, 0, own, 1);
    for (uint32_t tank = 1; tank < def.tanks; tank++) {
        const TwFoe foe = tw_bout_foe(bout, tank - 1);
        cards[tank] = (TwCard){.hull = foe.hull, .turret = foe.turret};
        tw_crew_copy(&cards[tank].crew, entries[tank].crew);
        tw_text_copy(cards[tank].crew.name, sizeof cards[tank].crew.name,
                     tw_bout_crew_name(bout, tank - 1).text);
        tw_teams_add_card(&teams, entries[tank].team, &cards[tank], 1);
    }
    TwBattlePlayer *player = tw_round_create(ctx, def, &teams);
    free(cards);
    return player;
}

static TwBattlePlayer *make_round(TwContext *ctx, const TwSeries *series) {
    const Try *try = series->def.data;
    return tw_bout_round_create(ctx, &try->bout, &try->tank, (TwBoutMatch){TW_BOUT_SEED, 0},
                                series->played);
}

static TwReasons reasons_of(const TwSeries *series) {
    const Try *try = series->def.data;
    TwBoutTotals totals = {0};
    for (const TwRound *round = series->rounds; round < series->rounds + series->played; round++) {
        tw_bout_add_round(&totals, &try->bout, round->outcome, round->records);
    }
    return tw_bout_reasons(&try->bout, try->tank.crew.build, &totals);
}

static TwFormatted score_of(const TwSeries *series) {
    return tw_format("%u of %u round%s won%s (%u needed)", series->wins[0], series->played,
                     series->played == 1 ? "" : "s", tw_series_draws(series).text,
                     series->def.first_to);
}

static uint32_t stars_of(const TwSeries *series) {
    const Try *try = series->def.data;
    return series->def.by_hand ? 1 : tw_bout_stars(&try->bout, try->spent);
}

static void round_ended(TwContext *ctx, const TwSeries *series) {
    const Try *try = series->def.data;
    TwCampaign *campaign = try->campaign;
    TwBriefing *briefing = &campaign->briefing;
    if (!tw_series_is_over(series)) {
        return;
    }
    const bool won = tw_series_winner(series) == 0;
    if (briefing->bout && strcmp(briefing->bout->id, try->bout.id) == 0) {
        briefing->reasons = won ? (TwReasons){0} : reasons_of(series);
        briefing->score = score_of(series);
        briefing->tried = try->tank.crew.build.parts;
        briefing->lost = briefing->lost || !won;
        tw_ui_scroll_reset(ctx->ui, "briefing");
    }
    TwBoutWin win = {.by_tank = series->def.by_hand ? 0 : stars_of(series),
                     .by_hand = series->def.by_hand};
    tw_text_copy(win.id, sizeof win.id, try->bout.id);
    if (won && tw_bout_wins_add(&campaign->wins, &win) && ctx->session->trainer) {
        tw_bout_wins_save(&campaign->wins, &ctx->session->folders);
    }
    if (won && try->bred && !tw_garage_find(ctx->garage, tw_crew_ref(&try->tank.crew), NULL)) {
        const TwGarageTank *kept = tw_keep_bred(ctx, &try->tank, &try->bout);
        if (kept) {
            tw_notice_say(ctx->notice, "%s is in your garage.", kept->card.crew.name);
        }
    }
}

static size_t place_of(const Try *try) {
    return tw_campaign_place(try->campaign, try->bout.id);
}

static void word_win(const TwSeries *series, TwSeriesWords *words) {
    static const char *const STARS[TW_MOST_STARS] = {"One star", "Two stars", "Three stars"};
    const Try *try = series->def.data;
    const uint32_t stars = stars_of(series);
    const size_t after = place_of(try) + 1;
    words->result.headline = tw_format("%s!", STARS[stars - 1]);
    words->result.why =
        series->def.by_hand ? tw_format("You won it by hand. A tank that wins it can earn three.")
        : try->spent == 0   ? tw_format("%s won with no breeding for it.", try->tank.crew.name)
        : stars == TW_MOST_STARS ? tw_format("%s won after only %s million steps of breeding.",
                                             try->tank.crew.name, tw_millions(try->spent).text)
                                 : tw_format("%s won after %s million steps of breeding. Within %s "
                                             "million it earns another star.",
                                             try->tank.crew.name, tw_millions(try->spent).text,
                                             tw_millions(try->bout.stars[stars - 1]).text);
    words->buttons[0] = (TwButton){"next-bout",
                                   after == TW_BUILTIN_BOUTS.count  ? "Claim the title"
                                   : after < TW_BUILTIN_BOUTS.count ? "Next bout"
                                                                    : "More bouts",
                                   .emphasis = TW_BUTTON_MAIN};
}

static void word(const TwContext *ctx, const TwSeries *series, TwSeriesWords *words) {
    (void)ctx;
    const Try *try = series->def.data;
    words->result.figures = score_of(series);
    words->buttons[1] = (TwButton){"briefing", .label = "Briefing"};
    if (tw_series_winner(series) == 0) {
        word_win(series, words);
        return;
    }
    words->result.headline = tw_format("Bout lost");
    words->result.why = reasons_of(series).items[0];
    if (series->def.by_hand) {
        words->buttons[0].label = "Try again";
        return;
    }
    words->buttons[0] = (TwButton){"briefing", "Find out why", .emphasis = TW_BUTTON_MAIN};
    words->buttons[1] = try->spent < try->bout.budget ? (TwButton){"breed", .label = "Breed for it"}
                                                      : (TwButton){0};
}

static void answer(TwContext *ctx, const TwSeries *series, const char *button) {
    const Try *try = series->def.data;
    TwCampaign *campaign = try->campaign;
    const size_t after = place_of(try) + 1;
    ctx->destination = (TwDestination){.screen = "campaign"};
    if (strcmp(button, "next-bout") != 0) {
        if (tw_campaign_open(ctx, campaign, try->source.text) && strcmp(button, "breed") == 0) {
            tw_campaign_breed(ctx, campaign);
        }
    } else if (after < TW_BUILTIN_BOUTS.count) {
        tw_campaign_open(ctx, campaign, campaign->listed[after].source.text);
    } else {
        campaign->page = after == TW_BUILTIN_BOUTS.count ? TW_PAGE_ENDING : TW_PAGE_BOUTS;
        campaign->ended_at = ctx->ui->now;
    }
}

static const TwSeriesKind BOUT = {make_round, round_ended, word, answer, .release = free};

void tw_campaign_fight(TwContext *ctx, TwCampaign *campaign, bool by_hand) {
    const TwBout *bout = campaign->briefing.bout;
    TwCard tank = tw_campaign_tank(ctx, campaign);
    if (!by_hand && tw_build_is_custom(tank.crew.build)) {
        tw_alarm_unless(ctx, tw_fail(ctx->error,
                                     "%s is a custom tank, and bouts are for the usual parts.\n"
                                     "Choose a hull and a gun, or fight the bout yourself.",
                                     tank.crew.name));
        return;
    }
    tank.crew.build = (TwBuild){.parts = tank.crew.build.parts};
    Try *try = tw_alloc(1, sizeof *try);
    try->campaign = campaign;
    try->source = campaign->briefing.source;
    try->bout = *bout;
    try->tank = by_hand ? *tw_as_player(&tank, "You") : tank;
    TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    try->spent = copy ? copy->spent : tw_bout_spent(bout, ctx->evolution);
    try->bred = !by_hand && copy && tw_bout_copy_age(copy) > 0;
    if (copy) { /* to spare the budget */
        tw_bout_copy_pause(copy);
    }
    tw_show_series(ctx, &(TwSeriesDef){&BOUT, try, tw_bout_rounds_to_win(bout), bout->rounds,
                                       .must_reach = true, .by_hand = by_hand, .keeps_seats = true,
                                       .counts = true, .title = tw_format("%s", bout->name),
                                       .story = tw_format("%s", bout->name)});
}
