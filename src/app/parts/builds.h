/* Picking a hull, a gun or a zone, and the words for them. */
#ifndef TW_APP_PARTS_BUILDS_H
#define TW_APP_PARTS_BUILDS_H

#include "app/model/fitting.h"
#include "app/model/roster.h"
#include "app/screen/context.h"

typedef enum TwPickKind {
    TW_PICK_HULL,
    TW_PICK_GUN,
    TW_PICK_ZONE,
    TW_PICK_KINDS,
} TwPickKind;

typedef struct TwPicker {
    const char *name; /* of the widget, before .hull, .gun or .zone */
    TwPickKind kind;
    const char *own; /* what is shown while no pick is made */
    const char
        *undo; /* the note of the item "own", which takes a pick back; NULL has no such item */
    const TwFoe *tank; /* whose paint and other part the pictures have, or NULL */
} TwPicker;

/* A tile that opens a gallery of all of that kind. The taller it is, the more it tells. Says
 * whether an item was chosen. */
bool tw_picker(TwContext *ctx, TwBox box, TwPicker picker, TwPick *pick);

typedef struct TwPickWords {
    const char *kind, *name, *note; /* the last two are NULL for the id after the last */
} TwPickWords;

TwPickWords tw_pick_words(TwPickKind kind, uint32_t id);

/* A part on that tank, or a zone. */
void tw_draw_pick(const TwUi *ui, TwBox box, TwPickKind kind, uint32_t id, const TwFoe *tank);

enum {
    TW_PART_GAUGES = 4
};

/* A line for each, cut from the top, that shows what other parts gain and lose. */
void tw_draw_part_gauges(const TwUi *ui, TwBox *box, TwParts before, TwParts after);

/* One for the hull and one for the gun, side by side. `own` is the tank as it comes. */
void tw_fitting_pickers(TwContext *ctx, const char *name, TwBox box, const TwFoe *own,
                        TwFitting *fitting);

/* The words on a closed tile: the name, and if there is room its kind and a note. */
void tw_draw_captioned(const TwUi *ui, TwBox box, const char *kind, const char *name,
                       const char *note);

TwFormatted tw_capitalised(const char *text);

/* "custom" if the build has numbers of its own for that part. */
const char *tw_hull_word(TwBuild build);
const char *tw_gun_word(TwBuild build);

/* Such as "heavy long". */
TwBuildName tw_build_words(TwBuild build);

/* Such as "Rated 1500 with the ring", or else why it has no rating. */
TwFormatted tw_rating_words(const TwCard *card);

/* Whether it has a rating. */
bool tw_is_rated(const TwCard *card);

#endif
