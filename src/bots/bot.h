/* A scripted crew. To add one, give it a file that defines a TwBot, and a row in builtin.c. */
#ifndef TW_BOTS_BOT_H
#define TW_BOTS_BOT_H

#include "bots/bot_common.h"

struct TwBot {
    const char *name;
    uint8_t stored_id; /* stands for it in files, for ever; 0 stands for networks */
    size_t state_size; /* of one tank's state, which begins with its TwSight and starts as zeros */
    /* What it needs in its situation; each costs time. */
    bool feels_waves, reads_proximity, watches_shells;
    /* Any of these may be NULL. All crews look before any decides, and in between the kernel works
     * out the courses and leads of the situation's lane. */
    void (*start)(void *state, const TwBattleRules *rules, uint64_t key);
    void (*look)(void *state, const TwSituation *situation);
    TwOrders (*decide)(void *state, const TwSituation *situation);
    /* Adds to what the overlay shows of any tank. */
    void (*debug)(const void *state, TwCrewDebug *debug);
};

extern const TwBot TW_BOT_IDLE, TW_BOT_VETERAN, TW_BOT_SCORPION;

#endif
