#include "app/playback/brood.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "sim/arena/plane.h"

#define PEN_UNITS_ACROSS 126.0f
#define PEN_UNITS_UP 66.0f
#define MIN_BUDGET 0.006 /* seconds */

static void note_moment(TwGhostMoment *moment, const TwBattleTank *tank) {
    *moment = (TwGhostMoment){.pose = tank->pose, .hits = tank->hits_dealt};
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        moment->shells[slot] = tank->shells[slot].shell;
    }
}

/* All get the same start and the same noise, so they differ by their genes alone. */
static void play_ghost(TwBrood *brood, TwGhost *ghost) {
    const TwSettings *settings = &brood->generation.settings;
    TwEntry entries[2];
    tw_enter_teams(entries, 1,
                   tw_settings_equip(settings, tw_trial_crew(&brood->trial, ghost->place)),
                   tw_crew_ref(&brood->target));
    TwBattleDef def = tw_battle_under(tw_settings_rule_set(settings), &brood->pen, 1);
    def.battle.zone = TW_ZONE_NONE;
    def.battle.hits = def.battle.steps = TW_BROOD_FLOWN * TW_GHOST_SPEED;
    def.tanks = TW_COUNT(entries);
    def.entries = entries;
    def.poses = brood->starts;
    if (brood->battle) {
        tw_battle_reuse(brood->battle, &def);
    } else {
        brood->battle = tw_battle_create(&def);
    }
    const TwBattleTank *tank = tw_battle_frame(brood->battle)->tanks;
    brood->body = tank->body;
    note_moment(ghost->moments, tank);
    for (uint32_t moment = 1; moment <= TW_BROOD_FLOWN; moment++) {
        for (uint32_t step = 0; step < TW_GHOST_SPEED; step++) {
            tw_battle_step(brood->battle);
        }
        note_moment(&ghost->moments[moment], tank);
    }
}

static void extend(TwPlayback *playback) {
    TwBrood *brood = (TwBrood *)playback;
    play_ghost(brood, &brood->ghosts[brood->played++]);
    playback->last = brood->played == brood->count ? playback->length : -1;
}

/* As the optimiser weighs the children of one island: the better of each pair of twins by the rank
 * of its lead, or else each by the rank of its points. */
static void weigh(const TwBrood *brood, const TwPopulation *island, float *favours) {
    uint32_t *order = tw_alloc(island->size, sizeof *order);
    const uint32_t ranks = brood->has_twins ? island->size / 2 : island->size;
    uint32_t favoured = ranks;
    if (brood->has_twins) {
        favoured = tw_population_rank_twins(island, order);
    } else {
        tw_population_rank(island, 0, island->size, order);
    }
    for (uint32_t rank = 0; rank < favoured; rank++) {
        favours[order[rank]] = (float)(ranks - rank) / (float)ranks;
    }
    free(order);
}

static int by_favour(const void *a, const void *b) {
    const TwGhost *first = a;
    const TwGhost *second = b;
    if (first->favour != second->favour) {
        return first->favour > second->favour ? -1 : 1;
    }
    return first->place < second->place ? -1 : 1;
}

/* Of too many it takes whole pairs, evenly. */
static void choose_ghosts(TwBrood *brood) {
    const TwPopulation *drivers = brood->trial.entrants[TW_DRIVER];
    const uint32_t each = drivers->size / drivers->islands;
    float *favours = tw_alloc(drivers->size, sizeof *favours);
    for (uint32_t island = 0; island < drivers->islands; island++) {
        const TwPopulation part = tw_population_part(drivers, island, each);
        weigh(brood, &part, favours + (size_t)island * each);
    }
    brood->count = drivers->size < TW_MAX_GHOSTS ? drivers->size : TW_MAX_GHOSTS;
    for (uint32_t i = 0; i < brood->count; i++) {
        const uint32_t place = 2 * (i / 2 * drivers->size / brood->count) + i % 2;
        const float points = drivers->fitness[place];
        brood->ghosts[i] = (TwGhost){
            place, place / each, brood->has_twins ? points - drivers->fitness[place ^ 1] : points,
            .favour = favours[place]};
    }
    qsort(brood->ghosts, brood->count, sizeof *brood->ghosts, by_favour);
    free(favours);
}

uint32_t tw_brood_lit(const TwBrood *brood) {
    const uint32_t islands = brood->evolution.populations[TW_DRIVER].islands;
    const uint32_t most = islands > 1 && islands <= TW_LIT_GHOSTS /* as many from each */
                              ? TW_LIT_GHOSTS / islands * islands
                              : TW_LIT_GHOSTS;
    uint32_t lit = 0;
    while (lit < most && lit < brood->count / 2 && brood->ghosts[lit].favour > 0) {
        lit++;
    }
    return lit;
}

void tw_brood_start(TwBrood *brood, const TwEvolution *evolution, TwInk ink) {
    static const TwPlaybackKind kind = {.extend = extend, .draw = tw_brood_draw};
    const bool goes_on = brood->count > 0 && brood->played == brood->count &&
                         evolution->history.generations > brood->generation.number;
    brood->elder_count = goes_on ? tw_brood_lit(brood) : 0;
    memcpy(brood->elders, brood->ghosts, sizeof brood->elders);
    tw_evolution_catch_up(&brood->evolution, evolution);
    brood->generation = tw_generation_latest(&brood->evolution);
    TwTrial trials[TW_ROLES];
    tw_generation_trials(&brood->generation, trials);
    brood->trial = trials[0];
    brood->has_twins = brood->trial.group == 2 && brood->trial.size % 2 == 0;
    brood->ink = ink;
    brood->played = 0;
    tw_battle_destroy(brood->battle); /* the rules may have changed */
    brood->battle = NULL;
    choose_ghosts(brood);
    brood->body.parts = brood->generation.settings.build.parts;
    brood->playback = (TwPlayback){&kind,
                                   &brood->pen,
                                   .rewinds = true,
                                   .last = -1,
                                   .length = TW_BROOD_ENDS,
                                   .min_budget = MIN_BUDGET,
                                   .chosen = TW_NOBODY};
}

TwBrood *tw_brood_create(void) {
    TwBrood *brood = tw_alloc(1, sizeof *brood);
    tw_arena_init(&brood->pen, "pen", PEN_UNITS_ACROSS, PEN_UNITS_UP, TW_IGNORE_ERROR);
    brood->target = tw_builtin_crew("idle");
    /* The networks are symmetric, so they turn only for what is off to one side. */
    brood->starts[0] = (TwPose){48, PEN_UNITS_UP / 2, 0.28f, 0.28f};
    brood->starts[1] = (TwPose){100, PEN_UNITS_UP / 2, TW_TURN / 2, TW_TURN / 2};
    TwPoint pillar[8];
    for (uint32_t i = 0; i < TW_COUNT(pillar); i++) {
        pillar[i] = tw_along((TwPoint){50, 42}, tw_direction(((float)i + 0.5f) * TW_TURN / 8), 4);
    }
    tw_arena_add_wall(&brood->pen, pillar, TW_COUNT(pillar), TW_IGNORE_ERROR);
    return brood;
}

void tw_brood_destroy(TwBrood *brood) {
    if (brood) {
        tw_battle_destroy(brood->battle);
        tw_evolution_free(&brood->evolution);
        free(brood);
    }
}
