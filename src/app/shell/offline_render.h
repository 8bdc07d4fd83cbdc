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

/* Of a fight or a replay. A GIF that would outlast it ends with it, and a height of 0 suits the
 * arena. */
bool tw_offline_render_playback(TwOfflineRenderDef def, TwPlayback *playback, TwError *error);

/* The window as it would show this run after that destination. `beside` adds the brain to the
 * arena. */
bool tw_offline_render_screen(const TwOfflineRenderDef *def, const TwEvolution *evolution,
                              TwDestination destination, bool beside, TwError *error);

#endif
