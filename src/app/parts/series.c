#include "app/parts/series.h"

#include <stdlib.h>
#include <string.h>

#include "view/card_view.h"

TwBattlePlayer *tw_round_create(TwContext *ctx, TwBattleDef def, const TwTeams *teams) {
    TwTeams painted = *teams;
    for (uint32_t tank = 0; tank < teams->tanks; tank++) {
        const TwGarageTank *kept =
            tw_garage_find(ctx->garage, teams->entries[tank].crew, teams->names[tank]);
        if (kept) {
            painted.paints[tank] =
                (TwPaint){tw_ink_of(kept->card.hull), tw_ink_of(kept->card.turret)};
        }
    }
    return tw_battle_player_create(def, &painted, ctx->error);
}

/* It raises an alarm for NULL. */
static bool take_round(TwContext *ctx, TwSeries *series, TwBattlePlayer *round) {
    if (round) {
        tw_battle_player_destroy(series->player);
        series->player = round;
        series->counted = tw_battle_player_is_replay(round);
        round->skips_lulls = round->battle && !series->def.plays_lulls;
    }
    return tw_alarm_unless(ctx, round != NULL);
}

static TwSeries *create(const TwSeriesDef *def) {
    TwSeries *series = tw_alloc(1, sizeof *series);
    series->def = *def;
    series->def.first_to = def->first_to ? def->first_to : 1;
    return series;
}

static bool show(TwContext *ctx, TwSeries *series, TwBattlePlayer *first) {
    if (!take_round(ctx, series, first)) {
        tw_series_destroy(series);
        return false;
    }
    tw_series_destroy(ctx->destination.series);
    ctx->destination = (TwDestination){"battle", .returns = true, .series = series};
    return true;
}

bool tw_show_series(TwContext *ctx, const TwSeriesDef *def) {
    TwSeries *series = create(def);
    return show(ctx, series, def->kind->make_round(ctx, series));
}

static TwBattlePlayer *same_again(TwContext *ctx, const TwSeries *series) {
    (void)ctx;
    return tw_battle_player_again(series->player, true);
}

static const TwSeriesKind SINGLE = {.make_round = same_again};

bool tw_show_battle(TwContext *ctx, TwBattleDef def, const TwTeams *teams, bool by_hand) {
    return show(ctx, create(&(TwSeriesDef){&SINGLE, .rounds = 1, .by_hand = by_hand}),
                tw_round_create(ctx, def, teams));
}

bool tw_show_replay(TwContext *ctx, const char *path) {
    return show(ctx, create(&(TwSeriesDef){&SINGLE, .rounds = 1}),
                tw_battle_player_load(path, ctx->error));
}

static void rate_player(TwContext *ctx, const TwBattlePlayer *player, TwRound *round) {
    const TwTeams *teams = &player->teams;
    const uint32_t winner = round->outcome.winner;
    if (teams->foe_rating == 0 || teams->tanks != 2 || teams->second || player->helped) {
        return;
    }
    tw_recall_rating(ctx);
    const TwPlayerRating before = ctx->rating;
    ctx->rating = tw_rating_after(before, teams->foe_rating,
                                  winner == TW_NOBODY                ? TW_DUEL_DRAWN
                                  : winner == teams->entries[0].team ? TW_DUEL_WON
                                                                     : TW_DUEL_LOST);
    tw_rating_save(before, ctx->rating, &ctx->session->folders.saving,
                   tw_state_path(ctx, TW_RATING_FILE).text);
    round->rating_before = before.points;
    round->rating_after = ctx->rating.points;
}

bool tw_series_count(TwContext *ctx, TwSeries *series) {
    const TwBattlePlayer *player = series->player;
    if (series->counted || !player->records) {
        return false;
    }
    TwRound round = {tw_replay_outcome(player->cursor.replay), player->teams.tanks,
                     .records =
                         tw_duplicate(player->records, player->teams.tanks, sizeof(TwRecord))};
    rate_player(ctx, player, &round);
    series->rounds = tw_grow(series->rounds, &series->capacity, series->played + 1, sizeof round);
    series->rounds[series->played++] = round;
    series->counted = true;
    if (round.outcome.winner != TW_NOBODY) {
        series->wins[round.outcome.winner]++;
    }
    if (series->def.kind->round_ended) {
        series->def.kind->round_ended(ctx, series);
    }
    return true;
}

bool tw_series_go_on(TwContext *ctx, TwSeries *series) {
    return take_round(ctx, series, series->def.kind->make_round(ctx, series));
}

static void forget_rounds(TwSeries *series) {
    while (series->played > 0) {
        free(series->rounds[--series->played].records);
    }
    memset(series->wins, 0, sizeof series->wins);
}

bool tw_series_begin_again(TwContext *ctx, TwSeries *series) {
    const TwSeries fresh = {series->def, .player = series->player};
    if (!take_round(ctx, series, series->def.kind->make_round(ctx, &fresh))) {
        return false;
    }
    forget_rounds(series);
    return true;
}

