#include <stdio.h>

#include "base/memory.h"
#include "cli/json.h"
#include "cli/options.h"
#include "store/replay_file.h"
#include "store/text.h"

enum {
    TEAM_SIZE,
    MATCHES,
    FREE_FOR_ALL,
    SAME_SIDES,
    REPLAY,
};

static const TwOption OPTIONS[] = {
    [TEAM_SIZE] = {"team-size", TW_OPTION_WHOLE, "N", "tanks that each crew has", .fallback = "1",
                   .min = 1, .max = TW_MAX_TANKS},
    [MATCHES] = {"matches", TW_OPTION_WHOLE, "N", "battles, with sides alternating",
                 .fallback = "200", .min = 1, .max = TW_MAX_MATCHES},
    [FREE_FOR_ALL] = {"free-for-all", TW_OPTION_FLAG, .help = "every tank is a team of its own"},
    [SAME_SIDES] = {"same-sides", TW_OPTION_FLAG, .help = "do not alternate the start zones"},
    [REPLAY] = {"replay", TW_OPTION_TEXT, "FILE", .help = "save the first battle as a replay"},
};

static void print_json(const TwArguments *arguments, const TwContest *contest,
                       const TwContestResult *result) {
    static const char *const KEYS[] = {"wins", "shots", "hits", "kills"};
    TwJson json = tw_json_begin();
    tw_json_list(&json, "crews");
    for (uint32_t crew = 0; crew < contest->crew_count; crew++) {
        tw_json_text(&json, NULL, arguments->operands.items[crew]);
    }
    tw_json_end(&json);
    for (size_t key = 0; key < TW_COUNT(KEYS); key++) {
        tw_json_list(&json, KEYS[key]);
        for (uint32_t crew = 0; crew < contest->crew_count; crew++) {
            const TwStanding *each = &result->standings[crew];
            tw_json_whole(&json, NULL,
                          (uint64_t[]){each->wins, each->shots, each->hits, each->kills}[key]);
        }
        tw_json_end(&json);
    }
    for (size_t key = 0; key < 2; key++) {
        tw_json_list(&json, key == 0 ? "hit_range" : "banked");
        for (uint32_t crew = 0; crew < contest->crew_count; crew++) {
            const TwHitTotals landed = result->standings[crew].landed;
            tw_json_number(&json, NULL, key == 0 ? tw_hit_range(landed) : tw_banked_share(landed));
        }
        tw_json_end(&json);
    }
    tw_json_whole(&json, "draws", result->draws);
    tw_json_whole(&json, "by_destruction", result->by_destruction);
    tw_json_number(&json, "mean_steps", (double)result->steps / contest->matches);
    tw_json_whole(&json, "matches", contest->matches);
    tw_json_whole(&json, "team_size", contest->team_size);
    tw_json_text(&json, "arena", contest->arena->name);
    tw_json_text(&json, "zone", TW_ZONE_NAMES[contest->battle.zone]);
    tw_json_whole(&json, "seed", contest->seed);
    tw_json_end(&json);
}

static void print_table(const TwArguments *arguments, const TwContest *contest,
                        const TwContestResult *result) {
    const int width = tw_operands_width(arguments, 5);
    const double matches = contest->matches;
    printf("%u battle%s in %s%s, %u tank%s a crew\n\n", contest->matches, matches == 1 ? "" : "s",
           contest->arena->name, tw_with_zone(contest->battle.zone), contest->team_size,
           contest->team_size == 1 ? "" : "s");
    printf("%-*s %7s %7s %14s %12s\n", width, "", "wins", "%", "hits a battle", "% of shots");
    for (uint32_t crew = 0; crew < contest->crew_count; crew++) {
        const TwStanding *each = &result->standings[crew];
        printf("%-*s %7u %7.1f %14.1f %12.1f\n", width, arguments->operands.items[crew], each->wins,
               100 * each->wins / matches, (double)each->hits / matches,
               each->shots > 0 ? 100 * (double)each->hits / (double)each->shots : 0.0);
    }
    printf("%-*s %7u %7.1f\n\n", width, "draws", result->draws, 100 * result->draws / matches);
    printf("%u ended by destruction. A battle took %.0f steps on average.\n",
           result->by_destruction, (double)result->steps / matches);
}

static bool play(const TwArguments *arguments, const TwContest *contest, TwError *error) {
    const char *path = arguments->options[REPLAY].text;
    if (path) {
        char names[TW_MAX_TANKS][TW_NAME_MAX] = {""};
        for (uint32_t crew = 0; crew < contest->crew_count; crew++) {
            tw_text_copy(names[crew], TW_NAME_MAX,
                         tw_path_label(arguments->operands.items[crew]).text);
        }
        TwReplay *replay = tw_contest_replay(contest, 0, names, NULL, NULL, error);
        const bool saved = replay && tw_replay_save(replay, path, error);
        tw_replay_destroy(replay);
        if (!saved) {
            return false;
        }
    }
    TwContestResult result;
    tw_contest_play(contest, arguments->started, &result); /* nothing interrupts this engine */
    (arguments->json ? print_json : print_table)(arguments, contest, &result);
    return true;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    if (options[REPLAY].text && !tw_arguments_may_write(arguments, options[REPLAY].text, error)) {
        return TW_EXIT_FAILED;
    }
    const TwContest contest = {.crew_count = (uint32_t)arguments->operands.count,
                               .team_size = (uint32_t)options[TEAM_SIZE].whole,
                               .free_for_all = options[FREE_FOR_ALL].given,
                               .same_sides = options[SAME_SIDES].given,
                               .matches = (uint32_t)options[MATCHES].whole};
    return tw_arguments_contest(arguments, contest, play, error);
}

const TwCommand TW_COMMAND_BATTLE = {
    .name = "battle",
    .usage = "CREW CREW... [--team-size N] [--matches N]",
    .summary = "Let crews fight to the finish, and count the wins.",
    .details = TW_BATTLE_CREW_HELP,
    .example = "tankwars battle champion veteran --team-size 5 --arena bunkers",
    .min_operands = 2,
    .max_operands = TW_MAX_TANKS,
    .shared = TW_TAKES_SIMULATION | TW_TAKES_JSON | TW_TAKES_FORCE,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
