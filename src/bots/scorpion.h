/* The scorpion: it finds its prey by the order in which a wave reaches its eight sensors. */
#ifndef TW_BOTS_SCORPION_H
#define TW_BOTS_SCORPION_H

#include "bots/bot_common.h"
#include "bots/waves.h"

typedef struct TwScorpion {
    TwScorpionDebug shown; /* the places of its sensors are not kept up to date */
    TwRandom random;
    TwEyes eyes;
    TwJam jam;
    uint32_t listened;              /* steps since the first sensor became active */
    uint32_t in_state;              /* steps */
    float veer;                     /* of its wandering */
    uint16_t shadows[TW_MAX_TANKS]; /* the edge that last stopped a wave of each tank */
} TwScorpion;

void tw_scorpion_init(TwScorpion *scorpion, const TwBattleRules *rules, uint64_t key);

TwOrders tw_scorpion_decide(TwScorpion *scorpion, const TwSituation *situation,
                            const TwGround *ground);

TwScorpionDebug tw_scorpion_debug(const TwScorpion *scorpion, const TwPose *pose);

#endif
