/* How a bout is named and passed on. A link is a line of text that holds a bout's whole file, or
 * the name of one that every copy of the game has. It never leads to a file. */
#ifndef TW_CAMPAIGN_BOUT_LINK_H
#define TW_CAMPAIGN_BOUT_LINK_H

#include "campaign/bout_file.h"

#define TW_BOUT_PREFIX "tankwars-bout:"

enum {
    TW_BOUT_MAX_LINK = 2 * TW_BOUT_MAX_BYTES /* bytes of a text that has one */
};

/* One of the campaign or a challenge; else NULL. Free it. */
TwBout *tw_bout_named(const char *name);

/* Append a link. */
void tw_bout_link_to_name(TwBuffer *out, const char *name);
void tw_bout_link_to_file(TwBuffer *out, const char *text);

/* Whether it is meant to be a bout or to have a link to one, sound or not. */
bool tw_bout_text_is(const char *text);
bool tw_bout_file_is(const char *path);

/* Takes a bout's file, or any text with a link in it. Appends the bout's own file to `file`, unless
 * the link was to a name. `source` is for errors. Returns NULL or a bout to free. */
TwBout *tw_bout_from_text(const char *source, const char *text, TwBuffer *file, TwError *error);

/* The same for a name, a link or a path. */
TwBout *tw_bout_open(const char *name, TwError *error);

#endif
