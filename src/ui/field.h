/* The text of the field that has the keyboard, with its cursor and selection. */
#ifndef TW_UI_FIELD_H
#define TW_UI_FIELD_H

#include "ui/ui.h"

/* Gives the field to `owner`, with all of the text selected so that typing replaces it. */
void tw_field_open(TwField *field, const char *owner, const char *text, bool takes_text);

/* Puts text in place of the selection, as one line and as far as whole characters fit. */
void tw_field_type(TwField *field, const char *text);

/* A key by the name that an action would give it. Says whether it was for the field. */
bool tw_field_key(TwField *field, const char *key);

/* Draws as much of the text round the cursor as fits. A press moves the cursor, and a drag
 * selects. */
void tw_field_show(TwUi *ui, TwBox box, TwTextStyle style, TwTouch touch);

#endif
