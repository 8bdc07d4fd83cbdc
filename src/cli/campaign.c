#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "campaign/bout_file.h"
#include "campaign/bout_link.h"
#include "campaign/diagnosis.h"
#include "cli/json.h"
#include "cli/options.h"
#include "store/crew_file.h"

enum {
    MATCHES,
    HOLD_FIRE,
};

static const TwOption OPTIONS[] = {
    [MATCHES] = {"matches", TW_OPTION_WHOLE, "N",
                 "times that each bout is played, with all its rounds", .fallback = "10", .min = 1,
                 .max = 100000},
    [HOLD_FIRE] = {"hold-fire", TW_OPTION_FLAG,
                   .help = "a person takes the crew's tank, stands still and holds fire"},
};

typedef struct Played {
    TwBout *bout;
    TwBoutTotals totals;
    TwReasons reasons; /* if it lost most matches */
} Played;

static void print_json(const TwArguments *arguments, const Played *all, size_t count) {
    TwJson json = tw_json_begin();
    tw_json_text(&json, "crew", arguments->operands.items[0]);
    tw_json_whole(&json, "matches", arguments->options[MATCHES].whole);
    tw_json_whole(&json, "seed", arguments->seed);
    tw_json_list(&json, "bouts");
    for (const Played *each = all; each < all + count; each++) {
        tw_json_object(&json, NULL);
        tw_json_text(&json, "name", each->bout->name);
        tw_json_whole(&json, "wins", each->totals.matches_won);
        tw_json_text(&json, "id", each->bout->id);
        tw_json_whole(&json, "rounds", each->totals.rounds);
        tw_json_whole(&json, "rounds_won", each->totals.rounds_won);
        tw_json_whole(&json, "rounds_drawn", each->totals.rounds_drawn);
        tw_json_whole(&json, "budget", each->bout->budget);
        tw_json_list(&json, "reasons");
        for (uint32_t i = 0; i < each->reasons.count; i++) {
            tw_json_text(&json, NULL, each->reasons.items[i].text);
        }
        tw_json_end(&json);
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_end(&json);
}

static void print_table(const TwArguments *arguments, const Played *all, size_t count) {
    (void)arguments;
    printf("%14s %12s   %s\n", "matches won", "% of rounds", "bout");
    for (const Played *each = all; each < all + count; each++) {
        const TwBoutTotals *totals = &each->totals;
        printf("%14s %12.1f   %s\n",
               tw_format("%u of %u", totals->matches_won, totals->matches).text,
               100.0 * totals->rounds_won / totals->rounds, each->bout->name);
        if (each->reasons.count > 0) {
            printf("%32s%s\n", "", each->reasons.items[0].text);
        }
    }
}

static void play(const TwArguments *arguments, const TwCrew *crew, Played *played) {
    const TwBoutMatch first = {arguments->seed, 0};
    const uint32_t matches = (uint32_t)arguments->options[MATCHES].whole;
    if (arguments->options[HOLD_FIRE].given) {
        played->totals = tw_bout_hold_fire(played->bout, crew->build.parts, first, matches);
    } else { /* nothing interrupts this engine */
        tw_bout_play(played->bout, tw_crew_ref(crew), first, matches, arguments->started,
                     &played->totals);
        if (2 * played->totals.matches_won < matches) {
            played->reasons = tw_bout_reasons(played->bout, crew->build, &played->totals);
        }
    }
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwWords *operands = &arguments->operands;
    TwCrew crew;
    if (!tw_crew_load_any(&crew, operands->items[0], error)) {
        return TW_EXIT_FAILED;
    }
    if (tw_build_is_custom(crew.build)) {
        return tw_exit_of(tw_fail_at(error, operands->items[0], 0,
                                     "a custom tank cannot enter a bout; give it a hull and a gun "
                                     "with their own numbers"));
    }
    const size_t count = operands->count > 1 ? operands->count - 1 : TW_BUILTIN_BOUTS.count;
    Played *all = tw_alloc(count, sizeof *all);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        all[i].bout =
            operands->count > 1 ? tw_bout_open(operands->items[i + 1], error) : tw_bout_builtin(i);
        ok = all[i].bout != NULL;
    }
    for (size_t i = 0; ok && i < count; i++) {
        play(arguments, &crew, &all[i]);
    }
    if (ok) {
        (arguments->json ? print_json : print_table)(arguments, all, count);
    }
    for (size_t i = 0; i < count; i++) {
        free(all[i].bout);
    }
    free(all);
    return tw_exit_of(ok);
}

const TwCommand TW_COMMAND_CAMPAIGN = {
    .name = "campaign",
    .usage = "CREW [BOUT...] [--matches N]",
    .summary = "Send a crew into the bouts of the campaign, and count the wins.",
    .details =
        "A CREW is as for 'tankwars battle'. A BOUT is the number or the name of one of the\n"
        "campaign, a bout's file or link, challenge-N, or daily for today's challenge.\n"
        "With none, the whole campaign is played.\n"
        "'tankwars train --bout BOUT' breeds for one.",
    .example = "tankwars campaign ace+heavy+long --matches 20",
    .min_operands = 1,
    .max_operands = 256,
    .shared = TW_TAKES_SEED | TW_TAKES_ENGINE | TW_TAKES_JSON,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
