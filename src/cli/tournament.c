#include <stdio.h>

#include "base/memory.h"

#include "battle/tournament.h"
#include "cli/json.h"
#include "cli/options.h"

enum {
    TEAM_SIZE,
    MATCHES,
};

static const TwOption OPTIONS[] = {
    [TEAM_SIZE] = {"team-size", TW_OPTION_WHOLE, "N", "tanks on each side", .fallback = "1",
                   .min = 1, .max = TW_MAX_TANKS / 2},
    [MATCHES] = {"matches", TW_OPTION_WHOLE, "N", "battles of each pair, with sides alternating",
                 .fallback = "100", .min = 1, .max = TW_MAX_MATCHES},
};

static void bracket_json(TwJson *json, const TwArguments *arguments,
                         const TwTournament *tournament) {
    tw_json_list(json, "bracket");
    for (uint32_t i = 0; i <= tw_final(tournament); i++) {
        const TwTie *tie = &tournament->ties[i];
        tw_json_object(json, NULL);
        tw_json_whole(json, "round", tw_round_of(tournament, i) + 1);
        tw_json_list(json, "sides");
        for (uint32_t side = 0; side < (tw_is_bye(tie) ? 1 : 2); side++) {
            tw_json_object(json, NULL);
            tw_json_text(json, "name", arguments->operands.items[tw_tie_crew(tournament, i, side)]);
            tw_json_whole(json, "seed", tie->seeds[side] + 1);
            tw_json_whole(json, "won", tie->wins[side]);
            tw_json_end(json);
        }
        tw_json_end(json);
        tw_json_whole(json, "battles", tie->battles);
        tw_json_text(json, "winner", arguments->operands.items[tw_tie_winner(tournament, i)]);
        tw_json_end(json);
    }
    tw_json_end(json);
    tw_json_text(json, "champion",
                 arguments->operands.items[tw_tie_winner(tournament, tw_final(tournament))]);
}

