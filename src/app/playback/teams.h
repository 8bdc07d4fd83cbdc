/* The tanks of a battle that is to be shown. */
#ifndef TW_APP_PLAYBACK_TEAMS_H
#define TW_APP_PLAYBACK_TEAMS_H

#include "battle/battle_def.h"
#include "store/card.h"
#include "view/replay_cursor.h"

/* Start from {0}. It points into the crews. */
typedef struct TwTeams {
    uint32_t tanks;
    TwEntry entries[TW_MAX_TANKS];
    char names[TW_MAX_TANKS][TW_NAME_MAX];
    TwPaint paints[TW_MAX_TANKS]; /* {0} is that of the team */
    bool face_off;                /* two tanks begin near each other, with no wall between them */
    bool aimed;       /* and with their guns on each other, so that the quicker draw wins */
    bool own;         /* the first tank is one that the user bred */
    float foe_rating; /* of the second tank, if a duel with it counts for the player; else 0 */
    uint32_t second;  /* the tank of a second player; 0 if there is none */
} TwTeams;

void tw_teams_add(TwTeams *teams, uint32_t team, const TwCrew *crew, uint32_t tanks);

/* The same, in the card's colours. */
void tw_teams_add_card(TwTeams *teams, uint32_t team, const TwCard *card, uint32_t tanks);

/* Makes it the tank of a person, with a white turret, and returns it. */
const TwCard *tw_as_player(TwCard *card, const char *name);

/* In a duel each tank wears its own paint, unless the two look alike or share a name. */
void tw_teams_paint(const TwTeams *teams, TwPaint *paints);

/* Two starts for a face-off. False if the arena seems to have none. */
bool tw_face_off(const TwArena *arena, uint64_t key, bool aimed, TwPose poses[2]);

#endif
