#include "evolve/battle_exam.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/portable_maths.h"
#include "base/random.h"
#include "battle/battles_play.h"
#include "bots/builtin.h"
#include "evolve/record_totals.h"

#define Z_95 1.959964
/* The logarithm of the odds, for each point of lead. */
#define TEN_TO_ONE (2.302585092994046 / 400)

/* From a tournament of the built-in crews in the four arenas. Changing one changes the scale. */
const TwExamFoe TW_EXAM_PANEL[TW_EXAM_FOES] = {
    {"essay", 730},    {"scorpion", 1050}, {"veteran", TW_VETERAN_RATING},
    {"circler", 1510}, {"sniper", 1540},   {"champion", 1610},
    {"ace", 2000},     {"marshal", 2170}};
const char *const TW_EXAM_ARENA_NAMES[TW_EXAM_ARENAS] = {"maze", "bunkers", "rooms", "crossroads"};

const char *const TW_BATTLE_FIGURE_NAMES[TW_BATTLE_FIGURES] = {
    "wins",     "wins_low", "wins_high",   "rating", "hits_dealt",    "hits_taken",
    "accuracy", "misses",   "steps_alive", "range",  "mate_distance", "moving"};

/* The rating at which the points that are expected against the panel are those that were won. One
 * more draw is added, so that winning or losing every battle has a rating too. */
static float rating_of(double points, uint32_t battles, uint32_t foes) {
    const double share = (points + 0.5) / ((double)battles * foes + 1.0);
    double low = -2000.0, high = 5000.0;
    while (high - low > 0.01) {
        const double middle = (low + high) / 2;
        double expected = 0.0;
        for (uint32_t foe = 0; foe < foes; foe++) {
            expected += 1.0 / (1.0 + tw_exp((TW_EXAM_PANEL[foe].rating - middle) * TEN_TO_ONE));
        }
        *(expected / foes < share ? &low : &high) = middle;
    }
    return (float)low;
}

static void sum_up(const TwRecordTotals *totals, double draws, const TwBattleExamDef *def,
                   TwBattleExam *exam) {
    const double count = (double)def->battles * def->foes, tanks = count * def->team_size;
    const double wins = totals->wins / def->team_size;
    /* Wilson's interval, which stays within 0 and 1. */
    const double square = Z_95 * Z_95;
    const double middle = (wins + square / 2) / (count + square);
    const double margin =
        Z_95 * sqrt(wins * (count - wins) / count + square / 4) / (count + square);
    exam->figures[TW_BATTLE_WINS] = (float)(wins / count);
    exam->figures[TW_BATTLE_WINS_LOW] = wins > 0 ? (float)(middle - margin) : 0.0f;
    exam->figures[TW_BATTLE_WINS_HIGH] = (float)(middle + margin);
    exam->figures[TW_BATTLE_RATING] =
        def->own_foes ? NAN : rating_of(wins + draws / 2, def->battles, def->foes);
    exam->figures[TW_BATTLE_HITS_DEALT] = (float)(totals->hits_dealt / tanks);
    exam->figures[TW_BATTLE_HITS_TAKEN] = (float)(totals->hits_taken / tanks);
    exam->figures[TW_BATTLE_ACCURACY] = (float)tw_record_totals_accuracy(totals);
    exam->figures[TW_BATTLE_MISSES] = (float)((totals->shots - totals->landed.hits) / tanks);
    exam->figures[TW_BATTLE_STEPS_ALIVE] = (float)(totals->steps_alive / tanks);
    exam->figures[TW_BATTLE_RANGE] =
        (float)((def->range_in_sight ? totals->sighted_range : totals->range) / tanks);
    exam->figures[TW_BATTLE_MATE_DISTANCE] = (float)(totals->mate_distance / tanks);
    exam->figures[TW_BATTLE_MOVING] = (float)(totals->moving / tanks);
}

