/* Plays the table and then the knockout, in the background. */
#include <assert.h>
#include <stdlib.h>

#include "app/garage/tournament.h"

enum {
    MATCHES = 40, /* of each pair */
    MATCHES_OF_MANY = 16,
    MANY = 16,
    BATTLES_OF_PART = 128, /* or one match of each pair, if that is more */
};

static uint32_t matches_of(uint32_t count) {
    return count > MANY ? MATCHES_OF_MANY : MATCHES;
}

static uint32_t matches_of_part(uint32_t count) {
    const uint32_t pairs = count * (count - 1) / 2;
    assert(pairs > 0);
    return (BATTLES_OF_PART + pairs - 1) / pairs;
}

static uint32_t parts_of_table(uint32_t count) {
    return 1 + (matches_of(count) - 1) / matches_of_part(count);
}

TwContest tw_cup_contest(const TwCup *cup, TwCrewRef *crews) {
    for (uint32_t i = 0; i < cup->tournament.table.count; i++) {
        crews[i] = tw_crew_ref(&cup->cards[i].crew);
    }
    return (TwContest){&cup->arena, cup->rules.rules, cup->rules.battle, 2,
                       crews,       .team_size = 1,   .seed = 1};
}

static bool play(void *data, uint32_t part, TwEngine *engine) {
    TwCup *cup = data;
    const uint32_t count = cup->tournament.table.count;
    TwCrewRef crews[TW_MAX_RATED];
    TwContest contest = tw_cup_contest(cup, crews);
    if (part >= parts_of_table(count)) {
        return tw_tournament_play_round(&cup->tournament, &contest, part - parts_of_table(count),
                                        engine);
    }
    const uint32_t most = matches_of_part(count);
    const uint32_t left = matches_of(count) - part * most;
    contest.first_match = part * most;
    contest.matches = left < most ? left : most;
    return tw_tournament_play(&cup->tournament, &contest, engine);
}

TwJob *tw_job_tournament(const TwArena *arena, TwZoneKind zone, const TwCard *const *cards,
                         uint32_t count) {
    TwCup *cup = tw_alloc(1, sizeof *cup);
    TwCrewRef crews[TW_MAX_RATED];
    const char *names[TW_MAX_RATED];
    cup->arena = *arena;
    cup->rules = tw_rule_set_game();
    cup->rules.battle.zone = zone;
    for (uint32_t i = 0; i < count; i++) {
        cup->cards[i] = *cards[i];
        crews[i] = tw_crew_ref(&cards[i]->crew);
        names[i] = cards[i]->crew.name;
    }
    tw_tournament_begin(&cup->tournament, crews, names, count);
    TwJob *job = tw_job_start(&(TwJobDef){play, cup, sizeof *cup,
                                          .parts = parts_of_table(count) + cup->tournament.rounds});
    free(cup);
    return job;
}

const TwCup *tw_cup_of(const TwCupTab *tab) {
    return tw_job_result(tab->job, false);
}
