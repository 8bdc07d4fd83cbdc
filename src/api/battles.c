#include <stdlib.h>

#include "api/arguments.h"
#include "api/fight_plan.h"
#include "api/interrupt.h"
#include "base/format.h"
#include "base/memory.h"
#include "battle/tank_views.h"
#include "battle/tournament.h"
#include "store/crew_file.h"
#include "store/replay_file.h"

_Static_assert((int)TW_MAX_FIGHT_TANKS == (int)TW_MAX_TANKS &&
                   (int)TW_MAX_BATTLES_PLAYED == (int)TW_MAX_MATCHES,
               "fight.h states the limits");

typedef struct Results {
    TwBattleResult *battles;
    TwTankResult *tanks;
} Results;

static void note_match(void *context, const TwContest *contest, uint32_t match, TwOutcome outcome,
                       const TwRecord *records) {
    const Results *results = context;
    const size_t tanks = (size_t)contest->crew_count * contest->team_size;
    results->battles[match] = (TwBattleResult){
        outcome.winner == TW_NOBODY ? -1 : (int32_t)outcome.winner, outcome.steps, outcome.ending};
    for (size_t tank = 0; results->tanks && tank < tanks; tank++) {
        results->tanks[match * tanks + tank] = tw_result_of_record(&records[tank]);
    }
}

static bool check_kind(const TwFightPlan *plan, TwError *error) {
    return plan->is_battle || tw_fail(error, "kind must be TW_FIGHT_BATTLE");
}

/* A contest of so many matches, with all that it points to but the crews. */
typedef struct Matches {
    TwFightPlan plan;
    TwArena *generated;
    TwContest contest;
    TwEngine *engine;
} Matches;

static bool begin_matches(Matches *matches, const TwFightDef *def, uint32_t count, uint32_t threads,
                          TwError *error) {
    bool ok = tw_fight_plan(&matches->plan, def, error) && check_kind(&matches->plan, error) &&
              tw_check_count("the number of battles", count, 1, TW_MAX_MATCHES, error);
    if (!ok) {
        return false;
    }
    TwContest *contest = &matches->contest;
    *contest = tw_fight_plan_contest(&matches->plan, def->seed);
    contest->matches = count;
    contest->first_match = def->number;
    matches->generated = NULL;
    if (def->generated_arenas > 0) {
        contest->arena = matches->generated = tw_alloc(def->generated_arenas, sizeof(TwArena));
        contest->more_arenas = def->generated_arenas - 1;
    }
    for (uint32_t i = 0; ok && i < def->generated_arenas; i++) {
        ok = tw_fight_plan_generate(&matches->plan, def->seed, i, &matches->generated[i], error);
    }
    matches->engine = ok ? tw_engine_of_threads(threads, error) : NULL;
    if (!matches->engine) {
        free(matches->generated);
    }
    return matches->engine != NULL;
}

static bool end_matches(Matches *matches, bool done, TwError *error) {
    free(matches->generated);
    return tw_engine_finish(matches->engine, done, error);
}

bool tw_fight_play_battles(const TwFightDef *def, uint32_t count, uint32_t threads,
                           TwBattleResult *results, TwTankResult *tanks, TwError *error) {
    error = TW_OR_SPARE(error);
    Matches matches;
    return TW_GIVEN(results, error) && begin_matches(&matches, def, count, threads, error) &&
           end_matches(&matches,
                       tw_contest_report(&matches.contest, matches.engine, note_match,
                                         &(Results){results, tanks}),
                       error);
}

bool tw_fight_record_battle(const TwFightDef *def, const char *path, bool replace,
                            TwBattleResult *result, TwTankResult *tanks, TwError *error) {
    error = TW_OR_SPARE(error);
    TwFightPlan plan;
    if (!TW_GIVEN(result, error) || !tw_check_replay_path(path, replace, error) ||
        !tw_fight_plan_one(&plan, def, error) || !check_kind(&plan, error)) {
        return false;
    }
    char names[TW_MAX_TANKS][TW_NAME_MAX];
    for (uint32_t i = 0; i < plan.crew_count; i++) {
        tw_name_in_replay(names[i], def->crews[i], i);
    }
    const TwContest contest = tw_fight_plan_contest(&plan, def->seed);
    TwReplay *replay = tw_contest_replay(&contest, def->number, names, note_match,
                                         &(Results){result, tanks}, error);
    const bool saved = replay && tw_replay_save(replay, path, error);
    tw_replay_destroy(replay);
    return saved;
}

static bool enter_crews(const TwFightDef *def, TwCrewRef *crews, const char **names,
                        TwError *error) {
    bool ok = TW_GIVEN(def, error) && TW_GIVEN(def->crews, error) &&
              tw_check_count("crew_count", def->crew_count, 2, TW_MAX_RATED, error) &&
              tw_check_settings(def->settings, def->setting_count, error);
    for (size_t i = 0; ok && i < def->crew_count; i++) {
        if (!def->crews[i]) {
            return tw_fail(error, "crews[%zu] is NULL", i);
        }
        crews[i] = tw_crew_under(def->crews[i], def->settings, def->setting_count);
        names[i] = def->crews[i]->name;
        ok = tw_build_check_rated(crews[i].build, error) ||
             tw_fail_in(error, tw_format("crews[%zu]", i).text);
    }
    return ok;
}

static void read_table(const TwTournament *tournament, TwPlacing *placings, uint32_t *wins) {
    const TwWinTable *table = &tournament->table;
    TwRating ratings[TW_MAX_RATED];
    tw_rate(table, ratings);
    for (uint32_t place = 0; place < table->count; place++) {
        const uint32_t crew = tournament->ranking[place];
        const TwWinTotals totals = tw_win_totals(table, crew);
        placings[crew] = (TwPlacing){place,
                                     totals.won,
                                     totals.drawn,
                                     totals.lost,
                                     ratings[crew].value,
                                     crew == tw_tie_winner(tournament, tw_final(tournament))};
        for (uint32_t other = 0; wins && other < table->count; other++) {
            wins[crew * table->count + other] = table->wins[crew][other];
        }
    }
}

bool tw_fight_play_tournament(const TwFightDef *def, uint32_t matches, uint32_t threads,
                              TwPlacing *placings, uint32_t *wins, TwError *error) {
    error = TW_OR_SPARE(error);
    TwCrewRef crews[TW_MAX_RATED];
    const char *names[TW_MAX_RATED];
    if (!TW_GIVEN(placings, error) || !enter_crews(def, crews, names, error)) {
        return false;
    }
    TwFightDef pair = *def;
    pair.crew_count = 2;
    Matches all;
    if (!begin_matches(&all, &pair, matches, threads, error)) {
        return false;
    }
    all.contest.crews = crews;
    TwTournament tournament;
    tw_tournament_begin(&tournament, crews, names, (uint32_t)def->crew_count);
    const bool done = tw_tournament_hold(&tournament, &all.contest, all.engine);
    if (done) {
        read_table(&tournament, placings, wins);
    }
    return end_matches(&all, done, error);
}
