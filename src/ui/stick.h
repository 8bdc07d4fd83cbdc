/* A thumb stick on the screen. It appears wherever a finger comes down on the floor in its area. */
#ifndef TW_UI_STICK_H
#define TW_UI_STICK_H

#include "ui/ui.h"

typedef struct TwStick {
    bool held;
    TwPoint push; /* x to the right and y up, no longer than 1; 0 until the finger has moved */
} TwStick;

/* The side of the square that it fills. */
float tw_ui_stick_size(const TwUi *ui);

/* At rest it is drawn round `home`, with its label. */
TwStick tw_ui_stick(TwUi *ui, const char *name, TwBox area, TwPoint home, const char *label,
                    TwInk ink);

#endif
