#include "evolve/sparring.h"

#include <stdlib.h>

#include "base/memory.h"
#include "battle/battles_play.h"
#include "bots/builtin.h"
#include "evolve/task.h"

/* Points. A hit taken costs less than one dealt pays, or hiding would beat a fair fight. */
#define FOR_A_WIN 100.0
#define FOR_ALL_HITS_DEALT 100.0
#define FOR_ALL_HITS_TAKEN (-70.0)

enum {
    ENTRANTS_AT_ONCE = 1024
};

uint32_t tw_sparring_count(const TwTrial *trial) {
    return trial->rounds * tw_settings_card(&trial->generation->settings);
}

/* One of the later half of the earlier champions; before there is any, the essay's crew. */
static void pick_opponent(const TwTrial *trial, uint32_t index, uint64_t key, TwCrew *opponent) {
    static const char *const NAMES[TW_PARTNERS] = {"veteran", "scorpion", "reflex", "essay",
                                                   "essay"};
    const TwGeneration *generation = trial->generation;
    TwPartner partner = TW_PARTNER_VETERAN;
    for (index %= tw_settings_card(&generation->settings);
         index >= generation->settings.sparring[partner]; partner++) {
        index -= generation->settings.sparring[partner];
    }
    tw_crew_builtin(NAMES[partner], opponent);
    const uint32_t last = generation->number - 1;
    const TwChampion *champion = tw_history_champion(
        &generation->evolution->history, last - tw_random_below(&(TwRandom){key}, last / 2 + 1));
    if (partner == TW_PARTNER_CHAMPIONS && champion) {
        tw_crew_copy(opponent, champion->crew);
    }
}

void tw_sparring_battle(const TwTrial *trial, uint32_t place, uint32_t index,
                        TwSparringBattle *battle) {
    const TwSettings *settings = &trial->generation->settings;
    const uint64_t key = tw_trial_key(trial, index);
    battle->def = (TwBattleDef){.arena = tw_trial_arena(trial, index),
                                .rules = settings->rules,
                                .battle = settings->battle,
                                .tanks = 2 * settings->team_size,
                                .entries = battle->entries,
                                .key = key,
                                .side = (index + trial->generation->number) / trial->arena_count};
    pick_opponent(trial, index, key, &battle->opponent);
    for (uint32_t tank = 0; tank < settings->team_size; tank++) {
        battle->entries[tank] = (TwEntry){0, tw_trial_crew(trial, place)};
        battle->entries[settings->team_size + tank] = (TwEntry){1, tw_crew_ref(&battle->opponent)};
    }
}

static TwResult points_for(const TwSettings *settings, TwOutcome outcome, const TwRecord *records) {
    const double hits = (double)settings->battle.hits * settings->team_size;
    const double practice = 100.0 * settings->practice / outcome.steps / settings->team_size;
    const double for_outcome = outcome.winner == 0 ? FOR_A_WIN : 0.0;
    TwResult points = {for_outcome, for_outcome};
    for (const TwRecord *record = records; record < records + settings->team_size; record++) {
        const double for_hits = (FOR_ALL_HITS_DEALT * record->hits_dealt +
                                 FOR_ALL_HITS_TAKEN * (settings->battle.hits - record->hits_left)) /
                                hits;
        points.steering += for_hits + practice * record->score.steering;
        points.aiming += for_hits + practice * record->score.aiming;
    }
    return points;
}

/* One battle of the card, for the entrants from `first` on. */
static bool play_battle(const TwTrial *trial, uint32_t index, uint32_t first, TwEngine *engine,
                        TwResult *results) {
    const TwSettings *settings = &trial->generation->settings;
    const uint32_t left = trial->size - first;
    const uint32_t count = left < ENTRANTS_AT_ONCE ? left : ENTRANTS_AT_ONCE;
    TwSparringBattle model;
    tw_sparring_battle(trial, first, index, &model);
    const size_t tanks = model.def.tanks;
    TwBattleDef *battles = tw_alloc(count, sizeof *battles);
    TwEntry *entries = tw_alloc(count * tanks, sizeof *entries);
    TwOutcome *outcomes = tw_alloc(count, sizeof *outcomes);
    TwRecord *records = tw_alloc(count * tanks, sizeof *records);
    for (uint32_t i = 0; i < count; i++) {
        battles[i] = model.def;
        battles[i].entries = entries + i * tanks;
        for (size_t tank = 0; tank < tanks; tank++) {
            entries[i * tanks + tank] = model.entries[tank];
            if (tank < settings->team_size) {
                entries[i * tanks + tank].crew = tw_trial_crew(trial, first + i);
            }
        }
    }
    const bool done = tw_battles_play(engine, battles, count, outcomes, records);
    for (uint32_t i = 0; done && i < count; i++) {
        const TwResult points = points_for(settings, outcomes[i], records + i * tanks);
        results[first + i].steering += points.steering / tw_sparring_count(trial);
        results[first + i].aiming += points.aiming / tw_sparring_count(trial);
    }
    free(battles);
    free(entries);
    free(outcomes);
    free(records);
    return done;
}

static bool play(const TwTrial *trial, TwEngine *engine, TwResult *results) {
    for (uint32_t place = 0; place < trial->size; place++) {
        results[place] = (TwResult){0};
    }
    bool done = true;
    for (uint32_t index = 0; index < tw_sparring_count(trial); index++) {
        for (uint32_t first = 0; done && first < trial->size; first += ENTRANTS_AT_ONCE) {
            done = play_battle(trial, index, first, engine, results);
        }
    }
    return done;
}

static bool examine(const TwGeneration *generation, TwCrewRef champion, TwEngine *engine,
                    TwHistoryRow *row) {
    return TW_TASK_FIGHTS.examine(generation, champion, engine, row);
}

const TwTask TW_TASK_BATTLES = {play, examine};
