/* The state of the app as lines of `key = value`, for tests that drive the real window. */
#ifndef TW_APP_SHELL_STATUS_H
#define TW_APP_SHELL_STATUS_H

#include "app/shell/app.h"

/* A widget's line is `@NAME = x y width height`, in pixels. */
void tw_status_write(const TwApp *app, TwBuffer *out);

#endif
