/* The one message that the window has for the user. Start from {0}. */
#ifndef TW_UI_NOTICE_H
#define TW_UI_NOTICE_H

#include "ui/ui.h"

typedef struct TwNotice {
    char text[2400];   /* empty if there is none */
    bool alarm;        /* it then stays until the user does something else, or another comes */
    bool drawn;        /* until then, later messages are added to an alarm and do not replace it */
    bool acted;        /* the user has done something since the frame before */
    bool answer;       /* it came of something that the user did */
    bool within_click; /* that click has not ended yet */
    bool fading;
    uint32_t place;
    TwBox area;       /* in which that was chosen */
    const char *over; /* and what that showed */
    TwBox box;        /* in the latest frame that showed it */
    double seconds_left;
} TwNotice;

void tw_notice_say(TwNotice *notice, const char *format, ...) TW_PRINTF(2);

/* Returns false, as tw_fail does. */
bool tw_notice_alarm(TwNotice *notice, const TwError *error);

/* Raises the alarm unless `done`, which it returns. */
bool tw_notice_unless(TwNotice *notice, bool done, const TwError *error);

/* The user has pressed a key that does something, or dropped a file. That, like a click, ends an
 * alarm about what they did before. One that came unasked is left some seconds more, to be read. */
void tw_notice_user_acts(TwNotice *notice);

/* Draws it in the box, where it hides least of what has been drawn, and lets it grow older.
 * `over` is a literal that names what it lies on. When that changes, it looks for a place again. */
void tw_notice_show(TwNotice *notice, TwUi *ui, TwBox box, const char *over, double seconds);

#endif
