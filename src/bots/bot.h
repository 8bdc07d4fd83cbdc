/* A scripted crew. To add one, give it a file that defines a TwBot, and a row in builtin.c. */
#ifndef TW_BOTS_BOT_H
#define TW_BOTS_BOT_H

#include "bots/bot_common.h"

struct TwBot {
    const char *name;
    uint8_t stored_id; /* stands for it in files, for ever; 0 stands for networks */
    size_t state_size; /* of one tank's state: zeros at first, and never a pointer */
    /* What it needs in its situation; each costs time. */
    bool feels_waves, reads_proximity, watches_shells;
    /* Any of these may be NULL. All crews look before any decides, and in between the kernel works
     * out the courses and leads of the situation's lane. */
    void (*start)(void *state, const TwBattleRules *rules, uint64_t key);
    void (*look)(void *state, const TwSituation *situation);
    TwOrders (*decide)(void *state, const TwSituation *situation);
    /* A tank has entered a seat, so what it knew of the seats may no longer hold. */
    void (*notice_newcomer)(void *state);
    /* Fills in what its overlay and its panel show. */
    void (*debug)(const void *state, const TwBattleRules *rules, TwPose pose, TwScriptDebug *debug);
};

extern const TwBot TW_BOT_IDLE, TW_BOT_VETERAN, TW_BOT_SCORPION;

#endif
