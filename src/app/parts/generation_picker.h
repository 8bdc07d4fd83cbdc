/* Picking one of the run's generations, waiting for the first, and watching one. */
#ifndef TW_APP_PARTS_GENERATION_PICKER_H
#define TW_APP_PARTS_GENERATION_PICKER_H

#include "app/screen/context.h"

/* A field for a whole number. One that is out of range raises an alarm. */
void tw_number_field(TwContext *ctx, const char *name, TwBox box, const char *shown, uint32_t least,
                     uint32_t most, uint32_t *value);

/* A slider and a field. 0 stands for the latest generation, whichever that is. */
void tw_generation_picker(TwContext *ctx, const char *name, TwBox row, TwInk ink,
                          uint32_t *generation);

/* Says so in the box, and returns true, while the run has no generation yet. */
bool tw_awaits_generation(TwContext *ctx, TwBox box);

/* Goes to a match of that generation, as tw_match_create makes it. */
void tw_show_fight(TwContext *ctx, uint32_t generation, const TwCrew *first, const TwCrew *second);

/* Goes to a battle of those teams, in which tanks of the garage wear their colours, or raises an
 * alarm. */
bool tw_show_battle(TwContext *ctx, TwBattleDef def, const TwTeams *teams);

/* Goes to a duel with the foe: of the user, or else of the run's champion. */
void tw_show_duel(TwContext *ctx, const TwCard *foe, bool by_hand);

#endif
