/* The panels, pickers and actions that several screens share. */
#ifndef TW_APP_PARTS_PARTS_H
#define TW_APP_PARTS_PARTS_H

#include "app/parts/series.h"
#include "app/screen/screen.h"
#include "bots/crew_debug.h"
#include "chart/sheet.h"
#include "view/brain.h"

/* A field for a whole number. One that is out of range raises an alarm. */
void tw_number_field(TwContext *ctx, const char *name, TwBox box, const char *shown, uint32_t least,
                     uint32_t most, uint32_t *value);

/* A slider and a field for a generation of the run. 0 stands for the latest, whichever that is. */
void tw_generation_picker(TwContext *ctx, const char *name, TwBox row, TwInk ink,
                          uint32_t *generation);

/* Says so in the box, and returns true, while the run has no generation yet. */
bool tw_awaits_generation(TwContext *ctx, TwBox box);

/* Goes to a match of that generation, as tw_match_create makes it. */
void tw_show_fight(TwContext *ctx, uint32_t generation, const TwCrew *first, const TwCrew *second);

/* Goes to a duel with the foe, in the foe's zone: of the user, or else of the run's champion. */
void tw_show_duel(TwContext *ctx, const TwCard *foe, bool by_hand);

/* Puts a card in the garage, unless one has its genes, and if `by_name` its name; and chooses it.
 * NULL, with a notice, if that fails. */
const TwGarageTank *tw_keep_card(TwContext *ctx, const TwCard *card, bool by_name);

/* Such as "Rex at 120", which tells a card from the tank that goes on learning. */
void tw_name_after_generation(TwCard *card, uint32_t generation);

/* Likewise the run's champion, under the tank's name and its generation. */
const TwGarageTank *tw_keep_generation(TwContext *ctx, uint32_t generation);
const TwGarageTank *tw_keep_latest(TwContext *ctx);

/* Keeps the latest, and goes to it. */
void tw_keep_tank(TwContext *ctx);

#define TW_KEEP_ACTION                                                                             \
    {                                                                                              \
        "keep", "K", "Keep a card",                                                                \
            "Puts this generation in the garage, as a card that stays as it is.",                  \
            .run = tw_keep_tank                                                                    \
    }

/* A chart of the run's fitness, exam or diversity. Hovering gives values, and a click shows that
 * generation. In a run of battles the two exams are its wins and its rating. `title` may be NULL.
 */
void tw_history_panel(TwContext *ctx, const char *name, TwBox card, TwFigure figure, TwRole role,
                      const char *title);

/* Makes the title of a chart's card a note, NAME.title, that explains the chart. */
void tw_explain_chart(TwUi *ui, const char *name, TwBox card, const char *explanation);

/* An upright line through a chart, at that x of the canvas. */
void tw_mark_chart(const TwUi *ui, const TwChartFrame *frame, float x);

/* Whether the battle exam is the measure of this run, and not steering and aiming. */
bool tw_is_battle_run(const TwEvolution *evolution);

/* A network of the chosen tank in the inspected view. False if that tank has none. */
bool tw_chosen_brain(const TwContext *ctx, TwRole role, TwBrain *brain);

/* One such network, or else a note that there is none. Hovering explains a part, and in a classic
 * fight a click silences it. */
void tw_network_panel(TwContext *ctx, TwBox box, TwRole role);

/* All of them, one above the other. */
void tw_network_column(TwContext *ctx, TwBox box);

/* The switch between the driver's network and the gunner's. */
void tw_role_choice(TwUi *ui, TwBox box, TwRole *role);
float tw_role_choice_width(const TwUi *ui);

/* What a crew of any kind is thinking. `crew` is read only if the debug is of genes. Of two
 * networks it shows `role`, which a switch in `corner` changes. */
void tw_crew_diagram(TwUi *ui, TwBox corner, TwBox box, const TwCrewDebug *debug,
                     const TwCrew *crew, TwRole *role);

/* The same, of networks alone. */
void tw_network_diagram(TwUi *ui, TwBox corner, TwBox box, const TwTank *tank, const TwCrew *crew,
                        TwRole *shown);

/* Keeps the bout that a text is, or has a link to, and goes to its briefing; or raises an alarm.
 * `source` is for errors. */
bool tw_receive_bout(TwContext *ctx, const char *text, const char *source);
bool tw_receive_bout_file(TwContext *ctx, const char *path);

/* Opens the lists of runs and arenas, or closes them. */
void tw_load_dialog(TwContext *ctx);

/* Shows the folder, for the user to pick something to open; or raises an alarm. */
bool tw_browse_dialog(TwContext *ctx, const char *folder, const char *title);
bool tw_is_browsing(const TwContext *ctx);

/* Asks for a file, on the page through the browser, and opens it as if it were dropped. */
void tw_pick_files_button(TwContext *ctx, const char *name, TwBox box);

#endif
