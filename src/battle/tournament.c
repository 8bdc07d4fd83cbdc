#include "battle/tournament.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "bots/bot.h"

/* Of what tells crews apart. Crews with the same one are put in order by their names. */
static uint32_t fingerprint(TwCrewRef crew) {
    const uint8_t kinds[] = {crew.bot ? crew.bot->stored_id : 0, (uint8_t)crew.build.parts.hull,
                             (uint8_t)crew.build.parts.gun};
    uint32_t hash = tw_hash(TW_HASH_START, kinds, sizeof kinds);
    for (uint32_t role = 0; !crew.bot && crew.shape && role < tw_shape_networks(crew.shape);
         role++) {
        for (uint32_t i = 0; i < tw_shape_genes(crew.shape); i++) {
            const float gene = crew.genes[role][i] + 0.0f; /* a card has no negative zero */
            hash = tw_hash(hash, &gene, sizeof gene);
        }
    }
    return hash;
}

void tw_tournament_begin(TwTournament *tournament, const TwCrewRef *crews, const char *const *names,
                         uint32_t count) {
    *tournament = (TwTournament){.table.count = count};
    while (1u << tournament->rounds < count) {
        tournament->rounds++;
    }
    uint32_t prints[TW_MAX_RATED];
    for (uint32_t crew = 0; crew < count; crew++) {
        prints[crew] = fingerprint(crews[crew]);
        for (uint32_t other = 0; other < crew; other++) {
            const bool later = prints[crew] == prints[other]
                                   ? strcmp(names[crew], names[other]) >= 0
                                   : prints[crew] > prints[other];
            tournament->lots[later ? crew : other]++;
        }
    }
}

uint32_t tw_ties_in(const TwTournament *tournament, uint32_t round) {
    return (1u << tournament->rounds) >> (round + 1);
}

uint32_t tw_first_tie(const TwTournament *tournament, uint32_t round) {
    return (1u << tournament->rounds) - ((1u << tournament->rounds) >> round);
}

uint32_t tw_round_of(const TwTournament *tournament, uint32_t tie) {
    uint32_t round = 0;
    while (tie >= tw_first_tie(tournament, round + 1)) {
        round++;
    }
    return round;
}

uint32_t tw_tie_before(const TwTournament *tournament, uint32_t tie, uint32_t side) {
    return 2 * (tie - tw_ties_in(tournament, 0)) + side;
}

const char *tw_round_name(const TwTournament *tournament, uint32_t round) {
    static const char *const names[] = {"Final",       "Semi-finals", "Quarter-finals",
                                        "Round of 16", "Round of 32", "Round of 64"};
    _Static_assert(1 << TW_COUNT(names) == TW_MAX_RATED, "each round needs a name");
    return names[tournament->rounds - 1 - round];
}

typedef struct Pair {
    uint32_t crews[2];
    TwCrewRef refs[2];
    bool knockout;
} Pair;

/* It points into the pair. The intervals of ratings need every battle to be independent of the
 * others, so each pair has a seed of its own, and another for the knockout. */
static TwContest contest_of(const TwTournament *tournament, const TwContest *all, Pair *pair) {
    TwContest own = *all;
    for (uint32_t side = 0; side < 2; side++) {
        pair->refs[side] = all->crews[pair->crews[side]];
    }
    own.crews = pair->refs;
    own.seed =
        tw_random_key(all->seed, TW_FOR_BATTLE, tournament->lots[pair->crews[0]] + 1,
                      tournament->lots[pair->crews[1]] + (pair->knockout ? TW_MAX_RATED : 0));
    own.matches = pair->knockout ? TW_TIE_BATTLES : all->matches;
    own.first_match = pair->knockout ? 0 : all->first_match;
    return own;
}

typedef struct Results {
    const TwContest *contests;
    struct Result {
        uint32_t wins[2];
        uint32_t first_winners[TW_TIE_BATTLES];
    } * of_pairs;
} Results;

static void add_match(void *context, const TwContest *contest, uint32_t match, TwOutcome outcome,
                      const TwRecord *records) {
    (void)records;
    const Results *results = context;
    struct Result *result = &results->of_pairs[contest - results->contests];
    const uint32_t side = tw_contest_winner(contest, outcome);
    if (side != TW_NOBODY) {
        result->wins[side]++;
    }
    if (match < TW_TIE_BATTLES) {
        result->first_winners[match] = side;
    }
}

/* One result for each pair, to be freed; NULL if the engine was interrupted. */
static struct Result *play_pairs(const TwTournament *tournament, const TwContest *all, Pair *pairs,
                                 size_t count, TwEngine *engine) {
    TwContest *contests = tw_alloc(count, sizeof *contests);
    Results results = {contests, tw_alloc(count, sizeof *results.of_pairs)};
    for (size_t i = 0; i < count; i++) {
        contests[i] = contest_of(tournament, all, &pairs[i]);
    }
    if (!tw_contests_report(contests, count, engine, false, add_match, &results)) {
        free(results.of_pairs);
        results.of_pairs = NULL;
    }
    free(contests);
    return results.of_pairs;
}

