#include "battle/contest.h"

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
    return (TwBattleDef){.arena = contest->arena,
                         .rules = contest->rules,
                         .battle = contest->battle,
                         .tanks = tanks,
                         .entries = entries,
                         .key = tw_random_key(contest->seed, TW_FOR_BATTLE, 0, match),
                         .side = contest->same_sides ? 0 : match,
                         .fault = contest->fault};
}

static uint32_t crew_of_team(const TwContest *contest, uint32_t team) {
    return team / (contest->free_for_all ? contest->team_size : 1);
}

static void add_match(void *context, const TwContest *contest, uint32_t match, TwOutcome outcome,
                      const TwRecord *records) {
    (void)match;
    TwContestResult *result = context;
    if (outcome.winner == TW_NOBODY) {
        result->draws++;
    } else {
        result->standings[crew_of_team(contest, outcome.winner)].wins++;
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

bool tw_contest_report(const TwContest *contest, TwEngine *engine, TwMatchReport *report,
                       void *context) {
    const size_t tanks = (size_t)contest->crew_count * contest->team_size;
    TwEntry entries[TW_MAX_TANKS];
    TwBattleDef *battles = tw_alloc(MATCHES_AT_ONCE, sizeof *battles);
    TwOutcome *outcomes = tw_alloc(MATCHES_AT_ONCE, sizeof *outcomes);
    TwRecord *records = tw_alloc(MATCHES_AT_ONCE * tanks, sizeof *records);
    bool done = true;
    for (uint32_t first = 0; done && first < contest->matches; first += MATCHES_AT_ONCE) {
        const uint32_t left = contest->matches - first;
        const uint32_t count = left < MATCHES_AT_ONCE ? left : MATCHES_AT_ONCE;
        for (uint32_t i = 0; i < count; i++) {
            battles[i] = tw_contest_battle(contest, contest->first_match + first + i, entries);
        }
        done = tw_battles_play(engine, battles, count, outcomes, records);
        for (uint32_t i = 0; done && i < count; i++) {
            report(context, contest, first + i, outcomes[i], records + i * tanks);
        }
    }
    free(battles);
    free(outcomes);
    free(records);
    return done;
}

bool tw_contest_play(const TwContest *contest, TwEngine *engine, TwContestResult *result) {
    *result = (TwContestResult){0};
    return tw_contest_report(contest, engine, add_match, result);
}

typedef struct Pair {
    uint32_t crews[2];
    TwEntry *entries;
} Pair;

static TwBattleDef pair_battle(const TwContest *contest, const Pair *pair, uint32_t match) {
    const TwCrewRef crews[2] = {contest->crews[pair->crews[0]], contest->crews[pair->crews[1]]};
    TwContest own = *contest;
    own.crews = crews;
    /* The intervals of ratings need every battle to be independent of the others. */
    own.seed = tw_random_key(contest->seed, TW_FOR_BATTLE, pair->crews[0] + 1, pair->crews[1]);
    return tw_contest_battle(&own, contest->first_match + match, pair->entries);
}

/* Battles of many pairs share a call, which keeps lanes and threads busy. */
bool tw_tournament_play(const TwContest *contest, uint32_t count, TwEngine *engine,
                        TwWinTable *table) {
    const size_t tanks = (size_t)2 * contest->team_size;
    Pair *pairs = tw_alloc((size_t)count * count / 2, sizeof *pairs);
    TwEntry *entries = tw_alloc((size_t)count * count / 2 * tanks, sizeof *entries);
    size_t pair_count = 0;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++, pair_count++) {
            pairs[pair_count] = (Pair){{a, b}, entries + pair_count * tanks};
        }
    }
    table->count = count;
    table->matches += contest->matches;
    const uint64_t total = (uint64_t)pair_count * contest->matches;
    TwBattleDef *battles = tw_alloc(MATCHES_AT_ONCE, sizeof *battles);
    TwOutcome *outcomes = tw_alloc(MATCHES_AT_ONCE, sizeof *outcomes);
    bool done = true;
    for (uint64_t first = 0; done && first < total; first += MATCHES_AT_ONCE) {
        const uint32_t some =
            total - first < MATCHES_AT_ONCE ? (uint32_t)(total - first) : MATCHES_AT_ONCE;
        for (uint32_t i = 0; i < some; i++) {
            battles[i] = pair_battle(contest, &pairs[(first + i) / contest->matches],
                                     (uint32_t)((first + i) % contest->matches));
        }
        done = tw_battles_play(engine, battles, some, outcomes, NULL);
        for (uint32_t i = 0; done && i < some; i++) {
            const uint32_t *crews = pairs[(first + i) / contest->matches].crews;
            if (outcomes[i].winner != TW_NOBODY) {
                const uint32_t side = crew_of_team(contest, outcomes[i].winner);
                table->wins[crews[side]][crews[1 - side]]++;
            }
        }
    }
    free(pairs);
    free(entries);
    free(battles);
    free(outcomes);
    return done;
}

TwReplay *tw_contest_replay(const TwContest *contest, uint32_t match, char (*names)[TW_NAME_MAX]) {
    TwEntry entries[TW_MAX_TANKS];
    const TwBattleDef def = tw_contest_battle(contest, match, entries);
    const char *tank_names[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        tank_names[tank] = names[tank / contest->team_size];
    }
    TwBattle *battle = tw_battle_create(&def);
    TwReplay *replay = tw_battle_begin_replay(battle, def.arena, tank_names);
    do {
        tw_battle_step(battle);
    } while (tw_battle_record(battle, replay) &&
             tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET);
    tw_battle_destroy(battle);
    return replay;
}
