/* The share of practice rounds that a bout's copy wins, along the budget and its stars. */
#include <stdlib.h>

#include "app/play/campaign.h"

/* Each number of stars gets the same width, since most is learnt early. */
static float across(TwBox plot, const TwBout *bout, uint64_t spent) {
    const uint64_t ends[TW_MOST_STARS + 1] = {0, bout->stars[1], bout->stars[0], bout->budget};
    const uint32_t band = TW_MOST_STARS - tw_bout_stars(bout, spent);
    const uint64_t width = ends[band + 1] - ends[band];
    const float share = width > 0 ? tw_minf((float)(spent - ends[band]) / (float)width, 1) : 0;
    return plot.x + plot.width * ((float)band + share) / TW_MOST_STARS;
}

static float up(TwBox plot, float share) {
    return plot.y + plot.height * (1 - share);
}

static void bands(const TwUi *ui, TwBox plot) {
    const float pitch = 0.8f * ui->style.line;
    for (uint32_t band = 0; band < TW_MOST_STARS; band++) {
        const uint32_t stars = TW_MOST_STARS - band;
        const TwBox box = tw_box_cell(plot, TW_MOST_STARS, 1, band, 0);
        tw_draw_box(ui->canvas, box, 0,
                    tw_ink_between(TW_INK_PANEL, TW_INK_MAIN, 0.07f * (float)(stars - 1)));
        for (uint32_t i = 0; i < stars; i++) {
            const TwPoint at = {box.x + box.width - ((float)i + 0.6f) * pitch,
                                up(plot, 0) - 0.6f * pitch};
            tw_draw_icon(ui->canvas, at, TW_ICON_STAR, tw_ink_faded(TW_INK_MAIN, 0.6f));
        }
    }
}

static void curve(const TwUi *ui, TwBox plot, const TwBoutCopy *copy, TwInk ink) {
    const size_t count = copy->practice_count;
    TwPoint *points = tw_alloc(count + 1, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        points[i] = (TwPoint){across(plot, copy->bout, copy->practice[i].spent),
                              up(plot, copy->practice[i].share)};
    }
    points[count] = (TwPoint){across(plot, copy->bout, copy->spent), points[count - 1].y};
    tw_draw_path(ui->canvas, points, count + 1, ui->style.stroke, ink);
    tw_draw_disc(ui->canvas, points[count], 2 * ui->style.stroke, ink);
    free(points);
}

void tw_draw_practice(TwContext *ctx, TwBox box, const TwBout *bout, const TwBoutCopy *copy) {
    TwUi *ui = ctx->ui;
    const uint64_t spent = copy ? copy->spent : 0;
    const bool measured = copy && copy->practice_count > 0;
    const float share = measured ? copy->practice[copy->practice_count - 1].share : 0;
    const TwInk ink = share > tw_bout_share_to_win(bout) ? TW_INK_GOOD : TW_INK_ALARM;
    tw_ui_note(ui, "budget", box,
               tw_format("Practice and budget\nThe curve is the share of practice rounds that the "
                         "copy wins. Each moment of each tank in its training costs a step. Win "
                         "within %s million for three stars, or %s million for two.",
                         tw_millions(bout->stars[1]).text, tw_millions(bout->stars[0]).text)
                   .text);
    TwBox line = tw_ui_line(ui, &box);
    const TwFormatted cost = tw_format("%s of %s million steps", tw_millions(spent).text,
                                       tw_millions(bout->budget).text);
    tw_label(ctx,
             tw_ui_cut(ui, &line, TW_RIGHT,
                       tw_text_width(ui->canvas, TW_TEXT_NOTE, cost.text) + ui->style.letter),
             TW_TEXT_NOTE_END, "%s", cost.text);
    if (measured) {
        tw_label(ctx, line, tw_text_inked(TW_TEXT_TITLE, ink), "Wins %.0f%% of rounds",
                 100 * share);
    } else {
        tw_label(ctx, line, TW_TEXT_NOTE, "%s", copy ? "Breeding" : "Less breeding, more stars");
    }
    bands(ui, box);
    const float needed = up(box, tw_bout_share_to_win(bout));
    tw_draw_line(ui->canvas, (TwPoint){box.x, needed}, (TwPoint){box.x + box.width, needed},
                 ui->style.stroke / 2, TW_INK_MUTED);
    if (box.height >= tw_ui_lines(ui, 2.5f)) {
        tw_label(
            ctx,
            (TwBox){box.x, needed - ui->style.line, box.width - ui->style.letter, ui->style.line},
            TW_TEXT_NOTE_END, "Target: %.0f%%", 100 * tw_bout_share_to_win(bout));
    }
    if (measured) {
        curve(ui, box, copy, ink);
    } else if (!copy && box.height >= tw_ui_lines(ui, 4)) {
        tw_label(ctx, (TwBox){box.x, needed, box.width, tw_ui_lines(ui, 1.3f)}, TW_TEXT_NOTE_MIDDLE,
                 "Each bout starts from a new copy of your tank.");
    }
}
