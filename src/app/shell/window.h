/* The window. */
#ifndef TW_APP_SHELL_WINDOW_H
#define TW_APP_SHELL_WINDOW_H

#include "app/shell/app_shell.h"

/* Returns when the user has quit and all is saved; on the page, see tw_display_run. If the
 * environment has TANKWARS_STATUS_FILE, that file is kept up to date with tw_status_write. */
bool tw_window_run(const TwAppShellDef *def, TwError *error);

#endif
