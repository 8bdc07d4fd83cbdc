/* The parts of the window that are round every screen, or that screens share. */
#ifndef TW_APP_PARTS_PARTS_H
#define TW_APP_PARTS_PARTS_H

#include "app/shell/actions.h"
#include "chart/sheet.h"

void tw_top_bar(TwApp *app, TwBox box);
void tw_sidebar(TwApp *app, TwBox box);
void tw_transport(TwApp *app, TwBox box);

/* Shields the screen, and returns the room below the title. */
TwBox tw_dialog_begin(TwApp *app, float width, float height, const char *title);
void tw_help_dialog(TwApp *app);
void tw_load_dialog(TwApp *app);

/* One network of the chosen tank. Hovering explains a part, and a click silences it. */
void tw_network_panel(TwApp *app, TwBox box, TwRole role);

/* Clears the picture, and gives the style for a chart that is to fill a card. */
TwChartStyle tw_chart_begin(const TwApp *app, TwPicture *picture, TwBox card, const char *title);

/* Draws the card, and the picture on it. */
void tw_chart_end(TwApp *app, const TwPicture *picture, TwBox card);

/* A chart of the run's fitness, exam or diversity. Hovering gives its values, and a click shows
 * that generation's champions. */
void tw_history_panel(TwApp *app, const char *name, TwBox card, TwFigure figure, TwRole role,
                      const char *title);

/* The latest row up to `generation` that has an exam, or NULL. */
const TwHistoryRow *tw_latest_exam(const TwHistory *history, uint32_t generation);

/* What the essay's crew scores, or NULL while that is being worked out. */
const TwExam *tw_essay_level(TwApp *app);

/* A slider and a field for a generation of the run. 0 stands for the latest, whichever that is. */
void tw_generation_picker(TwApp *app, const char *name, TwBox row, TwInk ink, uint32_t *generation);
uint32_t tw_picked_generation(const TwApp *app, uint32_t picked);

/* Says so in the box, and returns true, while the run has no generation yet. */
bool tw_awaits_generation(TwApp *app, TwBox box);

/* For a run that is bred for battles: cuts a strip off the top that says so and offers one. Says
 * whether it did. */
bool tw_battle_crew_note(TwApp *app, TwBox *box);

#endif
