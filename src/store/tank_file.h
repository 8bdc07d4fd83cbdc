/* tank.ini, in a run's folder: the name, the colours and the record of the tank that it breeds. */
#ifndef TW_STORE_TANK_FILE_H
#define TW_STORE_TANK_FILE_H

#include "evolve/state.h"
#include "store/card.h"

#define TW_TANK_FILE_NAME "tank.ini"

typedef struct TwRunTank {
    TwCard card;
    /* Whose champion the card has, so that it can be shown without the checkpoint. With 0 the card
     * has neither genes nor figures. */
    uint32_t generation;
    uint32_t rung; /* how many foes of the ladder it has beaten */
} TwRunTank;

/* Gives it the champion of a generation that the run has reached. It keeps its figures only if that
 * is the crew that it had. */
void tw_run_tank_advance(TwRunTank *tank, const TwEvolution *evolution, uint32_t generation);

/* Gives `card` the name, the colours and the record of `from`. */
void tw_card_take_identity(TwCard *card, const TwCard *from);
void tw_card_take_figures(TwCard *card, const TwCard *from);

/* Whether both have the same genes, sensors and parts, and so the same figures. */
bool tw_cards_fight_alike(const TwCard *first, const TwCard *second);

/* Replaces what the folder's file has. No file is no error, and a failure changes nothing. */
bool tw_tank_file_read(TwRunTank *tank, const char *folder, TwError *error);

void tw_tank_file_write(TwBuffer *out, const TwRunTank *tank);

#endif
