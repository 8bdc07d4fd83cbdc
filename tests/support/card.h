/* A random card of fights, for comparing one way of playing them with another. */
#ifndef TW_TESTS_CARD_H
#define TW_TESTS_CARD_H

#include "support/fights.h"

typedef struct Card {
    uint32_t variety;
    TwArena *arena;
    TwRules rules;
    TwCrew *crews;
    TwCrewRef *seats;
    uint64_t *keys;
    TwFights fights; /* points to the above */
} Card;

/* Number `variety` of an endless series. Multiples of 4 have the classic shape and rules, which
 * the kernel may treat specially, and multiples of 3 change shape from fight to fight. Runs of
 * fights share key and drivers, as recordings need. `tanks` 0 is any number from 2 to 9. */
Card *random_card(uint32_t variety, uint32_t tanks, uint32_t fights, uint32_t steps);
void card_free(Card *card);

/* Plays the card and compares the bits of the scores that it wants. */
void assert_card_scores(const Card *card, TwEngineDef def, const TwScore *expected);

#endif
