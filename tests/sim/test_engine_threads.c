#include <pthread.h>
#include <stdlib.h>

#include "support/card.h"
#include "support/check.h"

/* Without culling tables, which are slow to build under a sanitizer. */
static TwEngineDef on_threads(uint32_t threads) {
    return (TwEngineDef){.threads = threads, .test_every_edge = true};
}

static void thread_counts_agree(void **state) {
    (void)state;
    for (uint32_t variety = 0; variety < 4; variety++) {
        Card *card = random_card(variety, 2 + variety % 2, 70, 60);
        TwScore *scores = play_fights(on_threads(1), &card->fights);
        for (TwWanted wanted = TW_WANT_ALL; wanted <= TW_WANT_AIMING; wanted++) {
            card->fights.wanted = wanted;
            assert_card_scores(card, on_threads(2), scores);
            assert_card_scores(card, on_threads(7), scores);
        }
        free(scores);
        card_free(card);
    }
}

static void *interrupt(void *engine) {
    tw_engine_interrupt(engine, true);
    return NULL;
}

static void another_thread_can_interrupt_and_the_engine_recovers(void **state) {
    (void)state;
    enum {
        FIGHTS = 64
    };
    Card *card = random_card(0, 2, FIGHTS, 1000000);
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 2}, &error);
    TwScore scores[FIGHTS * 2];
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, interrupt, engine), 0);
    assert_false(tw_engine_play(engine, &card->fights, scores));
    pthread_join(thread, NULL);

    card->rules.steps = 50;
    assert_false(tw_engine_play(engine, &card->fights, scores));
    tw_engine_interrupt(engine, false);
    assert_true(tw_engine_play(engine, &card->fights, scores));
    assert_card_scores(card, on_threads(1), scores);
    tw_engine_destroy(engine);
    card_free(card);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thread_counts_agree),
        cmocka_unit_test(another_thread_can_interrupt_and_the_engine_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
