/* Fills a scene from a crowd. The scene's clock keeps to real time at high speed, and slows or
 * stops with the crowd. */
#ifndef TW_VIEW_CROWD_SCENE_H
#define TW_VIEW_CROWD_SCENE_H

#include "survival/survival.h"
#include "view/family_colours.h"
#include "view/scene.h"
#include "view/trail_map.h"

typedef struct TwCrowdScene {
    TwScene shown;
    TwFamilyColours colours;
    TwTrailMap trails; /* stand in for the tanks as the scene blurs */
    double busy_until; /* each rationed effect adds to it, and none begins while it is far ahead */
} TwCrowdScene;

void tw_crowd_scene_init(TwCrowdScene *scene, const TwSurvival *survival);
void tw_crowd_scene_free(TwCrowdScene *scene);

/* Call it after each step, which moves the clock on by `tick`: 1 up to normal speed, then less. */
void tw_crowd_scene_step(TwCrowdScene *scene, const TwSurvival *survival, double tick);

/* Call it after that, and after a guest was released or dismissed. */
void tw_crowd_scene_note_lives(TwCrowdScene *scene, const TwSurvival *survival);

/* Call it before the scene is drawn. */
void tw_crowd_scene_show(TwCrowdScene *scene, const TwCrowd *crowd, float lag);

/* Call it once a frame. It eases into the trail map or out of it; with no `seconds` it cuts. */
void tw_crowd_scene_blur(TwCrowdScene *scene, bool blurred, float seconds);

/* Whether its guns, and so what they see, make any difference to a crew. */
bool tw_uses_turret(const TwCrowd *crowd, const TwCrew *crew);

#endif
