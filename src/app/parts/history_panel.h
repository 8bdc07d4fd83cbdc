/* Charts of the run, which explain themselves and lead to its past champions. */
#ifndef TW_APP_PARTS_HISTORY_PANEL_H
#define TW_APP_PARTS_HISTORY_PANEL_H

#include "app/screen/context.h"
#include "chart/sheet.h"

/* Its fitness, exam or diversity. Hovering gives values, and a click shows that generation. In a
 * run of battles the two exams are its wins and its rating. `title` may be NULL. */
void tw_history_panel(TwContext *ctx, const char *name, TwBox card, TwFigure figure, TwRole role,
                      const char *title);

/* Whether the battle exam is the measure of this run, and not steering and aiming. */
bool tw_is_battle_run(const TwEvolution *evolution);

#endif
