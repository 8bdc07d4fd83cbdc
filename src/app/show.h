/* A fight on show: it can be played, scrubbed and meddled with. It shares nothing with training. */
#ifndef TW_APP_SHOW_H
#define TW_APP_SHOW_H

#include "sim/world.h"
#include "view/fight_view.h"

/* Who is in a tank. */
typedef struct TwMember {
    TwCrew crew;
    TwLesion lesion;
    char label[TW_NAME_MAX];
} TwMember;

typedef struct TwShow TwShow;

/* The members take the tanks in turn. All arguments are copied. */
TwShow *tw_show_create(const TwArena *arena, const TwRules *rules, const TwMember *members,
                       uint32_t member_count, uint64_t key);
void tw_show_destroy(TwShow *show);

/* What is on screen. Good until the show is destroyed. */
const TwMoment *tw_show_moment(const TwShow *show);
const TwTank *tw_show_tank(const TwShow *show, uint32_t tank);

/* Good until the show is next changed. */
const TwMember *tw_show_member(const TwShow *show, uint32_t tank);

uint32_t tw_show_length(const TwShow *show);
bool tw_show_is_over(const TwShow *show);
bool tw_show_has_ghost(const TwShow *show);

/* Plays on, and first makes up what a seek still lacks. After `budget` seconds it stops short. */
void tw_show_play(TwShow *show, double steps, double budget);

/* Goes to a step, or as near as the tape allows. One not yet played is left to tw_show_play. */
void tw_show_seek(TwShow *show, int64_t step);
bool tw_show_is_seeking(const TwShow *show);

/* These two change the fight from the shown step on, and forget what came after it. While any tank
 * has a lesion, the fight also goes on without lesions, for the ghosts. */
void tw_show_recast(TwShow *show, uint32_t tank, const TwMember *member);

/* Does nothing if there is no room for the tank at that place. */
bool tw_show_carry(TwShow *show, uint32_t tank, TwPoint place);

TwMember tw_member_make(TwSeat seat, const char *label);
bool tw_member_is_lesioned(const TwMember *member);

#endif
