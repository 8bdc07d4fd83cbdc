#include "evolve/trial.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "evolve/sparring.h"

enum {
    TANKS_AT_ONCE = 32768 /* bounds the memory of a large trial */
};

static uint32_t fights_per_round(const TwTrial *trial) {
    const uint32_t tanks = trial->rules.tanks;
    return trial->scoring == TW_SCORING_SHARED ? trial->size : (trial->size + tanks - 1) / tanks;
}

uint32_t tw_trial_fights(const TwTrial *trial) {
    return trial->rounds * fights_per_round(trial);
}

const TwArena *tw_trial_arena(const TwTrial *trial, uint32_t round) {
    return trial->arenas[(round + trial->generation) % trial->arena_count];
}

uint32_t tw_trial_round(const TwTrial *trial, uint32_t fight) {
    return fight / fights_per_round(trial);
}

TwCrewRef tw_trial_seat(const TwTrial *trial, uint32_t place) {
    TwCrewRef seat = trial->mate;
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        if (trial->entrants[role]) {
            seat.genes[role] = tw_population_genome(trial->entrants[role], place);
        }
    }
    return seat;
}

/* How many fights from `first` on are in one arena. */
static uint32_t stretch_from(const TwTrial *trial, uint32_t first) {
    const uint32_t rounds =
        trial->arena_count > 1 ? tw_trial_round(trial, first) + 1 : trial->rounds;
    return rounds * fights_per_round(trial) - first;
}

uint64_t tw_trial_fight(const TwTrial *trial, uint32_t index, TwCrewRef *seats, uint32_t *places) {
    assert(trial->size > 0);
    const bool shared = trial->scoring == TW_SCORING_SHARED;
    const uint32_t round = tw_trial_round(trial, index);
    const uint32_t group = index % fights_per_round(trial);
    for (uint32_t tank = 0; tank < trial->rules.tanks; tank++) {
        const uint32_t place = shared ? group : group * trial->rules.tanks + tank;
        places[tank] = place < trial->size ? place : TW_NO_PLACE;
        seats[tank] = tw_trial_seat(trial, place % trial->size);
    }
    return tw_random_key(trial->seed, trial->purpose, trial->generation, shared ? round : index);
}

bool tw_trial_play(const TwTrial *trial, TwEngine *engine, TwResult *results) {
    if (trial->sparring) {
        return tw_sparring_play(trial, engine, results);
    }
    const size_t tanks = trial->rules.tanks;
    const uint32_t total = tw_trial_fights(trial);
    const uint32_t limit = TANKS_AT_ONCE / trial->rules.tanks;
    const uint32_t at_once = total < limit ? total : limit;
    uint64_t *keys = tw_alloc(at_once, sizeof *keys);
    TwCrewRef *seats = tw_alloc(at_once * tanks, sizeof *seats);
    uint32_t *places = tw_alloc(at_once * tanks, sizeof *places);
    TwScore *scores = tw_alloc(at_once * tanks, sizeof *scores);
    const double share =
        1.0 / (trial->rounds * (trial->scoring == TW_SCORING_SHARED ? (double)tanks : 1.0));
    for (uint32_t place = 0; place < trial->size; place++) {
        results[place] = (TwResult){0};
    }

    bool done = true;
    for (uint32_t first = 0, count = 0; done && first < total; first += count) {
        count = stretch_from(trial, first) < at_once ? stretch_from(trial, first) : at_once;
        for (uint32_t i = 0; i < count; i++) {
            keys[i] = tw_trial_fight(trial, first + i, seats + i * tanks, places + i * tanks);
        }
        const TwArena *arena = tw_trial_arena(trial, tw_trial_round(trial, first));
        const TwFights fights = {arena, &trial->rules, trial->wanted, count, keys, seats};
        done = tw_engine_play(engine, &fights, scores);
        for (size_t i = 0; done && i < count * tanks; i++) {
            if (places[i] != TW_NO_PLACE) {
                results[places[i]].steering += share * scores[i].steering;
                results[places[i]].aiming += share * scores[i].aiming;
            }
        }
    }
    free(keys);
    free(seats);
    free(places);
    free(scores);
    return done;
}

TwResult tw_trial_wanted_part(const TwTrial *trial, TwResult result) {
    return (TwResult){trial->wanted == TW_WANT_AIMING ? 0.0 : result.steering,
                      trial->wanted == TW_WANT_STEERING ? 0.0 : result.aiming};
}

float tw_result_fitness(TwResult result, TwRole role, const TwSettings *settings) {
    if (settings->shape.layout == TW_LAYOUT_SINGLE) {
        return (float)(result.steering + settings->aiming_weight * result.aiming);
    }
    return (float)(role == TW_DRIVER ? result.steering : result.aiming);
}
