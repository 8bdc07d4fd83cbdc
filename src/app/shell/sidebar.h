/* Beside the screens about the run: the state of evolution, the scores and the fitness curves. */
#ifndef TW_APP_SHELL_SIDEBAR_H
#define TW_APP_SHELL_SIDEBAR_H

#include "app/screen/context.h"

void tw_sidebar(TwContext *ctx, TwBox box);

#endif
