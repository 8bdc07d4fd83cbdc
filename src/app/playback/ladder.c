#include "app/playback/ladder.h"

#include <stdlib.h>

#include "app/model/roster.h"
#include "base/memory.h"
#include "base/random.h"
#include "battle/battles_play.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"

#include "store/arena_file.h"
#include "view/card_view.h"

const char *const TW_LADDER[TW_RUNGS] = {"veteran", "charger", "champion", "rhino",
                                         "ace",     "mastiff", "lancer",   "marshal",
                                         "kestrel", "whippet", "ferret",   "ballista"};

static const char *const ARENAS[] = {"open", "pillars", "maze", "bunkers", "rooms"};

void tw_show_arena(TwArena *arena, uint32_t turn) {
    tw_arena_builtin(arena, ARENAS[turn % TW_COUNT(ARENAS)]);
}

static uint32_t team_size(const TwChallenger *challenger) {
    return challenger->team_size < TW_MAX_EXAM_TEAM ? challenger->team_size : TW_MAX_EXAM_TEAM;
}

static TwBattleDef duel_def(const TwLadderMatch *match, const TwArena *arena, uint32_t duel) {
    const TwChallenger *challenger = &match->challenger;
    return tw_battle_under(challenger->rules, arena,
                           tw_random_key(challenger->seed, TW_FOR_SHOW, 3 + match->rung,
                                         challenger->generation * TW_MATCH_DUELS + duel));
}

typedef struct Duels {
    TwArena arenas[TW_COUNT(ARENAS)];
    TwCrew foe;
    TwEntry entries[2 * TW_MAX_EXAM_TEAM];
    TwPose poses[TW_MATCH_DUELS][2];
    TwBattleDef defs[TW_MATCH_DUELS];
    TwOutcome outcomes[TW_MATCH_DUELS];
} Duels;

/* Part n is the match on the nth rung from the first, unless one before it was lost. */
static bool play_match(void *data, uint32_t part, TwEngine *engine) {
    TwLadderMatch *match = data;
    if (match->places && match->rung < part) {
        return true;
    }
    const uint32_t size = team_size(&match->challenger);
    Duels *duels = tw_alloc(1, sizeof *duels);
    duels->foe = tw_builtin_crew(TW_LADDER[match->rung]);
    tw_enter_teams(duels->entries, size, tw_crew_ref(&match->challenger.card.crew),
                   tw_crew_ref(&duels->foe));
    for (uint32_t i = 0; i < TW_COUNT(ARENAS); i++) {
        tw_show_arena(&duels->arenas[i], i);
    }
    for (uint32_t duel = 0; duel < TW_MATCH_DUELS; duel++) {
        TwBattleDef *def = &duels->defs[duel];
        *def = duel_def(match, &duels->arenas[duel % TW_COUNT(ARENAS)], duel);
        def->tanks = 2 * size;
        def->entries = duels->entries;
        if (size == 1 && tw_face_off(def->arena, def->key, false, duels->poses[duel])) {
            def->poses = duels->poses[duel];
        }
    }
    const bool done = tw_battles_play(engine, duels->defs, TW_MATCH_DUELS, duels->outcomes, NULL);
    if (done) {
        for (uint32_t duel = 0; duel < TW_MATCH_DUELS; duel++) {
            match->outcomes[duel] = duels->outcomes[duel];
            match->wins[match->rung] += duels->outcomes[duel].winner == 0;
        }
        match->rung += match->places && match->wins[match->rung] >= TW_WINS_NEEDED;
    }
    free(duels);
    return done;
}

static bool is_same_tank(const TwChallenger *a, const TwChallenger *b) {
    return tw_crew_same_genes(tw_crew_ref(&a->card.crew), tw_crew_ref(&b->card.crew)) &&
           tw_build_equal(a->card.crew.build, b->card.crew.build) &&
           a->rules.battle.zone == b->rules.battle.zone && a->team_size == b->team_size;
}

bool tw_ladder_has_match(const TwLadder *ladder) {
    return ladder->has_match && ladder->match.rung == ladder->rung && ladder->rung < TW_RUNGS;
}

static void take_result(TwLadder *ladder, bool wait) {
    const TwLadderMatch *played = tw_job_result(ladder->job, wait);
    if (!played) {
        return;
    }
    ladder->match = *played;
    ladder->has_match = true;
    for (; !ladder->placed && ladder->rung < played->rung; ladder->rung++) {
        ladder->wins[ladder->rung] = played->wins[ladder->rung];
    }
    ladder->placed = true;
    tw_job_end(&ladder->job);
}

static bool is_current(const TwLadder *ladder, const TwChallenger *challenger) {
    return tw_ladder_has_match(ladder) && is_same_tank(&ladder->match.challenger, challenger);
}

bool tw_ladder_follow(TwLadder *ladder, const TwChallenger *challenger, bool wait) {
    if (!ladder->job && ladder->rung < TW_RUNGS && !is_current(ladder, challenger)) {
        const TwLadderMatch match = {*challenger, ladder->rung, .places = !ladder->placed};
        ladder->job =
            tw_job_start(&(TwJobDef){play_match, &match, sizeof match, .engine = {.threads = 1},
                                     .parts = match.places ? TW_RUNGS : 1});
    }
    take_result(ladder, wait);
    return is_current(ladder, challenger);
}

static uint32_t choose_duel(const TwLadderMatch *match, uint32_t turn) {
    const bool won = match->wins[match->rung] >= TW_WINS_NEEDED;
    uint32_t order[TW_MATCH_DUELS] = {0};
    uint32_t count = 0;
    for (uint32_t duel = 0; duel < TW_MATCH_DUELS; duel++) {
        if ((match->outcomes[duel].winner == 0) == won) {
            uint32_t at = count++;
            for (; at > 0 && match->outcomes[order[at - 1]].steps > match->outcomes[duel].steps;
                 at--) {
                order[at] = order[at - 1];
            }
            order[at] = duel;
        }
    }
    return order[turn % TW_WINS_NEEDED]; /* so many ended alike, whichever way the match went */
}

TwBattlePlayer *tw_ladder_duel(const TwLadderMatch *match, uint32_t turn, TwError *error) {
    const uint32_t duel = choose_duel(match, turn);
    const TwCrew foe = tw_builtin_crew(TW_LADDER[match->rung]);
    TwArena arena;
    tw_show_arena(&arena, duel);
    TwTeams teams = {.face_off = true, .own = true};
    tw_teams_add_card(&teams, 0, &match->challenger.card, team_size(&match->challenger));
    tw_teams_add(&teams, 1, &foe, team_size(&match->challenger));
    TwFoe look;
    if (teams.tanks == 2 && tw_builtin_foe(foe.name, &look)) {
        teams.paints[1] = (TwPaint){tw_ink_of(look.hull), tw_ink_of(look.turret)};
    }
    return tw_battle_player_create(duel_def(match, &arena, duel), &teams, error);
}

bool tw_ladder_settle(TwLadder *ladder, uint32_t wins) {
    const bool won = wins >= TW_WINS_NEEDED;
    ladder->wins[ladder->rung] = wins;
    ladder->failures = won ? 0 : ladder->failures + 1;
    ladder->rung += won;
    return won;
}
