/* The one message that the window has for the user. Start from {0}. */
#ifndef TW_UI_NOTICE_H
#define TW_UI_NOTICE_H

#include "ui/ui.h"

typedef struct TwNotice {
    char text[2400]; /* empty if there is none */
    bool alarm;      /* it then stays until it is dismissed, or another comes */
    bool drawn;      /* until then, later messages are added to an alarm and do not replace it */
    double seconds_left;
} TwNotice;

void tw_notice_say(TwNotice *notice, const char *format, ...) TW_PRINTF(2);

/* Returns false, as tw_fail does. */
bool tw_notice_alarm(TwNotice *notice, const TwError *error);

/* Raises the alarm unless `done`, which it returns. */
bool tw_notice_unless(TwNotice *notice, bool done, const TwError *error);

/* Draws it at the foot of the box, and lets it grow older. */
void tw_notice_show(TwNotice *notice, TwUi *ui, TwBox box, double seconds);

#endif
