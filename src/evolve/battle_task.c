#include "evolve/battle_task.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "battle/battles_play.h"
#include "evolve/task.h"

#define WORTHLESS_DISTANCE 50.0 /* from where a tank should be */
#define LOSSES_FORGOTTEN 0.01f  /* of a foe's record, with each battle against it */

enum {
    TANKS_AT_ONCE = 2048 /* bounds the memory of a large trial */
};

uint32_t tw_trial_battles(const TwTrial *trial) {
    return trial->rounds * tw_settings_round_battles(&trial->generation->settings);
}

static void enter_against_team(const TwLeague *league, TwCrewRef entrant, TwEntry *entries) {
    const TwSettings *settings = &league->trial->generation->settings;
    for (uint32_t i = 0; i < settings->team_size; i++) {
        *entries++ = (TwEntry){0, entrant};
    }
    for (uint32_t i = 0; i < league->ally_count; i++) {
        *entries++ = (TwEntry){0, tw_crew_ref(league->allies[i])};
    }
    for (uint32_t i = 0; i < league->team_count; i++) {
        TwCrewRef foe = tw_crew_ref(league->team[i]);
        foe.build = tw_build_handicapped(foe.build, settings->handicap);
        *entries++ = (TwEntry){1, foe};
    }
}

TwBattleDef tw_league_battle(const TwLeague *league, uint32_t place, uint32_t index,
                             TwEntry *entries, TwOpponent *opponent) {
    const TwTrial *trial = league->trial;
    const TwSettings *settings = &trial->generation->settings;
    index += trial->group > 0 ? place / trial->group * trial->rounds * league->round_battles : 0;
    *opponent = tw_league_opponent(league, index);
    TwCrewRef entrant = tw_trial_crew(trial, place);
    entrant.build = settings->build;
    if (opponent->is_twin) {
        opponent->crew = tw_trial_crew(trial, place ^ 1);
        opponent->crew.build = entrant.build;
    }
    const TwCrewRef crews[2] = {entrant, opponent->crew};
    const uint32_t team = tw_entrant_team(place, opponent);
    if (league->team_count > 0) {
        enter_against_team(league, entrant, entries);
    } else {
        tw_enter_teams(entries, settings->team_size, crews[team], crews[1 - team]);
    }
    return (TwBattleDef){
        .arena = tw_league_arena(league, index),
        .rules = settings->rules,
        .battle = settings->battle,
        .tanks = league->tanks,
        .entries = entries,
        .measures_style = trial->totals || settings->rewards.range > 0.0f ||
                          settings->rewards.mates > 0.0f || settings->rewards.moving > 0.0f,
        .key = tw_trial_key(trial, index),
        .side = (index + trial->generation->number) / tw_league_arena_count(league)};
}

static double for_style(const TwSettings *settings, const TwRecord *record) {
    const TwRewards *pay = &settings->rewards;
    const double range =
        pay->range_in_sight ? record->style.sighted_distance : record->style.enemy_distance;
    const double off_range = fabs(range - pay->preferred_range);
    const double for_mates = settings->team_size > 1 ? pay->mates : 0.0;
    return (double)pay->alive * record->steps_alive / settings->battle.steps -
           (double)pay->wasted * (record->shots - record->hits_dealt) / settings->battle.hits +
           pay->range * (1.0 - off_range / WORTHLESS_DISTANCE) +
           for_mates * (1.0 - record->style.mate_distance / WORTHLESS_DISTANCE) +
           pay->moving * (1.0 - fabs((double)record->style.moving - pay->preferred_moving));
}

static TwPoints points_for(const TwLeague *league, TwOutcome outcome, const TwRecord *records,
                           size_t team) {
    const TwSettings *settings = &league->trial->generation->settings;
    const TwRewards *pay = &settings->rewards;
    const TwRecord *own = records + team * settings->team_size;
    const TwRecord *enemy = records + (1 - team) * (settings->team_size + league->ally_count);
    const uint32_t enemies = league->tanks - settings->team_size - league->ally_count;
    /* Each side's share of the other's armour counts, so that all builds are paid alike. */
    double armour = 0.0;
    for (uint32_t i = 0; i < enemies; i++) {
        armour += enemy[i].armour;
    }
    const double toughness = (double)own->armour * settings->team_size / armour;
    const double practice = 100.0 * settings->practice / outcome.steps / settings->team_size;
    const double for_outcome = (outcome.winner == team ? pay->win : 0.0) +
                               (double)pay->hill * own->held / settings->battle.hill_steps;
    TwPoints points = {{for_outcome, for_outcome}};
    for (const TwRecord *record = own; record < own + settings->team_size; record++) {
        const double gained = (double)pay->hits_dealt * record->damage_dealt;
        const double lost = pay->hits_taken * (record->damage_taken / toughness);
        const double style = for_style(settings, record) / settings->team_size;
        points.of[TW_DRIVER] +=
            (gained - lost) / armour + style + practice * record->score.steering;
        points.of[TW_GUNNER] +=
            (gained - pay->gunner_blame * lost) / armour + style + practice * record->score.aiming;
    }
    return points;
}

typedef struct Pairing {
    uint32_t place;
    TwOpponent opponent;
} Pairing;

