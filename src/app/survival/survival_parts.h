/* The parts of the survival screen. All need the colony to have a run. */
#ifndef TW_APP_SURVIVAL_SURVIVAL_PARTS_H
#define TW_APP_SURVIVAL_SURVIVAL_PARTS_H

#include "app/survival/survival_session.h"

/* The arena, and all that the pointer does in it. */
void tw_survival_field(TwApp *app, TwBox card);

/* The crowd's age, its births, and how it does beside its founders. */
void tw_survival_figures(TwApp *app, TwBox row);

void tw_lifetimes_panel(TwApp *app, TwBox card);
void tw_families_panel(TwApp *app, TwBox card);
void tw_wheel_panel(TwApp *app, TwBox card);

/* The chosen tank: how it fares, its brain and its ancestry. */
void tw_portrait_panel(TwApp *app, TwBox card);

/* The least that it needs. */
float tw_portrait_height(const TwSurvivalSession *colony);

/* Such as "Tank 412", or a guest's name. `name` may be "". */
TwPhrase tw_life_title(const TwLife *life, const char *name);

/* Sets the plan to what the present crowd has, and opens the dialog that starts another. */
void tw_crowd_dialog_open(TwApp *app);
void tw_crowd_dialog(TwApp *app);

#endif
