#include "app/model/comparison.h"

#include <math.h>
#include <stdlib.h>

#include "app/model/draft.h"
#include "base/memory.h"
#include "battle/contest.h"
#include "platform/clock.h"
#include "sim/arena/generator.h"

#define PERIOD 3.0      /* seconds from one result to the next start */
#define CLEAR_LEAD 1.96 /* standard errors */

enum {
    BEFORE,
    AFTER,
    PARTNERS,
};

typedef struct Work {
    TwComparison result;
    TwRuleSet rules;
    uint32_t team_size;
    uint32_t arena_count, partner_count;
    bool as_team;        /* the partners fight side by side */
    uint32_t ally_count; /* of them, the first so many are then on the tank's side */
    TwArena arenas[TW_MAX_MIX];
    TwCrew crews[]; /* the two tanks, and then the partners */
} Work;

/* An even number, so that each side has both starts. */
static uint32_t matches_in_each(uint32_t contests) {
    return 2 * ((TW_COMPARED_BATTLES / 2 + contests - 1) / contests);
}

static uint32_t pairings(const Work *work) {
    return 1 + 2 * (work->as_team ? 1 : work->partner_count);
}

static bool play_team(const Work *work, const TwArena *arena, const TwCrew *tank, TwEngine *engine,
                      uint32_t count, uint32_t *wins) {
    TwEntry entries[TW_MAX_TANKS];
    uint32_t tanks = 0;
    while (tanks < work->team_size) {
        entries[tanks++] = (TwEntry){0, tw_crew_ref(tank)};
    }
    for (uint32_t i = 0; i < work->partner_count; i++) {
        entries[tanks++] =
            (TwEntry){i >= work->ally_count, tw_crew_ref(&work->crews[PARTNERS + i])};
    }
    TwBattleDef *battles = tw_alloc(count, sizeof *battles);
    TwOutcome *outcomes = tw_alloc(count, sizeof *outcomes);
    for (uint32_t i = 0; i < count; i++) {
        battles[i] = tw_battle_under(work->rules, arena, tw_random_key(1, TW_FOR_SHOW, 0, i));
        battles[i].tanks = tanks;
        battles[i].entries = entries;
    }
    const bool done = tw_battles_play(engine, battles, count, outcomes, NULL);
    for (uint32_t i = 0; done && i < count; i++) {
        *wins += outcomes[i].winner == 0;
    }
    free(outcomes);
    free(battles);
    return done;
}

/* In each arena come the duels, and then both tanks against each partner, on the same seed. */
static bool play(void *data, uint32_t part, TwEngine *engine) {
    Work *work = data;
    const uint32_t arena = part % work->arena_count;
    const uint32_t pairing = part / work->arena_count;
    const bool duel = pairing == 0;
    const uint32_t tank = duel ? AFTER : pairing % 2;
    const uint32_t rival = duel ? BEFORE : PARTNERS + (pairing - 1) / 2;
    const TwCrewRef crews[] = {tw_crew_ref(&work->crews[tank]), tw_crew_ref(&work->crews[rival])};
    const TwContest contest = {
        &work->arenas[arena],
        work->rules.rules,
        work->rules.battle,
        TW_COUNT(crews),
        crews,
        work->team_size,
        .matches = matches_in_each(work->arena_count * (duel ? 1 : pairings(work) / 2)),
        .seed = 1 + arena + (uint64_t)TW_MAX_MIX * rival};
    TwContestResult played = {0};
    if (!(work->as_team && !duel ? play_team(work, contest.arena, &work->crews[tank], engine,
                                             contest.matches, &played.standings[0].wins)
                                 : tw_contest_play(&contest, engine, &played))) {
        return false;
    }
    TwComparison *result = &work->result;
    if (duel) {
        result->duels += contest.matches;
        result->won += played.standings[0].wins;
        result->lost += played.standings[1].wins;
    } else if (tank == AFTER) {
        result->battles += contest.matches;
        result->wins_after += played.standings[0].wins;
    } else {
        result->wins_before += played.standings[0].wins;
    }
    return true;
}

static void choose_arenas(Work *work, const TwRecipe *recipe, const TwSettings *settings) {
    const TwArena *named[TW_MAX_MIX];
    const uint32_t count = tw_arenas_at(recipe, work->result.after, named);
    TwRandom random = {1};
    work->arena_count = count > 0 ? count : TW_MAX_MIX;
    for (uint32_t i = 0; i < work->arena_count; i++) {
        if (count > 0) {
            work->arenas[i] = *named[i];
        } else { /* the settings limit the size */
            const TwGeneratorDef def =
                tw_generator_draw(&random, settings->generated.size, settings->generated.density);
            tw_arena_generate(&work->arenas[i], &def, TW_IGNORE_ERROR);
        }
    }
}