static bool is_ahead(const TwTournament *tournament, uint32_t crew, uint32_t other) {
    const TwWinTotals own = tw_win_totals(&tournament->table, crew);
    const TwWinTotals its = tw_win_totals(&tournament->table, other);
    if (own.points != its.points) {
        return own.points > its.points;
    }
    return own.won != its.won ? own.won > its.won
                              : tournament->lots[crew] < tournament->lots[other];
}

static void rank(TwTournament *tournament) {
    for (uint32_t crew = 0; crew < tournament->table.count; crew++) {
        uint32_t place = crew;
        for (; place > 0 && is_ahead(tournament, crew, tournament->ranking[place - 1]); place--) {
            tournament->ranking[place] = tournament->ranking[place - 1];
        }
        tournament->ranking[place] = crew;
    }
}

bool tw_tournament_play(TwTournament *tournament, const TwContest *contest, TwEngine *engine) {
    TwWinTable *table = &tournament->table;
    Pair *pairs = tw_alloc((size_t)table->count * table->count / 2, sizeof *pairs);
    size_t count = 0;
    for (uint32_t a = 0; a < table->count; a++) {
        for (uint32_t b = 0; b < table->count; b++) {
            if (tournament->lots[a] < tournament->lots[b]) {
                pairs[count++] = (Pair){.crews = {a, b}};
            }
        }
    }
    struct Result *results = play_pairs(tournament, contest, pairs, count, engine);
    const bool done = results != NULL;
    if (done) {
        for (size_t i = 0; i < count; i++) {
            table->wins[pairs[i].crews[0]][pairs[i].crews[1]] += results[i].wins[0];
            table->wins[pairs[i].crews[1]][pairs[i].crews[0]] += results[i].wins[1];
        }
        table->matches += contest->matches;
        rank(tournament);
    }
    free(results);
    free(pairs);
    return done;
}

/* The seed at a place of the first round. While the higher seeds win, the seeds of every tie of a
 * round have the same sum, so the best two can meet only in the final. */
static uint32_t seed_at(uint32_t rounds, uint32_t place) {
    uint32_t seed = 0;
    for (uint32_t level = 1; level <= rounds; level++) {
        seed = place >> (rounds - level) & 1 ? (1u << level) - 1 - seed : seed;
    }
    return seed;
}

static uint32_t seed_of_side(const TwTournament *tournament, uint32_t tie, uint32_t side) {
    if (tw_round_of(tournament, tie) > 0) {
        const TwTie *before = &tournament->ties[tw_tie_before(tournament, tie, side)];
        return before->seeds[before->through];
    }
    const uint32_t seed = seed_at(tournament->rounds, 2 * tie + side);
    return seed < tournament->table.count ? seed : TW_NOBODY;
}

static Pair pair_of(const TwTournament *tournament, const TwTie *tie) {
    return (Pair){{tournament->ranking[tie->seeds[0]], tournament->ranking[tie->seeds[1]]},
                  .knockout = true};
}

static void decide(TwTie *tie, const uint32_t *winners) {
    while (tie->battles < TW_TIE_BATTLES && 2 * tie->wins[0] < TW_TIE_BATTLES &&
           2 * tie->wins[1] < TW_TIE_BATTLES) {
        const uint32_t side = winners[tie->battles];
        tie->winners[tie->battles++] = side;
        if (side != TW_NOBODY) {
            tie->wins[side]++;
        }
    }
    tie->through =
        tie->wins[0] == tie->wins[1] ? tie->seeds[1] < tie->seeds[0] : tie->wins[1] > tie->wins[0];
}

bool tw_tournament_play_round(TwTournament *tournament, const TwContest *contest, uint32_t round,
                              TwEngine *engine) {
    const uint32_t first = tw_first_tie(tournament, round);
    const uint32_t count = tw_ties_in(tournament, round);
    TwTie ties[TW_MAX_RATED / 2];
    Pair pairs[TW_MAX_RATED / 2];
    size_t played = 0;
    for (uint32_t i = 0; i < count; i++) {
        ties[i] = (TwTie){.seeds = {seed_of_side(tournament, first + i, 0),
                                    seed_of_side(tournament, first + i, 1)}};
        if (!tw_is_bye(&ties[i])) {
            pairs[played++] = pair_of(tournament, &ties[i]);
        }
    }
    struct Result *results = play_pairs(tournament, contest, pairs, played, engine);
    if (!results) {
        return false;
    }
    for (uint32_t i = 0, pair = 0; i < count; i++) {
        if (!tw_is_bye(&ties[i])) {
            decide(&ties[i], results[pair++].first_winners);
        }
        tournament->ties[first + i] = ties[i];
    }
    free(results);
    return true;
}

bool tw_tournament_hold(TwTournament *tournament, const TwContest *contest, TwEngine *engine) {
    bool done = tw_tournament_play(tournament, contest, engine);
    for (uint32_t round = 0; done && round < tournament->rounds; round++) {
        done = tw_tournament_play_round(tournament, contest, round, engine);
    }
    return done;
}

TwBattleDef tw_tie_battle(const TwTournament *tournament, const TwContest *contest, uint32_t tie,
                          uint32_t battle, TwEntry *entries) {
    Pair pair = pair_of(tournament, &tournament->ties[tie]);
    const TwContest own = contest_of(tournament, contest, &pair);
    return tw_contest_battle(&own, battle, entries);
}
