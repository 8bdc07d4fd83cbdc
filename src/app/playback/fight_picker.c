#include "app/playback/fight_picker.h"

#include <stdlib.h>
#include <string.h>

#include "app/playback/teams.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "bots/builtin.h"

enum {
    STUCK_STEPS = 40,
    SHOWN_BATTLE_STEPS = 60 * TW_STEPS_PER_SECOND, /* at least */
};

#define SWAP_SECONDS 0.5
#define STUCK_DISTANCE 1.5f

static uint32_t latest(const TwEvolution *evolution) {
    return evolution->history.generations > 0 ? evolution->history.generations : 1;
}

TwCrew tw_champion_of(const TwEvolution *evolution, uint32_t generation) {
    const TwHistory *history = &evolution->history;
    if (!tw_has_crews(evolution)) {
        const TwCrew idle = tw_builtin_crew("idle");
        return tw_named_crew(tw_crew_ref(&idle), "nobody yet");
    }
    const TwChampion *champion = tw_history_champion(history, generation);
    if (!champion && history->champion_count > 0) {
        champion = &history->champions[0];
        generation = champion->generation;
    }
    TwCrewRef crew = champion ? champion->crew : tw_evolution_champion(evolution);
    crew.build = tw_recipe_build(&evolution->recipe, generation);
    return tw_named_crew(crew,
                         tw_format("gen %u", champion ? generation : history->generations).text);
}

TwCrew tw_champion_named(const TwEvolution *evolution, const char *name) {
    const TwCrew champion = tw_champion_of(evolution, latest(evolution));
    return tw_named_crew(tw_crew_ref(&champion), name);
}

/* Its name is the generation in which it took the title. */
static TwCrew reigning_champion(const TwEvolution *evolution) {
    const TwChampion *champion = tw_history_champion(&evolution->history, latest(evolution));
    return tw_champion_of(evolution, champion ? champion->generation : latest(evolution));
}

bool tw_breeds_for_battle(const TwEvolution *evolution, uint32_t generation) {
    return tw_recipe_settings(&evolution->recipe, generation ? generation : 1).scoring ==
           TW_SCORING_BATTLES;
}

TwZoneKind tw_zone_at(const TwEvolution *evolution, uint32_t generation) {
    return tw_recipe_settings(&evolution->recipe, generation).battle.zone;
}

/* An arena with no room for the teams gets a fight. */
TwPlayback *tw_match_create(const TwEvolution *evolution, uint32_t generation, const TwCrew *first,
                            const TwCrew *second, uint64_t key) {
    TwSettings settings = tw_recipe_settings(&evolution->recipe, generation ? generation : 1);
    const TwArena *arena = tw_recipe_arena(&evolution->recipe, settings.arena);
    if (settings.scoring == TW_SCORING_BATTLES) {
        const TwCrew veteran = {.bot = &TW_BOT_VETERAN, .name = "veteran"};
        TwBattleDef def = {arena, settings.rules, settings.battle, .key = key};
        def.battle.steps =
            def.battle.steps > SHOWN_BATTLE_STEPS ? def.battle.steps : SHOWN_BATTLE_STEPS;
        TwTeams teams = {.face_off = true};
        tw_teams_add(&teams, 0, first, settings.team_size);
        tw_teams_add(&teams, 1, second ? second : &veteran, settings.team_size);
        TwBattlePlayer *battle = tw_battle_player_create(def, &teams, TW_IGNORE_ERROR);
        if (battle) {
            return &battle->playback;
        }
    }
    settings.rules.lead_in = 0;
    settings.rules.steps = tw_rules_classic().steps;
    const TwCrew crews[] = {*first, second ? *second : *first};
    return &tw_fight_player_create(arena, &settings.rules, crews, 2, key)->playback;
}

/* The same tank stays chosen. Returns what it showed before, for the caller to destroy. */
static TwPlayback *replace(TwFightPicker *picker, TwPlayback *playback) {
    TwPlayback *before = picker->view.playback;
    if (before && before->chosen < playback->tanks) {
        playback->chosen = before->chosen;
    }
    picker->view.playback = playback;
    picker->fight = tw_as_fight(playback);
    picker->view.hides_crew = true;
    picker->fights++;
    return before;
}

static TwPlayback *start(TwFightPicker *picker, const TwEvolution *evolution) {
    if (picker->kind == TW_FIGHT_PICKER_LIVE) {
        picker->generation = latest(evolution);
        picker->sides[0] = reigning_champion(evolution);
        picker->alone = true;
    }
    picker->crewless = !tw_has_crews(evolution);
    const uint64_t key = tw_random_key(evolution->seed, TW_FOR_SHOW, 0, picker->fights);
    return replace(picker, tw_match_create(evolution, picker->generation, &picker->sides[0],
                                           picker->alone ? NULL : &picker->sides[1], key));
}

void tw_fight_picker_start_live(TwFightPicker *picker, const TwEvolution *evolution) {
    picker->kind = TW_FIGHT_PICKER_LIVE;
    tw_playback_destroy(start(picker, evolution));
}

