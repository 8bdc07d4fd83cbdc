/* The state of the game as lines of `key = value`, for tests that drive the real window. */
#ifndef TW_APP_SHELL_STATUS_H
#define TW_APP_SHELL_STATUS_H

#include "app/shell/app_shell.h"

/* A widget's line is `@NAME = x y width height`, in pixels. */
void tw_status_write(const TwAppShell *shell, TwBuffer *out);

#endif
