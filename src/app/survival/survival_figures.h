/* How a crowd is doing: a row of figures, and the charts of its lifetimes and families. */
#ifndef TW_APP_SURVIVAL_SURVIVAL_FIGURES_H
#define TW_APP_SURVIVAL_SURVIVAL_FIGURES_H

#include "app/screen/context.h"
#include "view/family_colours.h"

void tw_survival_figures(TwContext *ctx, const TwCrowd *crowd, TwBox row);
void tw_lifetimes_panel(TwContext *ctx, const TwCrowd *crowd, TwBox card);
void tw_families_panel(TwContext *ctx, const TwCrowd *crowd, const TwFamilyColours *colours,
                       TwBox card);

#endif
