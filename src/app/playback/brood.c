#include "app/playback/brood.h"

#include <stdlib.h>
#include <string.h>

#include "app/playback/fight_player.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "evolve/battle_task.h"

enum {
    MOST_CANDIDATES = 128, /* battles to choose from */
    FEWEST_MOMENTS = 24,
    MOST_TANKS = 4 * TW_MAX_GHOSTS, /* in all battles together */
    STRAGGLERS = 4,                 /* the battles are left once one in so many is undecided */
};

#define MIN_BUDGET 0.008 /* seconds */

const TwGhostTank *tw_ghost_tanks(const TwBrood *brood, const TwGhost *ghost, uint32_t moment) {
    return ghost->tanks +
           (size_t)(moment < ghost->decided ? moment : ghost->decided) * brood->battle.def.tanks;
}

static void note_moment(TwBrood *brood, const TwGhost *ghost, const TwBattleFrame *frame) {
    TwGhostTank *noted = ghost->tanks + (size_t)ghost->decided * frame->tank_count;
    for (uint32_t i = 0; i < frame->thing_count; i++) {
        if (frame->things[i].kind != TW_THING_WRECK) {
            brood->battle.zones[ghost->decided] = frame->things[i];
        }
    }
    for (uint32_t i = 0; i < frame->tank_count; i++) {
        const TwBattleTank *tank = &frame->tanks[i];
        noted[i] =
            (TwGhostTank){tank->pose, tank->health / tank->body.armour, .hits = tank->hits_dealt};
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            noted[i].shells[slot] = tank->shells[slot].shell;
        }
    }
}

static const TwBattleFrame *begin(TwBroodBattle *battle, const TwBattleDef *def) {
    if (battle->host) {
        tw_battle_reuse(battle->host, def);
    } else {
        battle->host = tw_battle_create(def);
    }
    return tw_battle_frame(battle->host);
}

/* All get the same start and the same noise, so they differ by their genes alone. */
static void play_ghost(TwBrood *brood, TwGhost *ghost) {
    TwBroodBattle *battle = &brood->battle;
    for (uint32_t i = 0; i < battle->own; i++) {
        battle->entries[i].crew = tw_trial_crew(&brood->trial, ghost->place);
        battle->entries[i].crew.build = battle->crews[i].build;
    }
    const TwBattleFrame *frame = begin(battle, &battle->def);
    for (uint32_t i = 0; i < frame->tank_count; i++) {
        brood->bodies[i] = frame->tanks[i].body;
    }
    note_moment(brood, ghost, frame);
    while (ghost->fate == TW_GHOST_FIGHTS && ghost->decided < TW_MOST_MOMENTS &&
           frame->step < battle->def.battle.steps) {
        for (uint32_t step = 0; step < TW_GHOST_SPEED; step++) {
            tw_battle_step(battle->host);
        }
        ghost->decided++;
        note_moment(brood, ghost, frame);
        const TwOutcome outcome = tw_battle_outcome(battle->host);
        if (outcome.ending != TW_ENDING_NOT_YET && outcome.steps < battle->def.battle.steps) {
            ghost->fate = outcome.winner == 0 ? TW_GHOST_WON : TW_GHOST_OUT;
        }
    }
}

static uint32_t tally_at(const TwBrood *brood, TwGhostFate fate, uint32_t moment) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < brood->count; i++) {
        count += tw_ghost_fate(&brood->ghosts[i], moment) == fate;
    }
    return count;
}

uint32_t tw_brood_tally(const TwBrood *brood, TwGhostFate fate) {
    const int64_t step = brood->playback.last < 0 ? 0 : brood->playback.step;
    return step > 0 ? tally_at(brood, fate, step < brood->flown ? (uint32_t)step : brood->flown)
                    : (fate == TW_GHOST_FIGHTS) * brood->count;
}

int64_t tw_brood_since_flown(const TwBrood *brood) {
    return brood->playback.last < 0 ? -TW_MOST_MOMENTS : brood->playback.step - brood->flown;
}

/* Winners come first and losers last. Then the harm done counts, and half as much the harm taken.
 */
