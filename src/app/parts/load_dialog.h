/* The lists of runs and arenas. */
#ifndef TW_APP_PARTS_LOAD_DIALOG_H
#define TW_APP_PARTS_LOAD_DIALOG_H

#include "app/screen/context.h"

/* Opens it, or closes it. */
void tw_load_dialog(TwContext *ctx);

/* Only on the page, where it has the browser ask for files, and opens them as if dropped. */
void tw_pick_files_button(TwContext *ctx, TwBox box);

#endif
