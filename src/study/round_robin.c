#include "study/round_robin.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "battle/battles_play.h"
#include "evolve/battle_exam.h"

typedef struct Player {
    TwCrew champion;
    double points; /* summed over the other variants */
    TwHitTotals hits;
} Player;

typedef struct Match {
    uint32_t wins[2], draws;
    TwHitTotals hits[2];
} Match;

typedef struct Work {
    TwRoundRobin *robin;
    TwEngine *engine;
    TwRuleSet rules;
    uint64_t seed;
    Player *players; /* of that seed */
    /* Of the latest match, with room for the longest. */
    TwBattleDef *battles;
    TwOutcome *outcomes;
    TwRecord *records;
    /* Of all the battles between variants. */
    uint64_t *lengths; /* how many took each number of steps */
    uint64_t count, steps, by_destruction;
} Work;

/* `rival` numbers the other crew. Eight battles in a row have each arena from each side. */
static bool play_match(Work *work, uint32_t variant, uint32_t rival, const TwCrew *other,
                       uint32_t count, Match *match) {
    const TwStudy *study = work->robin->study;
    const TwArena *arenas = study->variants[variant].recipe.exam_arenas;
    const uint32_t team_size = study->round_robin->team_size, tanks = 2 * team_size;
    const uint64_t seed = tw_random_key(work->seed, TW_FOR_BATTLE, variant + 1, rival);
    TwEntry entries[2 * TW_MAX_EXAM_TEAM];
    tw_enter_teams(entries, team_size, tw_crew_ref(&work->players[variant].champion),
                   tw_crew_ref(other));
    for (uint32_t i = 0; i < count; i++) {
        TwBattleDef *battle = &work->battles[i];
        *battle = tw_battle_under(work->rules, &arenas[i % TW_EXAM_ARENAS],
                                  tw_random_key(seed, TW_FOR_BATTLE, 0, i));
        battle->tanks = tanks;
        battle->entries = entries;
        battle->side = i + i / TW_EXAM_ARENAS;
    }
    if (!tw_battles_play(work->engine, work->battles, count, work->outcomes, work->records)) {
        return false;
    }
    *match = (Match){0};
    for (size_t i = 0; i < count; i++) {
        const TwOutcome outcome = work->outcomes[i];
        ++*(outcome.winner == TW_NOBODY ? &match->draws : &match->wins[outcome.winner]);
        for (uint32_t tank = 0; tank < tanks; tank++) {
            tw_hits_add(&match->hits[entries[tank].team], work->records[i * tanks + tank].hits);
        }
    }
    return true;
}

static bool play_pair(Work *work, uint32_t a, uint32_t b) {
    const uint32_t count = work->robin->study->round_robin->battles, pair[2] = {a, b};
    Match match;
    if (!play_match(work, a, b, &work->players[b].champion, count, &match)) {
        return false;
    }
    for (uint32_t team = 0; team < 2; team++) {
        const double points = (match.wins[team] + match.draws / 2.0) / count;
        Player *player = &work->players[pair[team]];
        player->points += points;
        tw_hits_add(&player->hits, match.hits[team]);
        tw_spread_add(&work->robin->standings[pair[team]].points[pair[1 - team]], points);
    }
    for (const TwOutcome *outcome = work->outcomes; outcome < work->outcomes + count; outcome++) {
        work->lengths[outcome->steps]++;
        work->steps += outcome->steps;
        work->by_destruction += outcome->ending == TW_ENDING_DESTRUCTION;
    }
    work->count += count;
    return true;
}

/* Against the foes, and the variants after it. */
static bool play_variant(Work *work, uint32_t variant) {
    const TwStudy *study = work->robin->study;
    const TwRoundRobinPlan *plan = study->round_robin;
    for (uint32_t foe = 0; foe < plan->foes.count; foe++) {
        Match match;
        if (!play_match(work, variant, TW_STUDY_MAX_VARIANTS + foe, &plan->foes.items[foe].crew,
                        plan->foe_battles, &match)) {
            return false;
        }
        tw_spread_add(&work->robin->standings[variant].foe_wins[foe],
                      (double)match.wins[0] / plan->foe_battles);
    }
    bool ok = true;
    for (uint32_t other = variant + 1; ok && other < study->variant_count; other++) {
        ok = play_pair(work, variant, other);
    }
    return ok;
}

static void sum_up_seed(const Work *work) {
    const TwStudy *study = work->robin->study;
    const double others = study->variant_count - 1;
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const Player *player = &work->players[v];
        TwRobinStanding *standing = &work->robin->standings[v];
        tw_spread_add(&standing->share, player->points / others);
        tw_spread_add(&standing->hit_range, tw_hit_range(player->hits));
        tw_spread_add(&standing->banked, tw_banked_share(player->hits));
    }
    for (uint32_t f = 0; f < study->factor_count; f++) {
        const TwFactor *factor = &study->factors[f];
        TwTally shares[TW_STUDY_MAX_VARIANTS] = {0};
        for (uint32_t v = 0; v < study->variant_count; v++) {
            tw_tally_add(&shares[factor->level_of[v]], work->players[v].points / others);
        }
        for (uint32_t level = 0; level < factor->level_count; level++) {
            tw_spread_add(&work->robin->factors[f].levels[level], shares[level].mean);
        }
    }
}

