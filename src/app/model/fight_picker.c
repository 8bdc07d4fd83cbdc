#include "app/model/fight_picker.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "gfx/text.h"
#include "store/text.h"

enum {
    STUCK_STEPS = 40
};

#define RECAST_SECONDS 0.5
#define STUCK_DISTANCE 1.5f

static uint32_t latest(const TwEvolution *evolution) {
    return evolution->history.generations > 0 ? evolution->history.generations : 1;
}

TwMember tw_member_of_generation(const TwEvolution *evolution, uint32_t generation) {
    const TwHistory *history = &evolution->history;
    if (evolution->populations[TW_DRIVER].size == 0) {
        TwMember nobody = {.label = "nobody yet"};
        tw_crew_builtin("idle", &nobody.crew);
        return nobody;
    }
    const TwChampion *champion = tw_history_champion(history, generation);
    if (!champion && history->champion_count > 0) {
        champion = &history->champions[0];
        generation = champion->generation;
    }
    return tw_member_make(champion ? champion->crew : tw_evolution_champion(evolution),
                          tw_phrase("gen %u", champion ? generation : history->generations).text);
}

TwMember tw_member_of_run(const TwEvolution *evolution, const char *label) {
    TwMember member = tw_member_of_generation(evolution, latest(evolution));
    tw_text_copy(member.label, sizeof member.label, label);
    return member;
}

/* Its label is the generation in which it took the title. */
static TwMember reigning_member(const TwEvolution *evolution) {
    const TwChampion *champion = tw_history_champion(&evolution->history, latest(evolution));
    return tw_member_of_generation(evolution, champion ? champion->generation : latest(evolution));
}

static TwRules shown_rules(const TwSettings *settings) {
    TwRules rules = settings->rules;
    rules.lead_in = 0;
    rules.steps = tw_rules_classic().steps;
    return rules;
}

TwFightPlayer *tw_fight_player_of_generation(const TwEvolution *evolution, uint32_t generation,
                                             const TwMember *members, uint32_t member_count,
                                             uint64_t key) {
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation ? generation : 1);
    const TwRules rules = shown_rules(&settings);
    return tw_fight_player_create(tw_recipe_arena(&evolution->recipe, settings.arena), &rules,
                                  members, member_count, key);
}

void tw_fight_picker_free(TwFightPicker *match) {
    tw_fight_player_destroy(match->show);
    match->show = NULL;
}

static void start(TwFightPicker *match, const TwEvolution *evolution) {
    if (match->kind == TW_FIGHT_PICKER_LIVE) {
        match->generation = latest(evolution);
        match->sides[0] = match->sides[1] = reigning_member(evolution);
    }
    tw_fight_picker_free(match);
    match->unmanned = evolution->populations[TW_DRIVER].size == 0;
    match->key = tw_random_key(evolution->seed, TW_FOR_SHOW, 0, match->fights++);
    match->show =
        tw_fight_player_of_generation(evolution, match->generation, match->sides, 2, match->key);
}

void tw_fight_picker_start_live(TwFightPicker *match, const TwEvolution *evolution) {
    match->kind = TW_FIGHT_PICKER_LIVE;
    start(match, evolution);
}

void tw_fight_picker_start_picked(TwFightPicker *match, const TwEvolution *evolution,
                                  uint32_t generation, const TwMember *first,
                                  const TwMember *second) {
    match->kind = TW_FIGHT_PICKER_PICKED;
    match->generation = generation;
    match->sides[0] = *first;
    match->sides[1] = *second;
    start(match, evolution);
}

void tw_fight_picker_start_scored(TwFightPicker *match, const TwScoredFight *fight,
                                  uint32_t generation) {
    TwMember *members = tw_alloc(fight->rules.tanks, sizeof *members);
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        const uint32_t place = fight->places[tank];
        members[tank] = tw_member_make(
            fight->seats[tank], place == TW_NO_PLACE ? "partner" : tw_phrase("no. %u", place).text);
    }
    tw_fight_picker_free(match);
    match->kind = TW_FIGHT_PICKER_SCORED;
    match->generation = generation;
    match->key = fight->key;
    match->fights++;
    match->show = tw_fight_player_create(fight->arena, &fight->rules, members, fight->rules.tanks,
                                         fight->key);
    free(members);
}

void tw_fight_picker_next(TwFightPicker *match, const TwEvolution *evolution) {
    if (match->kind == TW_FIGHT_PICKER_SCORED) {
        tw_fight_picker_start_live(match, evolution);
        return;
    }
    TwFightPlayer *before = match->show;
    match->show = NULL;
    start(match, evolution);
    const uint32_t tanks = tw_fight_player_moment(match->show)->rules->tanks;
    for (uint32_t tank = 0; tank < tanks && tank < tw_fight_player_moment(before)->rules->tanks;
         tank++) {
        const TwMember *old = tw_fight_player_member(before, tank);
        TwMember member = *tw_fight_player_member(match->show, tank);
        if (tw_member_is_lesioned(old) && tw_shape_equal(&old->crew.shape, &member.crew.shape)) {
            member.lesion = old->lesion;
            tw_fight_player_recast(match->show, tank, &member);
        }
    }
    tw_fight_player_destroy(before);
}

static bool stage_has_changed(const TwMoment *moment, const TwEvolution *evolution) {
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, latest(evolution));
    const TwRules *rules = &settings.rules;
    return rules->tanks != moment->rules->tanks || rules->motors != moment->rules->motors ||
           rules->proximity_range != moment->rules->proximity_range ||
           rules->vision_range != moment->rules->vision_range ||
           !tw_arena_same_walls(moment->arena, tw_recipe_arena(&evolution->recipe, settings.arena));
}

/* A new champion should not be judged on the corner that its forebear drove into. */
static bool somebody_is_stuck(const TwMoment *moment) {
    if (!moment->rules->motors || moment->step < moment->tape->first + STUCK_STEPS) {
        return false;
    }
    const TwTankRecord *now = tw_fight_history_at(moment->tape, moment->step);
    const TwTankRecord *before = tw_fight_history_at(moment->tape, moment->step - STUCK_STEPS);
    for (uint32_t tank = 0; tank < moment->rules->tanks && tank < 2; tank++) {
        if (now[tank].tank.collided &&
            tw_apart(tw_centre(now[tank].tank.pose), tw_centre(before[tank].tank.pose)) <
                STUCK_DISTANCE) {
            return true;
        }
    }
    return false;
}

void tw_fight_picker_follow(TwFightPicker *match, const TwEvolution *evolution, bool playing,
                            double now) {
    const TwMoment *moment = tw_fight_player_moment(match->show);
    if (match->unmanned && evolution->populations[TW_DRIVER].size > 0) {
        tw_fight_picker_start_live(match, evolution);
        return;
    }
    /* Whoever looks back, or studies a lesion, wants the crews to stay as they are. */
    if (match->kind != TW_FIGHT_PICKER_LIVE || !playing || moment->step < moment->tape->last ||
        tw_fight_player_has_ghost(match->show) || now < match->recast_at + RECAST_SECONDS) {
        return;
    }
    match->recast_at = now;
    const TwMember champion = reigning_member(evolution);
    const bool newer = strcmp(champion.label, tw_fight_player_member(match->show, 0)->label) != 0;
    if (stage_has_changed(moment, evolution) || (newer && somebody_is_stuck(moment))) {
        tw_fight_picker_start_live(match, evolution);
        return;
    }
    for (uint32_t tank = 0; newer && tank < moment->rules->tanks; tank++) {
        tw_fight_player_recast(match->show, tank, &champion);
    }
}
