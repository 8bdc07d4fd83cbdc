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

TwBattleDef tw_league_battle(const TwLeague *league, uint32_t place, uint32_t index,
                             TwEntry *entries, TwOpponent *opponent) {
    const TwTrial *trial = league->trial;
    const TwSettings *settings = &trial->generation->settings;
    index += trial->group > 0 ? place / trial->group * tw_trial_battles(trial) : 0;
    *opponent = tw_league_opponent(league, index);
    TwCrewRef entrant = tw_trial_crew(trial, place);
    entrant.build = tw_build_of(settings->parts);
    tw_enter_teams(entries, settings->team_size, entrant, opponent->crew);
    return (TwBattleDef){
        .arena = tw_league_arena(league, index),
        .rules = settings->rules,
        .battle = settings->battle,
        .tanks = 2 * settings->team_size,
        .entries = entries,
        .measures_style = settings->rewards.range > 0.0f || settings->rewards.mates > 0.0f ||
                          settings->rewards.moving > 0.0f,
        .fault = trial->generation->evolution->hook.fault,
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

static TwPoints points_for(const TwSettings *settings, TwOutcome outcome, const TwRecord *records) {
    const TwRewards *pay = &settings->rewards;
    /* Each side's share of the other's armour counts, so that the builds are paid alike. */
    const double armour = (double)records[settings->team_size].armour * settings->team_size;
    const double toughness = (double)records->armour / records[settings->team_size].armour;
    const double practice = 100.0 * settings->practice / outcome.steps / settings->team_size;
    const double for_outcome = outcome.winner == 0 ? pay->win : 0.0;
    TwPoints points = {{for_outcome, for_outcome}};
    for (const TwRecord *record = records; record < records + settings->team_size; record++) {
        const double taken = record->damage_taken / toughness;
        const double shared =
            ((double)pay->hits_dealt * record->damage_dealt - pay->hits_taken * taken) / armour +
            for_style(settings, record) / settings->team_size;
        points.of[TW_DRIVER] += shared + practice * record->score.steering;
        points.of[TW_GUNNER] += shared + practice * record->score.aiming;
    }
    return points;
}

/* Battle number n of a trial is battle n / size of the entrant in place n % size. */
static bool play_some(const TwLeague *league, uint64_t first, uint32_t count, TwEngine *engine,
                      TwPoints *results) {
    const TwTrial *trial = league->trial;
    const TwSettings *settings = &trial->generation->settings;
    const size_t tanks = (size_t)2 * settings->team_size;
    TwBattleDef *battles = tw_alloc(count, sizeof *battles);
    TwOpponent *opponents = tw_alloc(count, sizeof *opponents);
    TwEntry *entries = tw_alloc(count * tanks, sizeof *entries);
    TwOutcome *outcomes = tw_alloc(count, sizeof *outcomes);
    TwRecord *records = tw_alloc(count * tanks, sizeof *records);
    for (uint32_t i = 0; i < count; i++) {
        battles[i] = tw_league_battle(league, (uint32_t)((first + i) % trial->size),
                                      (uint32_t)((first + i) / trial->size), entries + i * tanks,
                                      &opponents[i]);
    }
    const bool done = tw_battles_play(engine, battles, count, outcomes, records);
    for (uint32_t i = 0; done && i < count; i++) {
        const TwPoints points = points_for(settings, outcomes[i], records + i * tanks);
        TwPoints *result = &results[(first + i) % trial->size];
        result->of[TW_DRIVER] += points.of[TW_DRIVER] / tw_trial_battles(trial);
        result->of[TW_GUNNER] += points.of[TW_GUNNER] / tw_trial_battles(trial);
        if (trial->foe_losses && opponents[i].foe != TW_NOBODY) {
            float *losses = &trial->foe_losses[opponents[i].foe];
            *losses += LOSSES_FORGOTTEN * ((outcomes[i].winner == 0 ? 0.0f : 1.0f) - *losses);
        }
    }
    free(battles);
    free(opponents);
    free(entries);
    free(outcomes);
    free(records);
    return done;
}

static bool play(const TwTrial *trial, TwEngine *engine, TwPoints *results) {

    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trial);
    const uint64_t total = (uint64_t)trial->size * tw_trial_battles(trial);
    const uint32_t at_once = TANKS_AT_ONCE / (2 * trial->generation->settings.team_size);
    bool done = true;
    for (uint64_t first = 0; done && first < total; first += at_once) {
        done =
            play_some(league, first, total - first < at_once ? (uint32_t)(total - first) : at_once,
                      engine, results);
    }
    free(league);
    return done;
}

static bool examine(const TwGeneration *generation, TwCrewRef champion, TwEngine *engine,
                    TwHistoryRow *row) {
    const TwSettings *settings = &generation->settings;
    row->battle_examined = tw_generation_is_due(generation, settings->battle_exam_every);
    const TwRuleSet rules = tw_settings_rule_set(settings);
    const TwBattleExamDef def = {tw_settings_equip(settings, champion),
                                 generation->evolution->recipe.exam_arenas,
                                 settings->team_size,
                                 settings->battle_exam_battles,
                                 .range_in_sight = settings->rewards.range_in_sight,
                                 .bred_under = &rules};
    return TW_TASK_FIGHTS.examine(generation, champion, engine, row) &&
           (!row->battle_examined || tw_battle_exam(engine, &def, &row->battle_exam));
}

const TwTask TW_TASK_BATTLES = {play, examine};
