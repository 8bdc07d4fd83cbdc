/* What the menus tell of a foe. */
#ifndef TW_APP_MODEL_ROSTER_H
#define TW_APP_MODEL_ROSTER_H

#include "store/card.h"

typedef struct TwFoe {
    char name[TW_CARD_NAME_MAX]; /* as it is shown */
    char habit[TW_NAME_MAX];
    TwBuild build;
    bool build_known;      /* else only loading it would tell */
    uint32_t hull, turret; /* 0xRRGGBB */
    float rating;          /* of its battle exam, or 0 if it has none */
    TwZoneKind zone;       /* that the exam has */
} TwFoe;

/* False unless that is the name of a built-in crew, with no other parts. */
bool tw_builtin_foe(const char *name, TwFoe *foe);

/* Such as "Shy Reflex" for reflex-shy. Any but a built-in crew's is returned as it is. */
const char *tw_shown_name(const char *name);

TwFoe tw_foe_of_card(const TwCard *card);

#endif
