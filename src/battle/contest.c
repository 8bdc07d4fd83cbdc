#include "battle/contest.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum {
    MATCHES_AT_ONCE = 4096
};

bool tw_contest_check(const TwContest *contest, TwError *error) {
    if ((uint64_t)contest->crew_count * contest->team_size > TW_MAX_TANKS) {
        return tw_fail(error, "%u crews of %u tanks each are over the limit of %d tanks",
                       contest->crew_count, contest->team_size, TW_MAX_TANKS);
    }
    return contest->crew_count <= TW_MAX_TEAMS || contest->team_size == 1 ||
           contest->free_for_all ||
           tw_fail(error, "%u teams are over the limit of %d; only a free-for-all can have more",
                   contest->crew_count, TW_MAX_TEAMS);
}

TwBattleDef tw_contest_battle(const TwContest *contest, uint32_t match, TwEntry *entries) {
    const uint32_t tanks = contest->crew_count * contest->team_size;
    for (uint32_t tank = 0; tank < tanks; tank++) {
        const uint32_t crew = tank / contest->team_size;
        entries[tank] = (TwEntry){contest->free_for_all ? tank : crew, contest->crews[crew]};
    }
    return (TwBattleDef){.arena = contest->arena + match % (1 + contest->more_arenas),
                         .rules = contest->rules,
                         .battle = contest->battle,
                         .tanks = tanks,
                         .entries = entries,
                         .key = tw_random_key(contest->seed, TW_FOR_BATTLE, 0, match),
                         .side = contest->same_sides ? 0 : match};
}

uint32_t tw_contest_winner(const TwContest *contest, TwOutcome outcome) {
    return outcome.winner == TW_NOBODY || !contest->free_for_all
               ? outcome.winner
               : outcome.winner / contest->team_size;
}

static void add_match(void *context, const TwContest *contest, uint32_t match, TwOutcome outcome,
                      const TwRecord *records) {
    (void)match;
    TwContestResult *result = context;
    assert(records);
    if (outcome.winner == TW_NOBODY) {
        result->draws++;
    } else {
        result->standings[tw_contest_winner(contest, outcome)].wins++;
    }
    result->by_destruction += outcome.ending == TW_ENDING_DESTRUCTION;
    result->steps += outcome.steps;
    for (uint32_t tank = 0; tank < contest->crew_count * contest->team_size; tank++) {
        TwStanding *standing = &result->standings[tank / contest->team_size];
        standing->shots += records[tank].shots;
        standing->hits += records[tank].hits_dealt;
        standing->kills += records[tank].kills;
        tw_hits_add(&standing->landed, records[tank].hits);
    }
}

bool tw_contests_report(const TwContest *contests, size_t count, TwEngine *engine, bool recorded,
                        TwMatchReport *report, void *context) {
    const size_t tanks = (size_t)contests->crew_count * contests->team_size;
    const uint32_t matches = contests->matches;
    const uint64_t total = (uint64_t)count * matches;
    TwEntry *entries = tw_alloc(count * tanks, sizeof *entries);
    TwBattleDef *battles = tw_alloc(MATCHES_AT_ONCE, sizeof *battles);
    TwOutcome *outcomes = tw_alloc(MATCHES_AT_ONCE, sizeof *outcomes);
    TwRecord *records = recorded ? tw_alloc(MATCHES_AT_ONCE * tanks, sizeof *records) : NULL;
    bool done = true;
    for (uint64_t first = 0; done && first < total; first += MATCHES_AT_ONCE) {
        const uint32_t some =
            total - first < MATCHES_AT_ONCE ? (uint32_t)(total - first) : MATCHES_AT_ONCE;
        for (uint32_t i = 0; i < some; i++) {
            const size_t which = (size_t)((first + i) / matches);
            battles[i] = tw_contest_battle(
                &contests[which], contests[which].first_match + (uint32_t)((first + i) % matches),
                entries + which * tanks);
        }
        done = tw_battles_play(engine, battles, some, outcomes, records);
        for (uint32_t i = 0; done && i < some; i++) {
            report(context, &contests[(first + i) / matches], (uint32_t)((first + i) % matches),
                   outcomes[i], records ? records + i * tanks : NULL);
        }
    }
    free(entries);
    free(battles);
    free(outcomes);
    free(records);
    return done;
}

bool tw_contest_report(const TwContest *contest, TwEngine *engine, TwMatchReport *report,
                       void *context) {
    return tw_contests_report(contest, 1, engine, true, report, context);
}

bool tw_contest_play(const TwContest *contest, TwEngine *engine, TwContestResult *result) {
    *result = (TwContestResult){0};
    return tw_contest_report(contest, engine, add_match, result);
}

TwReplay *tw_contest_replay(const TwContest *contest, uint32_t match, char (*names)[TW_NAME_MAX],
                            TwMatchReport *report, void *context, TwError *error) {
    TwEntry entries[TW_MAX_TANKS];
    const TwBattleDef def = tw_contest_battle(contest, match, entries);
    const char *tank_names[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        tank_names[tank] = names[tank / contest->team_size];
    }
    TwBattle *battle = tw_battle_create(&def);
    TwReplay *replay = tw_battle_begin_replay(battle, def.arena, tank_names);
    bool ok = true, has_room = true;
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET &&
           (ok = tw_battle_ask_policies(battle, error))) {
        tw_battle_step(battle);
        has_room = has_room && tw_battle_record(battle, replay);
    }
    if (ok && report) {
        TwRecord records[TW_MAX_TANKS];
        tw_battle_records(battle, records);
        report(context, contest, 0, tw_battle_outcome(battle), records);
    }
    tw_battle_destroy(battle);
    if (!ok) {
        tw_replay_destroy(replay);
    }
    return ok ? replay : NULL;
}