/* The team with the most wins, but for that one. */
static uint32_t best_but(const TwSeries *series, uint32_t left_out) {
    uint32_t best = left_out == 0;
    for (uint32_t team = 0; team < TW_MAX_TANKS; team++) {
        best = team != left_out && series->wins[team] > series->wins[best] ? team : best;
    }
    return best;
}

bool tw_series_is_over(const TwSeries *series) {
    const TwSeriesDef *def = &series->def;
    if (def->must_reach) {
        return series->wins[0] >= def->first_to ||
               series->wins[0] + def->rounds - series->played < def->first_to;
    }
    return tw_battle_player_is_replay(series->player) ||
           series->wins[best_but(series, TW_NOBODY)] >= def->first_to ||
           (def->rounds > 0 && series->played == def->rounds);
}

uint32_t tw_series_winner(const TwSeries *series) {
    if (series->def.must_reach) {
        return series->wins[0] >= series->def.first_to ? 0 : best_but(series, 0);
    }
    const uint32_t best = best_but(series, TW_NOBODY);
    return series->wins[best] > series->wins[best_but(series, best)] ? best : TW_NOBODY;
}

TwFormatted tw_series_draws(const TwSeries *series) {
    uint32_t draws = 0;
    for (uint32_t round = 0; round < series->played; round++) {
        draws += series->rounds[round].outcome.winner == TW_NOBODY;
    }
    return draws > 0 ? tw_format(", %u drawn", draws) : (TwFormatted){""};
}

TwFormatted tw_series_score(const TwSeries *series) {
    return tw_format("%u – %u%s", series->wins[0], series->wins[best_but(series, 0)],
                     tw_series_draws(series).text);
}

TwFormatted tw_series_goal(const TwSeries *series) {
    return series->def.must_reach
               ? tw_format("win %u of %u", series->def.first_to, series->def.rounds)
               : tw_format("first to %u", series->def.first_to);
}

static void word_round(const TwSeries *series, TwShownResult *result) {
    const uint32_t winner = series->rounds[series->played - 1].outcome.winner;
    const uint32_t stake = tw_battle_stake(series->player);
    result->headline =
        winner == TW_NOBODY ? tw_format("Round %u is drawn", series->played)
        : stake == TW_NOBODY
            ? tw_format("Round %u to %s", series->played,
                        tw_battle_side_name(series->player, winner).text)
            : tw_format("Round %u %s", series->played, stake == winner ? "won" : "lost");
    const TwFormatted fate = result->why;
    result->why = tw_format("%s\nThe score is %s.", fate.text, tw_series_score(series).text);
}

static void word_match(const TwSeries *series, TwShownResult *result) {
    const uint32_t winner = tw_series_winner(series);
    const TwFormatted fate = result->why;
    tw_word_winner(result, series->player, winner);
    if (winner != TW_NOBODY && series->player->teams.second &&
        tw_battle_stake(series->player) == TW_NOBODY) {
        result->headline =
            tw_format("%s wins the match", tw_battle_side_name(series->player, winner).text);
    }
    result->why = tw_format("The match ends %s. %s", tw_series_score(series).text, fate.text);
    result->figures = tw_format("%u round%s", series->played, series->played == 1 ? "" : "s");
}

static void word_rating(const TwRound *round, TwShownResult *result) {
    const uint32_t before = round->rating_before;
    const uint32_t after = round->rating_after;
    const TwFormatted fate = result->why;
    result->why = after == before ? tw_format("%s\nYour rating stays at %u.", fate.text, after)
                                  : tw_format("%s\nYour rating %s from %u to %u.", fate.text,
                                              after > before ? "rises" : "falls", before, after);
}

TwSeriesWords tw_series_words(const TwContext *ctx, const TwSeries *series) {
    TwSeriesWords words = {.result = tw_shown_result(series->player)};
    if (!words.result.kind || !series->counted) {
        return (TwSeriesWords){0};
    }
    if (!tw_series_is_over(series)) {
        word_round(series, &words.result);
        return words;
    }
    if (tw_series_has_rounds(series)) {
        word_match(series, &words.result);
    }
    if (series->played > 0 && series->rounds[series->played - 1].rating_after) {
        word_rating(&series->rounds[series->played - 1], &words.result);
    }
    words.buttons[0] = (TwButton){"rematch", series->player->battle ? "Rematch" : "Play again",
                                  .emphasis = TW_BUTTON_MAIN};
    words.buttons[1] = (TwButton){"back", .label = "Back"};
    if (series->player->teams.second && !tw_ui_by_finger(ctx->ui)) { /* Return fires */
        words.buttons[0].label = "Rematch (R)";
        words.buttons[1].label = "Back (Esc)";
    }
    if (series->def.kind->word) {
        series->def.kind->word(ctx, series, &words);
    }
    return words;
}

void tw_series_destroy(TwSeries *series) {
    if (series) {
        if (series->def.kind->release) {
            series->def.kind->release(series->def.data);
        }
        forget_rounds(series);
        tw_battle_player_destroy(series->player);
        free(series->rounds);
        free(series);
    }
}
