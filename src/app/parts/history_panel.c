/* Charts of the run, which explain themselves and lead to its past champions. */
#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "store/history_file.h"
#include "ui/widgets.h"

bool tw_is_battle_run(const TwEvolution *evolution) {
    const TwHistory *history = &evolution->history;
    return tw_breeds_for_battle(evolution, history->generations + 1) &&
           (tw_history_battle_exam(history, history->generations) ||
            !tw_latest_exam(history, history->generations));
}

static TwFormatted values_at(const TwEvolution *evolution, uint32_t generation, TwFigure figure,
                             TwRole role) {
    const TwHistory *history = &evolution->history;
    const TwFitnessSummary *fitness = history->rows[generation - 1].fitness;
    if (figure == TW_FIGURE_FITNESS) {
        return tw_format("Best %.0f, mean %.0f, spread %.0f, as scored", fitness[role].best,
                         fitness[role].mean, fitness[role].sd);
    }
    if (figure == TW_FIGURE_DIVERSITY) {
        return tw_format("Drivers %.3f, gunners %.3f", fitness[TW_DRIVER].diversity,
                         fitness[TW_GUNNER].diversity);
    }
    const TwHistoryRow *row =
        (figure == TW_FIGURE_EXAM ? tw_latest_exam : tw_history_battle_exam)(history, generation);
    if (!row) {
        return tw_format("No exam yet");
    }
    if (figure != TW_FIGURE_EXAM) {
        const float *figures = row->battle_exam.figures;
        const uint32_t taken = (uint32_t)(row - history->rows + 1);
        return tw_format("Wins %.0f%%, rating %.0f%s, in the exam of generation %u",
                         100 * figures[TW_BATTLE_WINS], figures[TW_BATTLE_RATING],
                         tw_with_zone(tw_zone_at(evolution, taken)), taken);
    }
    const TwExamSummary *exam = &row->exam;
    return tw_format("%.0f ± %.0f in the exam of generation %td",
                     role == TW_DRIVER ? exam->steering : exam->aiming,
                     TW_ERRORS_FOR_95 * (role == TW_DRIVER ? exam->steering_se : exam->aiming_se),
                     row - history->rows + 1);
}

/* Those that a pointer which is `reach` generations off may mean. */
static TwFormatted changes_near(const TwRecipe *recipe, uint32_t generation, double reach) {
    TwFormatted text = {""};
    for (size_t i = 0; i < recipe->change_count; i++) {
        const TwChange *change = &recipe->changes[i];
        if (fabs((double)change->generation - generation) <= reach) {
            text = tw_format("%s\nFrom %u: %s = %s", text.text, change->generation,
                             change->setting->key, change->value.text);
        }
    }
    return text;
}

void tw_explain_chart(TwUi *ui, const char *name, TwBox card, const char *explanation) {
    tw_ui_note(ui, tw_format("%s.title", name).text, tw_ui_row(ui, &card), explanation);
}

void tw_mark_chart(const TwUi *ui, const TwChartFrame *frame, float x) {
    tw_draw_box(ui->canvas, (TwBox){x, frame->plot.y, ui->style.stroke / 2, frame->plot.height}, 0,
                TW_INK_ACCENT);
}

static void point_at(TwContext *ctx, const char *name, const TwChartFrame *frame, TwFigure figure,
                     TwRole role) {
    const TwEvolution *evolution = ctx->evolution;
    const TwTouch touch = tw_ui_touch(ctx->ui, name, frame->plot, NULL);
    if (!touch.hovered || evolution->history.generations == 0) {
        return;
    }
    double x = 0;
    double y = 0;
    tw_chart_value(frame, ctx->ui->pointer.at, &x, &y);
    const uint32_t generation = (uint32_t)fmin(fmax(round(x), 1), evolution->history.generations);
    tw_mark_chart(ctx->ui, frame, tw_chart_pixel(frame, generation, 0).x);
    const double reach =
        ctx->ui->style.letter / 2 * (frame->right - frame->left) / frame->plot.width;
    tw_ui_tooltip(ctx->ui, "Generation %u\n%s%s\nClick to watch its champions.", generation,
                  values_at(evolution, generation, figure, role).text,
                  changes_near(&evolution->recipe, generation, reach).text);
    if (touch.clicked) {
        const TwCrew champion = tw_champion_of(evolution, generation);
        tw_show_fight(ctx, generation, &champion, NULL);
    }
}

static const char *explanation(TwFigure figure) {
    if (figure == TW_FIGURE_FITNESS) {
        return "Fitness\nThe score that decides who breeds: the best and the mean of each "
               "generation. The band, one standard deviation either side, shows how much they "
               "differ. Upright lines mark changes of settings. Scores from shorter or "
               "longer fights are drawn scaled to the length that fights have now.";
    }
    if (figure == TW_FIGURE_WINS || figure == TW_FIGURE_RATING) {
        return "Battle exam\nThe champion against fixed foes, in battles that play no part in "
               "breeding. The band is the 95% interval of its wins. A lead of 400 in rating is "
               "odds of ten to one.";
    }
    if (figure == TW_FIGURE_EXAM) {
        return "Exam\nThe champion against the crew from the original essay, in fights that play "
               "no part in breeding: the honest measure of progress. The band is the 95% margin of "
               "error.";
    }
    return "Diversity\nHow much a gene differs across the population. Near zero, all are copies of "
           "one individual.";
}

void tw_history_panel(TwContext *ctx, const char *name, TwBox card, TwFigure figure, TwRole role,
                      const char *title) {
    const TwSession *session = ctx->session;
    const TwCurves curves = {ctx->evolution, session->other_name[0] ? &session->other : NULL,
                             session->other_is_parent ? "parent" : "other"};
    if (figure == TW_FIGURE_EXAM && tw_is_battle_run(ctx->evolution)) {
        figure = role == TW_DRIVER ? TW_FIGURE_WINS : TW_FIGURE_RATING;
        title = role == TW_DRIVER ? "Battle exam: wins, %" : "Battle exam: rating";
    }
    TwPicture *picture = &ctx->ui->picture;
    const TwChartStyle style = tw_ui_chart_begin(ctx->ui, picture, card, title);
    TwChartFrame frame;
    if (figure == TW_FIGURE_FITNESS) {
        frame = tw_chart_fitness(picture, &style, &curves, role);
    } else if (figure == TW_FIGURE_DIVERSITY) {
        frame = tw_chart_diversity(picture, &style, &curves);
    } else if (figure == TW_FIGURE_WINS) {
        frame = tw_chart_wins(picture, &style, &curves, false);
    } else if (figure == TW_FIGURE_RATING) {
        frame = tw_chart_rating(picture, &style, &curves);
    } else {
        const TwExam *essay = tw_session_essay_level(ctx->session);
        const double level = essay ? (role == TW_DRIVER ? essay->steering : essay->aiming).mean : 0;
        frame = tw_chart_exam(picture, &style, &curves, role, level, essay ? "essay" : NULL);
    }
    tw_ui_chart_end(ctx->ui, picture, card);
    tw_explain_chart(ctx->ui, name, card, explanation(figure));
    point_at(ctx, name, &frame, figure, role);
}
