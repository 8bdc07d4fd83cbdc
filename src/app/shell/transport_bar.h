/* The bar that plays, pauses and scrubs whatever the screen shows. */
#ifndef TW_APP_SHELL_TRANSPORT_BAR_H
#define TW_APP_SHELL_TRANSPORT_BAR_H

#include "app/screen/context.h"

void tw_transport_bar(TwContext *ctx, TwBox box);

#endif
