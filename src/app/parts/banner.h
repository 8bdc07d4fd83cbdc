/* News over a field: a countdown, a pause or a result. It goes where it hides least of the tanks
 * and their names, but a result with buttons is always at the foot. */
#ifndef TW_APP_PARTS_BANNER_H
#define TW_APP_PARTS_BANNER_H

#include "app/playback/shown_result.h"
#include "app/screen/action.h"

enum {
    TW_BANNER_BUTTONS = 4
};

/* All but the headline may be left out. */
typedef struct TwBanner {
    const char *headline, *line;
    const char *figures; /* are left out where there is no room */
    TwResultKind result; /* gives it a colour, an emblem, a motion and a sound */
    TwButton buttons[TW_BANNER_BUTTONS];
    bool counts; /* its headline is the word of a countdown */
    bool low;    /* it keeps to the foot, since play goes on behind it */
    bool waits;  /* its buttons do nothing yet */
} TwBanner;

typedef struct TwBannerTouch {
    TwBox box;
    const char *clicked; /* the name of a button, or NULL */
} TwBannerTouch;

TwBannerTouch tw_show_banner(TwContext *ctx, TwBox room, const TwBanner *banner);

/* One with no buttons, anywhere in the view. Returns what it covers. */
TwBox tw_banner(TwContext *ctx, const char *headline, const char *line);

/* How many tanks, or names of them, a card there would hide. The chosen one counts twice. */
uint32_t tw_tanks_under(const TwContext *ctx, TwBox card);

/* It points into the result. */
TwBanner tw_result_banner(const TwShownResult *result);

#endif
