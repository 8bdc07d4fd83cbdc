/* The end of the campaign: the champion, and all whom it has beaten. */
#include <math.h>

#include "app/parts/foe_tile.h"
#include "app/play/campaign.h"
#include "base/random.h"
#include "campaign/bout_file.h"
#include "view/card_view.h"

enum {
    CONFETTI = 90
};

#define CONFETTI_SECONDS 9.0f
#define PARADE_SECONDS 0.25f /* from one foe to the next */

static void confetti(const TwUi *ui, TwBox box, float since) {
    TwRandom random = {1};
    for (uint32_t i = 0; since < CONFETTI_SECONDS && i < CONFETTI; i++) {
        const float across = (float)tw_random_uniform(&random, 0.03f, 0.97f);
        const float delay = (float)tw_random_uniform(&random, 0, CONFETTI_SECONDS / 2);
        const float fallen = (since - delay) / (CONFETTI_SECONDS / 2);
        const float phase = 4 * since + (float)i;
        if (fallen > 0 && fallen < 1) {
            const TwPoint at = {box.x + across * box.width + ui->style.letter * sinf(phase),
                                box.y + fallen * box.height};
            tw_draw_box(ui->canvas,
                        tw_box_around(at, ui->style.letter,
                                      ui->style.stroke + ui->style.letter * fabsf(cosf(phase))),
                        0, tw_tank_ink(i));
        }
    }
}

static void parade(TwContext *ctx, TwBox box, uint32_t rows, float since) {
    const TwCampaign *campaign = ctx->state;
    const uint32_t count = (uint32_t)TW_BUILTIN_BOUTS.count, columns = (count + rows - 1) / rows;
    box = tw_box_around(tw_box_middle(box),
                        tw_minf(box.width, 1.3f * box.height * (float)columns / (float)rows),
                        box.height);
    for (uint32_t i = 0; i < count && (float)i * PARADE_SECONDS <= since; i++) {
        const TwListedBout *bout = &campaign->listed[i];
        if (tw_stars_of(tw_bout_wins_find(&campaign->wins, bout->id)) > 0) {
            tw_draw_foe_portrait(ctx->ui, tw_ui_cell(ctx->ui, box, columns, rows, i), &bout->foe);
        }
    }
}

void tw_draw_ending(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    TwCampaign *campaign = ctx->state;
    const TwCard own = tw_own_tank(ctx, 0);
    const float since =
        ctx->preferences->reduce_motion ? INFINITY : (float)(ui->now - campaign->ended_at);
    TwBox foot = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.main_control);
    foot =
        tw_box_around(tw_box_middle(foot), tw_minf(foot.width, tw_ui_letters(ui, 70)), foot.height);
    const uint32_t rows = ui->style.layout == TW_LAYOUT_TALL ? 3 : 1;
    parade(ctx, tw_ui_split(ui, &box, TW_BOTTOM, (rows > 1 ? 0.28f : 0.15f) * box.height), rows,
           since);
    TwBox words = tw_cut(&box, TW_BOTTOM, tw_ui_lines(ui, 5));
    const float side = tw_minf(box.height, box.width / 1.3f);
    tw_draw_glow(ui->canvas, tw_box_middle(box), side, tw_ink_faded(TW_INK_MAIN, 0.35f));
    const TwBox stage = tw_box_around(tw_box_middle(box), 1.3f * side, side);
    tw_draw_stage(ui->canvas, stage, own.crew.build.parts, tw_ink_of(own.hull),
                  tw_ink_of(own.turret), false);
    tw_draw_border(ui->canvas, stage, TW_CONTROL_CORNER, ui->style.stroke, TW_INK_MAIN);
    confetti(ui, box, since);
    const TwFormatted headline = tw_format("%s is the champion", own.crew.name);
    tw_draw_text_in(ui->canvas, tw_cut(&words, TW_TOP, tw_ui_lines(ui, 3)),
                    tw_text_fitted(ui->canvas, tw_text_inked(TW_TEXT_HEADLINE, TW_INK_MAIN),
                                   headline.text, words.width),
                    headline.text);
    tw_label(ctx, tw_ui_line(ui, &words), tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE),
             "%u bouts won, with %u of %zu stars.", tw_campaign_won(campaign),
             tw_campaign_stars(campaign), TW_MOST_STARS * TW_BUILTIN_BOUTS.count);
    tw_label(ctx, words, TW_TEXT_NOTE_MIDDLE, "Nobody programmed it. You bred every answer.");
    if (tw_ui_button(ui, tw_ui_cell(ui, foot, 2, 1, 0),
                     (TwButton){"all-bouts", .label = "All bouts"})) {
        campaign->page = TW_PAGE_BOUTS;
    }
    if (tw_ui_button(ui, tw_ui_cell(ui, foot, 2, 1, 1),
                     (TwButton){"daily", "Today's challenge", .emphasis = TW_BUTTON_MAIN})) {
        tw_campaign_open(ctx, campaign, campaign->listed[TW_BUILTIN_BOUTS.count].source.text);
    }
}
