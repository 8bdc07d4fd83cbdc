/* A battle on show: one that is being fought, and recorded as it goes, or a replay. */
#ifndef TW_APP_STAGE_H
#define TW_APP_STAGE_H

#include "app/helm.h"
#include "app/sound.h"
#include "crews/battle.h"
#include "view/reel.h"

/* Start from {0}. */
typedef struct TwStage {
    TwReel reel;      /* its replay is NULL until something is staged, and is the stage's own */
    TwBattle *battle; /* NULL for a replay */
    TwRules rules;
    TwCrew *crews; /* one a tank, of a battle */
    bool full;     /* the recording can take no more */
    uint32_t tank; /* the chosen one */
    TwPilot pilot; /* of that tank */
} TwStage;

/* Both replace what was on the stage. The first takes a name for each tank. */
void tw_stage_battle(TwStage *stage, const TwBattleDef *def, const char *const *names);
void tw_stage_replay(TwStage *stage, TwReplay *replay);
void tw_stage_free(TwStage *stage);

const TwReplayHeader *tw_stage_header(const TwStage *stage);

/* The last step, as far as that can be known yet. */
uint32_t tw_stage_length(const TwStage *stage);

/* Whether the shown step is the battle's latest, so that its crews can be asked and joined. */
bool tw_stage_is_live(const TwStage *stage);

/* Plays on, or back. After `budget` seconds it stops short. `sounds` may be NULL. */
void tw_stage_play(TwStage *stage, double steps, double budget, TwSounds *sounds);

#endif
