#include "support/card.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"

static void vary_rules(TwRules *rules, TwRandom *random) {
    rules->lead_in = tw_random_below(random, 2) * 37;
    rules->starts = (TwStarts)tw_random_below(random, 3);
    rules->motors = tw_random_below(random, 8) != 0;
    rules->proximity_range = tw_random_log_uniform(random, 2, 150);
    rules->vision_range = tw_random_log_uniform(random, 20, 1000);
    rules->motor_noise = 0.05f * (float)tw_random_below(random, 3);
    rules->vision_noise = 0.05f * (float)tw_random_below(random, 3);
    rules->steering_reward = (TwSteeringReward)tw_random_below(random, 2);
    if (tw_random_below(random, 2) == 0) {
        rules->blink_every = 40;
        rules->blink_steps = 9;
    }
    if (tw_random_below(random, 2) == 0) {
        rules->hidden_reward = 0.5f;
        rules->hidden_steps = 25;
    }
}

static TwCrew crew_of_shape(TwRandom *random, TwShape shape) {
    const TwShape classic = tw_shape_classic();
    return tw_shape_equal(&shape, &classic) ? able_crew(random, 2)
                                            : random_crew(random, shape, -0.3f, 1.5f);
}

static void seat_crews(Card *card, uint32_t variety, TwRandom *random) {
    const uint32_t tanks = card->rules.tanks;
    for (uint32_t fight = 0; fight < card->fights.count; fight++) {
        const bool repeat = fight > 0 && tw_random_below(random, 4) != 0;
        card->keys[fight] = repeat ? card->keys[fight - 1] : tw_random_bits(random);
        for (uint32_t at = fight * tanks; at < (fight + 1) * tanks; at++) {
            TwShape shape = variety % 4 == 0 ? tw_shape_classic() : random_shape(random);
            if (repeat || (fight > 0 && variety % 3 != 0)) {
                shape = card->crews[at - tanks].shape;
            }
            card->crews[at] = crew_of_shape(random, shape);
            card->seats[at] = tw_crew_ref(&card->crews[at]);
            if (repeat) {
                card->seats[at].shape = card->seats[at - tanks].shape;
                card->seats[at].genes[TW_DRIVER] = card->seats[at - tanks].genes[TW_DRIVER];
            }
        }
    }
}

Card *random_card(uint32_t variety, uint32_t tanks, uint32_t fights, uint32_t steps) {
    TwRandom random = {tw_random_key(variety, TW_FOR_SHOW, 0, 0)};
    Card *card = tw_alloc(1, sizeof *card);
    card->arena = variety % 7 == 0 ? builtin_arena("maze") : random_arena(&random, variety % 7);
    card->variety = variety;
    card->rules = tw_rules_classic();
    card->rules.steps = steps;
    if (variety % 4 != 0) {
        card->rules.tanks = 2 + tw_random_below(&random, 8);
        vary_rules(&card->rules, &random);
    }
    if (tanks > 0) {
        card->rules.tanks = tanks;
    }
    card->crews = tw_alloc(fights * card->rules.tanks, sizeof *card->crews);
    card->seats = tw_alloc(fights * card->rules.tanks, sizeof *card->seats);
    card->keys = tw_alloc(fights, sizeof *card->keys);
    card->fights =
        (TwFights){card->arena, &card->rules, TW_WANT_ALL, fights, card->keys, card->seats};
    seat_crews(card, variety, &random);
    return card;
}

void card_free(Card *card) {
    free(card->arena);
    free(card->crews);
    free(card->seats);
    free(card->keys);
    free(card);
}

void assert_card_scores(const Card *card, TwEngineDef def, const TwScore *expected) {
    TwScore *scores = play_fights(def, &card->fights);
    for (uint32_t i = 0; i < card->fights.count * card->rules.tanks; i++) {
        TwScore found = scores[i];
        if (card->fights.wanted == TW_WANT_STEERING) {
            found.aiming = expected[i].aiming;
        } else if (card->fights.wanted == TW_WANT_AIMING) {
            found = (TwScore){expected[i].steering, found.aiming, expected[i].contacts};
        }
        if (memcmp(&found, &expected[i], sizeof found) != 0) {
            fail_msg("card %u, %s, fight %u, tank %u: scores %.9g %.9g %u, not %.9g %.9g %u",
                     card->variety, tw_isa_name(def.isa), i / card->rules.tanks,
                     i % card->rules.tanks, found.steering, found.aiming, found.contacts,
                     expected[i].steering, expected[i].aiming, expected[i].contacts);
        }
    }
    free(scores);
}
