/* Chooses what the camera shows of a battle: the whole arena if tanks are large enough in it, and
 * else the players, or the chosen tank, with the enemies that matter to them. */
#ifndef TW_APP_PLAYBACK_DIRECTOR_H
#define TW_APP_PLAYBACK_DIRECTOR_H

#include "app/playback/battle_player.h"

typedef struct TwShotDef {
    TwBox box;        /* that the camera looks through */
    float head;       /* of that box, which the scores hide */
    float least_zoom; /* as of a TwCamera */
    float seconds;    /* since the shot before; INFINITY cuts to the best one */
    bool steady;      /* it keeps still until a tank that it follows would be lost, and then cuts */
} TwShotDef;

TwCamera tw_next_shot(TwCamera camera, const TwBattlePlayer *player, TwShotDef def);

#endif
