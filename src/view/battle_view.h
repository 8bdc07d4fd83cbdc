/* The names of a battle's tanks and sides, and its verdict. */
#ifndef TW_VIEW_BATTLE_VIEW_H
#define TW_VIEW_BATTLE_VIEW_H

#include "gfx/text.h"
#include "view/camera.h"
#include "view/replay_cursor.h"

/* A name beside a tank: where it goes, and the tag itself. */
TwBox tw_name_tag_box(const TwSurface *surface, const TwScene *scene, uint32_t tank,
                      const char *name);
void tw_draw_name_tag(TwCanvas *canvas, TwBox box, const char *name, TwInk ink, bool yours);

/* The name of its colour, or its number if the colours have run out. */
TwFormatted tw_team_name(uint32_t team);

/* The name that the tanks of a team share, if no other has it; else tw_team_name. */
TwFormatted tw_side_name(const TwReplayCursor *cursor, uint32_t team);

/* Such as "Blue wins on hits left". Empty while the battle is undecided at the cursor's step. */
TwFormatted tw_battle_verdict(const TwReplayCursor *cursor);

#endif