static TwJob *start(const TwEvolution *run, uint32_t before, uint32_t after) {
    const TwSettings settings = tw_recipe_settings(&run->recipe, after);
    const bool as_team = tw_settings_have_foe_team(&settings);
    const TwCrew *partners[2 * TW_MAX_FOES];
    const uint32_t allies = as_team ? tw_recipe_crews(&run->recipe, settings.allies, partners) : 0;
    const uint32_t count =
        as_team ? allies + tw_recipe_crews(&run->recipe, settings.foe_team, partners + allies)
                : tw_partners_at(&run->recipe, after, partners);
    const size_t size = sizeof(Work) + (PARTNERS + count) * sizeof(TwCrew);
    Work *work = tw_alloc(1, size);
    work->result = (TwComparison){.before = before, .after = after};
    work->rules = tw_settings_rule_set(&settings); /* a bout's time is a part of it */
    work->rules = as_team ? work->rules : tw_rule_set_for(work->rules, TW_RULES_IN_FULL);
    work->team_size = settings.team_size;
    work->as_team = as_team;
    work->ally_count = allies;
    choose_arenas(work, &run->recipe, &settings);
    tw_crew_copy(&work->crews[BEFORE], tw_evolution_champion_at(run, before));
    tw_crew_copy(&work->crews[AFTER], tw_evolution_champion_at(run, after));
    for (uint32_t i = 0; i < count; i++) {
        if (partners[i]->bot || tw_crew_has_genes(partners[i])) {
            TwCrew *crew = &work->crews[PARTNERS + work->partner_count++];
            *crew = *partners[i];
            if (as_team && i >= allies) {
                crew->build = tw_build_handicapped(crew->build, settings.handicap);
            }
        }
    }
    TwJob *job = tw_job_start(&(TwJobDef){play, work, size, .engine.threads = 1,
                                          .parts = work->arena_count * pairings(work)});
    free(work);
    return job;
}

bool tw_is_same_tank(const TwEvolution *run, uint32_t before, uint32_t after) {
    return tw_crew_same_tank(tw_evolution_champion_at(run, before),
                             tw_evolution_champion_at(run, after));
}

const TwComparison *tw_compare(TwComparer *comparer, const TwEvolution *run, uint32_t before,
                               uint32_t after, bool wait) {
    const TwComparison *latest = &comparer->latest;
    if (comparer->asked != before) {
        tw_job_end(&comparer->job);
        *comparer = (TwComparer){.asked = before};
    }
    if (!comparer->job && tw_clock_now() >= comparer->next_at &&
        !tw_is_same_tank(run, latest->after ? latest->after : before, after)) {
        comparer->job = start(run, before, after);
    }
    const Work *done = tw_job_result(comparer->job, wait);
    if (done) {
        comparer->latest = done->result;
        comparer->next_at = tw_clock_now() + PERIOD;
        tw_job_end(&comparer->job);
    }
    if (latest->after && tw_is_same_tank(run, latest->after, after)) {
        comparer->latest.after = after;
    }
    return latest->after ? latest : NULL;
}

void tw_comparer_free(TwComparer *comparer) {
    tw_job_end(&comparer->job);
}

static int clear_sign(double lead, double variance) {
    return fabs(lead) <= CLEAR_LEAD * sqrt(variance) ? 0 : lead > 0 ? 1 : -1;
}

TwFinding tw_comparison_finding(const TwComparison *comparison) {
    const double wins = (double)comparison->wins_before + comparison->wins_after;
    const int duels = clear_sign((double)comparison->won - comparison->lost,
                                 (double)comparison->won + comparison->lost);
    const int partners = comparison->battles == 0
                             ? 0
                             : clear_sign((double)comparison->wins_after - comparison->wins_before,
                                          wins * (1 - wins / (2.0 * comparison->battles)));
    if (duels * partners < 0) {
        return partners > 0 ? TW_FINDING_SPECIALIST : TW_FINDING_DUELLIST;
    }
    return duels + partners > 0   ? TW_FINDING_BETTER
           : duels + partners < 0 ? TW_FINDING_WORSE
                                  : TW_FINDING_LEVEL;
}
