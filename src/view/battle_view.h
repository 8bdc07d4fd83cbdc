/* Draws a battle. Whatever else belongs on the ground goes between the two halves. */
#ifndef TW_VIEW_BATTLE_VIEW_H
#define TW_VIEW_BATTLE_VIEW_H

#include "gfx/text.h"
#include "view/camera.h"
#include "view/replay_cursor.h"

/* The floor, and the wrecks. */
void tw_draw_battleground(const TwSurface *surface, const TwReplayCursor *cursor);

/* Walls, tanks, shells, explosions and health bars. */
void tw_draw_battle(const TwSurface *surface, const TwReplayCursor *cursor);

/* Those of its shells that are in flight, a share `lag` of a step ago. */
void tw_draw_shells(const TwSurface *surface, const TwBattleTank *tank, float lag, TwInk ink);

void tw_draw_gauge(TwCanvas *canvas, TwBox box, float share, TwInk ink);

/* A name beside a tank: where it goes, and the tag itself. */
TwBox tw_name_tag_box(const TwSurface *surface, const TwReplayCursor *cursor, uint32_t tank,
                      const char *name);
void tw_draw_name_tag(TwCanvas *canvas, TwBox box, const char *name, TwInk ink, bool yours);

/* The name of its colour, or its number if the colours have run out. */
TwFormatted tw_team_name(uint32_t team);

/* The name that the tanks of a team share, if no other has it; else tw_team_name. */
TwFormatted tw_side_name(const TwReplayCursor *cursor, uint32_t team);

/* Such as "Blue wins". Empty while the battle is undecided at the cursor's step. */
TwFormatted tw_battle_verdict(const TwReplayCursor *cursor);

#endif
