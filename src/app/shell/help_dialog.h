/* The keys that are in force, each as a button. */
#ifndef TW_APP_SHELL_HELP_DIALOG_H
#define TW_APP_SHELL_HELP_DIALOG_H

#include "app/screen/context.h"

/* It has no state. */
void tw_help_dialog(TwContext *ctx, void *state);

#endif