static float merit_of(const TwBrood *brood, const TwGhost *ghost) {
    static const float for_fate[TW_GHOST_FATES] = {[TW_GHOST_WON] = 2, [TW_GHOST_OUT] = -2};
    const TwBroodBattle *battle = &brood->battle;
    const TwGhostTank *tanks = tw_ghost_tanks(brood, ghost, brood->flown);
    float merit = for_fate[tw_ghost_fate(ghost, brood->flown)];
    for (uint32_t i = 0; i < battle->def.tanks; i++) {
        merit +=
            tanks[i].health * (i < battle->foe ? 0.5f / (float)battle->foe
                                               : -1 / (float)(battle->def.tanks - battle->foe));
    }
    return merit;
}

static int by_merit(const void *a, const void *b) {
    const TwGhost *first = a;
    const TwGhost *second = b;
    if (first->merit != second->merit) {
        return first->merit > second->merit ? -1 : 1;
    }
    return first->place < second->place ? -1 : 1;
}

/* A lit ghost is in the better half here, is not out, and really passes its genes on. */
static void light(TwBrood *brood) {
    TwGhost *ghosts = brood->ghosts;
    for (uint32_t i = 0; i < brood->count; i++) {
        ghosts[i].merit = merit_of(brood, &ghosts[i]);
    }
    qsort(ghosts, brood->count, sizeof *ghosts, by_merit);
    for (uint32_t i = 0; i < brood->count / 2 && brood->lit < TW_LIT_GHOSTS; i++) {
        const TwGhost ghost = ghosts[i];
        if (ghost.favoured && tw_ghost_fate(&ghost, brood->flown) != TW_GHOST_OUT) {
            memmove(ghosts + brood->lit + 1, ghosts + brood->lit, (i - brood->lit) * sizeof ghost);
            ghosts[brood->lit++] = ghost;
        }
    }
}

static void judge(TwBrood *brood) {
    const uint32_t longest = brood->battle.def.battle.steps / TW_GHOST_SPEED;
    brood->flown = FEWEST_MOMENTS;
    while (brood->flown < TW_MOST_MOMENTS && brood->flown < longest &&
           STRAGGLERS * tally_at(brood, TW_GHOST_FIGHTS, brood->flown + 1) > brood->count) {
        brood->flown++;
    }
    light(brood);
    brood->playback.last = brood->playback.length = brood->flown + TW_BROOD_ENDS;
}

static void extend(TwPlayback *playback) {
    TwBrood *brood = (TwBrood *)playback;
    play_ghost(brood, &brood->ghosts[brood->played++]);
    if (brood->played == brood->count) {
        judge(brood);
    }
}

/* As the optimiser weighs the children of one island: the better of each pair of twins, or else the
 * better half. */
static void favour(const TwBrood *brood, const TwPopulation *island, bool *favoured) {
    uint32_t *order = tw_alloc(island->size, sizeof *order);
    uint32_t count = island->size / 2;
    if (brood->trial.group == 2 && island->size % 2 == 0) {
        count = tw_population_rank_twins(island, order);
    } else {
        tw_population_rank(island, 0, island->size, order);
    }
    for (uint32_t rank = 0; rank < count; rank++) {
        favoured[order[rank]] = true;
    }
    free(order);
}

/* Of too many it takes whole pairs, evenly. */
static void choose_ghosts(TwBrood *brood) {
    const TwPopulation *drivers = brood->trial.entrants[TW_DRIVER];
    const uint32_t each = drivers->size / drivers->islands;
    const uint32_t tanks = brood->battle.def.tanks;
    const uint32_t most =
        (MOST_TANKS / tanks < TW_MAX_GHOSTS ? MOST_TANKS / tanks : TW_MAX_GHOSTS) & ~1U;
    const size_t noted = (size_t)(TW_MOST_MOMENTS + 1) * tanks;
    bool *favoured = tw_alloc(drivers->size, sizeof *favoured);
    for (uint32_t island = 0; island < drivers->islands; island++) {
        const TwPopulation part = tw_population_part(drivers, island, each);
        favour(brood, &part, favoured + (size_t)island * each);
    }
    brood->count = drivers->size < most ? drivers->size : most;
    free(brood->moments);
    brood->moments = tw_alloc(brood->count * noted, sizeof *brood->moments);
    for (uint32_t i = 0; i < brood->count; i++) {
        const uint32_t place = 2 * (i / 2 * drivers->size / brood->count) + i % 2;
        brood->ghosts[i] = (TwGhost){place, favoured[place], .tanks = brood->moments + i * noted};
    }
    free(favoured);
}

