/* The battles that another program plays and sends through standard input, as a series with no end.
 * The web page has none. */
#ifndef TW_APP_PLAY_LIVE_SERIES_H
#define TW_APP_PLAY_LIVE_SERIES_H

#include "app/screen/context.h"

TwHost *tw_live_host_open(void);

/* After its window has closed, which has failed with that error unless it is `done`. Fails then,
 * and also if what came was damaged, and tells the other program why. */
bool tw_live_host_close(TwHost *host, bool done, TwError *error);

#endif
