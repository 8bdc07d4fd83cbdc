#include "campaign/bout.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/aim.h"
#include "bots/builtin.h"

enum {
    MATCHES_AT_ONCE = 32 /* bounds the memory */
};

TwEntry tw_bout_entry(const TwBout *bout, uint32_t tank, TwCrewRef player) {
    TwEntry entry = {tank > bout->ally_count,
                     tank > 0 ? tw_crew_ref(&bout->crews[tank - 1]) : player};
    if (entry.team == 1) {
        entry.crew.build = tw_build_handicapped(entry.crew.build, bout->handicap);
    }
    return entry;
}

TwFormatted tw_bout_crew_name(const TwBout *bout, uint32_t index) {
    const char *name = bout->crews[index].name;
    return bout->labels[index].name[0]
               ? tw_format("%s", bout->labels[index].name)
               : tw_format("%.*s", (int)tw_build_take_suffix(&(TwBuild){0}, name), name);
}

TwBattleDef tw_bout_round(const TwBout *bout, TwCrewRef player, TwBoutMatch match, uint32_t round,
                          TwEntry *entries) {
    TwBattleDef def = tw_battle_under(bout->rules, &bout->arena,
                                      tw_random_key(match.seed, TW_FOR_BOUT, match.number, round));
    def.tanks = tw_bout_tanks(bout);
    def.entries = entries;
    def.side = round % 2;
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        entries[tank] = tw_bout_entry(bout, tank, player);
    }
    return def;
}

bool tw_bout_is_solved_with(const TwBout *bout, TwParts parts) {
    uint32_t alike = 0;
    for (const TwBoutChoice *choice = bout->solution;
         choice < bout->solution + bout->solution_count; choice++) {
        const char *key = choice->setting->key, *value = choice->value.text;
        alike += (strcmp(key, "hull") == 0 && strcmp(value, TW_HULL_NAMES[parts.hull]) == 0) ||
                 (strcmp(key, "gun") == 0 && strcmp(value, TW_GUN_NAMES[parts.gun]) == 0);
    }
    return alike == 2;
}

uint32_t tw_bout_stars(const TwBout *bout, uint64_t spent) {
    return spent <= bout->stars[1] ? 3 : spent <= bout->stars[0] ? 2 : 1;
}

void tw_bout_add_round(TwBoutTotals *totals, const TwBout *bout, TwOutcome outcome,
                       const TwRecord *records) {
    totals->rounds++;
    totals->rounds_won += outcome.winner == 0;
    totals->rounds_drawn += outcome.winner == TW_NOBODY;
    totals->out_of_time += outcome.winner != 0 && outcome.steps >= bout->rules.battle.steps;
    totals->steps += outcome.steps;
    for (uint32_t tank = 0; tank < tw_bout_tanks(bout); tank++) {
        const TwRecord *record = &records[tank];
        TwBoutSide *side = tank == 0                  ? &totals->player
                           : tank <= bout->ally_count ? &totals->allies
                                                      : &totals->foes;
        side->shots += record->shots;
        side->damage_dealt += record->damage_dealt;
        side->damage_taken += record->damage_taken;
        side->armour += record->armour;
        side->held += tank == 0 || tank == bout->ally_count + 1 ? record->held : 0;
        tw_hits_add(&side->landed, record->hits);
    }
}

static void end_match(TwBoutTotals *totals, const TwBout *bout, uint32_t won_before) {
    totals->matches++;
    totals->matches_won += totals->rounds_won - won_before >= tw_bout_rounds_to_win(bout);
}

bool tw_bout_play(const TwBout *bout, TwCrewRef player, TwBoutMatch first, uint32_t count,
                  TwEngine *engine, TwBoutTotals *totals) {
    const size_t tanks = tw_bout_tanks(bout), most = (size_t)MATCHES_AT_ONCE * bout->rounds;
    TwBattleDef *battles = tw_alloc(most, sizeof *battles);
    TwEntry *entries = tw_alloc(most * tanks, sizeof *entries);
    TwOutcome *outcomes = tw_alloc(most, sizeof *outcomes);
    TwRecord *records = tw_alloc(most * tanks, sizeof *records);
    TwBoutTotals sum = {0};
    bool done = true;
    while (done && sum.matches < count) {
        const uint32_t left = count - sum.matches;
        const uint32_t matches = left < MATCHES_AT_ONCE ? left : MATCHES_AT_ONCE;
        for (uint32_t ahead = 0, i = 0; ahead < matches; ahead++) {
            const TwBoutMatch match = {first.seed, first.number + sum.matches + ahead};
            for (uint32_t round = 0; round < bout->rounds; round++, i++) {
                battles[i] = tw_bout_round(bout, player, match, round, entries + i * tanks);
            }
        }
        done = tw_battles_play(engine, battles, matches * bout->rounds, outcomes, records);
        for (uint32_t match = 0, i = 0; done && match < matches; match++) {
            const uint32_t won_before = sum.rounds_won;
            for (uint32_t round = 0; round < bout->rounds; round++, i++) {
                tw_bout_add_round(&sum, bout, outcomes[i], records + i * tanks);
            }
            end_match(&sum, bout, won_before);
        }
    }
    *totals = done ? sum : *totals;
    free(battles);
    free(entries);
    free(outcomes);
    free(records);
    return done;
}

static TwOutcome hold_fire(const TwBattleDef *def) {
    TwBattle *battle = tw_battle_create(def);
    const TwBattleFrame *frame = tw_battle_frame(battle);
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        const TwOrders orders = {
            .turret_rate = tw_turret_rate_to(frame->tanks, tw_aim_at_enemy(def->arena, frame, 0)),
            .fire = true};
        tw_battle_override_orders(battle, 0, (TwOrdersOverride){true, true, orders});
        tw_battle_step(battle);
    }
    const TwOutcome outcome = tw_battle_outcome(battle);
    tw_battle_destroy(battle);
    return outcome;
}

TwBoutTotals tw_bout_hold_fire(const TwBout *bout, TwParts parts, TwBoutMatch first,
                               uint32_t count) {
    static const TwRecord NONE[TW_BOUT_MAX_TANKS];
    TwCrew idle = tw_builtin_crew("idle");
    idle.build.parts = parts;
    TwBoutTotals totals = {0};
    for (TwBoutMatch match = first; totals.matches < count; match.number++) {
        const uint32_t won_before = totals.rounds_won;
        for (uint32_t round = 0; round < bout->rounds; round++) {
            TwEntry entries[TW_BOUT_MAX_TANKS];
            const TwBattleDef def = tw_bout_round(bout, tw_crew_ref(&idle), match, round, entries);
            tw_bout_add_round(&totals, bout, hold_fire(&def), NONE);
        }
        end_match(&totals, bout, won_before);
    }
    return totals;
}
