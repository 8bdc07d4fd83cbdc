/* Is it learning? */
#include "app/parts.h"

static TwPhrase compare(const char *skill, double score, const TwEstimate *essay) {
    if (!essay || essay->mean <= 0) {
        return tw_phrase("%s: %.0f.", skill, score);
    }
    return tw_phrase("%s: %.0f, or %.0f%% of the essay crew's %.0f.", skill, score,
                     100 * score / essay->mean, essay->mean);
}

static void verdict(TwApp *app, TwBox card) {
    const TwHistory *history = &tw_app_evolution(app)->history;
    const TwHistoryRow *row = tw_latest_exam(history, history->generations);
    const TwExam *essay = tw_essay_level(app);
    TwBox box = tw_ui_card(&app->ui, card, "Is it learning?");
    TwPhrase text = tw_phrase("This run has had no exam yet.");
    if (row) {
        text =
            tw_phrase("The champion's exam in generation %td:\n%s\n%s", row - history->rows + 1,
                      compare("Steering", row->exam.steering, essay ? &essay->steering : NULL).text,
                      compare("Aiming", row->exam.aiming, essay ? &essay->aiming : NULL).text);
    }
    tw_draw_paragraph(&app->canvas, tw_cut_top(&box, 62, 0), TW_TEXT_BODY, text.text);
    TwSession *session = &app->session;
    if (!session->other_name[0]) {
        tw_draw_paragraph(&app->canvas, box, TW_TEXT_NOTE,
                          "Trust the exams: the best fitness of a generation is partly luck. Click "
                          "any chart to watch that generation's champions.");
        return;
    }
    TwBox line = tw_cut_top(&box, TW_ROW, 0);
    if (tw_ui_button(&app->ui, tw_cut_right(&line, 60, 8),
                     (TwButton){.name = "forget", .label = "Hide"})) {
        tw_session_forget_other(session);
    }
    tw_draw_text_in(&app->canvas, line, TW_TEXT_NOTE,
                    tw_phrase("In grey: %s", session->other_name).text);
}

static void draw(TwApp *app, void *state, TwBox box) {
    (void)state;
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        tw_history_panel(app, tw_phrase("exam.%d", role).text, tw_box_cell(box, 2, 3, role, TW_GAP),
                         TW_FIGURE_EXAM, role, NULL);
        tw_history_panel(app, tw_phrase("fitness.%d", role).text,
                         tw_box_cell(box, 2, 3, 2 + role, TW_GAP), TW_FIGURE_FITNESS, role, NULL);
    }
    tw_history_panel(app, "diversity", tw_box_cell(box, 2, 3, 4, TW_GAP), TW_FIGURE_DIVERSITY,
                     TW_DRIVER, NULL);
    verdict(app, tw_box_cell(box, 2, 3, 5, TW_GAP));
}

const TwScreen TW_CHARTS_SCREEN = {.name = "charts", .draw = draw};
