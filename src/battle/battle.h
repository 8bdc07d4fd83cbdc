/* One battle that can be watched and joined: the kernel, one lane wide. Left alone, it gives the
 * very bits that the same battle gives among many (battle/battles_play.h). */
#ifndef TW_BATTLE_BATTLE_H
#define TW_BATTLE_BATTLE_H

#include "battle/battle_def.h"
#include "battle/replay.h"
#include "bots/crew_debug.h"
#include "sim/external_controller.h"

typedef struct TwBattle TwBattle;

/* Copies all it needs. */
TwBattle *tw_battle_create(const TwBattleDef *def);
void tw_battle_destroy(TwBattle *battle);

/* Begins another battle in it, which is quicker than making one. The arena, the rules and the
 * number of tanks must be the same. */
void tw_battle_reuse(TwBattle *battle, const TwBattleDef *def);

/* Before each step, if any crew is a policy. After a failure nothing has changed. */
bool tw_battle_ask_policies(TwBattle *battle, TwError *error);

/* It can be stepped on after it is over, to let the last shells land. */
void tw_battle_step(TwBattle *battle);

/* The present moment. The pointer lasts as long as the battle. */
const TwBattleFrame *tw_battle_frame(const TwBattle *battle);

/* As it was first decided. */
TwOutcome tw_battle_outcome(const TwBattle *battle);

/* One for each tank, at the present moment. */
void tw_battle_records(const TwBattle *battle, TwRecord *records);

/* A person takes the driving, the shooting or both, beside any crew, which goes on thinking. It
 * holds until the next call; {0} hands the tank back. */
void tw_battle_override_orders(TwBattle *battle, uint32_t tank, TwOrdersOverride override);

TwExternalController tw_battle_controller(TwBattle *battle, uint32_t tank);

/* A click: sends out a wave as strong as an explosion's. */
void tw_battle_add_wave(TwBattle *battle, TwPoint place);

/* The waves now under way, until the next step. Tanks and shells make them only in a battle with a
 * scorpion. */
const TwWave *tw_battle_waves(const TwBattle *battle, uint32_t *count);

void tw_battle_crew_debug(const TwBattle *battle, uint32_t tank, TwCrewDebug *debug);

/* Begins a replay of a battle that has had no step. `names` has one for each tank. */
TwReplay *tw_battle_begin_replay(const TwBattle *battle, const TwArena *arena,
                                 const char *const *names);

/* Adds the present moment, with what the crews sense and think. False if the replay is full. */
bool tw_battle_record(const TwBattle *battle, TwReplay *replay);

#endif
