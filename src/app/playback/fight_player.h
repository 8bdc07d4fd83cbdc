/* The playback of a fight, which can also be meddled with. It shares nothing with training. */
#ifndef TW_APP_PLAYBACK_FIGHT_PLAYER_H
#define TW_APP_PLAYBACK_FIGHT_PLAYER_H

#include "app/playback/playback.h"
#include "sim/world.h"

/* All that it takes to play on from one step. */
typedef struct TwKeyframe {
    uint32_t step;
    TwWorld *world, *ghost;
    TwCrew *crews; /* one a tank, as are the lesions */
    TwLesion *lesions;
} TwKeyframe;

typedef struct TwFightPlayer {
    TwPlayback playback;
    TwScene scene; /* what is on screen */
    TwArena arena;
    TwRules rules;
    TwFightHistory history;
    TwKeyframe head; /* at the end of the history */
    /* By step. There is one after each change, and the first is not after history.first. */
    TwKeyframe *keyframes;
    size_t keyframe_count, keyframe_capacity;
} TwFightPlayer;

/* The crews take the tanks in turn. All arguments are copied. */
TwFightPlayer *tw_fight_player_create(const TwArena *arena, const TwRules *rules,
                                      const TwCrew *crews, uint32_t crew_count, uint64_t key);

/* NULL if it is of another kind. */
TwFightPlayer *tw_as_fight(TwPlayback *playback);

/* At the shown step, and good until the fight is next changed. */
const TwTank *tw_fight_player_tank(const TwFightPlayer *fight, uint32_t tank);
const TwCrew *tw_fight_player_crew(const TwFightPlayer *fight, uint32_t tank);
const TwLesion *tw_fight_player_lesion(const TwFightPlayer *fight, uint32_t tank);
bool tw_fight_player_has_ghost(const TwFightPlayer *fight); /* false for NULL */

/* These three change the fight from the shown step on, and forget what came after it. While any
 * tank has a lesion, the fight also goes on without lesions, for the ghosts. */
void tw_fight_player_set_crew(TwFightPlayer *fight, uint32_t tank, TwCrew crew);
void tw_fight_player_set_lesion(TwFightPlayer *fight, uint32_t tank, TwLesion lesion);

/* Does nothing if there is no room for the tank at that place. */
bool tw_fight_player_move(TwFightPlayer *fight, uint32_t tank, TwPoint place);

/* A copy, which is shown under that name. */
TwCrew tw_named_crew(TwCrewRef ref, const char *name);

#endif