/* From the first tank's start to the outer wall. */
static float room_at_start(TwBroodBattle *battle, const TwBattleDef *def) {
    const TwPose start = begin(battle, def)->tanks[0].pose;
    return tw_minf(tw_minf(start.x, def->arena->width - start.x),
                   tw_minf(start.y, def->arena->height - start.y));
}

/* Of the generation's battles against a named foe that fights back, the one with most room to fan
 * out in. With none, its first. */
static TwBattleDef pick_battle(TwBroodBattle *battle, const TwLeague *league,
                               TwOpponent *opponent) {
    const uint32_t battles = tw_trial_battles(league->trial);
    const TwArena *arena = NULL;
    uint32_t best = 0;
    float most = 0;
    for (uint32_t n = 0; n < battles * (league->trial->size / 2) && n < MOST_CANDIDATES; n++) {
        const TwBattleDef def =
            tw_league_battle(league, 2 * (n / battles), n % battles, battle->entries, opponent);
        if (opponent->foe != TW_NOBODY && strcmp(opponent->name, "idle") != 0 &&
            (!arena || def.arena == arena)) {
            const float room = room_at_start(battle, &def);
            arena = def.arena;
            best = room > most ? n : best;
            most = tw_maxf(room, most);
        }
    }
    return tw_league_battle(league, 2 * (best / battles), best % battles, battle->entries,
                            opponent);
}

static void take_battle(TwBroodBattle *battle, const TwTrial *trial) {
    TwLeague *league = tw_alloc(1, sizeof *league);
    TwOpponent opponent;
    tw_league_init(league, trial);
    tw_battle_destroy(battle->host);
    free(battle->crews);
    battle->host = NULL;
    memset(battle->zones, 0, sizeof battle->zones);
    battle->def = pick_battle(battle, league, &opponent);
    battle->arena = *battle->def.arena;
    battle->def.arena = &battle->arena;
    battle->generation = trial->generation->number;
    battle->own = trial->generation->settings.team_size;
    battle->foe = battle->own + league->ally_count;
    battle->crews = tw_alloc(battle->def.tanks, sizeof *battle->crews);
    for (uint32_t i = 0; i < battle->def.tanks; i++) {
        TwCrew *crew = &battle->crews[i];
        *crew = tw_named_crew(battle->entries[i].crew, opponent.name);
        if (crew->policy.answer) { /* a program's own crew is not here to be asked */
            *crew = tw_builtin_crew("veteran");
        }
        battle->entries[i].crew = tw_crew_ref(crew);
    }
    free(league);
}

void tw_brood_start(TwBrood *brood, const TwEvolution *evolution, TwInk ink, bool rematch) {
    static const TwPlaybackKind kind = {.extend = extend, .draw = tw_brood_draw};
    brood->has_elders = rematch && brood->lit > 0;
    tw_evolution_catch_up(&brood->evolution, evolution);
    brood->generation = tw_generation_latest(&brood->evolution);
    TwTrial trials[TW_ROLES];
    tw_generation_trials(&brood->generation, trials);
    brood->trial = trials[0];
    brood->ink = ink;
    brood->played = brood->lit = 0;
    if (!rematch) {
        take_battle(&brood->battle, &brood->trial);
    }
    choose_ghosts(brood);
    brood->playback = (TwPlayback){&kind,
                                   &brood->battle.arena,
                                   .rewinds = true,
                                   .last = -1,
                                   .length = TW_MOST_MOMENTS + TW_BROOD_ENDS,
                                   .min_budget = MIN_BUDGET,
                                   .chosen = TW_NOBODY};
    extend(&brood->playback); /* which gives the starts */
}

TwBrood *tw_brood_create(void) {
    return tw_alloc(1, sizeof(TwBrood));
}

void tw_brood_destroy(TwBrood *brood) {
    if (brood) {
        tw_battle_destroy(brood->battle.host);
        free(brood->battle.crews);
        free(brood->moments);
        tw_evolution_free(&brood->evolution);
        free(brood);
    }
}
