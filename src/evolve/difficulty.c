#include "evolve/difficulty.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define WANTED_GAP 300.0f /* the stronger then wins about 85 battles in 100 */
#define LEAST_GAP 60.0f   /* well above the error of a rating */

enum {
    MOST_RATED = 32,
    BATTLES_TO_SIFT = 12, /* against each foe; a rating is then good to about 40 points */
    BATTLES_TO_REPORT = 2 * TW_EXAM_BATTLES, /* twice that for the hard level */
    NEAR_THE_TOP = 4, /* champions that sit the whole exam, for the hard level */
    NEAR_A_LEVEL = 3, /* and for each of the others */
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
    TwCrewRef crews[MOST_RATED] = {0};
    TwBattleExam exams[MOST_RATED];
    for (uint32_t i = 0; i < count; i++) {
        crews[i] = champions[i].crew;
    }
    if (count > 0 && !tw_battle_exams(engine, &def, crews, count, exams)) {
        return tw_fail(error, "interrupted");
    }
    for (uint32_t i = 0; i < count; i++) {
        champions[i].rating = exams[i].figures[TW_BATTLE_RATING];
        champions[i].wins = exams[i].figures[TW_BATTLE_WINS];
    }
    return true;
}

/* The first `chosen` champions sit the whole exam, and the first `rated` have done so. */
typedef struct Field {
    TwRatedChampion champions[MOST_RATED];
    uint32_t count, chosen, rated;
} Field;

static void choose_nearest(Field *field, float rating, uint32_t wanted) {
    for (; wanted > 0 && field->chosen < field->count; wanted--) {
        TwRatedChampion *next = &field->champions[field->chosen++];
        for (TwRatedChampion *other = next; other < field->champions + field->count; other++) {
            if (fabsf(other->rating - rating) < fabsf(next->rating - rating)) {
                const TwRatedChampion nearer = *other;
                *other = *next;
                *next = nearer;
            }
        }
    }
}

static bool rate_chosen(Field *field, TwBattleExamDef def, TwEngine *engine, TwError *error) {
    const uint32_t first = field->rated;
    field->rated = field->chosen;
    return rate(field->champions + first, field->chosen - first, def, engine, error);
}

/* From the weakest. */
static int by_rating(const void *first, const void *second) {
    const TwRatedChampion *a = first, *b = second;
    return a->rating != b->rating
               ? (a->rating < b->rating ? -1 : 1)
               : (a->generation > b->generation) - (a->generation < b->generation);
}

static float gap_between(const TwRatedChampion *weakest, const TwRatedChampion *hard) {
    return fminf(WANTED_GAP, (hard->rating - weakest->rating) / 2);
}

/* Takes the two whose gaps are nearest to the wanted one. False if none are far enough apart. */
static bool pick_levels(Field *field, TwRatedChampion *levels) {
    /* The hard one is the first. */
    const TwRatedChampion *hard = field->champions, *sorted = hard + 1, *end = hard + field->rated;
    qsort(field->champions + 1, field->rated - 1, sizeof *hard, by_rating);
    const float gap = gap_between(sorted, hard);
    float least_miss = INFINITY;
    for (const TwRatedChampion *normal = sorted; normal < end; normal++) {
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

/* After the sifting. Puts the best of those that look best first, with the rating to report. The
 * highest of many ratings is too high, so that is taken again before others are set by it. */
static bool find_hard(Field *field, TwBattleExamDef whole, TwBattleExamDef report, TwEngine *engine,
                      TwError *error) {
    TwRatedChampion *champions = field->champions;
    choose_nearest(field, champions[field->count - 1].rating, NEAR_THE_TOP);
    if (!rate_chosen(field, whole, engine, error)) {
        return false;
    }
    qsort(champions, field->rated, sizeof *champions, by_rating);
    const TwRatedChampion hard = champions[field->rated - 1];
    champions[field->rated - 1] = champions[0];
    champions[0] = hard;
    report.battles *= 2;
    return rate(champions, 1, report, engine, error);
}

static bool fail_as_alike(const TwRatedChampion *weakest, const TwRatedChampion *hard,
                          TwError *error) {
    if (tw_build_is_custom(hard->crew.build)) {
        return tw_fail(error,
                       "its champions win from %.0f%% to %.0f%% of the exam's battles, and no "
                       "three differ enough; train it further",
                       100.0 * weakest->wins, 100.0 * hard->wins);
    }
    return tw_fail(error,
                   "its champions rate from %.0f to %.0f, and no three are %.0f apart; train "
                   "it further",
                   weakest->rating, hard->rating, LEAST_GAP);
}

/* A short exam sifts all champions, and only those that may suit a level sit the whole one. */
bool tw_difficulty_choose(const TwEvolution *evolution, const TwArena *arenas, TwEngine *engine,
                          TwRatedChampion levels[TW_LEVELS], TwError *error) {
    Field field = {0};
    TwRatedChampion *champions = field.champions;
    field.count = evolution->history.champion_count > 0 ? list_champions(evolution, champions) : 0;
    if (field.count < TW_LEVELS) {
        return tw_fail(error, "three levels need three champions, and the run has had %u",
                       field.count);
    }
    const TwSettings last = tw_recipe_settings(&evolution->recipe, evolution->history.generations);
    const TwBattleExamDef whole = {.arenas = arenas,
                                   .team_size = last.team_size,
                                   .battles = TW_EXAM_BATTLES,
                                   .seed = 1,
                                   .foes = last.battle_exam_foes};
    TwBattleExamDef sifting = whole, report = whole;
    sifting.battles = BATTLES_TO_SIFT;
    report.battles = BATTLES_TO_REPORT;
    report.seed = 2;
    if (!rate(champions, field.count, sifting, engine, error)) {
        return false;
    }
    qsort(champions, field.count, sizeof *champions, by_rating);
    const TwRatedChampion weakest = champions[0];
    if (!find_hard(&field, whole, report, engine, error)) {
        return false;
    }
    const float gap = gap_between(&weakest, champions);
    choose_nearest(&field, champions->rating - 2 * gap, NEAR_A_LEVEL);
    choose_nearest(&field, champions->rating - gap, NEAR_A_LEVEL);
    /* If no two of those will do, all the rest get their chance. */
    for (; rate_chosen(&field, whole, engine, error); field.chosen = field.count) {
        if (pick_levels(&field, levels)) {
            return rate(levels, TW_LEVEL_HARD, report, engine, error);
        }
        if (field.rated == field.count) {
            return fail_as_alike(&champions[1], champions, error);
        }
    }
    return false;
}