static bool play_seed(Work *work, uint32_t seed_index, const char *folder, TwStudyWatcher watcher,
                      TwError *error) {
    const TwStudy *study = work->robin->study;
    work->seed = study->seeds[seed_index];
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const TwStudyRun run = tw_study_run(study, folder, v * study->seed_count + seed_index);
        TwEvolution evolution;
        if (!tw_study_run_load(&evolution, &run, error)) {
            return false;
        }
        work->players[v] = (Player){0};
        tw_crew_copy(&work->players[v].champion,
                     tw_evolution_champion_at(&evolution, run.variant->recipe.first.generations));
        tw_evolution_free(&evolution);
    }
    for (uint32_t v = 0; v < study->variant_count; v++) {
        TwStudyRun run = tw_study_run(study, folder, v * study->seed_count + seed_index);
        run.number = seed_index * study->variant_count + v;
        if (!play_variant(work, v) || !watcher.notify(watcher.context, &run, 1)) {
            return tw_study_stopped(error);
        }
    }
    sum_up_seed(work);
    return true;
}

/* The steps of the battle that has `rank` shorter ones before it. */
static double length_at(const Work *work, uint64_t rank) {
    uint32_t steps = 0;
    for (uint64_t seen = work->lengths[0]; seen <= rank; seen += work->lengths[steps]) {
        steps++;
    }
    return steps;
}

static void sum_up(const Work *work) {
    TwRoundRobin *robin = work->robin;
    const double count = (double)work->count;
    robin->median_seconds =
        (length_at(work, (work->count - 1) / 2) + length_at(work, work->count / 2)) / 2 /
        TW_STEPS_PER_SECOND;
    robin->mean_seconds = (double)work->steps / count / TW_STEPS_PER_SECOND;
    robin->by_destruction = (double)work->by_destruction / count;
    for (uint32_t v = 0; v < robin->study->variant_count; v++) {
        TwRobinStanding *standing = &robin->standings[v];
        standing->worst = v == 0 ? 1 : 0;
        for (uint32_t other = 0; other < robin->study->variant_count; other++) {
            if (other != v &&
                standing->points[other].tally.mean < standing->points[standing->worst].tally.mean) {
                standing->worst = other;
            }
        }
    }
}

bool tw_round_robin_play(TwRoundRobin *robin, const TwStudy *study, const char *folder,
                         TwEngine *engine, TwStudyWatcher watcher, TwError *error) {
    const TwRoundRobinPlan *plan = study->round_robin;
    const size_t most = plan->battles > plan->foe_battles ? plan->battles : plan->foe_battles;
    TwRuleSet rules = tw_rule_set_usual();
    rules.battle.zone = plan->zone;
    *robin = (TwRoundRobin){.study = study,
                            .standings = tw_alloc(study->variant_count, sizeof(TwRobinStanding)),
                            .factors = tw_alloc(study->factor_count, sizeof(TwFactorShares))};
    Work work = {.robin = robin,
                 .engine = engine,
                 .rules = rules,
                 .players = tw_alloc(study->variant_count, sizeof(Player)),
                 .battles = tw_alloc(most, sizeof(TwBattleDef)),
                 .outcomes = tw_alloc(most, sizeof(TwOutcome)),
                 .records = tw_alloc(most * 2 * plan->team_size, sizeof(TwRecord)),
                 .lengths = tw_alloc((size_t)rules.battle.steps + 1, sizeof(uint64_t))};
    bool ok = true;
    for (uint32_t seed = 0; ok && seed < study->seed_count; seed++) {
        ok = play_seed(&work, seed, folder, watcher, error);
    }
    if (ok) {
        sum_up(&work);
    }
    free(work.players);
    free(work.battles);
    free(work.outcomes);
    free(work.records);
    free(work.lengths);
    return ok;
}

void tw_round_robin_free(TwRoundRobin *robin) {
    free(robin->standings);
    free(robin->factors);
}

void tw_round_robin_describe(TwBuffer *out, const TwRoundRobin *robin) {
    const TwRoundRobinPlan *plan = robin->study->round_robin;
    const char *kind = plan->team_size > 1 ? "battle" : "duel";
    tw_buffer_printf(out, "On each seed, each pair of champions fought %u %s%s", plan->battles,
                     kind, plan->battles > 1 ? "s" : "");
    if (plan->team_size > 1) {
        tw_buffer_printf(out, " of %u a side", plan->team_size);
    }
    tw_buffer_printf(out, "%s", tw_with_zone(plan->zone));
    if (plan->foes.count > 0) {
        tw_buffer_printf(out, ", and each champion %u against each foe", plan->foe_battles);
    }
    tw_buffer_printf(out,
                     ".\nThe median %s between champions took %.0f seconds and the mean %.0f; "
                     "%.0f%% ended by destruction.\n",
                     kind, robin->median_seconds, robin->mean_seconds, 100 * robin->by_destruction);
}
