/* A fight on show: it can be played, scrubbed and meddled with. It shares nothing with training. */
#ifndef TW_APP_MODEL_FIGHT_PLAYER_H
#define TW_APP_MODEL_FIGHT_PLAYER_H

#include "sim/world.h"
#include "view/fight_view.h"

/* Who is in a tank. */
typedef struct TwMember {
    TwCrew crew;
    TwLesion lesion;
    char label[TW_NAME_MAX];
} TwMember;

typedef struct TwFightPlayer TwFightPlayer;

/* The members take the tanks in turn. All arguments are copied. */
TwFightPlayer *tw_fight_player_create(const TwArena *arena, const TwRules *rules,
                                      const TwMember *members, uint32_t member_count, uint64_t key);
void tw_fight_player_destroy(TwFightPlayer *show);

/* What is on screen. Good until the show is destroyed. */
const TwMoment *tw_fight_player_moment(const TwFightPlayer *show);
const TwTank *tw_fight_player_tank(const TwFightPlayer *show, uint32_t tank);

/* Good until the show is next changed. */
const TwMember *tw_fight_player_member(const TwFightPlayer *show, uint32_t tank);

uint32_t tw_fight_player_length(const TwFightPlayer *show);
bool tw_fight_player_is_over(const TwFightPlayer *show);
bool tw_fight_player_has_ghost(const TwFightPlayer *show);

/* Plays on, and first makes up what a seek still lacks. After `budget` seconds it stops short. */
void tw_fight_player_play(TwFightPlayer *show, double steps, double budget);

/* Goes to a step, or as near as the tape allows. One not yet played is left to
 * tw_fight_player_play. */
void tw_fight_player_seek(TwFightPlayer *show, int64_t step);
bool tw_fight_player_is_seeking(const TwFightPlayer *show);

/* These two change the fight from the shown step on, and forget what came after it. While any tank
 * has a lesion, the fight also goes on without lesions, for the ghosts. */
void tw_fight_player_recast(TwFightPlayer *show, uint32_t tank, const TwMember *member);

/* Does nothing if there is no room for the tank at that place. */
bool tw_fight_player_carry(TwFightPlayer *show, uint32_t tank, TwPoint place);

TwMember tw_member_make(TwCrewRef seat, const char *label);
bool tw_member_is_lesioned(const TwMember *member);

#endif
