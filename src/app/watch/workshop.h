/* The workshop's state, and the parts of its screen. */
#ifndef TW_APP_WATCH_WORKSHOP_H
#define TW_APP_WATCH_WORKSHOP_H

#include "app/model/comparison.h"
#include "app/model/draft.h"
#include "app/model/roster.h"
#include "app/screen/context.h"

typedef enum TwSlot {
    TW_SLOT_HULL,
    TW_SLOT_GUN,
    TW_SLOT_PARTNERS,
    TW_SLOT_ARENAS,
    TW_SLOT_ZONE,
    TW_SLOT_RESULTS, /* on a phone, which has no other room for them */
    TW_SLOTS,
} TwSlot;

/* Start from {0}. */
typedef struct TwWorkshop {
    TwSlot slot; /* whose shelf is shown */
    TwDraft draft;
    TwComparer comparer;
    uint32_t chosen;  /* the generation of the change that is compared; 0 for the latest */
    uint32_t undoing; /* likewise of the one that the dialog asks about */
    TwArena *arenas;  /* the built-in ones, once they have been shown */
} TwWorkshop;

TwWorkshop *tw_workshop(const TwContext *ctx);
void tw_workshop_free(TwWorkshop *workshop);

/* The run's tank with the parts and the zone of the draft. */
TwFoe tw_drafted_tank(const TwContext *ctx);

/* What a slot has in it, and the choices for it, which are cut from the top of the room. */
void tw_draw_slot(const TwContext *ctx, TwBox box, TwSlot slot);
void tw_slot_shelf(TwContext *ctx, TwBox *room, TwSlot slot);

/* What became of the chosen change, and the list of them all. Each is cut from the top. */
void tw_verdict_rows(TwContext *ctx, TwBox *room);
void tw_change_rows(TwContext *ctx, TwBox *room);

/* Asks whether to undo the latest change. */
void tw_ask_to_undo(TwContext *ctx);

#endif
