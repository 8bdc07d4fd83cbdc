/* Peers that share the calls of a run, as the page's workers do. */
#include <stdlib.h>

#include "base/memory.h"
#include "battle/sharing.h"
#include "store/recipe_file.h"
#include "support/check.h"
#include "support/runs.h"
#include "support/scratch.h"

enum {
    MOST_MESSAGES = 1000
};

typedef struct Peer {
    struct Peer *all;
    TwBuffer sent[MOST_MESSAGES];
    uint32_t sent_count, taken[TW_MAX_PEERS];
    TwSharing *sharing;
    TwEvolution evolution;
    TwStep *step;
} Peer;

static void send(void *context, const TwBuffer *message) {
    Peer *peer = context;
    assert_true(peer->sent_count < MOST_MESSAGES);
    tw_buffer_append(&peer->sent[peer->sent_count++], message->data, message->size);
}

static bool take(void *context, uint32_t from, TwBuffer *message) {
    Peer *peer = context;
    if (peer->taken[from] == peer->all[from].sent_count) {
        return false;
    }
    const TwBuffer *sent = &peer->all[from].sent[peer->taken[from]++];
    tw_buffer_append(message, sent->data, sent->size);
    return true;
}

/* Says whether it could do anything. */
static bool take_turn(Peer *peer, uint32_t generations) {
    TwEngine *engine = tw_sharing_try(peer->sharing);
    if (!engine || peer->evolution.history.generations == generations) {
        return false;
    }
    if (tw_step_advance(&peer->step, &peer->evolution, engine) != TW_STEP_GAVE_UP) {
        tw_sharing_move_on(peer->sharing);
    }
    return true;
}

static void assert_shared_alike(const TwEvolution *start, const TwEvolution *alone,
                                uint32_t count) {
    Peer *peers = tw_alloc(count, sizeof *peers);
    for (uint32_t i = 0; i < count; i++) {
        peers[i].all = peers;
        peers[i].sharing = tw_sharing_create((TwPeers){i, count, send, take, &peers[i]},
                                             &(TwEngineDef){.threads = 1, .test_every_edge = true},
                                             TW_IGNORE_ERROR);
        tw_evolution_catch_up(&peers[i].evolution, start);
    }
    for (bool busy = true; busy;) {
        busy = false;
        for (uint32_t i = 0; i < count; i++) {
            busy = take_turn(&peers[i], alone->history.generations) || busy;
        }
    }
    for (Peer *peer = peers; peer < peers + count; peer++) {
        assert_true(hash_run(&peer->evolution) == hash_run(alone));
        const uint32_t last = alone->history.generations - 1;
        assert_true(peer->evolution.history.rows[last].tank_steps ==
                    alone->history.rows[last].tank_steps);
        assert_true(peer->sent_count > last);
        for (uint32_t i = 0; i < peer->sent_count; i++) {
            tw_buffer_free(&peer->sent[i]);
        }
        tw_sharing_destroy(peer->sharing);
        tw_evolution_free(&peer->evolution);
    }
    free(peers);
}

/* Frees the run. */
static void assert_any_number_agrees(TwEvolution start, uint32_t generations) {
    TwEvolution alone = {0};
    tw_evolution_catch_up(&alone, &start);
    evolve(&alone, generations);
    const uint32_t counts[] = {1, 2, 3, TW_MAX_PEERS};
    for (size_t i = 0; i < TW_COUNT(counts); i++) {
        assert_shared_alike(&start, &alone, counts[i]);
    }
    tw_evolution_free(&alone);
    tw_evolution_free(&start);
}

static void fights_with_recordings_and_islands(void **state) {
    (void)state;
    TwEvolution run = small_run(1, "islands=3 exam_every=2");
    set_stage(&run.recipe, 3, "islands=2");
    assert_any_number_agrees(run, 4);
}

static void battles_with_exploiters_and_exams(void **state) {
    (void)state;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, "fighter", &error));
    set_stage(&recipe, 1,
              "population=4 battle_steps=60 generated_arenas=2 playoff_fights=1 exploiter_every=2 "
              "exploiter_generations=3 battle_exam_every=3 battle_exam_battles=4");
    set_stage(&recipe, 3, "islands=1");
    TwEvolution run;
    tw_evolution_init(&run, &recipe, 2);
    tw_recipe_free(&recipe);
    assert_any_number_agrees(run, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fights_with_recordings_and_islands),
        cmocka_unit_test(battles_with_exploiters_and_exams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
