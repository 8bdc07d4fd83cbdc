/* Keys that go by their place, and so have other letters on other layouts. Text names them in
 * braces, by the capitals of a US keyboard. */
#ifndef TW_APP_SCREEN_KEY_PLACES_H
#define TW_APP_SCREEN_KEY_PLACES_H

#include "base/format.h"

#define TW_AIM_KEY "{Q}"

/* Keyboards for other scripts also bear the US letters, and their keys are called by those. */
bool tw_layout_is_latin(void);

/* The text without its braces: "{W A S D} drive" is "Z Q S D drive" on a French keyboard. */
TwFormatted tw_name_places(const char *text);

#endif