static void enter_result(const TwLeague *league, const Pairing *pairing, TwOutcome outcome,
                         const TwRecord *records, TwPoints *results) {
    const TwTrial *trial = league->trial;
    const uint32_t battles = tw_trial_battles(trial);
    for (uint32_t team = 0; team <= pairing->opponent.is_twin; team++) {
        const TwPoints points = points_for(league, outcome, records, team);
        for (uint32_t role = 0; role < TW_ROLES; role++) {
            results[pairing->place + team].of[role] += points.of[role] / battles;
        }
        if (trial->totals) {
            const uint32_t size = trial->generation->settings.team_size;
            tw_record_totals_add(&trial->totals[pairing->place + team],
                                 records + (size_t)team * size, size, outcome.winner == team);
        }
    }
    if (trial->foe_losses && pairing->opponent.foe != TW_NOBODY) {
        float *losses = &trial->foe_losses[pairing->opponent.foe];
        *losses += LOSSES_FORGOTTEN * ((outcome.winner == 0 ? 0.0f : 1.0f) - *losses);
    }
}

/* Battle number n of a trial is battle n / size of the entrant in place n % size. */
static bool play_some(const TwLeague *league, uint64_t first, uint32_t most, TwEngine *engine,
                      TwPoints *results) {
    const TwTrial *trial = league->trial;
    const size_t tanks = league->tanks;
    TwBattleDef *battles = tw_alloc(most, sizeof *battles);
    Pairing *pairings = tw_alloc(most, sizeof *pairings);
    TwEntry *entries = tw_alloc(most * tanks, sizeof *entries);
    TwOutcome *outcomes = tw_alloc(most, sizeof *outcomes);
    TwRecord *records = tw_alloc(most * tanks, sizeof *records);
    uint32_t count = 0;
    for (uint64_t n = first; n < first + most; n++) {
        Pairing *pairing = &pairings[count];
        pairing->place = (uint32_t)(n % trial->size);
        battles[count] = tw_league_battle(league, pairing->place, (uint32_t)(n / trial->size),
                                          entries + count * tanks, &pairing->opponent);
        count += tw_entrant_team(pairing->place, &pairing->opponent) == 0;
    }
    const bool done = tw_battles_play(engine, battles, count, outcomes, records);
    for (uint32_t i = 0; done && i < count; i++) {
        enter_result(league, &pairings[i], outcomes[i], records + i * tanks, results);
    }
    free(battles);
    free(pairings);
    free(entries);
    free(outcomes);
    free(records);
    return done;
}

static bool play(const TwTrial *trial, TwEngine *engine, TwPoints *results) {
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trial);
    const uint64_t total = (uint64_t)trial->size * tw_trial_battles(trial);
    const uint32_t at_once = TANKS_AT_ONCE / league->tanks;
    bool done = true;
    for (uint64_t first = 0; done && first < total; first += at_once) {
        done =
            play_some(league, first, total - first < at_once ? (uint32_t)(total - first) : at_once,
                      engine, results);
    }
    free(league);
    return done;
}

/* After a refit, exams come as close together as at the start, to show the drop and the recovery.
 */
static bool exam_is_due(const TwGeneration *generation) {
    const uint32_t every = generation->settings.battle_exam_every;
    const uint32_t since =
        generation->number + 1 -
        tw_recipe_refitted_at(&generation->evolution->recipe, generation->number);
    return tw_generation_is_due(generation, every) || (since < every && (since & (since - 1)) == 0);
}

/* The exam's battles are always the same, so a champion that has sat it under these settings would
 * get the same figures again. NULL if it has not. */
static const TwHistoryRow *same_exam(const TwGeneration *generation, TwCrewRef champion) {
    const TwEvolution *evolution = generation->evolution;
    const TwHistoryRow *row = tw_history_battle_exam(&evolution->history, generation->number - 1);
    const uint32_t then = row ? (uint32_t)(row - evolution->history.rows) + 1 : 0;
    const TwChampion *sat = tw_history_champion(&evolution->history, then);
    bool same = sat && tw_crew_same_genes(sat->crew, champion);
    for (size_t i = 0; same && i < evolution->recipe.change_count; i++) {
        const uint32_t changed = evolution->recipe.changes[i].generation;
        same = changed <= then || changed > generation->number;
    }
    return same ? row : NULL;
}

static bool examine(const TwGeneration *generation, TwCrewRef champion, TwEngine *engine,
                    TwHistoryRow *row) {
    const TwSettings *settings = &generation->settings;
    row->battle_examined = exam_is_due(generation) && !tw_build_is_custom(settings->build);
    const TwRuleSet rules = tw_settings_rule_set(settings);
    const TwBattleExamDef def = {tw_settings_equip(settings, champion),
                                 generation->evolution->recipe.exam_arenas,
                                 settings->team_size,
                                 settings->battle_exam_battles,
                                 .range_in_sight = settings->rewards.range_in_sight,
                                 .bred_under = &rules,
                                 .foes = settings->battle_exam_foes};
    const TwHistoryRow *known = row->battle_examined ? same_exam(generation, champion) : NULL;
    if (known) {
        row->battle_exam = known->battle_exam;
    }
    return TW_TASK_FIGHTS.examine(generation, champion, engine, row) &&
           (!row->battle_examined || known || tw_battle_exam(engine, &def, &row->battle_exam));
}

const TwTask TW_TASK_BATTLES = {play, examine};
