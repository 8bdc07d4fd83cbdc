/* The tabs of the screens, and the buttons that are always there. */
#ifndef TW_APP_SHELL_TOP_BAR_H
#define TW_APP_SHELL_TOP_BAR_H

#include "app/screen/context.h"

void tw_top_bar(TwContext *ctx, TwBox box, bool recording);

#endif
