#include "evolve/difficulty.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define WANTED_GAP 300.0f /* the stronger then wins about 85 battles in 100 */
#define LEAST_GAP 60.0f   /* well above the error of a rating */

enum {
    MOST_RATED = 32,
    BATTLES_TO_REPORT = 4 * TW_EXAM_BATTLES,
};

const char *const TW_LEVEL_NAMES[TW_LEVELS] = {"easy", "normal", "hard"};

/* Those with the last one's sensors, in its tank, so that a game has one kind of tank for all. */
static uint32_t list_champions(const TwEvolution *evolution, TwRatedChampion *listed) {
    const TwHistory *history = &evolution->history;
    const TwCrewRef latest = tw_evolution_champion(evolution);
    TwRatedChampion *all = tw_alloc(history->champion_count, sizeof *all);
    uint32_t count = 0;
    for (uint32_t i = 0; i < history->champion_count; i++) {
        const uint32_t generation = history->champions[i].generation;
        TwCrewRef crew = tw_evolution_champion_at(evolution, generation);
        crew.build = latest.build;
        crew.bred.zone = latest.bred.zone;
        all[count] = (TwRatedChampion){.generation = generation, .crew = crew};
        count += memcmp(&crew.ranges, &latest.ranges, sizeof latest.ranges) == 0;
    }
    const uint32_t kept = count < MOST_RATED ? count : MOST_RATED;
    /* Closer together at the start, where most is learnt. */
    const uint64_t last = MOST_RATED - 1;
    for (uint64_t i = 0; i < kept; i++) {
        listed[i] = all[i + (count - kept) * i * i * i / (last * last * last)];
    }
    free(all);
    return kept;
}

static bool rate(TwRatedChampion *champions, uint32_t count, TwBattleExamDef def, TwEngine *engine,
                 TwError *error) {
    for (uint32_t i = 0; i < count; i++) {
        def.crew = champions[i].crew;
        TwBattleExam exam;
        if (!tw_battle_exam(engine, &def, &exam)) {
            return tw_fail(error, "interrupted");
        }
        champions[i].rating = exam.figures[TW_BATTLE_RATING];
        champions[i].wins = exam.figures[TW_BATTLE_WINS];
    }
    return true;
}

/* From the weakest. */
static int by_rating(const void *first, const void *second) {
    const TwRatedChampion *a = first, *b = second;
    return a->rating != b->rating
               ? (a->rating < b->rating ? -1 : 1)
               : (a->generation > b->generation) - (a->generation < b->generation);
}

/* Takes the two whose gaps are nearest to the wanted one. False if none are far enough apart. */
static bool pick_levels(const TwRatedChampion *sorted, uint32_t count, TwRatedChampion *levels) {
    const TwRatedChampion *hard = &sorted[count - 1];
    const float gap = fminf(WANTED_GAP, (hard->rating - sorted->rating) / 2);
    float least_miss = INFINITY;
    for (const TwRatedChampion *normal = sorted; normal < hard; normal++) {
        for (const TwRatedChampion *easy = sorted; easy < normal; easy++) {
            const float upper = hard->rating - normal->rating,
                        lower = normal->rating - easy->rating;
            const float miss = (upper - gap) * (upper - gap) + (lower - gap) * (lower - gap);
            if (upper >= LEAST_GAP && lower >= LEAST_GAP && miss < least_miss) {
                least_miss = miss;
                levels[TW_LEVEL_EASY] = *easy;
                levels[TW_LEVEL_NORMAL] = *normal;
                levels[TW_LEVEL_HARD] = *hard;
            }
        }
    }
    return least_miss < INFINITY;
}

bool tw_difficulty_choose(const TwEvolution *evolution, const TwArena *arenas, TwEngine *engine,
                          TwRatedChampion levels[TW_LEVELS], TwError *error) {
    TwRatedChampion champions[MOST_RATED];
    const uint32_t count =
        evolution->history.champion_count > 0 ? list_champions(evolution, champions) : 0;
    if (count < TW_LEVELS) {
        return tw_fail(error, "three levels need three champions, and the run has had %u", count);
    }
    const TwSettings last = tw_recipe_settings(&evolution->recipe, evolution->history.generations);
    TwBattleExamDef def = {.arenas = arenas,
                           .team_size = last.team_size,
                           .battles = TW_EXAM_BATTLES,
                           .seed = 1,
                           .foes = last.battle_exam_foes};
    if (!rate(champions, count, def, engine, error)) {
        return false;
    }
    qsort(champions, count, sizeof *champions, by_rating);
    /* The highest of many ratings is too high, so it is taken again before others are set by it. */
    def.battles = BATTLES_TO_REPORT;
    def.seed = 2;
    if (!rate(&champions[count - 1], 1, def, engine, error)) {
        return false;
    }
    if (!pick_levels(champions, count, levels)) {
        if (tw_build_is_custom(champions->crew.build)) {
            return tw_fail(error,
                           "its champions win from %.0f%% to %.0f%% of the exam's battles, and no "
                           "three differ enough; train it further",
                           100.0 * champions[0].wins, 100.0 * champions[count - 1].wins);
        }
        return tw_fail(error,
                       "its champions rate from %.0f to %.0f, and no three are %.0f apart; train "
                       "it further",
                       champions[0].rating, champions[count - 1].rating, LEAST_GAP);
    }
    return rate(levels, TW_LEVEL_HARD, def, engine, error);
}