static void mark(const TwBattleExamDef *def, const TwBattleDef *battles, const TwOutcome *outcomes,
                 const TwRecord *records, TwBattleExam *exam) {
    *exam = (TwBattleExam){.foes_left_out = TW_EXAM_FOES - def->foes};
    TwRecordTotals totals = {0};
    double draws = 0;
    for (uint32_t foe = 0; foe < def->foes; foe++) {
        const double before = totals.wins;
        for (size_t i = (size_t)foe * def->battles; i < (size_t)(foe + 1) * def->battles; i++) {
            tw_record_totals_add(&totals, records + i * battles->tanks, def->team_size,
                                 outcomes[i].winner == 0);
            draws += outcomes[i].winner == TW_NOBODY;
        }
        exam->foe_wins[foe] = (float)((totals.wins - before) / def->team_size / def->battles);
    }
    sum_up(&totals, draws, def, exam);
    if (def->hits) {
        tw_hits_add(def->hits, totals.landed);
    }
}

bool tw_battle_exams(TwEngine *engine, const TwBattleExamDef *wanted, const TwCrewRef *crews,
                     uint32_t crew_count, TwBattleExam *exams) {
    TwBattleExamDef limited = *wanted;
    limited.team_size = wanted->team_size < TW_MAX_EXAM_TEAM ? wanted->team_size : TW_MAX_EXAM_TEAM;
    limited.foes = wanted->foes > 0 ? wanted->foes : TW_EXAM_FOES;
    const TwBattleExamDef *def = &limited;
    const uint32_t tanks = 2 * def->team_size, each = def->battles * def->foes;
    const uint32_t count = crew_count * each;
    TwRuleSet own = def->bred_under ? *def->bred_under : tw_rule_set_usual();
    own.battle.zone = crews->bred.zone;
    const TwRuleSet rules = tw_rule_set_for(own, TW_RULES_TO_RATE);
    TwCrew *foes = tw_alloc(TW_EXAM_FOES, sizeof *foes);
    TwEntry *entries = tw_alloc((size_t)crew_count * def->foes * tanks, sizeof *entries);
    TwBattleDef *battles = tw_alloc(count, sizeof *battles);
    TwOutcome *outcomes = tw_alloc(count, sizeof *outcomes);
    TwRecord *records = tw_alloc((size_t)count * tanks, sizeof *records);
    for (uint32_t foe = 0; !def->own_foes && foe < def->foes; foe++) {
        foes[foe] = tw_builtin_crew(TW_EXAM_PANEL[foe].name);
    }
    for (uint32_t pair = 0; pair < crew_count * def->foes; pair++) {
        const uint32_t foe = pair % def->foes;
        TwEntry *teams = entries + (size_t)pair * tanks;
        tw_enter_teams(teams, def->team_size, crews[pair / def->foes],
                       def->own_foes ? def->own_foes[foe] : tw_crew_ref(&foes[foe]));
        for (uint32_t i = 0; i < def->battles; i++) {
            TwBattleDef *battle = &battles[pair * def->battles + i];
            *battle = tw_battle_under(rules, &def->arenas[i % TW_EXAM_ARENAS],
                                      tw_random_key(def->seed, TW_FOR_BATTLE_EXAM, foe, i));
            battle->tanks = tanks;
            battle->entries = teams;
            battle->measures_style = true;
            battle->side = i / TW_EXAM_ARENAS;
        }
    }
    const bool done = tw_battles_play(engine, battles, count, outcomes, records);
    memset(exams, 0, crew_count * sizeof *exams);
    for (size_t first = 0; done && first < count; first += each) {
        mark(def, battles + first, outcomes + first, records + first * tanks, exams++);
    }
    free(foes);
    free(entries);
    free(battles);
    free(outcomes);
    free(records);
    return done;
}

bool tw_battle_exam(TwEngine *engine, const TwBattleExamDef *def, TwBattleExam *exam) {
    return tw_battle_exams(engine, def, &def->crew, 1, exam);
}
