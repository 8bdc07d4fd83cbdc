/* However a fight is played, it has the same bits. Fights are chaotic, so a difference in any bit
 * that matters soon reaches the scores. */
#include <stdlib.h>

#include "sim/arena/start.h"
#include "support/card.h"
#include "support/check.h"

enum {
    FIGHTS = 19, /* more than the widest lanes, and a multiple of none */
    STEPS = 200,
};

/* Culling tables take longer to build than these fights take, so test_culling has them. */
static const TwEngineDef USUAL = {.threads = 1, .test_every_edge = true};

/* Also makes sure that the cards are not so dull that any scores would match. */
static void for_cards(uint32_t first, uint32_t count, void (*check)(Card *, const TwScore *)) {
    uint32_t drove = 0;
    uint32_t aimed = 0;
    uint32_t touched = 0;
    for (uint32_t variety = first; variety < first + count; variety++) {
        Card *card = random_card(variety, 0, FIGHTS, STEPS);
        TwScore *scores = play_fights(USUAL, &card->fights);
        for (uint32_t i = 0; i < FIGHTS * card->rules.tanks; i++) {
            drove += scores[i].steering != 0;
            aimed += scores[i].aiming > 0;
            touched += scores[i].contacts > 0;
        }
        check(card, scores);
        free(scores);
        card_free(card);
    }
    assert_true(drove > 20 * count && aimed > 10 * count && touched > count);
}

static void check_worlds(Card *card, const TwScore *scores) {
    const TwRules *rules = &card->rules;
    for (uint32_t fight = 0; fight < card->fights.count; fight += 3) {
        const uint32_t first = fight * rules->tanks;
        TwWorld *world =
            tw_world_create(card->arena, rules, &card->seats[first], card->keys[fight]);
        /* Steps in uneven lots, and goes on in a clone. */
        tw_world_step(world, 1);
        tw_world_step(world, 20);
        TwWorld *clone = tw_world_clone(world);
        tw_world_destroy(world);
        tw_world_step(clone, rules->lead_in + rules->steps - 21);
        assert_int_equal(tw_world_steps_done(clone), rules->lead_in + rules->steps);
        for (uint32_t i = 0; i < rules->tanks; i++) {
            const TwTank tank = tank_of(clone, i);
            assert_memory_equal(&tank.score, &scores[first + i], sizeof(TwScore));
        }
        tw_world_destroy(clone);
    }
}

static void a_world_scores_what_a_batch_does(void **state) {
    (void)state;
    for_cards(0, 14, check_worlds);
}

static void check_instruction_sets(Card *card, const TwScore *scores) {
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            assert_card_scores(card, (TwEngineDef){isa, 1, .test_every_edge = true}, scores);
        }
    }
}

static void instruction_sets_agree(void **state) {
    (void)state;
    for_cards(100, 10, check_instruction_sets);
}

/* Wide kernels keep half of a symmetric network's weights, and one lane keeps them all. */
static void instruction_sets_agree_at_every_size_of_network(void **state) {
    (void)state;
    for (uint32_t hidden = 1; hidden <= TW_MAX_HIDDEN; hidden++) {
        for (uint32_t kind = 0; kind < 3; kind++) {
            TwShape shape = tw_shape_classic();
            shape.hidden = hidden;
            shape.symmetric = hidden % 2 == 0;
            shape.neurons = kind == 0 ? TW_NEURONS_FEEDFORWARD : TW_NEURONS_CTRNN;
            shape.motor_time = kind == 1 ? TW_MOTOR_TIME_NONE : TW_MOTOR_TIME_ONCE;
            Card *card = random_card(hidden, 2, 3, 40);
            for (uint32_t i = 0; i < card->fights.count * card->rules.tanks; i++) {
                card->crews[i].shape = shape;
                TwRandom random = {hidden + i};
                for (uint32_t gene = 0; gene < TW_ROLES * TW_MAX_GENES; gene++) {
                    card->crews[i].genes[gene / TW_MAX_GENES][gene % TW_MAX_GENES] =
                        tw_random_uniform(&random, 0.4f, 0.6f);
                }
            }
            card->rules.motors = true;
            card->rules.steering_reward = TW_STEERING_BOLD;
            TwScore *scores = play_fights(USUAL, &card->fights);
            assert_true(scores[0].steering != 0 || scores[1].steering != 0 ||
                        scores[2].steering != 0);
            check_instruction_sets(card, scores);
            free(scores);
            card_free(card);
        }
    }
}

static void check_wants(Card *card, const TwScore *scores) {
    card->fights.wanted = TW_WANT_STEERING;
    check_instruction_sets(card, scores);
    card->fights.wanted = TW_WANT_AIMING;
    check_instruction_sets(card, scores);
}

static void check_wants_widest(Card *card, const TwScore *scores) {
    card->fights.wanted = TW_WANT_STEERING;
    assert_card_scores(card, USUAL, scores);
    card->fights.wanted = TW_WANT_AIMING;
    assert_card_scores(card, USUAL, scores);
}

static void wanting_one_score_does_not_change_it(void **state) {
    (void)state;
    for_cards(201, 6, check_wants);
    for_cards(208, 14, check_wants_widest);
}

/* Recordings need every tank to keep its gunner out of the driving, which few random cards do. */
static void recordings_replay_exactly_under_any_rules(void **state) {
    (void)state;
    for (uint32_t variety = 300; variety < 314; variety++) {
        Card *card = random_card(variety, 2 + variety % 3, 2 * FIGHTS, STEPS);
        for (uint32_t i = 0; i < card->fights.count * card->rules.tanks; i++) {
            card->crews[i].shape.layout = TW_LAYOUT_PAIRED;
            card->crews[i].shape.stop_to_shoot = false;
        }
        TwScore *scores = play_fights(USUAL, &card->fights);
        check_wants_widest(card, scores);
        free(scores);
        card_free(card);
    }
}

static void the_largest_fight_agrees_too(void **state) {
    (void)state;
    Card *card = random_card(28, TW_MAX_TANKS, 1, 60);
    TwError error;
    assert_true(tw_arena_init(card->arena, "field", 160, 140, &error));
    assert_true(
        tw_arena_add_wall(card->arena, (TwPoint[]){{70, 60}, {90, 70}, {80, 85}}, 3, &error));
    assert_true(tw_start_check(card->arena, &(TwRules){.tanks = TW_MAX_TANKS}, &error));
    TwScore *scores = play_fights(USUAL, &card->fights);
    assert_true(scores[TW_MAX_TANKS - 1].aiming > 0);
    check_worlds(card, scores);
    assert_card_scores(card, (TwEngineDef){.threads = 1}, scores);
    check_instruction_sets(card, scores);
    free(scores);
    card_free(card);
}

static void a_missing_instruction_set_is_refused(void **state) {
    (void)state;
    const TwIsa missing = tw_isa_available(TW_ISA_NEON) ? TW_ISA_AVX2 : TW_ISA_NEON;
    TwError error;
    assert_null(tw_engine_create(&(TwEngineDef){.isa = missing}, &error));
    assert_mentions(error.message, tw_isa_name(missing));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_scores_what_a_batch_does),
        cmocka_unit_test(instruction_sets_agree),
        cmocka_unit_test(instruction_sets_agree_at_every_size_of_network),
        cmocka_unit_test(wanting_one_score_does_not_change_it),
        cmocka_unit_test(recordings_replay_exactly_under_any_rules),
        cmocka_unit_test(the_largest_fight_agrees_too),
        cmocka_unit_test(a_missing_instruction_set_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