static void print_json(const TwArguments *arguments, const TwContest *contest,
                       const TwTournament *tournament, const TwRating *ratings) {
    const TwWinTable *table = &tournament->table;
    TwJson json = tw_json_begin();
    tw_json_list(&json, "crews");
    for (uint32_t crew = 0; crew < table->count; crew++) {
        tw_json_object(&json, NULL);
        tw_json_text(&json, "name", arguments->operands.items[crew]);
        tw_json_number(&json, "rating", ratings[crew].value);
        tw_json_number(&json, "low", ratings[crew].low);
        tw_json_number(&json, "high", ratings[crew].high);
        tw_json_list(&json, "wins");
        for (uint32_t other = 0; other < table->count; other++) {
            tw_json_whole(&json, NULL, table->wins[crew][other]);
        }
        tw_json_end(&json);
        const TwWinTotals totals = tw_win_totals(table, crew);
        tw_json_number(&json, "points", totals.points);
        tw_json_whole(&json, "won", totals.won);
        tw_json_whole(&json, "drawn", totals.drawn);
        tw_json_whole(&json, "lost", totals.lost);
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_whole(&json, "matches", table->matches);
    tw_json_whole(&json, "team_size", contest->team_size);
    tw_json_text(&json, "arena", contest->arena->name);
    tw_json_text(&json, "zone", TW_ZONE_NAMES[contest->battle.zone]);
    tw_json_whole(&json, "seed", contest->seed);
    bracket_json(&json, arguments, tournament);
    tw_json_end(&json);
}

static void print_bracket(const TwArguments *arguments, const TwTournament *tournament) {
    const int width = tw_operands_width(arguments, 4);
    printf("\nThe knockout is seeded from the table.\n" TW_TIE_RULE "\n");
    for (uint32_t i = 0; i <= tw_final(tournament); i++) {
        const TwTie *tie = &tournament->ties[i];
        const uint32_t round = tw_round_of(tournament, i);
        const uint32_t loser = 1 - tie->through;
        if (i == tw_first_tie(tournament, round)) {
            printf("\n%s\n", tw_round_name(tournament, round));
        }
        printf("%2u %-*s ", tie->seeds[tie->through] + 1, width,
               arguments->operands.items[tw_tie_winner(tournament, i)]);
        if (tw_is_bye(tie)) {
            printf("bye\n");
        } else {
            printf("%u-%u %2u %s%s\n", tie->wins[tie->through], tie->wins[loser],
                   tie->seeds[loser] + 1,
                   arguments->operands.items[tw_tie_crew(tournament, i, loser)],
                   tie->wins[0] == tie->wins[1] ? " (level)" : "");
        }
    }
    printf("\nChampion: %s\n",
           arguments->operands.items[tw_tie_winner(tournament, tw_final(tournament))]);
}

static void print_table(const TwArguments *arguments, const TwContest *contest,
                        const TwTournament *tournament, const TwRating *ratings) {
    const TwWinTable *table = &tournament->table;
    const uint32_t *order = tournament->ranking;
    const int width = tw_operands_width(arguments, 4);
    printf("%u battle%s a pair in %s%s. " TW_TABLE_RULE "\n"
           "The numbered columns have that row's wins against each other crew.\n\n",
           table->matches, table->matches == 1 ? "" : "s", contest->arena->name,
           tw_with_zone(contest->battle.zone));
    printf("   %-*s %6s %14s %8s %6s %6s %6s ", width, "", "rating", "95% interval", "points",
           "won", "drawn", "lost");
    for (uint32_t rank = 0; rank < table->count; rank++) {
        printf(" %5u", rank + 1);
    }
    for (uint32_t rank = 0; rank < table->count; rank++) {
        const uint32_t crew = order[rank];
        printf("\n%2u %-*s %6.0f %6.0f to %4.0f ", rank + 1, width, arguments->operands.items[crew],
               ratings[crew].value, ratings[crew].low, ratings[crew].high);
        const TwWinTotals totals = tw_win_totals(table, crew);
        printf("%8.1f %6u %6u %6u ", totals.points, totals.won, totals.drawn, totals.lost);
        for (uint32_t column = 0; column < table->count; column++) {
            if (column == rank) {
                printf(" %5s", "-");
            } else {
                printf(" %5u", table->wins[crew][order[column]]);
            }
        }
    }
    printf("\n");
    print_bracket(arguments, tournament);
}

static bool play(const TwArguments *arguments, const TwContest *contest, TwError *error) {
    for (size_t i = 0; i < arguments->operands.count; i++) {
        if (!tw_build_check_rated(contest->crews[i].build, error)) {
            return tw_fail_in(error, arguments->operands.items[i]);
        }
    }
    TwTournament tournament;
    tw_tournament_begin(&tournament, contest->crews, arguments->operands.items,
                        (uint32_t)arguments->operands.count);
    /* Nothing interrupts this engine. */
    tw_tournament_hold(&tournament, contest, arguments->started);
    TwRating ratings[TW_MAX_RATED];
    tw_rate(&tournament.table, ratings);
    (arguments->json ? print_json : print_table)(arguments, contest, &tournament, ratings);
    return true;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwContest pair = {.crew_count = 2,
                            .team_size = (uint32_t)arguments->options[TEAM_SIZE].whole,
                            .matches = (uint32_t)arguments->options[MATCHES].whole};
    return tw_arguments_contest(arguments, pair, play, error);
}

const TwCommand TW_COMMAND_TOURNAMENT = {
    .name = "tournament",
    .usage = "CREW CREW... [--team-size N] [--matches N]",
    .summary = "Let all crews battle all others, rate them, and play a knockout.",
    .details =
        "A lead of 400 points is odds of ten to one; a draw is half a win.\n" TW_BATTLE_CREW_HELP,
    .example = "tankwars tournament champion veteran reflex scorpion essay",
    .min_operands = 2,
    .max_operands = TW_MAX_RATED,
    .shared = TW_TAKES_SIMULATION | TW_TAKES_JSON,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
