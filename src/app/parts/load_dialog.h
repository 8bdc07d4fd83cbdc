/* The lists of runs and arenas. */
#ifndef TW_APP_PARTS_LOAD_DIALOG_H
#define TW_APP_PARTS_LOAD_DIALOG_H

#include "app/screen/context.h"

/* Opens it, or closes it. */
void tw_load_dialog(TwContext *ctx);

#endif
