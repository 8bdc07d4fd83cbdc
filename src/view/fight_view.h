/* Draws one moment of a recorded fight. */
#ifndef TW_VIEW_FIGHT_VIEW_H
#define TW_VIEW_FIGHT_VIEW_H

#include "gfx/canvas.h"
#include "view/camera.h"
#include "view/fight_history.h"

typedef struct TwMoment {
    const TwArena *arena;
    const TwRules *rules;
    const TwFightHistory *history;
    uint32_t step;
    float lag; /* the share of a step by which the picture is behind `step`, from 0 to 1 */
} TwMoment;

/* What is drawn besides the fight itself. */
typedef struct TwOverlays {
    bool proximity, vision;
    bool numbers;
    bool crew; /* what the chosen tank's crew senses and plans */
    bool tracks[TW_MAX_TANKS];
} TwOverlays;

TwPose tw_moment_pose(const TwMoment *moment, uint32_t tank);

void tw_draw_fight(TwCanvas *canvas, const TwLens *lens, const TwMoment *moment,
                   const TwOverlays *overlays);

/* A bar that spans the whole fight, with a lane of shots and one of collisions for a tank. */
void tw_draw_timeline(TwCanvas *canvas, TwBox box, const TwMoment *moment, uint32_t tank);

#endif
