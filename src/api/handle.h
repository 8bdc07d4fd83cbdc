/* What a TwCrew pointer that the library hands out really points to. */
#ifndef TW_API_HANDLE_H
#define TW_API_HANDLE_H

#include "bots/contender.h"
#include "tankwars/crew.h"

typedef struct TwHandle {
    TwCrew crew; /* first, so that the two have one address */
    bool has_genes;
    TwCrewKind kind; /* in a battle */
    TwCrewDef own;   /* `decide` is set in a crew of the program's own */
    char name[256];  /* as it was opened; else "" */
} TwHandle;

const TwHandle *tw_handle_of(const TwCrew *crew);
TwHandle tw_handle_of_seat(TwCrewRef seat);

/* A copy, for tw_crew_close. */
TwCrew *tw_handle_give(const TwHandle *handle);

/* Fails unless the crew has genes. `need` completes "cannot ...", as in "be saved". */
bool tw_handle_check_genes(const TwHandle *handle, const char *need, TwError *error);

#endif
