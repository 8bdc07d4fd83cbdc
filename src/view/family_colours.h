/* The colours of a crowd's families. There are too many families for a clear colour each, so a
 * small one is pale. Once it has grown it is assigned, for good, the strong colour that is nearest
 * to its own among those that are used least. It waits while all are used by more than half its
 * number. */
#ifndef TW_VIEW_FAMILY_COLOURS_H
#define TW_VIEW_FAMILY_COLOURS_H

#include "chart/picture.h"
#include "survival/crowd.h"

enum {
    TW_FAMILY_INKS = 10
};

typedef struct TwFamilyColour {
    uint64_t family;
    uint32_t colour; /* below TW_FAMILY_INKS */
} TwFamilyColour;

/* Start from {0}, and free `assigned`. */
typedef struct TwFamilyColours {
    TwFamilyColour *assigned; /* by family */
    size_t count, capacity;
    size_t assigned_at[TW_FAMILY_INKS]; /* the count, when each was last assigned */
} TwFamilyColours;

/* Assigns colours to the large families of the crowd's past and present. */
void tw_family_colours_recall(TwFamilyColours *colours, const TwCrowd *crowd);

/* Call it after a birth in that family. */
void tw_family_colours_review(TwFamilyColours *colours, const TwCrowd *crowd, uint64_t family);

TwInk tw_family_ink(const TwFamilyColours *colours, uint64_t family);

/* That of its family; white for a guest. */
TwInk tw_life_ink(const TwFamilyColours *colours, const TwLife *life);

#endif
