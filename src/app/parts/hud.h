/* What a person in a tank sees and does, in a battle or in a crowd. */
#ifndef TW_APP_PARTS_HUD_H
#define TW_APP_PARTS_HUD_H

#include "app/shell/app.h"

/* Hands the keys, the sticks and the pointer on the floor to the pilot. */
void tw_hud_steer(TwApp *app, TwPlayer *pilot, const TwLens *lens, TwTouch floor);

/* Zooms in on a large arena, so that the tank can be steered. */
void tw_hud_zoom(TwCamera *camera, const TwArena *arena);

/* A line from the gun to the first wall, and a sight that fills as the gun reloads. `reload` is the
 * share of that wait that is still to come. */
void tw_hud_sights(TwCanvas *canvas, const TwLens *lens, const TwArena *arena,
                   const TwPlayer *pilot, TwPose pose, float reload);

/* The radius by which a ring is still wider than a tank that was boarded at that time. */
float tw_hud_beacon(const TwApp *app, double boarded_at);

/* The controls, in a line. */
const char *tw_hud_advice(const TwPlayer *pilot);

/* News over an arena. It keeps to the half of the box that `avoided` is not in, and returns what it
 * covers. */
TwBox tw_banner(TwUi *ui, TwBox box, TwPoint avoided, const char *headline, const char *line);

#endif
