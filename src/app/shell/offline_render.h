/* A fight, or a screen of the window, as a PNG or a GIF. It needs no display. */
#ifndef TW_APP_SHELL_OFFLINE_RENDER_H
#define TW_APP_SHELL_OFFLINE_RENDER_H

#include "app/screen/context.h"

typedef struct TwOfflineRenderDef {
    const char *path;
    bool gif;
    int width, height;
    uint32_t first, last; /* steps; a PNG shows the last */
    uint32_t speed;       /* steps from one frame of a GIF to the next */
    bool rays, tracks;
} TwOfflineRenderDef;

bool tw_offline_render_fight(const TwOfflineRenderDef *def, TwFightPlayer *fight, TwError *error);

/*  A GIF that would outlast it ends with it. */
bool tw_offline_render_replay(const TwOfflineRenderDef *def, TwBattlePlayer *replay,
                              TwError *error);

/* The window as it would show this run after that destination. `beside` adds the brain to the
 * arena. */
bool tw_offline_render_screen(const TwOfflineRenderDef *def, const TwEvolution *evolution,
                              TwDestination destination, bool beside, TwError *error);

/* The height at which a GIF of this width has no room to spare. */
int tw_offline_render_height(const TwArena *arena, int width);

#endif