void tw_fight_picker_start_picked(TwFightPicker *picker, const TwEvolution *evolution,
                                  uint32_t generation, const TwCrew *first, const TwCrew *second) {
    picker->kind = TW_FIGHT_PICKER_PICKED;
    picker->generation = generation;
    picker->sides[0] = *first;
    picker->sides[1] = second ? *second : *first;
    picker->alone = !second;
    tw_playback_destroy(start(picker, evolution));
}

void tw_fight_picker_start_scored(TwFightPicker *picker, const TwScoredFight *scored,
                                  uint32_t generation) {
    TwCrew *crews = tw_alloc(scored->rules.tanks, sizeof *crews);
    for (uint32_t tank = 0; tank < scored->rules.tanks; tank++) {
        const uint32_t place = scored->places[tank];
        crews[tank] =
            tw_named_crew(scored->crews[tank],
                          place == TW_NO_PLACE ? "partner" : tw_format("no. %u", place).text);
    }
    TwFightPlayer *fight = tw_fight_player_create(scored->arena, &scored->rules, crews,
                                                  scored->rules.tanks, scored->key);
    tw_fight_picker_start_match(picker, &fight->playback, generation);
    free(crews);
}

void tw_fight_picker_start_match(TwFightPicker *picker, TwPlayback *match, uint32_t generation) {
    picker->kind = TW_FIGHT_PICKER_SCORED;
    picker->generation = generation;
    tw_playback_destroy(replace(picker, match));
}

void tw_fight_picker_next(TwFightPicker *picker, const TwEvolution *evolution) {
    if (picker->kind == TW_FIGHT_PICKER_SCORED) {
        tw_fight_picker_start_live(picker, evolution);
        return;
    }
    const TwFightPlayer *before = picker->fight;
    TwPlayback *replaced = start(picker, evolution);
    TwFightPlayer *fight = picker->fight;
    for (uint32_t tank = 0; fight && tw_fight_player_has_ghost(before) &&
                            tank < fight->rules.tanks && tank < before->rules.tanks;
         tank++) {
        if (tw_shape_equal(&tw_fight_player_crew(before, tank)->shape,
                           &tw_fight_player_crew(fight, tank)->shape)) {
            tw_fight_player_set_lesion(fight, tank, *tw_fight_player_lesion(before, tank));
        }
    }
    tw_playback_destroy(replaced);
}

static bool rules_have_changed(const TwFightPlayer *fight, const TwEvolution *evolution) {
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, latest(evolution));
    const TwRules *rules = &settings.rules;
    return rules->tanks != fight->rules.tanks || rules->motors != fight->rules.motors ||
           rules->proximity_range != fight->rules.proximity_range ||
           rules->vision_range != fight->rules.vision_range ||
           !tw_arena_same_walls(&fight->arena, tw_recipe_arena(&evolution->recipe, settings.arena));
}

/* A new champion should not be judged on the corner that its forebear drove into. */
static bool somebody_is_stuck(const TwFightPlayer *fight) {
    if (!fight->rules.motors || fight->scene.step < fight->history.first + STUCK_STEPS) {
        return false;
    }
    const TwTankRecord *now = tw_fight_history_at(&fight->history, fight->scene.step);
    const TwTankRecord *before =
        tw_fight_history_at(&fight->history, fight->scene.step - STUCK_STEPS);
    for (uint32_t tank = 0; tank < fight->rules.tanks && tank < 2; tank++) {
        if (now[tank].tank.collided &&
            tw_apart(tw_centre(now[tank].tank.pose), tw_centre(before[tank].tank.pose)) <
                STUCK_DISTANCE) {
            return true;
        }
    }
    return false;
}

void tw_fight_picker_follow(TwFightPicker *picker, const TwEvolution *evolution, bool playing,
                            double now) {
    const bool outdated = picker->kind == TW_FIGHT_PICKER_LIVE &&
                          tw_breeds_for_battle(evolution, picker->generation) !=
                              tw_breeds_for_battle(evolution, latest(evolution));
    if (outdated || (picker->crewless && tw_has_crews(evolution))) {
        tw_fight_picker_start_live(picker, evolution);
        return;
    }
    if (!picker->fight) {
        return; /* a battle is fought to its end by those who began it */
    }
    const TwFightPlayer *fight = picker->fight;
    /* Whoever looks back, or studies a lesion, wants the crews to stay as they are. */
    if (picker->kind != TW_FIGHT_PICKER_LIVE || !playing ||
        fight->scene.step < fight->history.last || tw_fight_player_has_ghost(picker->fight) ||
        now < picker->swapped_at + SWAP_SECONDS) {
        return;
    }
    picker->swapped_at = now;
    const TwCrew champion = reigning_champion(evolution);
    const bool newer = strcmp(champion.name, tw_fight_player_crew(picker->fight, 0)->name) != 0;
    if (rules_have_changed(picker->fight, evolution) || (newer && somebody_is_stuck(fight))) {
        tw_fight_picker_start_live(picker, evolution);
        return;
    }
    for (uint32_t tank = 0; newer && tank < fight->rules.tanks; tank++) {
        tw_fight_player_set_crew(picker->fight, tank, champion);
    }
}
