/* The names of a battle's tanks and sides, the marks of its players, and its verdict. */
#ifndef TW_VIEW_BATTLE_VIEW_H
#define TW_VIEW_BATTLE_VIEW_H

#include "gfx/text.h"
#include "view/camera.h"
#include "view/replay_cursor.h"

typedef struct TwNameTag {
    uint32_t tank;
    const char *name;
    TwInk fill;     /* of a tag that stands out; {0} for one that does not */
    bool essential; /* it is the user's, and goes as far from its tank as it must */
    TwBox box;
} TwNameTag;

/* Finds it a box within the bounds that overlaps none of those taken, or else says no. The tag of a
 * tank that is outside the bounds goes to their edge. */
bool tw_place_name_tag(const TwSurface *surface, const TwScene *scene, TwNameTag *tag, TwBox bounds,
                       const TwBox *taken, size_t taken_count);

/* With its side's emblem, and an arrow towards its tank unless that is just below it. */
void tw_draw_name_tag(const TwSurface *surface, const TwScene *scene, const TwNameTag *tag);

/* The colour of the first or the second player, which no side has. */
TwInk tw_player_ink(uint32_t seat);

/* Round that player's tank: whole for the first, and in four arcs for the second. */
void tw_draw_player_ring(const TwSurface *surface, TwPose pose, uint32_t seat);

/* The name of its colour, or its number if the colours have run out. */
TwFormatted tw_team_name(uint32_t team);

/* The name that the tanks of a team share, if no other has it; else tw_team_name. */
TwFormatted tw_side_name(const TwReplayCursor *cursor, uint32_t team);

/* Such as "Blue wins on hits left". Empty while the battle is undecided at the cursor's step. */
TwFormatted tw_battle_verdict(const TwReplayCursor *cursor);

#endif
